% Generated from src/samplers/rows.inc by `python -m tools.generate`. Do not edit.
\name{sdraw_runif}
\alias{sdraw_runif}
\title{Random Numbers: uniform on [min, max)}
\description{
The distribution: uniform on [min, max). The density is \code{1 / (max - min)} on \code{[min, max)}.
Rounding never reaches \code{max}, and \code{max - min} must not overflow. PCG32 has it too.
}
\usage{
sdraw_runif(shape, min = 0, max = 1, dtype = NULL, rng_state = NULL, n)
}
\arguments{
  \item{shape, n}{\shapeargument}
  \item{min}{The lower bound. It must be finite.}
  \item{max}{The upper bound, which is not below \code{min}. It must be finite.}
  \item{dtype}{\realtype{} \halftypes}
  \item{rng_state}{\stateargument}
}
\value{\drawnvalues}
\examples{
sdraw_set_rng_state(sdraw_default_rng(1))
sdraw_runif(3)
}
