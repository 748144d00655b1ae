% Generated from src/samplers/rows.inc by `python -m tools.generate`. Do not edit.
\name{sdraw_rcauchy}
\alias{sdraw_rcauchy}
\title{Random Numbers: Cauchy}
\description{
The distribution: Cauchy. The density is proportional to \code{1 / (1 + ((x - location) /
scale)^2)}. There is no mean. PCG32 does not have it.
}
\usage{
sdraw_rcauchy(shape, location = 0, scale = 1, dtype = NULL, rng_state = NULL, n)
}
\arguments{
  \item{shape, n}{\shapeargument}
  \item{location}{The median. It must be finite.}
  \item{scale}{The distance from the median to a quartile. It must be finite and at least 0.}
  \item{dtype}{\realtype}
  \item{rng_state}{\stateargument}
}
\value{\drawnvalues}
\examples{
sdraw_set_rng_state(sdraw_default_rng(1))
sdraw_rcauchy(3)
}
