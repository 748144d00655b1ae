test_that("each elementary function agrees with base R's, and keeps names, axes and NA", {
  x <- matrix(c(1e-10, 0.5, 2, 20, NA, NaN), 2, dimnames = list(c("a", "b"), NULL))
  for (name in c("exp", "expm1", "log", "log1p", "sin", "cos")) {
    ours <- get(paste0("sdraw_", name))
    expect_equal(ours(x) / get(name)(x), x / x, tolerance = 1e-15, label = name)
    expect_identical(is.nan(ours(x)), is.nan(x))
    expect_identical(ours(c(a = 2L, b = NA)), ours(c(a = 2, b = NA)))
    expect_identical(ours(double()), double())
  }
  expect_identical(sdraw_log(c(0, Inf, -1)), c(-Inf, Inf, NaN))
  expect_error(sdraw_exp("1"), "x must be numeric")
})
