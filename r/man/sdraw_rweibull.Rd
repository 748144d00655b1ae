% Generated from src/samplers/rows.inc by `python -m tools.generate`. Do not edit.
\name{sdraw_rweibull}
\alias{sdraw_rweibull}
\title{Random Numbers: Weibull}
\description{
The distribution: Weibull. PCG32 does not have it.
}
\usage{
sdraw_rweibull(n, shape, scale = 1, dtype = NULL, rng_state = NULL)
}
\arguments{
  \item{n}{\shapeargument}
  \item{shape}{At least 0.}
  \item{scale}{At least 0.}
  \item{dtype}{\realtype}
  \item{rng_state}{\stateargument}
}
\value{\drawnvalues}
\examples{
sdraw_set_seed(1)
sdraw_rweibull(3, shape = 2)
}
