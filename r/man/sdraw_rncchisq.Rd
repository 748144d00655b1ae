% Generated from src/samplers/rows.inc by `python -m tools.generate`. Do not edit.
\name{sdraw_rncchisq}
\alias{sdraw_rncchisq}
\title{Random Numbers: noncentral chi-square}
\description{
The distribution: noncentral chi-square. PCG32 does not have it.
}
\usage{
sdraw_rncchisq(shape, df, ncp, dtype = NULL, rng_state = NULL, n)
}
\arguments{
  \item{shape, n}{\shapeargument}
  \item{df}{Finite and at least 0.}
  \item{ncp}{Finite and at least 0.}
  \item{dtype}{\realtype}
  \item{rng_state}{\stateargument}
}
\value{\drawnvalues}
\examples{
sdraw_set_seed(1)
sdraw_rncchisq(3, df = 2, ncp = 3)
}
