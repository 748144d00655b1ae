\name{sdraw_register}
\alias{sdraw_register}
\alias{sdraw_unregister}
\title{Make samedraw the Generator of Base R}
\description{
\code{sdraw_register} makes the ARS engine R's own generator of uniforms, through
\code{RNGkind("user-supplied")}. Unchanged code that uses \code{set.seed}, \code{runif},
\code{rnorm}, \code{sample}, \code{boot::boot} or \code{withr::with_seed} then draws from it, and
\code{.Random.seed} saves and restores it. \code{sdraw_unregister} goes back to the kinds that were
in use before, and so does unloading the package.
}
\usage{
sdraw_register(normals = FALSE)
sdraw_unregister()
}
\arguments{
  \item{normals}{\code{FALSE} leaves R's kind of normal alone. \code{TRUE} makes the normals ours too,
    which is faster, but see the section on workers.}
}
\details{
After \code{set.seed(42)}, the uniforms are those of one long draw from
\code{sdraw_default_rng(42)}, and with \code{normals = TRUE} the normals are those of its second draw. In
Python they are \code{sd.default_rng(42).random(n)} and \code{sd.default_rng(42).advance(1).normal(size=n)}. A
uniform of exactly 0, which R's samplers cannot take, becomes \eqn{2^{-54}}{2^-54}.

What R's own samplers make of our uniforms is outside the promise, and may differ between versions
of R. The \code{sdraw_} samplers keep their own global state.

If \code{.Random.seed} already holds a stream of ours, as after \code{load()}, that stream goes on, with the
kind of normal that it was saved with. Otherwise, as after any change of kind, the new generator is
seeded from the old one. Register before the first draw: until then R cannot read such a seed, and
replaces it with a warning.

At each \code{set.seed}, R takes its user-supplied generator from the last package loaded that has
one. Load any other such package, like dqrng or randtoolbox, before samedraw, and none after
registering.
}
\section{Workers}{
\code{parallel::clusterSetRNGStream} and \code{future.seed} switch to L'Ecuyer's generator, so workers get
the numbers that they would get without samedraw. \code{mclapply} seeds each worker from the clock. For
our numbers in a worker, and the same ones in every run, use \code{\link{with_sdraw_base_rng}}.

With \code{normals = TRUE}, every seed that R makes names user-supplied normals, even a seed of another
generator. R does not check that a process has them, and crashes at the first normal if it has not.
So call \code{sdraw_register()} first in every process that gets such a seed, as with
\code{parallel::clusterCall(cl, sdraw_register)}. Another generator's normals are then made by inversion,
as they are by default.
}
\value{\code{NULL}, invisibly.}
\examples{
sdraw_register()
set.seed(42)
runif(3)
sdraw_random(3, rng_state = sdraw_default_rng(42))
sdraw_unregister()
}
