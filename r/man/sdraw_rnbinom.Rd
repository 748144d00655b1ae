\name{sdraw_rnbinom}
\alias{sdraw_rnbinom}
\title{Random Numbers: negative binomial}
\description{The failures before a given number of successes. PCG32 does not have it.}
\usage{
sdraw_rnbinom(shape, size, prob, mu, dtype = NULL, rng_state = NULL, n)
}
\arguments{
  \item{shape, n}{\shapeargument}
  \item{size}{The number of successes, which need not be whole. It is at least 0, or with
    \code{mu}, above 0.}
  \item{prob}{The probability of success.}
  \item{mu}{The mean, in place of \code{prob}. It means \code{prob = size / (size + mu)}, and needs
    \code{size <= 1e9}, or one \code{size} of \code{Inf}, which gives Poisson counts.}
  \item{dtype}{\wholetype}
  \item{rng_state}{\stateargument}
}
\value{\drawnvalues}
\examples{
sdraw_set_rng_state(sdraw_default_rng(1))
sdraw_rnbinom(3, size = 2.5, mu = 7)
}
