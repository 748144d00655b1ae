\name{with_sdraw_base_rng}
\alias{with_sdraw_base_rng}
\alias{local_sdraw_base_rng}
\title{A State Under Base R's Generator, for a Scope}
\description{
In this scope, \code{rgamma}, \code{sample} and all other code that uses R's own generator draw from a
stream that \code{rng_state} decides. With a derived state for each task, such code gives the same
results on any number of workers. \code{\link{sdraw_register}} is not needed.
}
\usage{
with_sdraw_base_rng(rng_state, code)
local_sdraw_base_rng(rng_state, envir = parent.frame())
}
\arguments{
  \item{rng_state}{A state of any engine, or a key. \code{NULL} is the state of the innermost scope, or
    else the global one.}
  \item{code}{What to evaluate in the scope.}
  \item{envir}{The frame of a running function, whose exit ends the scope.}
}
\details{
Opening the scope draws \code{sdraw_bits(4)} from the state, so a second scope on it has other numbers.
Those words are the key of an ARS state, as the low and high halves of its first word and then of its
second, and R's uniforms are one long draw from that state. The kinds of normal and of sampling are
R's defaults, whatever they are outside. What R's samplers make of the uniforms may differ between
versions of R.

Scopes nest. At the end, or on an error, R's generator is as it was before. The \code{sdraw_} samplers
have \link[=with_sdraw_rng_state]{scopes of their own}, and are not affected.
}
\value{The value of \code{code}, or from the \code{local_} form \code{NULL}, invisibly.}
\examples{
root <- sdraw_default_rng(42)
task <- function(item) with_sdraw_base_rng(sdraw_derive(root, item), rgamma(2, shape = 3))
identical(parallel::mclapply(1:4, task, mc.cores = 2), lapply(1:4, task))
}
