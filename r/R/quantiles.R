# Quantile functions, which give the same bits everywhere. Their arguments are base R's.

# Calls `compute` with each argument as a plain vector. As in base R, the result has the names and
# dimensions of the first argument that is as long as it is.
elementwise <- function(arguments, compute) {
  arguments <- Map(bare_numbers, arguments, names(arguments))
  sizes <- lengths(arguments)
  longest <- if (any(sizes == 0L)) which.min(sizes) else which.max(sizes)
  size <- sizes[[longest]]
  for (name in names(which(sizes != 1L & sizes != size))) {
    refuse_argument(name, "must have 1 value or ", size, ", not ", sizes[[name]])
  }
  values <- compute(lapply(arguments, as.vector), size)
  attributes(values) <- attributes(arguments[[longest]])
  values
}

quantiles <- function(kind, p, params) {
  elementwise(c(list(p = p), params), function(given, size) {
    shares <- if (length(given$p) == 1L) rep_len(given$p, size) else given$p
    .Call(C_quantiles, kind, shares, given[-1L])
  })
}

sdraw_qnorm <- function(p, mean = 0, sd = 1) quantiles("normal", p, list(mean = mean, sd = sd))

sdraw_qlnorm <- function(p, meanlog = 0, sdlog = 1) {
  quantiles("lognormal", p, list(meanlog = meanlog, sdlog = sdlog))
}

sdraw_qtruncnorm <- function(p, lower, upper, location = 0, scale = 1) {
  params <- list(lower = lower, upper = upper, location = location, scale = scale)
  quantiles("truncated_normal", p, params)
}

sdraw_qexp <- function(p, rate = 1) {
  quantiles("exponential", p, list(`(1 / rate)` = scale_of_rate(rate)))
}

sdraw_qweibull <- function(p, shape, scale = 1) {
  quantiles("weibull", p, list(shape = shape, scale = scale))
}

sdraw_qgamma <- function(p, shape, rate = 1, scale = 1 / rate) {
  if (missing(rate)) {
    return(quantiles("gamma", p, list(shape = shape, scale = scale)))
  }
  if (!missing(scale)) {
    refuse("give rate or scale, not both")
  }
  quantiles("gamma", p, list(shape = shape, `(1 / rate)` = scale_of_rate(rate)))
}

sdraw_qchisq <- function(p, df) quantiles("chisquare", p, list(df = df))

sdraw_qbeta <- function(p, shape1, shape2) {
  quantiles("beta", p, list(shape1 = shape1, shape2 = shape2))
}

sdraw_qt <- function(p, df) quantiles("standard_t", p, list(df = df))

sdraw_qpois <- function(p, lambda) quantiles("poisson", p, list(lambda = lambda))

sdraw_qbinom <- function(p, size, prob) quantiles("binomial", p, list(size = size, prob = prob))

sdraw_qnbinom <- function(p, size, prob, mu) {
  if (missing(prob) == missing(mu)) {
    refuse("give either prob or mu")
  }
  if (missing(mu)) {
    return(quantiles("negative_binomial", p, list(size = size, prob = prob)))
  }
  if (identical(as.vector(size), Inf)) {
    return(quantiles("poisson", p, list(mu = mu)))
  }
  prob <- elementwise(list(size = size, mu = mu), function(given, ...) {
    check_size_and_mean(given$size, given$mu)
    given$size / (as.double(given$size) + given$mu)
  })
  quantiles("negative_binomial", p, list(size = size, `(size / (size + mu))` = prob))
}
