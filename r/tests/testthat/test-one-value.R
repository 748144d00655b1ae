# A single value takes a short way, which must give what the long one does.

# Each gives a sampler's arguments, after its length, from two numbers between 0 and 1.
varied <- list(
  sdraw_random = function(u, v) list(),
  sdraw_runif = function(u, v) list(-u, 1 / v),
  sdraw_rnorm = function(u, v) list(u, 1 / v, method = "inversion"),
  sdraw_rdunif = function(u, v) list(-3, round(10^(9 * u))),
  sdraw_rbern = function(u, v) list(u),
  sdraw_rexp = function(u, v) list(1 / u),
  sdraw_rgamma = function(u, v) list(u / v, v),
  sdraw_rbeta = function(u, v) list(4 * u, 4 * v),
  sdraw_rchisq = function(u, v) list(u / v),
  sdraw_rt = function(u, v) list(1 / u),
  sdraw_rlnorm = function(u, v) list(u, v),
  sdraw_rweibull = function(u, v) list(1 / u, v),
  sdraw_rtruncnorm = function(u, v) list(8 * u - 4, 8 * u - 4 + v),
  sdraw_rvonmises = function(u, v) list(u, u / v),
  sdraw_rpois = function(u, v) list(10^(5 * u - 1)),
  sdraw_rbinom = function(u, v) list(round(10^(4 * u)), v),
  sdraw_rgeom = function(u, v) list(u),
  sdraw_rnbinom = function(u, v) list(1 / u, v),
  sdraw_rhyper = function(u, v) list(round(500 * u), 300, round(300 * v)),
  sdraw_sample_int = function(u, v) list(n = 4, prob = c(u, 0, v, 1)),
  sdraw_sample_int = function(u, v) list(n = 300, prob = rep(c(1L, 0L, 5L), 100)),
  sdraw_sample = function(u, v) list(x = c(a = u, b = v, c = 2), prob = c(1, v, u)),
  sdraw_sample = function(u, v) list(x = list(u, "b", NULL))
)

test_that("a single value is the first of a vector", {
  withr::local_seed(1)
  for (make_state in c(sdraw_default_rng, sdraw_rng_state)) {
    for (k in seq_along(varied)) {
      arguments <- Map(varied[[k]], stats::runif(30), stats::runif(30))
      firsts <- function(count) {
        rng <- make_state(k)
        first <- function(each) do.call(names(varied)[k], c(count, each, rng_state = rng))[1L]
        list(lapply(arguments, first), as.character(rng))
      }
      expect_identical(firsts(1), firsts(100), label = names(varied)[k])
    }
  }
})

test_that("so it is on PCG32, and for a key", {
  agrees <- function(make, prob) {
    first <- function(count, seed) sdraw_sample(count, letters, TRUE, prob, make(seed))[1L]
    expect_identical(lapply(1:20, first, count = 1), lapply(1:20, first, count = 100))
  }
  agrees(sdraw_pcg32, NULL)
  agrees(sdraw_key, NULL)
  agrees(sdraw_key, 26:1)
})

test_that("bad weights for one choice are refused by name, and move nothing", {
  expect_refused(sdraw_sample_int(1, n = 2, prob = c(1, -1)), "prob[2]")
  expect_refused(sdraw_sample_int(1, n = 2, prob = c(NA, 1L)), "prob[1]")
  expect_refused(sdraw_sample_int(1, n = 3, prob = c(1, 1)), "a weight for each")
})
