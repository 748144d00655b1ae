% Generated from src/samplers/rows.inc by `python -m tools.generate`. Do not edit.
\name{sdraw_rtruncnorm}
\alias{sdraw_rtruncnorm}
\title{Random Numbers: standard normal, kept to [lower, upper], then scaled and shifted}
\description{
The distribution: standard normal, kept to [lower, upper], then scaled and shifted. A value is
\code{z * scale + location}. The density of \code{z} is proportional to \code{exp(-z^2 / 2)} on
\code{[lower, upper]}. The bounds apply before the scale and the shift. PCG32 does not have it.
}
\usage{
sdraw_rtruncnorm(shape, lower, upper, dtype = NULL, rng_state = NULL, n,
  location = 0, scale = 1)
}
\arguments{
  \item{shape, n}{\shapeargument}
  \item{lower}{The lower bound of \code{z}, so -2 means two scales below \code{location}. It must be finite or minus infinity.}
  \item{upper}{The upper bound of \code{z}, which is not below \code{lower}. It must be finite or plus infinity.}
  \item{location}{The mean of the normal before it is cut. It must be finite.}
  \item{scale}{The standard deviation of the normal before it is cut. It must be finite and at least 0.}
  \item{dtype}{\realtype{} \halftypes}
  \item{rng_state}{\stateargument}
}
\value{\drawnvalues}
\examples{
sdraw_set_rng_state(sdraw_default_rng(1))
sdraw_rtruncnorm(3, lower = 2, upper = 3)
}
