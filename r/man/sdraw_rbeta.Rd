% Generated from src/samplers/rows.inc by `python -m tools.generate`. Do not edit.
\name{sdraw_rbeta}
\alias{sdraw_rbeta}
\title{Random Numbers: beta, on [0, 1]}
\description{
The distribution: beta, on [0, 1]. PCG32 does not have it.
}
\usage{
sdraw_rbeta(shape, shape1, shape2, dtype = NULL, rng_state = NULL, n)
}
\arguments{
  \item{shape, n}{\shapeargument}
  \item{shape1}{At least 0.}
  \item{shape2}{At least 0.}
  \item{dtype}{\realtype}
  \item{rng_state}{\stateargument}
}
\value{\drawnvalues}
\examples{
sdraw_set_seed(1)
sdraw_rbeta(3, shape1 = 2, shape2 = 3)
}
