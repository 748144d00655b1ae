% Generated from src/samplers/rows.inc by `python -m tools.generate`. Do not edit.
\name{sdraw_rgumbel}
\alias{sdraw_rgumbel}
\title{Random Numbers: Gumbel, for maxima}
\description{
The distribution: Gumbel, for maxima. P(X <= x) is \code{exp(-exp(-(x - location) / scale))}. PCG32
does not have it.
}
\usage{
sdraw_rgumbel(shape, location = 0, scale = 1, dtype = NULL, rng_state = NULL, n)
}
\arguments{
  \item{shape, n}{\shapeargument}
  \item{location}{The mode. It must be finite.}
  \item{scale}{The scale. It must be finite and at least 0.}
  \item{dtype}{\realtype}
  \item{rng_state}{\stateargument}
}
\value{\drawnvalues}
\examples{
sdraw_set_rng_state(sdraw_default_rng(1))
sdraw_rgumbel(3)
}
