\name{sdraw_rng_state}
\alias{sdraw_rng_state}
\alias{sdraw_copy_rng_state}
\alias{sdraw_parse_rng_state}
\alias{sdraw_split_rng_states}
\alias{sdraw_fork}
\alias{sdraw_advance}
\alias{sdraw_derive}
\alias{sdraw_id}
\title{States: Split, Fork, Derive and Save}
\description{
A state is a key and a counter. It is a reference object: a draw adds 1 to its counter in place
(Box-Muller normals add 2), however many values it has. \code{sdraw_rng_state} makes one of ThreeFry, the
engine of anvl and JAX. The other functions also take those of \code{\link{sdraw_default_rng}}.
}
\usage{
sdraw_rng_state(seed, dtype = NULL)
sdraw_copy_rng_state(rng_state)
sdraw_parse_rng_state(text, dtype = NULL)
sdraw_split_rng_states(n, rng_state = NULL)
sdraw_fork(rng_state = NULL)
sdraw_advance(n, rng_state = NULL)
sdraw_derive(rng_state, ...)
sdraw_id(digits)
}
\arguments{
  \item{seed}{\seedargument}
  \item{dtype}{\statetype{} PCG32 does not follow the option.}
  \item{rng_state}{A state, or except for splitting, \link[=sdraw_chains]{chains}. Except for copying, \code{NULL} is
    the state of the innermost scope, or else the global one.}
  \item{text}{A state of any engine as text, in either case and with any white space around
    it.}
  \item{n}{The number of children, or of sampling calls to skip, which may differ for each
    chain. On PCG32, the outputs to skip, or if negative to go back.}
  \item{\dots}{Steps, taken in turn. Each is whole numbers, or strings, which are names even if they
    are all digits. A negative number is its 64 bits, and a factor is its labels.
    A step with other than one value gives chains, and the later
    steps then have one value, or one for each chain.}
  \item{digits}{Ids as strings of digits, for those of \eqn{2^{53}}{2^53} or more.}
}
\details{
\code{sdraw_split_rng_states} gives \code{n} independent children, and \code{sdraw_fork} one, for a loop whose
number of draws is not known. Each is one sampling call. \code{sdraw_derive} gives a child by address: it
changes nothing, and is the same whatever the parent has drawn. Ids are not shifted, so step 1 here
is step 1 in Python.

\code{as.character} gives a state as one line, which every samedraw package reads. A state holds only
that line and its \code{dtype}, so it survives \code{saveRDS}, the trip to a \code{parallel} worker, and later
releases. The line does not include the \code{dtype}.
}
\value{
A state or chains, or from \code{sdraw_split_rng_states} a list of them. \code{sdraw_advance} returns \code{rng_state},
invisibly. \code{sdraw_id} returns a step for \code{sdraw_derive}.
}
\examples{
rng <- sdraw_default_rng(42)
chains <- sdraw_split_rng_states(3, rng)
sdraw_rnorm(2, rng_state = chains[[2]])
sdraw_derive(rng, "dropout", 7)
sdraw_derive(rng, "contact", 1:3, c(9, 4, 4))
sdraw_parse_rng_state(as.character(rng))
}
