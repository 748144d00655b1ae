test_that("the functions give their known answers", {
  functions <- list(
    normal = sdraw_qnorm, lognormal = sdraw_qlnorm, truncated_normal = sdraw_qtruncnorm,
    exponential = function(p, scale) sdraw_qexp(p, 1 / scale), weibull = sdraw_qweibull,
    gamma = function(p, shape, scale) sdraw_qgamma(p, shape, scale = scale),
    chisquare = sdraw_qchisq, beta = sdraw_qbeta, standard_t = sdraw_qt, poisson = sdraw_qpois,
    binomial = sdraw_qbinom, negative_binomial = sdraw_qnbinom, pow = sdraw_pow,
    lgamma = sdraw_lgamma
  )
  reals <- function(hex) readBin(raw_of_hex(hex), "double", length(hex), endian = "big")
  wholes <- function(hex) colSums(matrix(as.integer(raw_of_hex(hex)), 8L) * 256^(7:0))
  known <- utils::read.table(test_path("known_functions.tsv"), colClasses = "character")
  expect_setequal(known[[1L]], names(functions))
  for (name in names(functions)) {
    lines <- known[known[[1L]] == name, ]
    words <- do.call(rbind, strsplit(lines[[2L]], ",", fixed = TRUE))
    got <- do.call(functions[[name]], lapply(asplit(words, 2L), reals))
    wanted <- if (grepl("poisson|binomial", name)) wholes(lines[[3L]]) else reals(lines[[3L]])
    expect_identical(got, wanted, label = name)
  }
})

test_that("arguments mean what they do in base R", {
  p <- matrix(c(0.01, 0.3, 0.6, 0.999), 2, dimnames = list(c("a", "b"), NULL))
  expect_equal(sdraw_qgamma(p, 1:4, 2), qgamma(p, 1:4, 2), tolerance = 1e-12)
  expect_equal(sdraw_qexp(0.5, c(a = 1, b = 4)), qexp(0.5, c(a = 1, b = 4)), tolerance = 1e-12)
  expect_identical(sdraw_qnbinom(p, 2.5, mu = 300), qnbinom(p, 2.5, mu = 300))
  expect_identical(sdraw_qnbinom(p, Inf, mu = 7), qpois(p, 7))
  expect_identical(sdraw_qbinom(pbinom(0:20, 20, 0.5), 20, 0.5), as.double(0:20))
  expect_identical(sdraw_qnorm(0.5, double()), double())
  expect_identical(sdraw_pow(2L, c(a = 3, b = NA, c = NaN)), c(a = 8, b = NA, c = NaN))
  expect_equal(sdraw_lgamma(p), lgamma(p), tolerance = 1e-14)
})

test_that("an error names the argument as R does", {
  expect_error(sdraw_qbinom(c(0.5, NA), 3, 0.5), "p must be from 0 to 1 \\(p\\[2\\] = ")
  expect_error(sdraw_qnorm(0.5, sd = -1), "sd must be", class = "sdraw_error")
  expect_error(sdraw_qpois(1, 3), "p must be below 1, and lambda at most")
  expect_error(sdraw_qt(c(0.1, 0.2), 1:4), "p must have 1 value or 4, not 2")
  expect_error(sdraw_qnorm("0.5"), "p must be numeric")
  expect_error(sdraw_qgamma(0.5, 1, 1, 1), "not both")
})
