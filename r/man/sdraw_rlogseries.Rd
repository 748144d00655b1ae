% Generated from src/samplers/rows.inc by `python -m tools.generate`. Do not edit.
\name{sdraw_rlogseries}
\alias{sdraw_rlogseries}
\title{Random Numbers: k from 1, with odds prob^k / k}
\description{
The distribution: k from 1, with odds prob^k / k. P(k) is \code{-prob^k / (k * log(1 - prob))} for k
>= 1. PCG32 does not have it.
}
\usage{
sdraw_rlogseries(shape, prob, dtype = NULL, rng_state = NULL, n)
}
\arguments{
  \item{shape, n}{\shapeargument}
  \item{prob}{The ratio of the series. It must be at least 0 and below 1.}
  \item{dtype}{\wholetype}
  \item{rng_state}{\stateargument}
}
\value{\drawnvalues}
\examples{
sdraw_set_rng_state(sdraw_default_rng(1))
sdraw_rlogseries(3, prob = 0.5)
}
