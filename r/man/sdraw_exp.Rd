\name{sdraw_exp}
\alias{sdraw_exp}
\alias{sdraw_expm1}
\alias{sdraw_log}
\alias{sdraw_log1p}
\alias{sdraw_sin}
\alias{sdraw_cos}
\alias{sdraw_lgamma}
\alias{sdraw_pow}
\title{Elementary Functions That Are the Same Bits Everywhere}
\description{
Base R's \code{exp}, \code{log} and their like come from the platform, and their last bit can differ between
machines. These are samedraw's own, so a model that uses them gives the same bits on every machine
and in every samedraw language.
}
\usage{
sdraw_exp(x)
sdraw_expm1(x)
sdraw_log(x)
sdraw_log1p(x)
sdraw_sin(x)
sdraw_cos(x)
sdraw_lgamma(x)
sdraw_pow(x, y)
}
\arguments{
  \item{x}{A numeric vector or array. \code{NA} gives \code{NA}, and a value outside the domain gives
    \code{NaN}, with no warning.}
  \item{y}{Exponents. \code{x} and \code{y} have the same length, or one of them has one value.}
}
\value{Doubles, with the names and dimensions of \code{x}, or of \code{y} if that is longer.}
\examples{
sdraw_log(c(a = 1, b = 10))
}
