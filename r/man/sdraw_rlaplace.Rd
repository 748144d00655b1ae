% Generated from src/samplers/rows.inc by `python -m tools.generate`. Do not edit.
\name{sdraw_rlaplace}
\alias{sdraw_rlaplace}
\title{Random Numbers: Laplace, the double exponential}
\description{
The distribution: Laplace, the double exponential. The density is \code{exp(-abs(x - location) /
scale) / (2 * scale)}. PCG32 does not have it.
}
\usage{
sdraw_rlaplace(shape, location = 0, scale = 1, dtype = NULL, rng_state = NULL,
  n)
}
\arguments{
  \item{shape, n}{\shapeargument}
  \item{location}{The mean. It must be finite.}
  \item{scale}{The mean distance from \code{location}. It must be finite and at least 0.}
  \item{dtype}{\realtype}
  \item{rng_state}{\stateargument}
}
\value{\drawnvalues}
\examples{
sdraw_set_rng_state(sdraw_default_rng(1))
sdraw_rlaplace(3)
}
