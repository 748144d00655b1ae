# Samplers that base R describes by other parameters than the library: a rate, or a mean.

# The C code calls this for all but one plain rate. Adding 0 turns a rate of -0 into 0.
scale_of_rate <- function(rate) {
  rate <- bare_numbers(rate, "rate")
  if (!is.numeric(rate)) {
    refuse_argument("rate", "must be numeric, not ", typeof(rate))
  }
  wrong <- which(is.na(rate) | rate < 0)[1L]
  if (!is.na(wrong)) {
    element <- if (length(rate) > 1L) wrong
    refuse_argument("rate", "must be at least 0, not ", rate[[wrong]], element = element)
  }
  1 / (rate + 0)
}

sdraw_rexp <- function(shape, rate = 1, dtype = NULL, rng_state = NULL, n) {
  if (!missing(n)) {
    if (!missing(shape) || length(n) != 1L) return(call_with_shape("n", n))
    shape <- n
  }
  params <- list(`(1 / rate)` = .Call(C_scale_of_rate, rate))
  .Call(C_draw, "exponential", NULL, shape, params, dtype, rng_state, 0L)
}

sdraw_rgamma <- function(n, shape, rate = 1, scale = 1 / rate, dtype = NULL, rng_state = NULL) {
  params <- if (missing(rate)) {
    list(shape = shape, scale = scale)
  } else if (missing(scale)) {
    list(shape = shape, `(1 / rate)` = .Call(C_scale_of_rate, rate))
  } else {
    refuse("give rate or scale, not both")
  }
  .Call(C_draw, "gamma", NULL, n, params, dtype, rng_state, 0L)
}

check_size_and_mean <- function(size, mu) {
  if (!is.numeric(size) || !is.numeric(mu) || !isTRUE(all(mu >= 0))) {
    refuse("size and mu must be numeric, and mu at least 0")
  }
  # Rounding prob moves the mean by up to size * 2^-53.
  if (any(size > 1e9, na.rm = TRUE)) {
    refuse("with mu, size must be at most 1e9, or one Inf; in between, use sdraw_rpois()")
  }
}

prob_of_mean <- function(size, mu, shape) {
  check_size_and_mean(size, mu)
  size <- line_up(size, "size", shape) + 0 # a sum of integers could overflow
  mu <- line_up(mu, "mu", shape)
  # R's arithmetic recycles a vector along the leading axes, but cannot spread an axis of 1.
  if (min(length(size), length(mu)) > 1L && any(c(dim(size), dim(mu)) == 1L)) {
    refuse("when size and mu both vary, neither may have an axis of length 1")
  }
  size / (size + mu)
}

draw_by_mean <- function(shape, size, mu, dtype, rng_state) {
  size <- bare_numbers(size, "size")
  mu <- bare_numbers(mu, "mu")
  if (identical(as.vector(size), Inf)) {
    return(.Call(C_draw, "poisson", NULL, shape, list(mu = mu), dtype, rng_state, 0L))
  }
  prob <- prob_of_mean(size, mu, whole_shape(shape, rng_state))
  params <- list(size = size, `(size / (size + mu))` = prob)
  .Call(C_draw, "negative_binomial", NULL, shape, params, dtype, rng_state, 0L)
}

sdraw_rnbinom <- function(shape, size, prob, mu, dtype = NULL, rng_state = NULL, n) {
  if (!missing(n)) {
    return(call_with_shape("n", n))
  }
  if (missing(prob) == missing(mu)) {
    refuse("give either prob or mu")
  }
  if (missing(prob)) {
    return(draw_by_mean(shape, size, mu, dtype, rng_state))
  }
  params <- list(size = size, prob = prob)
  .Call(C_draw, "negative_binomial", NULL, shape, params, dtype, rng_state, 0L)
}
