\name{sdraw_register}
\alias{sdraw_register}
\alias{sdraw_unregister}
\title{Make samedraw the Generator of Base R}
\description{
\code{sdraw_register} makes the ARS engine R's own generator of uniforms and normals, through
\code{RNGkind("user-supplied")}. Unchanged code that uses \code{set.seed}, \code{runif},
\code{rnorm}, \code{sample}, \code{boot::boot} or \code{withr::with_seed} then draws from it, and
\code{.Random.seed} saves and restores it. \code{sdraw_unregister} goes back to the kinds that were
in use before. As after any change of kind, the new generator is seeded from the old one.
}
\usage{
sdraw_register()
sdraw_unregister()
}
\details{
After \code{set.seed(42)}, the uniforms are those of one long draw from
\code{sdraw_default_rng(42)}, and the normals are those of its second draw. In Python they are
\code{sd.default_rng(42).random(n)} and \code{sd.default_rng(42).advance(1).normal(size=n)}. A
uniform of exactly 0, which R's samplers cannot take, becomes \eqn{2^{-54}}{2^-54}.

Only the uniforms and normals are ours. What R's other samplers make of them is outside the promise,
and may differ between versions of R. The \code{sdraw_} samplers keep their own global state.

If code then chooses another uniform generator, as \code{RNGkind("L'Ecuyer-CMRG")} does, the normals
come from that one by inversion, as they do by default.

To use a saved \code{.Random.seed} in a new session, call \code{sdraw_register} before restoring it.

At each \code{set.seed}, R takes its user-supplied generator from the last package loaded that has
one. Load any other such package, like dqrng or randtoolbox, before samedraw, and none after
registering.
}
\value{\code{NULL}, invisibly.}
\examples{
sdraw_register()
set.seed(42)
runif(3)
sdraw_random(3, rng_state = sdraw_default_rng(42))
sdraw_unregister()
}
