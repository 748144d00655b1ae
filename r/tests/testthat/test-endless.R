test_that("an endless draw gives one long draw, however its values are taken", {
  withr::local_seed(1)
  calls <- list(
    list(sdraw_runif), list(sdraw_rexp, rate = 2), list(sdraw_rgamma, shape = 0.5, dtype = "f32"),
    list(sdraw_rgeom, 0.1), list(sdraw_rdunif, "-5", "5"), list(sdraw_bits),
    list(sdraw_random, dtype = "bf16"), list(sdraw_sample, letters, prob = 1:26),
    list(sdraw_rmvnorm, 1:3), list(sdraw_rmultinom, 9L, 1:3)
  )
  for (call in calls) {
    rng <- sdraw_rng_state(1)
    endless <- do.call(sdraw_endless, c(call, list(rng_state = rng)))
    counts <- sample(0:700, 3L)
    taken <- unlist(lapply(counts, function(n) c(endless(), endless(n))))
    whole <- on_threefry(do.call(call[[1L]], c(sum(counts + 1), call[-1L])))
    expect_identical(taken, as.vector(whole))
    expect_identical(counter_of(rng), 1)
  }
  expect_identical(
    on_threefry(sdraw_endless(sdraw_rnorm, 5))(9),
    on_threefry(sdraw_rnorm(9, 5, method = "inversion"))
  )
})

test_that("a saved endless draw resumes where it was", {
  endless <- on_threefry(sdraw_endless(sdraw_rmultinom, 50, c(a = 1, b = 2)))
  expect_named(endless(), c("a", "b"))
  expect_identical(dim(endless(600)), c(2L, 600L))
  twin <- unserialize(serialize(endless, NULL))
  gc()
  expect_output(print(twin), "<sdraw_endless> multinomial, after 1202 values", fixed = TRUE)
  expect_identical(twin(3), endless(3))
})

test_that("what cannot be endless is refused", {
  expect_refused(sdraw_endless(sdraw_rnorm, sd = -1), "sd must be")
  expect_refused(sdraw_endless(sdraw_rnorm, 1:2), "mean must have length 1")
  expect_refused(sdraw_endless(sdraw_sample, letters, replace = FALSE), "endlessly")
  expect_refused(sdraw_endless(sdraw_runif), "endless", sdraw_pcg32(1))
  expect_error(on_threefry(sdraw_endless(sdraw_runif))(-1), "negative")
})
