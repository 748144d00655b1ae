% Generated from src/samplers/rows.inc by `python -m tools.generate`. Do not edit.
\name{sdraw_samplers}
\alias{sdraw_samplers}
\title{The Samplers}
\description{
\samplersintro

\tabular{ll}{
  \code{\link{sdraw_bits}} \tab uniform bits \cr
  \code{\link{sdraw_random}} \tab uniform on [0, 1) \cr
  \code{\link{sdraw_runif}} \tab uniform on [min, max) \cr
  \code{\link{sdraw_rnorm}} \tab normal \cr
  \code{\link{sdraw_rdunif}} \tab whole numbers from min to max, both included \cr
  \code{\link{sdraw_rbern}} \tab 1 with probability prob, else 0 \cr
  \code{\link{sdraw_rloggamma}} \tab the logarithm of a gamma, for tiny shapes too \cr
  \code{\link{sdraw_rbeta}} \tab beta, on [0, 1] \cr
  \code{\link{sdraw_rchisq}} \tab chi-square \cr
  \code{\link{sdraw_rt}} \tab Student's t \cr
  \code{\link{sdraw_rf}} \tab Fisher and Snedecor's F \cr
  \code{\link{sdraw_rlnorm}} \tab exp of a normal with this meanlog and sdlog \cr
  \code{\link{sdraw_rtruncnorm}} \tab standard normal, kept to [lower, upper], then scaled and shifted \cr
  \code{\link{sdraw_rcauchy}} \tab Cauchy \cr
  \code{\link{sdraw_rlaplace}} \tab Laplace, the double exponential \cr
  \code{\link{sdraw_rlogis}} \tab logistic \cr
  \code{\link{sdraw_rgumbel}} \tab Gumbel, for maxima \cr
  \code{\link{sdraw_rweibull}} \tab Weibull \cr
  \code{\link{sdraw_rpareto}} \tab Pareto II (Lomax), which starts at 0 \cr
  \code{\link{sdraw_rrayleigh}} \tab Rayleigh, with the mode scale \cr
  \code{\link{sdraw_rtriangular}} \tab triangular, on [min, max] \cr
  \code{\link{sdraw_rwald}} \tab Wald, the inverse Gaussian \cr
  \code{\link{sdraw_rvonmises}} \tab von Mises angles, on [-pi, pi] \cr
  \code{\link{sdraw_rbinom}} \tab successes in size trials \cr
  \code{\link{sdraw_rpois}} \tab Poisson counts with mean lambda \cr
  \code{\link{sdraw_rgeom}} \tab failures before the first success \cr
  \code{\link{sdraw_rhyper}} \tab white balls among k taken from m white and n black, without replacement \cr
  \code{\link{sdraw_rzipf}} \tab k from 1 to 2^63-1, with odds k^-exponent \cr
  \code{\link{sdraw_rrademacher}} \tab -1 or 1, with even odds \cr
  \code{\link{sdraw_rpower}} \tab on [0, 1], with the density a * x^(a - 1) \cr
  \code{\link{sdraw_rncchisq}} \tab noncentral chi-square \cr
  \code{\link{sdraw_rncf}} \tab noncentral F \cr
  \code{\link{sdraw_rlogseries}} \tab k from 1, with odds prob^k / k
}
}
