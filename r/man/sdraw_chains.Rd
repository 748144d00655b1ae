\name{sdraw_chains}
\alias{sdraw_chains}
\alias{sdraw_split_chains}
\alias{sdraw_bind_chains}
\alias{sdraw_parse_chains}
\alias{[.sdraw_chains}
\alias{[[.sdraw_chains}
\title{Many States at Once}
\description{
Chains are many states that draw in one vectorised call. Give them as a sampler's \code{rng_state}, and
each gets the numbers that it would get alone. The usual way to make them is
\code{\link{sdraw_derive}} with a vector of ids, so that an agent's numbers do not change when other agents
are added.
}
\usage{
sdraw_chains(seeds, counters = 0, dtype = NULL, engine = "threefry")
sdraw_split_chains(n, rng_state = NULL)
sdraw_bind_chains(states)
sdraw_parse_chains(text, dtype = NULL)

\method{[}{sdraw_chains}(x, i)
\method{[[}{sdraw_chains}(x, i)
}
\arguments{
  \item{seeds}{Whole numbers, at least 0; from \eqn{2^{53}}{2^53} up, as strings of digits.}
  \item{counters}{The sampling calls that the chains have made already: one number, or one for
    each.}
  \item{dtype}{\statetype}
  \item{engine}{\code{"threefry"} for the states of \code{\link{sdraw_rng_state}}, or \code{"ars"} for those of
    \code{\link{sdraw_default_rng}}.}
  \item{n}{The number of children. They are those of \code{\link{sdraw_split_rng_states}}.}
  \item{rng_state}{A state, which makes one sampling call; \code{NULL} for the current one.}
  \item{states}{A list of states or chains, which are copied.}
  \item{text}{One state a line, as \code{as.character} gives them.}
  \item{x}{Chains.}
  \item{i}{Indices, their negatives or a logical mask. For \code{[[}, one index.}
}
\section{Drawing}{
A sampler's \code{shape} describes what one chain draws, and the result has a last axis for the chains,
as from \code{sapply}. So a shape of 1 gives a vector with a value for each chain, and a shape of 2 a
matrix with a column for each. Parameters line up with that whole result. One value for each chain
is then a vector \code{x} in the first case, and \code{t(x)} in the second.

\code{\link{sdraw_fork}}, \code{\link{sdraw_advance}}, \code{\link{sdraw_derive}} and \code{\link{sdraw_copy_rng_state}} take chains too.
Shuffles, sampling without replacement, scopes, and lazy and endless draws take one state: give
them \code{x[[i]]}.
}
\section{Selecting and saving}{
\code{x[i]} and \code{x[[i]]} are live: drawing from them moves those chains of \code{x}. A chain that is
selected twice makes two calls. Chains have \code{length} and \code{as.list}, and survive \code{saveRDS} and the
trip to a worker. A selection is saved with all the chains that it came from, so copy it first. To
reach another language, or a machine of the other byte order, use \code{as.character}.
}
\value{Chains, or from \code{[[} a state.}
\examples{
agents <- sdraw_derive(sdraw_default_rng(42), "agent", 1:5)
x <- sdraw_rnorm(1, rng_state = agents)
sdraw_rnorm(2, mean = t(x), rng_state = agents)
sdraw_runif(1, rng_state = agents[x > 0])
as.character(agents)
}
