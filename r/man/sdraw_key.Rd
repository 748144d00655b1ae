\name{sdraw_key}
\alias{sdraw_key}
\alias{sdraw_split_key}
\alias{sdraw_fold_in}
\alias{sdraw_fresh_key}
\alias{sdraw_wrap_key_data}
\title{JAX's Stateless Keys}
\description{
A key is a plain value. Given as a sampler's \code{rng_state}, it gives the same numbers every time, and
\code{sdraw_bits}, \code{sdraw_random}, \code{sdraw_split_key} and \code{sdraw_fold_in} equal JAX's \code{bits}, \code{uniform},
\code{split} and \code{fold_in} bit for bit. Split a key or draw from it, never both: its values are its
children's keys. Its reals are f32, as JAX's are, unless a draw names another \code{dtype}.
}
\usage{
sdraw_key(seed)
sdraw_split_key(n, key)
sdraw_fold_in(key, data)
sdraw_fresh_key(rng_state = NULL)
sdraw_wrap_key_data(words)
}
\arguments{
  \item{seed}{\seedargument}
  \item{n}{The number of children. Child \code{i} is \code{sdraw_fold_in(key, i - 1)}.}
  \item{key}{A key.}
  \item{data}{A whole number, at least 0; from \eqn{2^{53}}{2^53} up, as a string of digits.}
  \item{rng_state}{A ThreeFry state, which makes one sampling call; \code{NULL} for the current one.}
  \item{words}{JAX's key data: two 32-bit words, the high one first. \code{unclass(key)} gives them
    back.}
}
\value{A key, or from \code{sdraw_split_key} a list of them.}
\examples{
key <- sdraw_fold_in(sdraw_key(42), 7)
sdraw_random(3, rng_state = key)
}
