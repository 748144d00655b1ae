# Generated from src/samplers/rows.inc by `python -m tools.generate`. Do not edit.

sdraw_bits <- function(shape, dtype = "u32", rng_state = NULL, n) {
  if (!missing(n)) {
    if (!missing(shape) || length(n) != 1L) return(call_with_shape("n", n))
    shape <- n
  }
  .Call(C_draw, "bits", NULL, shape, list(), dtype, rng_state, 0L)
}

sdraw_random <- function(shape, dtype = NULL, rng_state = NULL, n) {
  if (!missing(n)) {
    if (!missing(shape) || length(n) != 1L) return(call_with_shape("n", n))
    shape <- n
  }
  .Call(C_draw, "random", NULL, shape, list(), dtype, rng_state, 0L)
}

sdraw_runif <- function(shape, min = 0, max = 1, dtype = NULL, rng_state = NULL, n) {
  if (!missing(n)) {
    if (!missing(shape) || length(n) != 1L) return(call_with_shape("n", n))
    shape <- n
  }
  .Call(C_draw, "uniform", NULL, shape, list(min = min, max = max), dtype, rng_state, 0L)
}

sdraw_rnorm <- function(shape, mean = 0, sd = 1, dtype = NULL, rng_state = NULL, method = NULL, n) {
  if (!missing(n)) {
    if (!missing(shape) || length(n) != 1L) return(call_with_shape("n", n))
    shape <- n
  }
  .Call(C_draw, "normal", method, shape, list(mean = mean, sd = sd), dtype, rng_state, 0L)
}

sdraw_rdunif <- function(shape, min, max, dtype = NULL, rng_state = NULL, n) {
  if (!missing(n)) {
    if (!missing(shape) || length(n) != 1L) return(call_with_shape("n", n))
    shape <- n
  }
  .Call(C_draw, "integers", "endpoint", shape, list(min = min, max = max), dtype, rng_state, 0L)
}

sdraw_rbern <- function(shape, prob = 0.5, dtype = NULL, rng_state = NULL, n) {
  if (!missing(n)) {
    if (!missing(shape) || length(n) != 1L) return(call_with_shape("n", n))
    shape <- n
  }
  .Call(C_draw, "bernoulli", NULL, shape, list(prob = prob), dtype, rng_state, 0L)
}

sdraw_rloggamma <- function(n, shape, dtype = NULL, rng_state = NULL) {
  .Call(C_draw, "loggamma", NULL, n, list(shape = shape), dtype, rng_state, 0L)
}

sdraw_rbeta <- function(shape, shape1, shape2, dtype = NULL, rng_state = NULL, n) {
  if (!missing(n)) {
    if (!missing(shape) || length(n) != 1L) return(call_with_shape("n", n))
    shape <- n
  }
  .Call(C_draw, "beta", NULL, shape, list(shape1 = shape1, shape2 = shape2), dtype, rng_state, 0L)
}

sdraw_rchisq <- function(shape, df, dtype = NULL, rng_state = NULL, n) {
  if (!missing(n)) {
    if (!missing(shape) || length(n) != 1L) return(call_with_shape("n", n))
    shape <- n
  }
  .Call(C_draw, "chisquare", NULL, shape, list(df = df), dtype, rng_state, 0L)
}

sdraw_rt <- function(shape, df, dtype = NULL, rng_state = NULL, n) {
  if (!missing(n)) {
    if (!missing(shape) || length(n) != 1L) return(call_with_shape("n", n))
    shape <- n
  }
  .Call(C_draw, "standard_t", NULL, shape, list(df = df), dtype, rng_state, 0L)
}

sdraw_rf <- function(shape, df1, df2, dtype = NULL, rng_state = NULL, n) {
  if (!missing(n)) {
    if (!missing(shape) || length(n) != 1L) return(call_with_shape("n", n))
    shape <- n
  }
  .Call(C_draw, "f", NULL, shape, list(df1 = df1, df2 = df2), dtype, rng_state, 0L)
}

