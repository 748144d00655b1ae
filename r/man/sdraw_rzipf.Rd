% Generated from src/samplers/rows.inc by `python -m tools.generate`. Do not edit.
\name{sdraw_rzipf}
\alias{sdraw_rzipf}
\title{Random Numbers: k from 1 to 2^63-1, with odds k^-exponent}
\description{
The distribution: k from 1 to 2^63-1, with odds k^-exponent. P(k) is proportional to
\code{k^-exponent} for k from 1 to 2^63 - 1. Below an exponent of about 1.5, expect values that need
dtype = "string". PCG32 does not have it.
}
\usage{
sdraw_rzipf(shape, exponent, dtype = NULL, rng_state = NULL, n)
}
\arguments{
  \item{shape, n}{\shapeargument}
  \item{exponent}{The exponent. It must be above 1.}
  \item{dtype}{\wholetype}
  \item{rng_state}{\stateargument}
}
\value{\drawnvalues}
\examples{
sdraw_set_rng_state(sdraw_default_rng(1))
sdraw_rzipf(3, exponent = 2)
}
