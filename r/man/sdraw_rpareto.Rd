% Generated from src/samplers/rows.inc by `python -m tools.generate`. Do not edit.
\name{sdraw_rpareto}
\alias{sdraw_rpareto}
\title{Random Numbers: Pareto II (Lomax), which starts at 0}
\description{
The distribution: Pareto II (Lomax), which starts at 0. P(X > x) is \code{(1 + x)^-shape} for x >=
0. This is NumPy's form: for the classical Pareto, add 1 and multiply by the minimum. Add 1 for the
classical Pareto distribution. PCG32 does not have it.
}
\usage{
sdraw_rpareto(n, shape, dtype = NULL, rng_state = NULL)
}
\arguments{
  \item{n}{\shapeargument}
  \item{shape}{The shape. It must be above 0.}
  \item{dtype}{\realtype}
  \item{rng_state}{\stateargument}
}
\value{\drawnvalues}
\examples{
sdraw_set_rng_state(sdraw_default_rng(1))
sdraw_rpareto(3, shape = 2)
}
