% Generated from src/samplers/rows.inc by `python -m tools.generate`. Do not edit.
\name{sdraw_rpois}
\alias{sdraw_rpois}
\title{Random Numbers: Poisson counts with mean lambda}
\description{
The distribution: Poisson counts with mean lambda. P(k) is \code{exp(-lambda) * lambda^k /
factorial(k)} for k >= 0. PCG32 does not have it.
}
\usage{
sdraw_rpois(shape, lambda, dtype = NULL, rng_state = NULL, n)
}
\arguments{
  \item{shape, n}{\shapeargument}
  \item{lambda}{The mean. It must be from 0 to 9.223e18.}
  \item{dtype}{\wholetype}
  \item{rng_state}{\stateargument}
}
\value{\drawnvalues}
\examples{
sdraw_set_rng_state(sdraw_default_rng(1))
sdraw_rpois(3, lambda = 2)
}
