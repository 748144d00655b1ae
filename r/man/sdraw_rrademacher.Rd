% Generated from src/samplers/rows.inc by `python -m tools.generate`. Do not edit.
\name{sdraw_rrademacher}
\alias{sdraw_rrademacher}
\title{Random Numbers: -1 or 1, with even odds}
\description{
The distribution: -1 or 1, with even odds. P(-1) and P(1) are both 1/2. PCG32 does not have it.
}
\usage{
sdraw_rrademacher(shape, dtype = NULL, rng_state = NULL, n)
}
\arguments{
  \item{shape, n}{\shapeargument}
  \item{dtype}{\wholetype}
  \item{rng_state}{\stateargument}
}
\value{\drawnvalues}
\examples{
sdraw_set_rng_state(sdraw_default_rng(1))
sdraw_rrademacher(3)
}
