% Generated from src/samplers/rows.inc by `python -m tools.generate`. Do not edit.
\name{sdraw_rncf}
\alias{sdraw_rncf}
\title{Random Numbers: noncentral F}
\description{
The distribution: noncentral F. PCG32 does not have it.
}
\usage{
sdraw_rncf(shape, df1, df2, ncp, dtype = NULL, rng_state = NULL, n)
}
\arguments{
  \item{shape, n}{\shapeargument}
  \item{df1}{Above 0.}
  \item{df2}{Above 0.}
  \item{ncp}{Finite and at least 0.}
  \item{dtype}{\realtype}
  \item{rng_state}{\stateargument}
}
\value{\drawnvalues}
\examples{
sdraw_set_seed(1)
sdraw_rncf(3, df1 = 2, df2 = 3, ncp = 4)
}
