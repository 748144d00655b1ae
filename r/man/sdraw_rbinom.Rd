% Generated from src/samplers/rows.inc by `python -m tools.generate`. Do not edit.
\name{sdraw_rbinom}
\alias{sdraw_rbinom}
\title{Random Numbers: successes in size trials}
\description{
The distribution: successes in size trials. P(k) is \code{choose(size, k) * prob^k * (1 -
prob)^(size - k)} for k from 0 to \code{size}. PCG32 does not have it.
}
\usage{
sdraw_rbinom(shape, size = 1, prob = 0.5, dtype = NULL, rng_state = NULL, n)
}
\arguments{
  \item{shape, n}{\shapeargument}
  \item{size}{The number of trials. It must be a whole number from 0 to 2^53-1.}
  \item{prob}{The probability of success in each. It must be from 0 to 1.}
  \item{dtype}{\wholetype}
  \item{rng_state}{\stateargument}
}
\value{\drawnvalues}
\examples{
sdraw_set_rng_state(sdraw_default_rng(1))
sdraw_rbinom(3)
}
