% Generated from src/samplers/rows.inc by `python -m tools.generate`. Do not edit.
\name{sdraw_rlnorm}
\alias{sdraw_rlnorm}
\title{Random Numbers: exp of a normal with this meanlog and sdlog}
\description{
The distribution: exp of a normal with this meanlog and sdlog. A value is \code{exp(normal(meanlog,
sdlog))}. PCG32 does not have it.
}
\usage{
sdraw_rlnorm(shape, meanlog = 0, sdlog = 1, dtype = NULL, rng_state = NULL, n)
}
\arguments{
  \item{shape, n}{\shapeargument}
  \item{meanlog}{The mean of the logarithm. It must be finite.}
  \item{sdlog}{The standard deviation of the logarithm. It must be finite and at least 0.}
  \item{dtype}{\realtype}
  \item{rng_state}{\stateargument}
}
\value{\drawnvalues}
\examples{
sdraw_set_rng_state(sdraw_default_rng(1))
sdraw_rlnorm(3)
}
