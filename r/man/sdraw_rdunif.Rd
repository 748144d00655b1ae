% Generated from src/samplers/rows.inc by `python -m tools.generate`. Do not edit.
\name{sdraw_rdunif}
\alias{sdraw_rdunif}
\title{Random Numbers: whole numbers from min to max, both included}
\description{
The distribution: whole numbers from min to max, both included. Each integer from \code{min} to
\code{max} is equally likely. There must be at least one, and the type must hold them all. On PCG32
there may be at most 2^32. Strings of digits as bounds reach all of 64 bits. PCG32 has it too.
}
\usage{
sdraw_rdunif(shape, min, max, dtype = NULL, rng_state = NULL, n)
}
\arguments{
  \item{shape, n}{\shapeargument}
  \item{min}{The start of the range. It must be a whole number from -2^63 to 2^64.}
  \item{max}{The end of the range. It must be a whole number from -2^63 to 2^64.}
  \item{dtype}{\wholetype}
  \item{rng_state}{\stateargument}
}
\value{\drawnvalues}
\examples{
sdraw_set_rng_state(sdraw_default_rng(1))
sdraw_rdunif(3, min = 5, max = 6)
}
