test_that("base R's order of arguments is refused with the call to write", {
  expect_refused(sdraw_sample(1:5, 3), "write sdraw_sample(3, x = 1:5)")
  expect_refused(sdraw_sample(1:12, 1), "write sdraw_sample(1, x = 1:12)")
  expect_refused(sdraw_sample(letters, 3, FALSE), "write sdraw_sample(3, x = letters)")
  expect_refused(sdraw_sample_int(100, 10), "write sdraw_sample_int(10, n = 100)")
  expect_refused(sdraw_sample_int(6, 100, replace = TRUE), "or sdraw_sample_int(6, n = 100)")
  expect_refused(sdraw_sample_int(3, 1, prob = 1:3), "name n")
  expect_refused(sdraw_lazy(sdraw_sample_int, 100, 10), "name n")
  expect_refused(sdraw_sample(1:5), "sdraw_shuffle(x)")
  expect_refused(sdraw_sample_int(5), "sdraw_permutation(n)")
})

test_that("a call that names an argument, or has one reading, is taken", {
  local_sdraw_seed(1)
  through_dots <- function(...) sdraw_sample_int(...)
  drawn <- list(
    sdraw_sample_int(3, n = 10), sdraw_sample_int(n = 10, 3), sdraw_sample_int(shape = 3, 10),
    through_dots(3, n = 10), sdraw_sample_int(3, 10, FALSE), sdraw_sample_int(3, 2, prob = 1:2),
    sdraw_sample_int(c(1, 3), 10), sdraw_sample_int(3, 3), sdraw_sample(3, x = 7),
    sdraw_sample(3, "a")
  )
  expect_identical(lengths(drawn), rep(3L, length(drawn)))
})

test_that("a length may have base R's name, wherever it stands", {
  expected <- on_threefry(sdraw_rnorm(3, 10, 2))
  through_dots <- function(...) sdraw_rnorm(...)
  expect_identical(on_threefry(sdraw_rnorm(n = 3, mean = 10, sd = 2)), expected)
  expect_identical(on_threefry(sdraw_rnorm(n = 3, 10, 2)), expected)
  expect_identical(on_threefry(through_dots(10, n = 1 + 2, 1 + 1)), expected)
  expect_identical(on_threefry(sdraw_lazy(sdraw_rnorm, n = 3, 10, 2))[], expected)
  expect_identical(on_threefry(sdraw_rhyper(nn = 3, 5, 0, 4)), rep(4L, 3L))
  expect_identical(dim(on_threefry(sdraw_rmultinom(n = 3, 5, 1:2))), 2:3)
  expect_identical(
    on_threefry(sdraw_rexp(n = sdraw_rpois(1, 9), sdraw_runif(1))),
    on_threefry(do.call(sdraw_rexp, list(sdraw_rpois(1, 9), sdraw_runif(1))))
  )
  expect_refused(sdraw_runif(shape = 2, n = 2), "not both")
  expect_refused(sdraw_runif(n = c(5, 6)), "shape = for an array of those dimensions, or n = 2")
})

test_that("a size that misses a whole number by rounding is that number", {
  local_sdraw_seed(1)
  sizes <- 1:100 / 100 * 100
  expect_identical(lengths(lapply(sizes, sdraw_runif)), 1:100)
  expect_identical(dim(sdraw_rnorm(c(0.07, 0.29) * 100)), c(7L, 29L))
  seven <- 0.07 * 100
  expect_setequal(sdraw_permutation(seven), 1:7)
  expect_setequal(sdraw_sample_int(seven, n = seven, replace = FALSE), 1:7)
  expect_setequal(sdraw_permuted_index(seven, seven), 1:7)
  expect_length(sdraw_split_chains(seven), 7L)
  expect_length(sdraw_rsphere(1, seven), 7L)
  expect_error(sdraw_runif(7.001), "whole numbers")
  expect_error(sdraw_rng_state(seven), "whole number")
})

test_that("items come back as they were given", {
  given <- list(
    factor(c("b", "a", "c"), ordered = TRUE), as.Date("2024-01-01") + 1:3, c(1i, 2, NA),
    as.POSIXct("2024-01-01", tz = "Asia/Tokyo") + 1:3, as.difftime(1:3, units = "weeks"),
    list(NULL, c(0.1, 0.2), list(1, "a")), as.raw(1:3), I(c(2^53 + 2, 1, 2)),
    as.POSIXlt(as.POSIXct("2024-01-01", tz = "UTC") + 1:3)
  )
  at <- on_threefry(sdraw_sample_int(6, n = 3))
  order <- on_threefry(sdraw_permutation(3))
  for (x in given) {
    expect_identical(on_threefry(sdraw_sample(6, x)), x[at])
    expect_identical(on_threefry(sdraw_lazy(sdraw_sample, 6, x))[2:3], x[at[2:3]])
    expect_identical(on_threefry(sdraw_shuffle(x)), x[order])
    boxed <- on_threefry(sdraw_sample(2:3, x))
    expect_identical(dim(boxed), 2:3)
    expect_identical(as.vector(format(`dim<-`(boxed, NULL))), as.vector(format(x[at])))
  }
})

