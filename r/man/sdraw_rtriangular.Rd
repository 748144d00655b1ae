% Generated from src/samplers/rows.inc by `python -m tools.generate`. Do not edit.
\name{sdraw_rtriangular}
\alias{sdraw_rtriangular}
\title{Random Numbers: triangular, on [min, max]}
\description{
The distribution: triangular, on [min, max]. The density rises in a line from \code{min} to
\code{mode}, and falls in a line to \code{max}. PCG32 does not have it.
}
\usage{
sdraw_rtriangular(shape, min, mode, max, dtype = NULL, rng_state = NULL, n)
}
\arguments{
  \item{shape, n}{\shapeargument}
  \item{min}{The lower bound. It must be finite.}
  \item{mode}{The peak, from \code{min} to \code{max}. It must be finite.}
  \item{max}{The upper bound. It must be finite.}
  \item{dtype}{\realtype}
  \item{rng_state}{\stateargument}
}
\value{\drawnvalues}
\examples{
sdraw_set_rng_state(sdraw_default_rng(1))
sdraw_rtriangular(3, min = 2, mode = 3, max = 4)
}
