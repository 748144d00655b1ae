% Generated from src/samplers/rows.inc by `python -m tools.generate`. Do not edit.
\name{sdraw_rt}
\alias{sdraw_rt}
\title{Random Numbers: Student's t}
\description{
The distribution: Student's t. A value is \code{normal() / sqrt(chisquare(df) / df)}. PCG32 does not
have it.
}
\usage{
sdraw_rt(shape, df, dtype = NULL, rng_state = NULL, n)
}
\arguments{
  \item{shape, n}{\shapeargument}
  \item{df}{The degrees of freedom. It must be above 0.}
  \item{dtype}{\realtype}
  \item{rng_state}{\stateargument}
}
\value{\drawnvalues}
\examples{
sdraw_set_rng_state(sdraw_default_rng(1))
sdraw_rt(3, df = 2)
}