sdraw_rlnorm <- function(shape, meanlog = 0, sdlog = 1, dtype = NULL, rng_state = NULL, n) {
  if (!missing(n)) {
    if (!missing(shape) || length(n) != 1L) return(call_with_shape("n", n))
    shape <- n
  }
  .Call(C_draw, "lognormal", NULL, shape, list(meanlog = meanlog, sdlog = sdlog), dtype, rng_state,
        0L)
}

sdraw_rtruncnorm <- function(shape, lower, upper, dtype = NULL, rng_state = NULL, n, location = 0,
                             scale = 1) {
  if (!missing(n)) {
    if (!missing(shape) || length(n) != 1L) return(call_with_shape("n", n))
    shape <- n
  }
  .Call(C_draw, "truncated_normal", NULL, shape,
        list(lower = lower, upper = upper, location = location, scale = scale), dtype, rng_state,
        0L)
}

sdraw_rcauchy <- function(shape, location = 0, scale = 1, dtype = NULL, rng_state = NULL, n) {
  if (!missing(n)) {
    if (!missing(shape) || length(n) != 1L) return(call_with_shape("n", n))
    shape <- n
  }
  .Call(C_draw, "cauchy", NULL, shape, list(location = location, scale = scale), dtype, rng_state,
        0L)
}

sdraw_rlaplace <- function(shape, location = 0, scale = 1, dtype = NULL, rng_state = NULL, n) {
  if (!missing(n)) {
    if (!missing(shape) || length(n) != 1L) return(call_with_shape("n", n))
    shape <- n
  }
  .Call(C_draw, "laplace", NULL, shape, list(location = location, scale = scale), dtype, rng_state,
        0L)
}

sdraw_rlogis <- function(shape, location = 0, scale = 1, dtype = NULL, rng_state = NULL, n) {
  if (!missing(n)) {
    if (!missing(shape) || length(n) != 1L) return(call_with_shape("n", n))
    shape <- n
  }
  .Call(C_draw, "logistic", NULL, shape, list(location = location, scale = scale), dtype, rng_state,
        0L)
}

sdraw_rgumbel <- function(shape, location = 0, scale = 1, dtype = NULL, rng_state = NULL, n) {
  if (!missing(n)) {
    if (!missing(shape) || length(n) != 1L) return(call_with_shape("n", n))
    shape <- n
  }
  .Call(C_draw, "gumbel", NULL, shape, list(location = location, scale = scale), dtype, rng_state,
        0L)
}

sdraw_rweibull <- function(n, shape, scale = 1, dtype = NULL, rng_state = NULL) {
  .Call(C_draw, "weibull", NULL, n, list(shape = shape, scale = scale), dtype, rng_state, 0L)
}

sdraw_rpareto <- function(n, shape, dtype = NULL, rng_state = NULL) {
  .Call(C_draw, "pareto", NULL, n, list(shape = shape), dtype, rng_state, 0L)
}

sdraw_rrayleigh <- function(shape, scale = 1, dtype = NULL, rng_state = NULL, n) {
  if (!missing(n)) {
    if (!missing(shape) || length(n) != 1L) return(call_with_shape("n", n))
    shape <- n
  }
  .Call(C_draw, "rayleigh", NULL, shape, list(scale = scale), dtype, rng_state, 0L)
}

sdraw_rtriangular <- function(shape, min, mode, max, dtype = NULL, rng_state = NULL, n) {
  if (!missing(n)) {
    if (!missing(shape) || length(n) != 1L) return(call_with_shape("n", n))
    shape <- n
  }
  .Call(C_draw, "triangular", NULL, shape, list(min = min, mode = mode, max = max), dtype,
        rng_state, 0L)
}

sdraw_rwald <- function(shape, mean, lambda, dtype = NULL, rng_state = NULL, n) {
  if (!missing(n)) {
    if (!missing(shape) || length(n) != 1L) return(call_with_shape("n", n))
    shape <- n
  }
  .Call(C_draw, "wald", NULL, shape, list(mean = mean, lambda = lambda), dtype, rng_state, 0L)
}

