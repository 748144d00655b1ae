% Generated from src/samplers/rows.inc by `python -m tools.generate`. Do not edit.
\name{sdraw_rncchisq}
\alias{sdraw_rncchisq}
\title{Random Numbers: noncentral chi-square}
\description{
The distribution: noncentral chi-square. A value is the sum of the squares of \code{df} normals of
variance 1, whose squared means sum to \code{ncp}. For any \code{df}, that is \code{chisquare(df + 2
* poisson(ncp / 2))}. PCG32 does not have it.
}
\usage{
sdraw_rncchisq(shape, df, ncp, dtype = NULL, rng_state = NULL, n)
}
\arguments{
  \item{shape, n}{\shapeargument}
  \item{df}{The degrees of freedom. It must be finite and at least 0.}
  \item{ncp}{The noncentrality. It must be finite and at least 0.}
  \item{dtype}{\realtype}
  \item{rng_state}{\stateargument}
}
\value{\drawnvalues}
\examples{
sdraw_set_rng_state(sdraw_default_rng(1))
sdraw_rncchisq(3, df = 2, ncp = 3)
}
