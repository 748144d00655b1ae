% Generated from src/samplers/rows.inc by `python -m tools.generate`. Do not edit.
\name{sdraw_rhyper}
\alias{sdraw_rhyper}
\title{Random Numbers: white balls among k taken from m white and n black, without replacement}
\description{
The distribution: white balls among k taken from m white and n black, without replacement. P(x) is
\code{choose(m, x) * choose(n, k - x) / choose(m + n, k)}. PCG32 does not have it.
}
\usage{
sdraw_rhyper(shape, m, n, k, dtype = NULL, rng_state = NULL, nn)
}
\arguments{
  \item{shape, nn}{\shapeargument}
  \item{m}{The number of good items. It must be a whole number from 0 to 2^53-1.}
  \item{n}{The number of bad items, with \code{m + n} below \code{2^53}. It must be a whole number from 0 to 2^53-1.}
  \item{k}{The number taken, at most \code{m + n}. It must be a whole number from 0 to 2^53-1.}
  \item{dtype}{\wholetype}
  \item{rng_state}{\stateargument}
}
\value{\drawnvalues}
\examples{
sdraw_set_rng_state(sdraw_default_rng(1))
sdraw_rhyper(3, m = 5, n = 6, k = 7)
}
