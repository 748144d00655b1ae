% Generated from src/samplers/rows.inc by `python -m tools.generate`. Do not edit.
\name{sdraw_rf}
\alias{sdraw_rf}
\title{Random Numbers: Fisher and Snedecor's F}
\description{
The distribution: Fisher and Snedecor's F. A value is \code{(chisquare(df1) / df1) / (chisquare(df2)
/ df2)}. PCG32 does not have it.
}
\usage{
sdraw_rf(shape, df1, df2, dtype = NULL, rng_state = NULL, n)
}
\arguments{
  \item{shape, n}{\shapeargument}
  \item{df1}{The numerator's degrees of freedom. It must be at least 0.}
  \item{df2}{The denominator's degrees of freedom. It must be above 0.}
  \item{dtype}{\realtype}
  \item{rng_state}{\stateargument}
}
\value{\drawnvalues}
\examples{
sdraw_set_rng_state(sdraw_default_rng(1))
sdraw_rf(3, df1 = 2, df2 = 3)
}
