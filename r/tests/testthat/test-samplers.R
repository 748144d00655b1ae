test_that("ThreeFry fills column-major, and PCG32 row-major", {
  expect_identical(on_threefry(sdraw_rnorm(2:4)), array(on_threefry(sdraw_rnorm(24)), 2:4))
  expect_identical(on_pcg32(sdraw_rnorm(2:4)), aperm(array(on_pcg32(sdraw_rnorm(24)), 4:2)))
  expect_identical(on_threefry(sdraw_runif(integer())), on_threefry(sdraw_runif(1)))
  expect_identical(on_pcg32(sdraw_rdunif(c(0, 3), 1, 6)), matrix(integer(), 0, 3))
})

test_that("parameters line up with the elements that R shows, on both engines", {
  by_column <- matrix(1:3, 1, 3)
  for (on_engine in c(on_threefry, on_pcg32)) {
    for (given in list(1:2, 1:6, 1:24, matrix(1:6, 2), array(1:24, 2:4))) {
      expect_equal(on_engine(sdraw_rnorm(2:4, given, 0)), array(given, 2:4))
      expect_identical(on_engine(sdraw_rdunif(2:4, given, given)), array(given, 2:4))
    }
    expect_equal(on_engine(sdraw_rnorm(2:3, by_column, 0)), rbind(1:3, 1:3))
    expect_equal(on_engine(sdraw_rnorm(6, matrix(1:6, 2), 0)), 1:6)
    only <- log(diag(6)[, 6:1])
    expect_identical(on_engine(sdraw_rcategorical(2:3, array(only, c(6, 2, 3)))), matrix(6:1, 2))
    expect_identical(on_engine(sdraw_rcategorical(2:3, only[, 1:2])), matrix(6:5, 2, 3))
  }
})

test_that("parameters mean what they mean in base R", {
  local_sdraw_seed(1)
  agrees <- function(family, ...) {
    values <- get(paste0("sdraw_r", family))(20000, ...)
    at <- stats::quantile(values, 1:9 / 10, names = FALSE, type = 1)
    distance <- stats::ecdf(values)(at) - get(paste0("p", family), asNamespace("stats"))(at, ...)
    expect_lt(max(abs(distance)), 0.015, label = family)
  }
  agrees("exp", rate = 3)
  agrees("gamma", 2, 3)
  agrees("gamma", shape = 2, scale = 3)
  agrees("beta", 2, 5)
  agrees("f", 3, 20)
  agrees("lnorm", 1, 0.5)
  agrees("weibull", 2, 5)
  agrees("logis", 1, 3)
  agrees("cauchy", 1, 3)
  agrees("geom", 0.3)
  agrees("nbinom", 2.5, 0.3)
  agrees("nbinom", size = 2.5, mu = 7)
  agrees("hyper", m = 30, n = 70, k = 20)
})

test_that("mu and size line up like any other parameters", {
  mu <- matrix(1:6, 2)
  expect_identical(
    on_threefry(sdraw_rnbinom(2:3, size = 1:2, mu = mu)),
    on_threefry(sdraw_rnbinom(2:3, size = row(mu), prob = row(mu) / (row(mu) + mu)))
  )
})

test_that("whole numbers are integers where they fit, and otherwise exact", {
  exactly <- function(x, ...) on_threefry(sdraw_rdunif(length(x), x, x, ...))
  expect_identical(exactly(c(-1, 1) * (2^31 - 1)), c(-1L, 1L) * .Machine$integer.max)
  for (x in list(-2^31, 2^31, c(-2^53, 2^53), c(1:2e6, 2^40))) {
    expect_identical(exactly(x), x)
  }
  expect_identical(exactly("18446744073709551615", "string"), "18446744073709551615")
  expect_identical(exactly(3, "f64"), 3)
  expect_refused(sdraw_rpois(1, 1e10, "i32"), "does not fit R's integers")
  expect_refused(sdraw_rpois(1, 1e18), "beyond 2^53")
  expect_refused(sdraw_rdunif(1, "18446744073709551615", "18446744073709551615"), "beyond 2^53")
})

