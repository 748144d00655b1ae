% Generated from src/samplers/rows.inc by `python -m tools.generate`. Do not edit.
\name{sdraw_rchisq}
\alias{sdraw_rchisq}
\title{Random Numbers: chi-square}
\description{
The distribution: chi-square. A value is the sum of the squares of \code{df} standard normals, or
\code{gamma(df / 2, 2)}. PCG32 does not have it.
}
\usage{
sdraw_rchisq(shape, df, dtype = NULL, rng_state = NULL, n)
}
\arguments{
  \item{shape, n}{\shapeargument}
  \item{df}{The degrees of freedom. It must be finite and at least 0.}
  \item{dtype}{\realtype}
  \item{rng_state}{\stateargument}
}
\value{\drawnvalues}
\examples{
sdraw_set_rng_state(sdraw_default_rng(1))
sdraw_rchisq(3, df = 2)
}
