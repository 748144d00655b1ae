% Generated from src/samplers/rows.inc by `python -m tools.generate`. Do not edit.
\name{sdraw_random}
\alias{sdraw_random}
\title{Random Numbers: uniform on [0, 1)}
\description{
The distribution: uniform on [0, 1). The density is 1 on [0, 1). On ThreeFry it can give 0, which
sdraw_runif(n) cannot. PCG32 has it too.
}
\usage{
sdraw_random(shape, dtype = NULL, rng_state = NULL, n)
}
\arguments{
  \item{shape, n}{\shapeargument}
  \item{dtype}{\realtype{} \halftypes}
  \item{rng_state}{\stateargument}
}
\value{\drawnvalues}
\examples{
sdraw_set_rng_state(sdraw_default_rng(1))
sdraw_random(3)
}
