\name{sdraw_qnorm}
\alias{sdraw_qnorm}
\alias{sdraw_qlnorm}
\alias{sdraw_qtruncnorm}
\alias{sdraw_qexp}
\alias{sdraw_qweibull}
\alias{sdraw_qgamma}
\alias{sdraw_qchisq}
\alias{sdraw_qbeta}
\alias{sdraw_qt}
\alias{sdraw_qpois}
\alias{sdraw_qbinom}
\alias{sdraw_qnbinom}
\title{Quantile Functions That Are the Same Bits Everywhere}
\description{
Each gives the value below which the share \code{p} of a distribution lies, with the same bits on every
machine and in every samedraw language. Two scenarios that apply them to the same uniforms move
together more closely than two that share a seed.
}
\usage{
sdraw_qnorm(p, mean = 0, sd = 1)
sdraw_qlnorm(p, meanlog = 0, sdlog = 1)
sdraw_qtruncnorm(p, lower, upper, location = 0, scale = 1)
sdraw_qexp(p, rate = 1)
sdraw_qweibull(p, shape, scale = 1)
sdraw_qgamma(p, shape, rate = 1, scale = 1/rate)
sdraw_qchisq(p, df)
sdraw_qbeta(p, shape1, shape2)
sdraw_qt(p, df)
sdraw_qpois(p, lambda)
sdraw_qbinom(p, size, prob)
sdraw_qnbinom(p, size, prob, mu)
}
\arguments{
  \item{p}{Shares from 0 to 1. For \code{sdraw_qpois} and \code{sdraw_qnbinom} they are below 1.}
  \item{mean, sd, meanlog, sdlog, rate, scale, lambda, size, prob, mu}{As in the sampler of the same name.}
  \item{shape, shape1, shape2, df}{As in the sampler. Except for the Weibull, they are at least 1e-6,
    and except for Student's t, at most 1e15. The gamma and the chi-square take 0 too.}
  \item{lower, upper, location}{As in \code{\link{sdraw_rtruncnorm}}. The bounds apply before the scale
    and the shift.}
}
\details{
Each argument has one value, or as many as the longest. An \code{NA}, or a value outside its domain, is an
error that names it.
}
\value{Doubles, with the names and dimensions of the first argument that is as long as they are.}
\examples{
sdraw_set_rng_state(sdraw_default_rng(1))
u <- sdraw_random(5)
cbind(before = sdraw_qpois(u, 30), after = sdraw_qpois(u, 33))
}
