% Generated from src/samplers/rows.inc by `python -m tools.generate`. Do not edit.
\name{sdraw_rwald}
\alias{sdraw_rwald}
\title{Random Numbers: Wald, the inverse Gaussian}
\description{
The distribution: Wald, the inverse Gaussian. The density is proportional to \code{x^-1.5 *
exp(-lambda * (x - mean)^2 / (2 * mean^2 * x))} for x > 0. The parameters must not both be infinite.
Its variance is mean^3 / lambda. PCG32 does not have it.
}
\usage{
sdraw_rwald(shape, mean, lambda, dtype = NULL, rng_state = NULL, n)
}
\arguments{
  \item{shape, n}{\shapeargument}
  \item{mean}{The mean. It must be at least 0.}
  \item{lambda}{The shape, often called lambda. It must be at least 0.}
  \item{dtype}{\realtype}
  \item{rng_state}{\stateargument}
}
\value{\drawnvalues}
\examples{
sdraw_set_rng_state(sdraw_default_rng(1))
sdraw_rwald(3, mean = 2, lambda = 3)
}
