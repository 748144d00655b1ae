\name{sdraw_exp}
\alias{sdraw_exp}
\alias{sdraw_expm1}
\alias{sdraw_log}
\alias{sdraw_log1p}
\alias{sdraw_sin}
\alias{sdraw_cos}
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
}
\arguments{
  \item{x}{A numeric vector or array. \code{NA} gives \code{NA}, and a value outside the domain gives
    \code{NaN}, with no warning.}
}
\value{Doubles, with the names and dimensions of \code{x}.}
\examples{
sdraw_log(c(a = 1, b = 10))
}
