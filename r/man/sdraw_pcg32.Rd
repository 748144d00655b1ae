\name{sdraw_pcg32}
\alias{sdraw_pcg32}
\alias{sdraw_pcg32_stream}
\alias{sdraw_pcg32_child_seed}
\title{PCG32, the Sequential Engine}
\description{
A state of PCG-XSH-RR, to give as \code{rng_state} or to \code{\link{with_sdraw_rng_state}}. An array equals the
same single draws one after another, row by row. The second normal
of a pair is kept in the state. Normals of a narrower type than f64, or by the method \code{"pairs"}, drop it
instead, so an array of those differs from single draws.
}
\usage{
sdraw_pcg32(seed, seq = 54, dtype = NULL)
sdraw_pcg32_stream(seed, purpose, dtype = NULL)
sdraw_pcg32_child_seed(seed, purpose)
}
\arguments{
  \item{seed, seq}{Whole numbers from 0 to \eqn{2^{64}-1}{2^64-1}; from \eqn{2^{53}}{2^53} up,
    as strings of digits. Nearby values of \code{seq} give related streams, so workers should use
    \code{sdraw_pcg32_stream}.}
  \item{purpose}{\code{"init"}, \code{"dropout"}, \code{"shuffle"}, \code{"sample"}, \code{"mutation"} (1 to 5), or any
    other such number.}
  \item{dtype}{The type of the reals drawn from it. \code{NULL} is \code{"f64"}, whatever the option
    \code{samedraw.dtype} says.}
}
\details{
It has \code{sdraw_bits}, \code{sdraw_random}, \code{sdraw_runif}, \code{sdraw_rnorm}, \code{sdraw_rexp}, \code{sdraw_rbern},
\code{sdraw_rdunif}, \code{sdraw_rcategorical}, \code{sdraw_permutation}, \code{sdraw_shuffle}, unweighted
\code{sdraw_sample} with replacement, and \code{sdraw_advance}. PCG's \code{below(n)} is
\code{sdraw_rdunif(shape, 0, n - 1)}. It has no children and no chains.
}
\value{A state. \code{sdraw_pcg32_child_seed} returns the stream's seed, as a string of digits.}
\examples{
rng <- sdraw_pcg32(42)
sdraw_rnorm(3, rng_state = rng)
as.character(rng)
sdraw_shuffle(1:5, sdraw_pcg32_stream(42, "shuffle"))
}