test_that("items keep a class that has no method for subsetting", {
  wide <- function(x) structure(x * 2^-1074, class = "integer64") # as bit64 holds small integers
  expect_identical(on_threefry(sdraw_sample(6, wide(1:3))), wide(on_threefry(sdraw_sample(6, 1:3))))
  expect_identical(on_threefry(sdraw_shuffle(wide(1:3))), wide(on_threefry(sdraw_shuffle(1:3))))
  expect_s3_class(on_threefry(sdraw_sample(2, wide(1:3), replace = FALSE)), "integer64")
  expect_s3_class(on_threefry(sdraw_shuffle(wide(diag(2)))), "integer64")
  expect_identical(on_threefry(sdraw_shuffle(stats::ts(1:3))), on_threefry(sdraw_shuffle(1:3)))
})

test_that("a parameter that is more than its data is honoured or refused", {
  metres <- structure(c(1, 2), units = "m", class = "units")
  for (x in list(as.difftime(1:2, units = "hours"), metres)) {
    expect_refused(sdraw_rnorm(2, x), "mean has units")
    expect_refused(sdraw_rnorm(2:3, sd = x), "sd has units", sdraw_pcg32(1))
    expect_refused(sdraw_rexp(2, x), "rate has units")
    expect_refused(sdraw_rnbinom(2, 1, mu = x), "mu has units")
    expect_refused(sdraw_rmultinom(2, x, 1:2), "size has units")
    expect_refused(sdraw_sample(1, 1:2, prob = x), "prob has units")
    expect_refused(sdraw_sample(1, 1:2, FALSE, x), "prob has units")
    expect_refused(sdraw_runif(x), "shape has units")
    expect_error(sdraw_log(x), "x has units")
  }
  expect_refused(sdraw_rpois(2, factor(c(10, 20))), "not of the class factor")
  expect_refused(sdraw_rpois(1, structure(1, class = "integer64")), "integer64")
  expect_refused(sdraw_runif(1, Sys.Date(), Sys.time()), "days and a time in seconds")

  registerS3method("as.double", "test_percent", function(x, ...) unclass(x) / 100)
  half <- structure(50, class = "test_percent")
  expect_identical(on_threefry(sdraw_rbern(9, half)), on_threefry(sdraw_rbern(9, 0.5)))
  expect_identical(on_threefry(sdraw_sample(2, 1:2, prob = table(c(1, 2)) * 0:1)), c(2L, 2L))
})

test_that("empty draws are empty", {
  local_sdraw_seed(1)
  expect_identical(sdraw_rnorm(0, double()), double())
  expect_identical(sdraw_rexp(0, double()), double())
  expect_identical(sdraw_rdunif(0, 1, 0), integer())
  expect_identical(sdraw_sample_int(0, 0), integer())
  expect_identical(sdraw_permuted_index(0, 0), integer())
  expect_identical(sdraw_sample(0, list(), prob = double()), list())
  expect_identical(sdraw_sample(0, factor(NULL), replace = FALSE), factor(NULL))
  expect_identical(sdraw_shuffle(character()), character())
  expect_identical(dim(sdraw_rmvnorm(0, 1:2)), c(2L, 0L))
})

test_that("a parameter's limit gives the limiting distribution", {
  local_sdraw_seed(1)
  expect_gt(stats::ks.test(sdraw_rt(5000, Inf), "pnorm")$p.value, 0.001)
  expect_identical(sdraw_rexp(3, c(0, -0, Inf)), c(Inf, Inf, 0))
  expect_identical(sdraw_rgamma(1, 2, rate = Inf), 0)
  expect_identical(on_threefry(sdraw_rnbinom(5, Inf, mu = 3)), on_threefry(sdraw_rpois(5, 3)))
  expect_match(sdraw_sample_int(2, "9223372036854775808", dtype = "string"), "^[0-9]{12,}$")
})

test_that("a covariance is refused for a fault, and accepted with rounding", {
  expect_refused(sdraw_rmvnorm(1, sigma = diag(c(1e10, -0.5))), "positive semi-definite")
  kernel <- function(a, b) exp(-outer(a, b, `-`)^2 / 2)
  seen <- seq(0, 5, length.out = 10)
  new <- seq(0, 5, length.out = 100)
  explained <- kernel(new, seen) %*% solve(kernel(seen, seen)) %*% kernel(seen, new)
  posterior <- kernel(new, new) - explained
  expect_lt(max(abs(on_threefry(sdraw_rmvnorm(1, sigma = posterior)))), 0.1)
})
