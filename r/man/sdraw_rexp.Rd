\name{sdraw_rexp}
\alias{sdraw_rexp}
\title{Random Numbers: exponential}
\description{The exponential distribution, with the mean \code{1 / rate}. PCG32 has it too.}
\usage{
sdraw_rexp(shape, rate = 1, dtype = NULL, rng_state = NULL, n)
}
\arguments{
  \item{shape, n}{\shapeargument}
  \item{rate}{At least 0. A rate of 0 gives an infinite wait, and an infinite rate gives 0.}
  \item{dtype}{\realtype}
  \item{rng_state}{\stateargument}
}
\value{\drawnvalues}
\examples{
sdraw_set_rng_state(sdraw_default_rng(1))
sdraw_rexp(3, rate = c(1, 10, 0))
}
