\name{sdraw_sample}
\alias{sdraw_sample}
\alias{sdraw_sample_int}
\alias{sdraw_rcategorical}
\alias{sdraw_permutation}
\alias{sdraw_shuffle}
\alias{sdraw_permuted_index}
\title{Choosing and Shuffling}
\description{
\code{sdraw_sample} draws items of \code{x}, and \code{sdraw_sample_int} numbers from 1 to \code{n}. As in anvl, and
unlike in \code{sample}, they draw \emph{with} replacement by default, and \code{x} is always the population
itself. \code{sdraw_rcategorical} draws indices with odds \code{exp(logits)}.

\code{sdraw_permutation} and \code{sdraw_shuffle} give all items in a random order. \code{sdraw_permuted_index}
gives the start of another shuffle of 1 to \code{n}, in constant memory; with \code{\link{sdraw_lazy}}, any part.
}
\usage{
sdraw_sample(shape, x, replace = TRUE, prob = NULL, rng_state = NULL)
sdraw_sample_int(shape, n, replace = TRUE, prob = NULL, dtype = NULL,
  rng_state = NULL)
sdraw_rcategorical(shape, logits, dtype = NULL, rng_state = NULL, n)
sdraw_permutation(n, rng_state = NULL)
sdraw_shuffle(x, rng_state = NULL)
sdraw_permuted_index(shape, n, dtype = NULL, rng_state = NULL)
}
\arguments{
  \item{shape}{A length, or the dimensions of an array. \link{samedraw} says how parameters line
    up with it.}
  \item{x}{A vector or a list. \code{sdraw_shuffle} also takes a matrix or a data frame, and shuffles
    its rows.}
  \item{n}{The number of items. \code{sdraw_sample_int} takes a string of digits from
    \eqn{2^{53}}{2^53} up. For \code{sdraw_rcategorical}, it is another name for a length.}
  \item{replace}{Whether an item can be drawn again.}
  \item{prob}{A weight for each item, with any positive sum. With replacement, a matrix holds
    one set in each column.}
  \item{logits}{A number for each item, or \code{-Inf} to rule it out. A matrix holds one set in each
    column.}
  \item{dtype}{\wholetype}
  \item{rng_state}{\stateargument}
}
\details{
The size comes first here, and second in \code{sample} and \code{sample.int}. A call that could be read in
both orders, such as \code{sdraw_sample_int(100, 10)} or \code{sdraw_sample(1:5, 3)}, is an error until you
name \code{shape}, or \code{n} or \code{x}.

PCG32 has \code{sdraw_rcategorical}, \code{sdraw_permutation}, \code{sdraw_shuffle}, and unweighted sampling with
replacement. Chains sample only with replacement.
}
\value{Items of \code{x}, with its class, or indices that start at 1.}
\examples{
sdraw_set_rng_state(sdraw_default_rng(1))
sdraw_sample_int(6, n = 10)
sdraw_sample(3, letters, replace = FALSE)
sdraw_lazy(sdraw_permuted_index, 1e10, n = 1e10)[5e9 + 1:3]
}
