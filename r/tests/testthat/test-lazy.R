test_that("any piece of a lazy draw is that piece of the whole, on both engines", {
  withr::local_seed(1)
  for (rng in list(sdraw_rng_state(1), sdraw_pcg32(1), sdraw_key(1))) {
    for (round in 1:10) {
      shape <- sample(2:7, 3L, replace = TRUE)
      mean <- seq_len(shape[[1L]])
      twin <- unserialize(serialize(rng, NULL))
      whole <- sdraw_rnorm(shape, mean, rng_state = twin)
      lazy <- sdraw_lazy(sdraw_rnorm, shape, mean, rng_state = rng)
      i <- sample(shape[[1L]], sample(0:3, 1L), replace = TRUE)
      flat <- sample(length(whole), 5L)
      pieces <- function(x) {
        list(
          x[], x[i, , 2], x[i, 1, , drop = FALSE], x[flat], x[2:7], x[arrayInd(flat, shape)],
          x[, , ], x[2:1, seq(1, shape[[2L]], 2), , drop = FALSE], x[c(7, 4, 1)], x[c(1, 1), 2, 2]
        )
      }
      expect_identical(pieces(lazy), pieces(whole))
      expect_equal(rng, twin)
    }
  }
})

test_that("a piece of a huge draw needs no more than itself", {
  lazy <- with_sdraw_seed(1, sdraw_lazy(sdraw_rpois, c(1e6, 1e6), lambda = 1e4))
  flat <- with_sdraw_seed(1, sdraw_lazy(sdraw_rpois, 1e12, lambda = 1e4))
  expect_identical(lazy[5:9, 1e6], flat[1e12 - 1e6 + 5:9])
  expect_identical(c(dim(lazy), length(lazy)), c(1e6, 1e6, 1e12))
  expect_output(print(lazy), "<sdraw_draw> poisson, 1000000 x 1000000", fixed = TRUE)
})

test_that("a lazy draw is a value, which later changes do not reach", {
  sdraw_set_seed(1)
  lazy <- unserialize(serialize(sdraw_lazy(sdraw_runif, 9), NULL))
  expect_identical(counter_of(sdraw_get_rng_state()), 1)
  whole <- with_sdraw_seed(1, sdraw_runif(9))
  withr::local_options(samedraw.dtype = "f32")
  expect_identical(lazy[], whole)
  items <- with_sdraw_seed(1, sdraw_lazy(sdraw_sample, 9, letters))
  expect_identical(items[3:4], with_sdraw_seed(1, sdraw_sample(9, letters))[3:4])
})

test_that("lazy draws that release 0.1.0 saved give the values that they gave then", {
  saved <- readRDS(test_path("lazy-0.1.0.rds"))
  for (option in list(NULL, "f32", "f64")) {
    withr::local_options(list(samedraw.dtype = option))
    expect_identical(lapply(saved$draws, function(x) x[]), saved$values)
    expect_identical(lapply(saved$draws, `[`, 2:3), lapply(saved$values, `[`, 2:3))
    expect_identical(saved$draws$pcg32[2, 2:3], saved$values$pcg32[2, 2:3])
  }
})

test_that("what cannot be read in pieces is refused", {
  lazy <- with_sdraw_seed(1, sdraw_lazy(sdraw_runif, 2:3))
  for (index in list(0, -1, 7, NA, 1.5, TRUE, "a")) {
    expect_error(lazy[index], "from 1 to 6")
  }
  expect_error(lazy[3, 1], "from 1 to 2")
  expect_error(lazy[1, 1, 1], "one for each axis")
  expect_refused(sdraw_lazy(sdraw_rnorm, 9, sd = -1), "sd must be")
  expect_refused(sdraw_lazy(sdraw_permutation, 9), "cannot be drawn lazily")
  expect_refused(sdraw_lazy(sdraw_rdunif, 9, 1, 6), "only be drawn in order", sdraw_pcg32(1))
  expect_error(sdraw_lazy(sdraw_runif, 9, rng_state = sdraw_chains(1:2)), "not chains")
})
