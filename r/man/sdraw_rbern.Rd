% Generated from src/samplers/rows.inc by `python -m tools.generate`. Do not edit.
\name{sdraw_rbern}
\alias{sdraw_rbern}
\title{Random Numbers: 1 with probability prob, else 0}
\description{
The distribution: 1 with probability prob, else 0. P(1) is \code{prob}, and P(0) is \code{1 - prob}.
PCG32 has it too.
}
\usage{
sdraw_rbern(shape, prob = 0.5, dtype = NULL, rng_state = NULL, n)
}
\arguments{
  \item{shape, n}{\shapeargument}
  \item{prob}{The probability of 1. It must be from 0 to 1.}
  \item{dtype}{\wholetype}
  \item{rng_state}{\stateargument}
}
\value{\drawnvalues}
\examples{
sdraw_set_rng_state(sdraw_default_rng(1))
sdraw_rbern(3)
}
