% Generated from src/samplers/rows.inc by `python -m tools.generate`. Do not edit.
\name{sdraw_rloggamma}
\alias{sdraw_rloggamma}
\title{Random Numbers: the logarithm of a gamma, for tiny shapes too}
\description{
The distribution: the logarithm of a gamma, for tiny shapes too. The density is proportional to
\code{exp(shape * x - exp(x))}. The values stay apart where a gamma's own would round to 0. PCG32
does not have it.
}
\usage{
sdraw_rloggamma(n, shape, dtype = NULL, rng_state = NULL)
}
\arguments{
  \item{n}{\shapeargument}
  \item{shape}{The gamma's shape. It must be finite and above 0.}
  \item{dtype}{\realtype}
  \item{rng_state}{\stateargument}
}
\value{\drawnvalues}
\examples{
sdraw_set_rng_state(sdraw_default_rng(1))
sdraw_rloggamma(3, shape = 2)
}
