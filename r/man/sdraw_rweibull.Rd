% Generated from src/samplers/rows.inc by `python -m tools.generate`. Do not edit.
\name{sdraw_rweibull}
\alias{sdraw_rweibull}
\title{Random Numbers: Weibull}
\description{
The distribution: Weibull. P(X > x) is \code{exp(-(x / scale)^shape)} for x >= 0. A shape of 0 needs
a finite scale. PCG32 does not have it.
}
\usage{
sdraw_rweibull(n, shape, scale = 1, dtype = NULL, rng_state = NULL)
}
\arguments{
  \item{n}{\shapeargument}
  \item{shape}{The shape. It must be at least 0.}
  \item{scale}{The scale. It must be at least 0.}
  \item{dtype}{\realtype}
  \item{rng_state}{\stateargument}
}
\value{\drawnvalues}
\examples{
sdraw_set_rng_state(sdraw_default_rng(1))
sdraw_rweibull(3, shape = 2)
}
