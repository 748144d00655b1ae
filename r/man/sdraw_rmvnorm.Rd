\name{sdraw_rmvnorm}
\alias{sdraw_rmvnorm}
\alias{sdraw_cholesky}
\alias{sdraw_rdirichlet}
\alias{sdraw_rmultinom}
\alias{sdraw_rmvhyper}
\alias{sdraw_rsphere}
\title{Random Vectors}
\description{
Multivariate normal, Dirichlet, multinomial and multivariate hypergeometric vectors, and points on
the unit sphere. Each vector is a \emph{column}, as in \code{stats::rmultinom}: use \code{t()} for rows. Further axes of a parameter give
each vector its own. PCG32 has none of these.
}
\usage{
sdraw_rmvnorm(shape, mean = 0, sigma = diag(NROW(mean)), dtype = NULL,
  rng_state = NULL, n, factor = NULL)
sdraw_cholesky(sigma)
sdraw_rdirichlet(shape, alpha, dtype = NULL, rng_state = NULL, n)
sdraw_rmultinom(shape, size, prob, dtype = NULL, rng_state = NULL, n)
sdraw_rmvhyper(shape, colors, k, dtype = NULL, rng_state = NULL, n)
sdraw_rsphere(shape, d, dtype = NULL, rng_state = NULL, n)
}
\arguments{
  \item{shape, n}{The number of vectors, or the dimensions of an array of them.}
  \item{mean}{One number, or one for each component.}
  \item{sigma}{A symmetric, positive semi-definite covariance matrix. samedraw factors it
    itself, so the result does not depend on LAPACK.}
  \item{factor}{A square matrix that multiplies standard normals, in place of \code{sigma}. The
    factor that is made of \code{sigma} can jump as \code{sigma} changes, so to compare scenarios
    give \code{sdraw_cholesky(sigma)}.}
  \item{alpha}{One number for each component: at least 0, and not all 0.}
  \item{size}{The number of trials: one, or one for each vector.}
  \item{prob}{A weight for each component. They are divided by their sum.}
  \item{colors}{The number of items of each colour in an urn.}
  \item{k}{How many are taken, without replacement: one number, or one for each vector.}
  \item{d}{The number of components.}
  \item{dtype}{As for \code{\link{sdraw_rgamma}}; for counts, as for \code{\link{sdraw_rbinom}}.}
  \item{rng_state}{\stateargument}
}
\value{An array whose first axis holds the components, and whose others are \code{shape}. The rows
take the names of \code{mean}, \code{alpha}, \code{prob} or \code{colors}.

\code{sdraw_cholesky} gives the \emph{lower} triangular factor, as \code{t(chol(sigma))} does, but with
the same bits everywhere. A component that the earlier ones determine gets a column of zeros.}
\examples{
sdraw_set_rng_state(sdraw_default_rng(1))
t(sdraw_rmvnorm(3, c(0, 10), rbind(c(1, 0.9), c(0.9, 1))))
sdraw_rmultinom(4, size = 10, prob = c(1, 2, 7))
sdraw_rmvhyper(4, c(red = 16, green = 8, blue = 4), k = 6)
}
