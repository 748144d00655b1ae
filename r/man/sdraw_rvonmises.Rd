% Generated from src/samplers/rows.inc by `python -m tools.generate`. Do not edit.
\name{sdraw_rvonmises}
\alias{sdraw_rvonmises}
\title{Random Numbers: von Mises angles, on [-pi, pi]}
\description{
The distribution: von Mises angles, on [-pi, pi]. The density is proportional to \code{exp(kappa *
cos(x - mu))} on [-pi, pi]. PCG32 does not have it.
}
\usage{
sdraw_rvonmises(shape, mu, kappa, dtype = NULL, rng_state = NULL, n)
}
\arguments{
  \item{shape, n}{\shapeargument}
  \item{mu}{The direction, in radians. It must be from -10^9 to 10^9.}
  \item{kappa}{The concentration. It must be at least 0.}
  \item{dtype}{\realtype}
  \item{rng_state}{\stateargument}
}
\value{\drawnvalues}
\examples{
sdraw_set_rng_state(sdraw_default_rng(1))
sdraw_rvonmises(3, mu = 2, kappa = 3)
}
