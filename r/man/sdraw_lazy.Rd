\name{sdraw_lazy}
\alias{sdraw_lazy}
\alias{[.sdraw_draw}
\title{Pieces of a Large Draw}
\description{
\code{sdraw_lazy} checks a sampler's arguments and advances the state as the sampler would, but computes
no values. Indexing the result gives exactly those elements of the whole draw, which may have up to
\eqn{2^{48}}{2^48}.
}
\usage{
sdraw_lazy(sampler, ..., rng_state = NULL)

\method{[}{sdraw_draw}(x, \dots, drop = TRUE)
}
\arguments{
  \item{sampler}{A sampler, such as \code{sdraw_rnorm}. Shuffling, sampling without replacement and
    PCG32's ranges of integers cannot be lazy.}
  \item{\dots}{The sampler's arguments. For \code{[}: one index, one for each axis, or a matrix with
    a column for each axis. Indices are positive whole numbers or empty.}
  \item{rng_state}{A state, which advances in place, or a key. \code{NULL} is the state of the
    innermost scope, or else the global one.}
  \item{x}{A lazy draw.}
  \item{drop}{Whether to drop axes of length 1.}
}
\details{
A read costs its own values, and one pass over any parameter vectors or weights (a covariance is
factored again). A box, whose index on each axis has even steps, is read fastest. A lazy draw is a
plain value, and can be sent to workers.
}
\value{A lazy draw, which has \code{[}, \code{dim} and \code{length}. \code{x[]} is all of it.}
\examples{
noise <- sdraw_lazy(sdraw_rnorm, c(1e6, 1e6), sd = 2, rng_state = sdraw_default_rng(1))
noise[5:6, 1e6 - 2:0]
noise[1e11 + 1:3]
}
