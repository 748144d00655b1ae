% Generated from src/samplers/rows.inc by `python -m tools.generate`. Do not edit.
\name{sdraw_rtruncnorm}
\alias{sdraw_rtruncnorm}
\title{Random Numbers: standard normal, kept to [lower, upper]}
\description{
The distribution: standard normal, kept to [lower, upper]. PCG32 does not have it.
}
\usage{
sdraw_rtruncnorm(shape, lower, upper, dtype = NULL, rng_state = NULL, n)
}
\arguments{
  \item{shape, n}{\shapeargument}
  \item{lower}{Finite or minus infinity.}
  \item{upper}{Finite or plus infinity.}
  \item{dtype}{\realtype{} \halftypes}
  \item{rng_state}{\stateargument}
}
\value{\drawnvalues}
\examples{
sdraw_set_seed(1)
sdraw_rtruncnorm(3, lower = 2, upper = 3)
}
