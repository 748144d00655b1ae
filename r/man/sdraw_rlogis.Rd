% Generated from src/samplers/rows.inc by `python -m tools.generate`. Do not edit.
\name{sdraw_rlogis}
\alias{sdraw_rlogis}
\title{Random Numbers: logistic}
\description{
The distribution: logistic. P(X <= x) is \code{1 / (1 + exp(-(x - location) / scale))}. PCG32 does
not have it.
}
\usage{
sdraw_rlogis(shape, location = 0, scale = 1, dtype = NULL, rng_state = NULL, n)
}
\arguments{
  \item{shape, n}{\shapeargument}
  \item{location}{The mean. It must be finite.}
  \item{scale}{The scale. It must be finite and at least 0.}
  \item{dtype}{\realtype}
  \item{rng_state}{\stateargument}
}
\value{\drawnvalues}
\examples{
sdraw_set_rng_state(sdraw_default_rng(1))
sdraw_rlogis(3)
}
