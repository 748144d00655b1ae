\name{samedraw}
\alias{samedraw}
\alias{samedraw-package}
\title{Random Numbers That Are the Same Bits Everywhere}
\description{
A seed gives the same bits here as in samedraw's other languages, on every processor
and for any number of threads. The promise covers the \code{sdraw_} functions, given the same parameter
bits. It does not cover R's own samplers or functions applied to our bits: \code{qnorm(sdraw_runif(1))}
may differ between machines, whereas \code{\link{sdraw_log}} and its like do not. Nothing here is for cryptography.
}
\section{Pages}{
\tabular{ll}{
  \link{sdraw_samplers} \tab the distributions \cr
  \code{\link{sdraw_rmvnorm}} \tab vectors \cr
  \code{\link{sdraw_sample}} \tab choosing and shuffling \cr
  \code{\link{sdraw_set_seed}} \tab the global state, scopes and parallel workers \cr
  \code{\link{sdraw_default_rng}} \tab a state of the fastest engine \cr
  \code{\link{sdraw_rng_state}} \tab states: split, fork, derive, save \cr
  \code{\link{sdraw_chains}} \tab many states at once \cr
  \code{\link{sdraw_key}} \tab JAX's stateless keys \cr
  \code{\link{sdraw_pcg32}} \tab the sequential engine \cr
  \code{\link{sdraw_lazy}} \tab pieces of a large draw \cr
  \code{\link{sdraw_endless}} \tab one value at a time \cr
  \code{\link{sdraw_replay}} \tab the numbers of NumPy's, Python's, R's and PyTorch's seeds \cr
  \code{\link{sdraw_register}}, \code{\link{with_sdraw_base_rng}} \tab our bits under base R's samplers \cr
  \code{\link{sdraw_exp}} \tab exp, log, pow, lgamma, sin and cos \cr
  \code{\link{sdraw_qnorm}} \tab quantile functions \cr
  \code{\link{sdraw_set_threads}} \tab threads
}
}
\section{Real types}{
Reals are f64, the type of R's doubles. A state carries the type of its reals, as \code{rng$dtype}, and
its children, copies and saved forms keep it. Choose it where you seed or parse the state, as in
\code{sdraw_default_rng(42, dtype = "f32")}, or name a \code{dtype} for one draw. A key gives f32, as in JAX.

\code{options(samedraw.dtype = "f32")} chooses the type of the global state and its seed scopes, and of
the states that you seed or parse afterwards, PCG32's apart. A state saved by samedraw 0.1.0 has no
type, and takes the option's when it is first used. With that one line at its top, a program
written for 0.1.0 gets the numbers that it got then.

f32 gives the values that anvl prints, as doubles that hold 32-bit floats. They have about 7 digits.
On ThreeFry:
\itemize{
  \item An f32 uniform takes one of \eqn{2^{23}}{2^23} values, 1.2e-7 apart. A few thousand draws
    are likely to have a tie, and \code{sdraw_runif(n) < p} is wrong for \code{p} near or below 1e-7: use
    \code{\link{sdraw_rbern}}, which always decides in f64.
  \item An f32 normal stays within 5.65 standard deviations (by inversion, 5.42).
  \item These two round their parameters to f32 and compute in it, so a \code{mean} of 1e8 swallows an
    \code{sd} of 1. The other samplers compute in f64 and round once, so they keep their tails.
}
On ThreeFry and PCG32, the f32 and f64 uniforms and normals of one seed can be different numbers
altogether, and not roundings of each other.
}
\section{Shapes and parameters}{
A sampler's first argument is a length, or the dimensions of an array; \code{integer()} gives one value.
A size that misses a whole number only by rounding, as \code{0.29 * 100} does, counts as that number.
Unlike in \code{runif}, \code{c(2, 3)} asks for a matrix. ARS and ThreeFry fill it column by
column, so \code{c(3, 2)} is the transpose of Python's \code{(2, 3)}. PCG32 fills row by row, and equals
Python's array of the same shape.

On every engine, parameters line up with the elements as R shows them. A parameter may be
\itemize{
  \item one number;
  \item a vector that covers the leading axes exactly: for a matrix, one value for each row or one
    for each element;
  \item an array whose every axis is 1 or the draw's: \code{t(x)} gives one value for each column.
}
Any other length is an error, and so is \code{NA} or a value outside the domain, where base R would give
\code{NaN}. As in base R, a \code{Date} counts in days and a time in seconds, and the results are plain
numbers. A factor, an \code{integer64}, and a \code{difftime} or other number with units are refused.
}
\section{Errors and interrupts}{
A call happens whole or not at all. After an error, an interrupt or a failed allocation, the state
is as it was.

Bad input raises a condition of the class \code{sdraw_error}. Its field \code{sampler} names the function
that refused, \code{parameter} the argument at fault, and \code{element} the index in that argument, from 1
and with \code{NA} for a whole axis. The last two are \code{NULL} where they do not apply.
}
\examples{
sdraw_set_rng_state(sdraw_default_rng(1))
sdraw_runif(3L)
sdraw_rnorm(c(2, 3), mean = c(0, 100))

# anvl's printed values
with_sdraw_seed(42L, sdraw_runif(3L), dtype = "f32")

tryCatch(sdraw_rnorm(3, sd = c(1, -1, 1)), sdraw_error = function(e) e$element)
}
