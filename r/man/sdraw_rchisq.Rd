% Generated from src/samplers/rows.inc by `python -m tools.generate`. Do not edit.
\name{sdraw_rchisq}
\alias{sdraw_rchisq}
\title{Random Numbers: chi-square}
\description{
The distribution: chi-square. PCG32 does not have it.
}
\usage{
sdraw_rchisq(shape, df, dtype = NULL, rng_state = NULL, n)
}
\arguments{
  \item{shape, n}{\shapeargument}
  \item{df}{Finite and at least 0.}
  \item{dtype}{\realtype}
  \item{rng_state}{\stateargument}
}
\value{\drawnvalues}
\examples{
sdraw_set_seed(1)
sdraw_rchisq(3, df = 2)
}
