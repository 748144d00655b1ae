test_that("a bad shape is refused", {
  for (shape in list(-1, NA, 1.5, Inf, "3", NULL, c(2, NA))) {
    expect_refused(sdraw_runif(shape), "whole numbers from 0")
  }
  expect_refused(sdraw_runif(factor(3)), "shape must be numeric")
  expect_refused(sdraw_rdunif(c(2^32, 2^32), 1, 6), "at most 2^48", sdraw_pcg32(1))
  expect_refused(sdraw_runif(c(2^31, 2)), "shorter than 2^31")
  expect_refused(sdraw_runif(rep(1, 17)), "at most 16 axes")
  expect_refused(sdraw_permutation(-1), "n must not be negative")
})

test_that("parameters are never recycled in part, or coerced", {
  expect_refused(sdraw_rnorm(4, 1:2), "mean must have length 1 or 4, not 2")
  expect_refused(sdraw_rnorm(2:3, sd = 1:3), "sd must have length 1 or 2 or 6, not 3")
  expect_refused(sdraw_rnorm(2:3, matrix(0, 3, 2)), "mean is 3 x 2, which does not fit")
  expect_refused(sdraw_rnorm(1, double()), "mean must have length 1, not 0")
  expect_refused(sdraw_rcategorical(3, diag(2)), "holds 2 distributions")
  for (mean in list("1", NULL, list(1, 2), factor(1:2), 1i)) {
    expect_refused(sdraw_rnorm(2:3, mean), "mean must be numeric")
    expect_refused(sdraw_rnorm(2:3, mean), "mean must be numeric", sdraw_pcg32(1))
  }
})

test_that("errors use R's names and indices", {
  expect_refused(sdraw_rnorm(3, c(1L, NA, 3L)), "mean[2] must be finite, not NA")
  sd <- matrix(c(1, 1, 1, 1, -1, 1), 2)
  expect_refused(sdraw_rnorm(2:3, sd = sd), "sd[1, 3] must be")
  expect_refused(sdraw_rnorm(2:3, sd = sd), "sd[1, 3] must be", sdraw_pcg32(1))
  expect_refused(sdraw_runif(1, 2, 1), "min must not be above max (min = 2, max = 1")
  expect_refused(sdraw_rnorm(1, method = "box-muller"), "box-muller", sdraw_default_rng(1))
  expect_refused(sdraw_rmvnorm(1, sigma = matrix(c(1, 5, 5, 1), 2) * 1e-10), "semi-definite")
  expect_refused(sdraw_rbeta(1, -1, 1), "shape1 must be at least 0")
  expect_refused(sdraw_rbinom(1, 1.5), "size must be a whole number")
  expect_refused(sdraw_rhyper(1, 1, 1, 3), "k must not be above m + n")
  expect_refused(sdraw_rexp(2, c(1, -2)), "rate[2] must be at least 0, not -2")
  expect_refused(sdraw_sample_int(1, 2, prob = c(1, -1)), "prob[2] must be")
  expect_refused(sdraw_sample_int(1, 2, FALSE, c(1, -1)), "prob[2] must be")
  expect_refused(sdraw_sample_int(2, 2, prob = cbind(1:2, 0)), "prob[, 2] must have a value above")
  expect_refused(sdraw_rdirichlet(2, cbind(1:2, 0)), "alpha[, 2] must have a value above")
  expect_refused(sdraw_rmultinom(2, c(1, -1), 1:3), "size[2] must be")
  expect_refused(sdraw_rmvnorm(1, sigma = rbind(c(1, 0.5), c(0, 1))), "sigma[1, 2] is 0.5")
})

test_that("other bad arguments are refused", {
  expect_refused(sdraw_rgamma(1, 1, rate = 2, scale = 2), "not both")
  expect_refused(sdraw_rnbinom(1, 1), "either prob or mu")
  expect_refused(sdraw_rnbinom(1, 1e17, mu = 5), "sdraw_rpois")
  expect_refused(sdraw_rnbinom(c(2, 2), t(1:2), mu = 1:2), "axis of length 1")
  expect_refused(sdraw_runif(1, dtype = "i32"), "the type cannot be i32")
  expect_refused(sdraw_rpois(1, 1, dtype = "f32"), "dtype must be")
  expect_refused(sdraw_rnorm(1, method = "polar"), "no method")
  expect_refused(sdraw_rgamma(1, 1), "pcg32 has no gamma", sdraw_pcg32(1))
  expect_refused(sdraw_sample_int(4, n = 3, replace = FALSE), "without replacement")
  expect_refused(sdraw_sample_int(2, 3, FALSE), "start of sdraw_permutation", sdraw_pcg32(1))
  expect_refused(sdraw_sample_int(4, 4, FALSE, c(0, 10, 3, 0)), "too few")
  expect_refused(sdraw_sample_int(1, n = 3, replace = NA), "TRUE or FALSE")
  expect_refused(sdraw_sample(1, 1:3, prob = 1:2), "each of the 3 items")
  expect_refused(sdraw_sample(1, character()), "no items")
  expect_refused(sdraw_runif(1, rng_state = 42), "rng_state must be")
})

test_that("a condition carries the sampler, the parameter and the element", {
  fields <- function(code, rng = sdraw_rng_state(1)) {
    error <- tryCatch(with_sdraw_rng_state(rng, code), sdraw_error = identity)
    unname(error[c("sampler", "parameter", "element")])
  }
  expect_equal(fields(sdraw_rnorm(1, sd = -1)), list("sdraw_rnorm", "sd", NULL))
  expect_equal(fields(sdraw_rbeta(3, 1, c(1, 1, -1))), list("sdraw_rbeta", "shape2", 3))
  expect_equal(fields(sdraw_rexp(2, c(1, NA))), list("sdraw_rexp", "rate", 2))
  expect_equal(fields(sdraw_runif(3, 1:2)), list("sdraw_runif", "min", NULL))
  expect_equal(fields(sdraw_sample(1, 1:2, FALSE, c(1, -1))), list("sdraw_sample", "prob", 2))
  expect_equal(fields(sdraw_rdirichlet(2, cbind(1:2, 0)))[[3L]], c(NA, 2))
  expect_equal(fields(sdraw_rmultinom(2:3, matrix(4:-1, 2), 1:3))[[3L]], c(2, 3))
  for (rng in list(sdraw_rng_state(1), sdraw_pcg32(1))) {
    expect_equal(fields(sdraw_rnorm(2:4, sd = c(1, 1, 1, 1, -1, 1)), rng)[[3L]], 5)
    expect_equal(fields(sdraw_rnorm(2:4, sd = t(c(1, 1, -1))), rng)[[3L]], c(1, 3))
    expect_equal(fields(sdraw_rcategorical(2:3, c(0, NA)), rng)[[3L]], 2)
    expect_equal(fields(sdraw_rcategorical(2:3, cbind(1:3, c(0, 0, NA))), rng)[[3L]], c(3, 2))
  }
})
