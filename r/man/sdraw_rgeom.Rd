% Generated from src/samplers/rows.inc by `python -m tools.generate`. Do not edit.
\name{sdraw_rgeom}
\alias{sdraw_rgeom}
\title{Random Numbers: failures before the first success}
\description{
The distribution: failures before the first success. P(k) is \code{(1 - prob)^k * prob} for k >= 0.
This follows base R, so it is one less than geometric in samedraw's other languages. PCG32 does not
have it.
}
\usage{
sdraw_rgeom(shape, prob, dtype = NULL, rng_state = NULL, n)
}
\arguments{
  \item{shape, n}{\shapeargument}
  \item{prob}{The probability of success in each trial. It must be from 5e-18 to 1.}
  \item{dtype}{\wholetype}
  \item{rng_state}{\stateargument}
}
\value{\drawnvalues}
\examples{
sdraw_set_rng_state(sdraw_default_rng(1))
sdraw_rgeom(3, prob = 0.5)
}
