% Generated from src/samplers/rows.inc by `python -m tools.generate`. Do not edit.
\name{sdraw_rrayleigh}
\alias{sdraw_rrayleigh}
\title{Random Numbers: Rayleigh, with the mode scale}
\description{
The distribution: Rayleigh, with the mode scale. P(X > x) is \code{exp(-(x / scale)^2 / 2)} for x >=
0. PCG32 does not have it.
}
\usage{
sdraw_rrayleigh(shape, scale = 1, dtype = NULL, rng_state = NULL, n)
}
\arguments{
  \item{shape, n}{\shapeargument}
  \item{scale}{The mode. It must be at least 0.}
  \item{dtype}{\realtype}
  \item{rng_state}{\stateargument}
}
\value{\drawnvalues}
\examples{
sdraw_set_rng_state(sdraw_default_rng(1))
sdraw_rrayleigh(3)
}
