% Generated from src/samplers/rows.inc by `python -m tools.generate`. Do not edit.
\name{sdraw_bits}
\alias{sdraw_bits}
\title{Random Numbers: uniform bits}
\description{
The distribution: uniform bits. Each bit is 0 or 1 with even odds. PCG32 has it too.
}
\usage{
sdraw_bits(shape, dtype = "u32", rng_state = NULL, n)
}
\arguments{
  \item{shape, n}{\shapeargument}
  \item{dtype}{\code{"u32"}, as doubles, or \code{"u64"}, as strings of digits.}
  \item{rng_state}{\stateargument}
}
\value{\drawnvalues}
\examples{
sdraw_set_rng_state(sdraw_default_rng(1))
sdraw_bits(3)
}
