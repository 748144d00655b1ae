\name{sdraw_default_rng}
\alias{sdraw_default_rng}
\title{The State to Use by Default}
\description{
A state of ARS, the fastest engine. Use it unless you need the numbers of anvl and JAX
(\code{\link{sdraw_rng_state}}) or of PCG32 (\code{\link{sdraw_pcg32}}). It gives what \code{default_rng} gives
in samedraw's other languages.
}
\usage{
sdraw_default_rng(seed = NULL, dtype = NULL)
}
\arguments{
  \item{seed}{A whole number with either sign; a string, which is a name even if it is all digits; or
    \code{NULL}, to ask the operating system. From \eqn{2^{53}}{2^53} up to 128 bits, write a number as
    \code{\link{sdraw_id}("...")}.}
  \item{dtype}{\statetype}
}
\details{
It does all that a state of ThreeFry does. Give it to a sampler as \code{rng_state}, or make it the global
state with \code{\link{sdraw_set_rng_state}}. Each draw adds 1 to its counter, and a shorter draw is the
start of a longer one.

One with no seed refuses to draw in a forked worker, where all would get the same numbers: see
\link[=sdraw_set_seed]{parallel workers}.
}
\value{A state.}
\examples{
rng <- sdraw_default_rng(42)
sdraw_rnorm(3, rng_state = rng)
sdraw_default_rng("pilot study")
}
