% Generated from src/samplers/rows.inc by `python -m tools.generate`. Do not edit.
\name{sdraw_rtriangular}
\alias{sdraw_rtriangular}
\title{Random Numbers: triangular, on [min, max]}
\description{
The distribution: triangular, on [min, max]. PCG32 does not have it.
}
\usage{
sdraw_rtriangular(shape, min, mode, max, dtype = NULL, rng_state = NULL, n)
}
\arguments{
  \item{shape, n}{\shapeargument}
  \item{min}{Finite.}
  \item{mode}{Finite.}
  \item{max}{Finite.}
  \item{dtype}{\realtype}
  \item{rng_state}{\stateargument}
}
\value{\drawnvalues}
\examples{
sdraw_set_seed(1)
sdraw_rtriangular(3, min = 2, mode = 3, max = 4)
}
