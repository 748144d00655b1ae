% Generated from src/samplers/rows.inc by `python -m tools.generate`. Do not edit.
\name{sdraw_rlogis}
\alias{sdraw_rlogis}
\title{Random Numbers: logistic}
\description{
The distribution: logistic. PCG32 does not have it.
}
\usage{
sdraw_rlogis(shape, location = 0, scale = 1, dtype = NULL, rng_state = NULL, n)
}
\arguments{
  \item{shape, n}{\shapeargument}
  \item{location}{Finite.}
  \item{scale}{Finite and at least 0.}
  \item{dtype}{\realtype}
  \item{rng_state}{\stateargument}
}
\value{\drawnvalues}
\examples{
sdraw_set_seed(1)
sdraw_rlogis(3)
}
