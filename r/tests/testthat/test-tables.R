incomes <- function(ids) {
  sdraw_rlnorm(1, 10, 1, rng_state = sdraw_derive(sdraw_default_rng(42), "income", ids))
}

test_that("a row gets the same value in any order and partition", {
  people <- data.frame(name = paste0(strrep("\u00e9", 0:299 %% 9), 0:299), hash = -150:149)
  people$level <- factor(people$name)
  people$real <- as.double(people$hash)
  shuffled <- people[sdraw_permutation(300, sdraw_default_rng(1)), ]
  parts <- lapply(split(shuffled, rep(1:7, length.out = 300)), droplevels)
  for (key in list(c("name", "name"), c("name", "level"), c("hash", "hash"), c("hash", "real"))) {
    alone <- vapply(people[[key[[1L]]]], function(id) {
      sdraw_rlnorm(1, 10, 1, rng_state = sdraw_derive(sdraw_default_rng(42), "income", id))
    }, 0, USE.NAMES = FALSE)
    for (part in parts) {
      expect_identical(as.vector(incomes(part[[key[[2L]]]])), alone[match(part$name, people$name)])
    }
  }
})

test_that("a bad id is refused by its row", {
  expect_error(incomes(c("a", "b", NA)), "row 3")
  expect_error(incomes(c("a", rawToChar(as.raw(255)))), "row 2 is not valid UTF-8")
  expect_error(incomes(as.Date("2020-01-01")), "format()", fixed = TRUE)
})

test_that("a factor is lower triangular, and stands in for sigma", {
  sigma <- rbind(c(4, 2), c(2, 10))
  expect_identical(sdraw_cholesky(sigma), rbind(c(2, 0), c(1, 3)))
  normals <- sdraw_rmvnorm(5, c(0, 0), rng_state = sdraw_default_rng(1))
  values <- sdraw_rmvnorm(5, factor = sdraw_cholesky(sigma), rng_state = sdraw_default_rng(1))
  expect_equal(values, t(chol(sigma)) %*% normals)
  expect_error(sdraw_rmvnorm(1, sigma = sigma, factor = sigma), "not both")
  expect_error(sdraw_cholesky(rbind(c(1, NA), c(0, 1))), "sigma[1, 2]", fixed = TRUE)
  expect_error(sdraw_rmvnorm(1, factor = rbind(c(1, NA), 0)), "factor[1, 2]", fixed = TRUE)
})
