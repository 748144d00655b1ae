% Generated from src/samplers/rows.inc by `python -m tools.generate`. Do not edit.
\name{sdraw_rncf}
\alias{sdraw_rncf}
\title{Random Numbers: noncentral F}
\description{
The distribution: noncentral F. A value is \code{(noncentral_chisquare(df1, ncp) / df1) /
(chisquare(df2) / df2)}. PCG32 does not have it.
}
\usage{
sdraw_rncf(shape, df1, df2, ncp, dtype = NULL, rng_state = NULL, n)
}
\arguments{
  \item{shape, n}{\shapeargument}
  \item{df1}{The numerator's degrees of freedom. It must be above 0.}
  \item{df2}{The denominator's degrees of freedom. It must be above 0.}
  \item{ncp}{The numerator's noncentrality. It must be finite and at least 0.}
  \item{dtype}{\realtype}
  \item{rng_state}{\stateargument}
}
\value{\drawnvalues}
\examples{
sdraw_set_rng_state(sdraw_default_rng(1))
sdraw_rncf(3, df1 = 2, df2 = 3, ncp = 4)
}