sdraw_rvonmises <- function(shape, mu, kappa, dtype = NULL, rng_state = NULL, n) {
  if (!missing(n)) {
    if (!missing(shape) || length(n) != 1L) return(call_with_shape("n", n))
    shape <- n
  }
  .Call(C_draw, "vonmises", NULL, shape, list(mu = mu, kappa = kappa), dtype, rng_state, 0L)
}

sdraw_rbinom <- function(shape, size = 1, prob = 0.5, dtype = NULL, rng_state = NULL, n) {
  if (!missing(n)) {
    if (!missing(shape) || length(n) != 1L) return(call_with_shape("n", n))
    shape <- n
  }
  .Call(C_draw, "binomial", NULL, shape, list(size = size, prob = prob), dtype, rng_state, 0L)
}

sdraw_rpois <- function(shape, lambda, dtype = NULL, rng_state = NULL, n) {
  if (!missing(n)) {
    if (!missing(shape) || length(n) != 1L) return(call_with_shape("n", n))
    shape <- n
  }
  .Call(C_draw, "poisson", NULL, shape, list(lambda = lambda), dtype, rng_state, 0L)
}

sdraw_rgeom <- function(shape, prob, dtype = NULL, rng_state = NULL, n) {
  if (!missing(n)) {
    if (!missing(shape) || length(n) != 1L) return(call_with_shape("n", n))
    shape <- n
  }
  .Call(C_draw, "geometric", NULL, shape, list(prob = prob), dtype, rng_state, -1L)
}

sdraw_rhyper <- function(shape, m, n, k, dtype = NULL, rng_state = NULL, nn) {
  if (!missing(nn)) {
    if (!missing(shape) || length(nn) != 1L) return(call_with_shape("nn", nn))
    shape <- nn
  }
  .Call(C_draw, "hypergeometric", NULL, shape, list(m = m, n = n, k = k), dtype, rng_state, 0L)
}

sdraw_rzipf <- function(shape, exponent, dtype = NULL, rng_state = NULL, n) {
  if (!missing(n)) {
    if (!missing(shape) || length(n) != 1L) return(call_with_shape("n", n))
    shape <- n
  }
  .Call(C_draw, "zipf", NULL, shape, list(exponent = exponent), dtype, rng_state, 0L)
}

sdraw_rrademacher <- function(shape, dtype = NULL, rng_state = NULL, n) {
  if (!missing(n)) {
    if (!missing(shape) || length(n) != 1L) return(call_with_shape("n", n))
    shape <- n
  }
  .Call(C_draw, "rademacher", NULL, shape, list(), dtype, rng_state, 0L)
}

sdraw_rpower <- function(shape, a, dtype = NULL, rng_state = NULL, n) {
  if (!missing(n)) {
    if (!missing(shape) || length(n) != 1L) return(call_with_shape("n", n))
    shape <- n
  }
  .Call(C_draw, "power", NULL, shape, list(a = a), dtype, rng_state, 0L)
}

sdraw_rncchisq <- function(shape, df, ncp, dtype = NULL, rng_state = NULL, n) {
  if (!missing(n)) {
    if (!missing(shape) || length(n) != 1L) return(call_with_shape("n", n))
    shape <- n
  }
  .Call(C_draw, "noncentral_chisquare", NULL, shape, list(df = df, ncp = ncp), dtype, rng_state, 0L)
}

sdraw_rncf <- function(shape, df1, df2, ncp, dtype = NULL, rng_state = NULL, n) {
  if (!missing(n)) {
    if (!missing(shape) || length(n) != 1L) return(call_with_shape("n", n))
    shape <- n
  }
  .Call(C_draw, "noncentral_f", NULL, shape, list(df1 = df1, df2 = df2, ncp = ncp), dtype,
        rng_state, 0L)
}

sdraw_rlogseries <- function(shape, prob, dtype = NULL, rng_state = NULL, n) {
  if (!missing(n)) {
    if (!missing(shape) || length(n) != 1L) return(call_with_shape("n", n))
    shape <- n
  }
  .Call(C_draw, "logseries", NULL, shape, list(prob = prob), dtype, rng_state, 0L)
}
