\name{sdraw_endless}
\alias{sdraw_endless}
\title{One Value at a Time}
\description{
\code{sdraw_endless} makes one sampling call, and returns a function that gives the values of that draw
in order, without end. It suits an event simulation whose parameters stay the same: a value costs less than a
call of a sampler, and the values are the same however many are taken at a time. Where the parameters change, call
the sampler itself with a length of 1, as in \code{sdraw_rexp(1, rate)}, which has a short path of its own.
}
\usage{
sdraw_endless(sampler, ..., rng_state = NULL)
}
\arguments{
  \item{sampler}{A sampler, such as \code{sdraw_rexp}. Shuffles and sampling without replacement have
    an end, so they do not serve.}
  \item{\dots}{The sampler's arguments, without its length or shape. They describe one value, or
    one vector.}
  \item{rng_state}{A state, which advances in place, or a key. \code{NULL} is the state of the
    innermost scope, or else the global one. PCG32 has no endless draws.}
}
\details{
The values are those of one long draw from the same state. ThreeFry's normals are those of
\code{method = "inversion"}, because Box-Muller's depend on the length. \code{sdraw_permuted_index} gives one
shuffle after another.

The function survives \code{saveRDS} and the trip to a worker, and goes on from where it was. Like a
state, it is a reference: two names for it share one position. One that was made of the global state, or
of a state with no seed, refuses to draw in a \link[=sdraw_set_seed]{forked worker}.
}
\value{
A function. With no argument it gives the next value or vector, and with a number \code{n} the next
\code{n}, where vectors are the columns of a matrix.
}
\examples{
next_wait <- sdraw_endless(sdraw_rexp, rate = 2, rng_state = sdraw_default_rng(1))
next_wait()
saved <- serialize(next_wait, NULL)
next_wait(3)
unserialize(saved)(3)
}
