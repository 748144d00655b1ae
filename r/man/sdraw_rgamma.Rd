\name{sdraw_rgamma}
\alias{sdraw_rgamma}
\title{Random Numbers: gamma}
\description{
The gamma distribution, with the mean \code{shape * scale}. For shapes so small that the values are 0,
use \code{\link{sdraw_rloggamma}}. PCG32 does not have it. \link{sdraw_samplers} lists the other distributions.
}
\usage{
sdraw_rgamma(n, shape, rate = 1, scale = 1 / rate, dtype = NULL,
  rng_state = NULL)
}
\arguments{
  \item{n}{\shapeargument}
  \item{shape}{Finite and at least 0.}
  \item{scale}{At least 0.}
  \item{rate}{In place of \code{scale}, which is then \code{1 / rate}.}
  \item{dtype}{\realtype}
  \item{rng_state}{\stateargument}
}
\value{\drawnvalues}
\examples{
sdraw_set_rng_state(sdraw_default_rng(1))
sdraw_rgamma(3, shape = 2, rate = c(1, 10, 100))
}
