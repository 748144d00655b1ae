% Generated from src/samplers/rows.inc by `python -m tools.generate`. Do not edit.
\name{sdraw_rpower}
\alias{sdraw_rpower}
\title{Random Numbers: on [0, 1], with the density a * x^(a - 1)}
\description{
The distribution: on [0, 1], with the density a * x^(a - 1). P(X <= x) is \code{x^a} on [0, 1].
PCG32 does not have it.
}
\usage{
sdraw_rpower(shape, a, dtype = NULL, rng_state = NULL, n)
}
\arguments{
  \item{shape, n}{\shapeargument}
  \item{a}{The exponent. It must be at least 0.}
  \item{dtype}{\realtype}
  \item{rng_state}{\stateargument}
}
\value{\drawnvalues}
\examples{
sdraw_set_rng_state(sdraw_default_rng(1))
sdraw_rpower(3, a = 2)
}
