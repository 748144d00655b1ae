\name{sdraw_set_seed}
\alias{sdraw_set_seed}
\alias{sdraw_get_rng_state}
\alias{sdraw_set_rng_state}
\alias{with_sdraw_seed}
\alias{local_sdraw_seed}
\alias{with_sdraw_rng_state}
\alias{local_sdraw_rng_state}
\title{The Global State and Scopes}
\description{
Samplers that are given no state use the global one. Left unset, it is made at first use from two
uniforms of base R, so a \code{set.seed()} before the first draw reproduces the run, and a later one
changes nothing. Otherwise \code{.Random.seed} is never touched.
}
\usage{
sdraw_set_seed(seed, dtype = NULL)
sdraw_get_rng_state()
sdraw_set_rng_state(rng_state)
with_sdraw_seed(seed, code, dtype = NULL)
local_sdraw_seed(seed, envir = parent.frame(), dtype = NULL)
with_sdraw_rng_state(rng_state, code)
local_sdraw_rng_state(rng_state, envir = parent.frame())
}
\arguments{
  \item{seed}{\seedargument}
  \item{dtype}{\statetype{} A later change of the option changes it too.}
  \item{rng_state}{A state: see \code{\link{sdraw_rng_state}}. \code{sdraw_set_rng_state} copies it, and
    does not take PCG32.}
  \item{code}{What to evaluate in the scope.}
  \item{envir}{The frame of a running function, whose exit ends the scope.}
}
\section{Scopes}{
A seed scope stands in for the global state, also for \code{sdraw_set_seed}, \code{sdraw_get_rng_state} and
\code{sdraw_set_rng_state}. A state scope sends the samplers to \code{rng_state}, which advances in place,
and leaves those three alone. Scopes nest, the innermost wins, and an error ends them too.

The \code{local_} forms use \code{on.exit}, so a later \code{on.exit} in that function needs \code{add = TRUE}.
}
\section{Parallel workers}{
Give each piece of work its own state, from \code{\link{sdraw_derive}} or \code{\link{sdraw_split_rng_states}}.
Results then do not depend on the number of workers; see \code{vignette("mcmc", "samedraw")}. For base R's
samplers, there is \code{\link{with_sdraw_base_rng}}.

In a forked worker, as from \code{parallel::mclapply}:
\itemize{
  \item An unseeded global state is made anew from the operating system's entropy, and not from base
    R, whose stream the workers may share. So \code{set.seed()} does not reproduce it.
  \item Drawing from a global state or a seed scope that the parent seeded is an error, until the
    worker seeds it or opens a scope. \code{sdraw_derive(NULL, ...)} works.
  \item So is drawing from a \code{sdraw_default_rng()} that the parent made with no seed, or from the
    parent's \link[=sdraw_endless]{endless draw} of any of these. Their children serve, whether derived in
    the worker or made before the fork, and so does a state that the worker reads from a file.
  \item A state that you seeded, in a state scope too, is copied as it is: workers that draw from the
    same one get the same numbers.
}
}
\value{
\code{sdraw_get_rng_state} returns a copy of the state, and the \code{with_} forms the value of \code{code}. The
others return \code{NULL}, invisibly.
}
\examples{
sdraw_set_seed(42L)
saved <- sdraw_get_rng_state()
with_sdraw_seed(1, sdraw_runif(2))
identical(sdraw_runif(3), with_sdraw_rng_state(saved, sdraw_runif(3)))
}
