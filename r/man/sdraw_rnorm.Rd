% Generated from src/samplers/rows.inc by `python -m tools.generate`. Do not edit.
\name{sdraw_rnorm}
\alias{sdraw_rnorm}
\title{Random Numbers: normal}
\description{
The distribution: normal. The density is proportional to \code{exp(-((x - mean) / sd)^2 / 2)}. PCG32
has it too.
}
\usage{
sdraw_rnorm(shape, mean = 0, sd = 1, dtype = NULL, rng_state = NULL,
  method = NULL, n)
}
\arguments{
  \item{shape, n}{\shapeargument}
  \item{mean}{The mean. It must be finite.}
  \item{sd}{The standard deviation. It must be finite and at least 0.}
  \item{dtype}{\realtype{} \halftypes}
  \item{rng_state}{\stateargument}
  \item{method}{\code{"ziggurat"}, the default on ARS; \code{"box-muller"}, the default on
    ThreeFry and PCG32, whose values on ThreeFry depend on how many are drawn; \code{"inversion"},
    the default on a key, with which a longer draw starts as a shorter one does; or on PCG32,
    \code{"pairs"}, which keeps no spare. A method that the engine lacks is an error.}
}
\value{\drawnvalues}
\examples{
sdraw_set_rng_state(sdraw_default_rng(1))
sdraw_rnorm(3)
}
