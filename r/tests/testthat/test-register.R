local_registration <- function(envir = parent.frame()) {
  sdraw_register()
  withr::defer(sdraw_unregister(), envir)
}

test_that("uniforms and normals are the first two draws of the seed's state", {
  local_registration()
  for (seed in c(0L, 42L, -7L, .Machine$integer.max, -.Machine$integer.max)) {
    rng <- sdraw_default_rng(seed)
    set.seed(seed)
    turns <- replicate(700L, c(runif(1L), rnorm(1L)))
    expect_identical(turns[1L, ], sdraw_random(700L, rng_state = rng))
    expect_identical(turns[2L, ], sdraw_rnorm(700L, rng_state = rng))
  }
})

test_that(".Random.seed saves and restores it, and with_seed leaves it", {
  local_registration()
  work <- function() c(runif(3L), rnorm(3L), sample(1e6, 3L), rgamma(3L, 2))
  set.seed(1L)
  first <- work()
  saved <- get(".Random.seed", globalenv())
  second <- work()
  set.seed(2L)
  assign(".Random.seed", saved, globalenv())
  expect_identical(withr::with_seed(1L, work()), first)
  expect_identical(work(), second)
  expect_length(intersect(first, second), 0L)
})

test_that("boot follows the seed", {
  skip_if_not_installed("boot")
  resample <- function() withr::with_seed(1L, boot::boot(1:20, function(x, i) mean(x[i]), 50L)$t)
  usual <- resample()
  local_registration()
  expect_identical(resample(), resample())
  expect_false(identical(resample(), usual))
})

test_that("normals follow another uniform generator, as they do by default", {
  draw <- function() withr::with_seed(1L, rnorm(5L), .rng_kind = "L'Ecuyer-CMRG")
  usual <- draw()
  local_registration()
  expect_identical(draw(), usual)
})

test_that("unregistering brings back the kinds, and hides our generator from R", {
  kinds <- RNGkind()
  usual <- withr::with_seed(1L, rnorm(3L))
  sdraw_register()
  sdraw_register()
  sdraw_unregister()
  sdraw_unregister()
  expect_identical(RNGkind(), kinds)
  expect_identical(withr::with_seed(1L, rnorm(3L)), usual)
  expect_false(is.loaded("user_unif_rand"))
})