test_that("sampling and shuffling keep what the items are", {
  x <- c(a = 1, b = 2, c = 3)
  expect_identical(on_threefry(sdraw_sample(5, x)), x[on_threefry(sdraw_sample_int(5, n = 3))])
  expect_identical(on_threefry(sdraw_sample(2:3, x = 7)), matrix(7, 2, 3))
  expect_identical(on_threefry(sdraw_sample(2, factor(1:2), prob = 0:1)), factor(1:2)[c(2, 2)])
  expect_setequal(on_threefry(sdraw_sample(c(2, 13), letters, replace = FALSE)), letters)
  expect_identical(on_threefry(sdraw_sample(0, character())), character())
  rows <- data.frame(id = 1:9)
  expect_identical(on_pcg32(sdraw_shuffle(rows))$id, on_pcg32(sdraw_permutation(9)))
  expect_identical(on_pcg32(sdraw_shuffle(letters)), letters[on_pcg32(sdraw_permutation(26))])
})

test_that("vectors are columns", {
  expect_identical(colSums(on_threefry(sdraw_rmultinom(3, 4:6, c(1, 3)))), c(4, 5, 6))
  expect_equal(on_threefry(sdraw_rmvnorm(3, 1:2, matrix(0, 2, 2))), matrix(1:2, 2, 3))
  expect_equal(colSums(on_threefry(sdraw_rsphere(2, 5, "f64"))^2), c(1, 1))
})

test_that("vectors keep the names of mean, alpha and prob", {
  named <- c(a = 1, b = 2)
  expect_identical(dimnames(on_threefry(sdraw_rmvnorm(3, named))), list(names(named), NULL))
  expect_identical(rownames(on_threefry(sdraw_rdirichlet(3, named))), names(named))
  expect_named(on_threefry(sdraw_rmultinom(integer(), 5, table(c("x", "y")))), c("x", "y"))
  expect_null(dimnames(on_threefry(sdraw_rmvnorm(3, c(a = 1), diag(2)))))
  whole <- on_threefry(sdraw_rmultinom(3, 5, named))
  lazy <- on_threefry(sdraw_lazy(sdraw_rmultinom, 3, 5, named))
  pieces <- function(x) list(x[], x[2:1, 2:3], x[, 1])
  expect_identical(pieces(lazy), pieces(whole))
})

test_that("long draws that R must convert equal their positions", {
  at <- c(1, 16384, 16385, 20001, 20002, 40001)
  for (on_engine in c(on_threefry, on_pcg32)) {
    expect_identical(
      on_engine(list(sdraw_rnorm(40001, dtype = "f32")[at], sdraw_rnorm(1))),
      on_engine(list(sdraw_lazy(sdraw_rnorm, 40001, dtype = "f32")[at], sdraw_rnorm(1)))
    )
  }
  expect_identical(
    on_pcg32(c(sdraw_rdunif(40000, 1, 2e9), sdraw_rdunif(1, 1, 2e9))),
    on_pcg32(c(replicate(13, sdraw_rdunif(3077, 1, 2e9))))
  )
})

test_that("a parameter that itself draws does so first", {
  expect_identical(
    on_threefry(sdraw_rnorm(2, sdraw_runif(2))),
    on_threefry(do.call(sdraw_rnorm, list(2, sdraw_runif(2))))
  )
})

test_that("the thread count changes nothing", {
  withr::defer(sdraw_set_threads(2))
  found <- lapply(1:2, function(threads) {
    sdraw_set_threads(threads)
    expect_identical(sdraw_info()$threads, threads)
    list(
      on_threefry(sdraw_rnorm(2200001)), on_threefry(sdraw_rdirichlet(2e4, 1:3)),
      on_pcg32(c(sdraw_rdunif(1100001, 1, 2e9), sdraw_rnorm(40001)))
    )
  })
  expect_true(identical(found[[1L]], found[[2L]]))
})

test_that("a long vector is filled to its end", {
  skip_if_not(nzchar(Sys.getenv("SAMEDRAW_LONG_TESTS")), "needs 8 GiB: set SAMEDRAW_LONG_TESTS=1")
  at <- c(1:8, 2^31 + -8:8)
  expect_identical(
    on_threefry(sdraw_rdunif(2^31 + 8, 1, 1e9))[at],
    on_threefry(sdraw_lazy(sdraw_rdunif, 2^31 + 8, 1, 1e9))[at]
  )
})
