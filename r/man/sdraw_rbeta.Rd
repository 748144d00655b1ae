% Generated from src/samplers/rows.inc by `python -m tools.generate`. Do not edit.
\name{sdraw_rbeta}
\alias{sdraw_rbeta}
\title{Random Numbers: beta, on [0, 1]}
\description{
The distribution: beta, on [0, 1]. The density is proportional to \code{x^(shape1 - 1) * (1 -
x)^(shape2 - 1)} on [0, 1]. The shapes must not both be 0, or both be infinite. PCG32 does not have
it.
}
\usage{
sdraw_rbeta(shape, shape1, shape2, dtype = NULL, rng_state = NULL, n)
}
\arguments{
  \item{shape, n}{\shapeargument}
  \item{shape1}{The first shape. It must be at least 0.}
  \item{shape2}{The second shape. It must be at least 0.}
  \item{dtype}{\realtype}
  \item{rng_state}{\stateargument}
}
\value{\drawnvalues}
\examples{
sdraw_set_rng_state(sdraw_default_rng(1))
sdraw_rbeta(3, shape1 = 2, shape2 = 3)
}
