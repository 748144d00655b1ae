test_that("an f32 state gives the numbers in anvl's documentation", {
  sdraw_set_seed(42L, dtype = "f32")
  expect_equal(round(sdraw_runif(3L), 4), c(0.5303, 0.3134, 0.9015))
  expect_equal(
    round(sdraw_rnorm(c(2, 3)), 4),
    rbind(c(-1.3997, 0.4528, -0.3138), c(-1.7328, -0.8014, 0.4427))
  )
  expect_identical(counter_of(sdraw_get_rng_state()), 3)
  expect_identical(with_sdraw_seed(42L, sdraw_sample_int(6, 6L)), c(2L, 3L, 6L, 3L, 6L, 6L))
  expect_identical(with_sdraw_seed(42L, sdraw_rbinom(6)), c(1L, 1L, 0L, 1L, 0L, 0L))
})

test_that("an unset global state is made once, from base R's generator", {
  found <- in_new_session({
    set.seed(7)
    state <- samedraw::sdraw_get_rng_state()
    set.seed(8)
    list(as.character(state), as.character(samedraw::sdraw_get_rng_state()))
  })
  key <- sdraw_wrap_key_data(withr::with_seed(7, floor(runif(2) * 2^32)))
  expect_identical(found[[1L]], sprintf("threefry2x32:%s:%016d", sub(".*0x", "", format(key)), 0L))
  expect_identical(found[[2L]], found[[1L]])
})

test_that("seeded drawing leaves .Random.seed alone", {
  expect_false(in_new_session({
    library(samedraw)
    with_sdraw_seed(1, list(sdraw_rnorm(2), sdraw_get_rng_state(), sdraw_derive(NULL, 1)))
    with_sdraw_rng_state(sdraw_pcg32(1), sdraw_permutation(5))
    sdraw_runif(2, rng_state = sdraw_key(1))
    sdraw_set_seed(1)
    sdraw_runif(2)
    exists(".Random.seed")
  }))
})

test_that("scopes work after the package is loaded again", {
  found <- in_new_session({
    samedraw::with_sdraw_seed(2, samedraw::sdraw_runif(1))
    unloadNamespace("samedraw")
    samedraw::with_sdraw_seed(1, samedraw::sdraw_runif(1))
  })
  expect_identical(found, on_threefry(sdraw_runif(1)))
})

test_that("the global state is got and set by copy", {
  rng <- sdraw_rng_state(5)
  sdraw_set_rng_state(rng)
  copy <- sdraw_get_rng_state()
  first <- sdraw_runif(2)
  expect_identical(c(counter_of(rng), counter_of(copy)), c(0, 0))
  sdraw_set_rng_state(copy)
  expect_identical(sdraw_runif(2), first)
  expect_error(sdraw_rnorm(2, sd = -1))
  expect_error(sdraw_set_rng_state(sdraw_pcg32(1)), "ThreeFry")
  expect_error(sdraw_set_seed(NA), "NA")
  expect_identical(counter_of(sdraw_get_rng_state()), 1)
})

test_that("a seed scope stands in for the global state, and ends on an error too", {
  sdraw_set_seed(1)
  scoped <- function() {
    local_sdraw_seed(2)
    sdraw_set_seed(3)
    sdraw_runif(1)
    expect_equal(sdraw_get_rng_state(), sdraw_advance(1, sdraw_rng_state(3)))
    stop("on purpose")
  }
  expect_error(scoped(), "on purpose")
  expect_error(with_sdraw_seed(2, stop("on purpose")), "on purpose")
  expect_equal(sdraw_get_rng_state(), sdraw_rng_state(1))
})

test_that("a state scope advances its state, and set_seed still means the global one", {
  withr::local_options(samedraw.dtype = "f32")
  rng <- sdraw_rng_state(1)
  scoped <- function() {
    local_sdraw_rng_state(rng)
    sdraw_set_seed(9)
    c(sdraw_runif(2), with_sdraw_seed(42, sdraw_runif(1)), sdraw_rnorm(2))
  }
  expect_equal(round(scoped(), 4), c(0.7026, 0.2348, 0.5303, -0.3611, -0.9505))
  expect_identical(counter_of(rng), 3)
  expect_equal(sdraw_get_rng_state(), sdraw_rng_state(9))
  expect_error(with_sdraw_rng_state(sdraw_key(1), 0), "must be a state")
})

test_that("no scope is left open", {
  sdraw_set_seed(1)
  crossed <- function() with_sdraw_seed(2, local_sdraw_seed(3))
  crossed()
  expect_error(local_sdraw_seed(4, globalenv()), "running function")
  expect_error(local_sdraw_seed(4, new.env()), "running function")
  expect_equal(sdraw_get_rng_state(), sdraw_rng_state(1))
})

test_that("unseeded forked workers repeat neither each other nor the parent", {
  found <- in_new_session({
    one <- function(...) samedraw::sdraw_bits(1, "u64")
    workers <- function() {
      unlist(lapply(c(TRUE, FALSE, TRUE, FALSE), function(own) {
        parallel::mclapply(1:3, one, mc.cores = 2, mc.preschedule = FALSE, mc.set.seed = own)
      }))
    }
    set.seed(1, "L'Ecuyer-CMRG")
    not_loaded <- workers()
    loadNamespace("samedraw")
    c(not_loaded, workers(), one(), workers(), one())
  })
  expect_match(found, "^[0-9]+$")
  expect_length(unique(found), 38L)
})

test_that("a forked worker may not draw from a seeded state that it inherited", {
  sdraw_set_seed(1)
  expect_match(in_worker(sdraw_runif(1)), "derive(epoch, item)", fixed = TRUE)
  expect_match(with_sdraw_seed(2, in_worker(sdraw_fork())), "derive(epoch, item)", fixed = TRUE)

  derived <- function() with_sdraw_rng_state(sdraw_derive(NULL, 1, 2), sdraw_rnorm(2e6))
  expect_identical(in_worker(derived()), derived())
  reseeded <- function() {
    sdraw_set_seed(3)
    sdraw_runif(2)
  }
  expect_identical(in_worker(reseeded()), with_sdraw_seed(3, sdraw_runif(2)))
  expect_identical(with_sdraw_seed(2, in_worker(reseeded())), with_sdraw_seed(3, sdraw_runif(2)))
  expect_equal(sdraw_get_rng_state(), sdraw_rng_state(1))
})

test_that("nor from an inherited state with no seed, or an endless draw of either", {
  sdraw_set_seed(1)
  unseeded <- sdraw_default_rng()
  draws <- list(
    function() sdraw_runif(1, rng_state = unseeded),
    function() with_sdraw_rng_state(unseeded, sdraw_permutation(3)),
    function() sdraw_fork(unseeded)$text,
    function() sdraw_sample_logits(1:3, rng_state = unseeded),
    sdraw_endless(sdraw_rexp),
    with_sdraw_seed(2, sdraw_endless(sdraw_rexp)),
    sdraw_endless(sdraw_rexp, rng_state = unseeded)
  )
  for (draw in draws) {
    expect_error(draw(), NA)
    expect_match(in_worker(draw()), "before this process forked.*derive\\(epoch, item\\)")
  }
})

test_that("children, seeded states and what was saved serve in a forked worker", {
  sdraw_set_seed(1)
  unseeded <- sdraw_default_rng()
  child <- sdraw_fork(unseeded)
  seeded <- sdraw_default_rng(1)
  saved <- serialize(list(unseeded, sdraw_endless(sdraw_rexp)), NULL)
  draws <- list(
    function() sdraw_runif(2, rng_state = child),
    function() sdraw_runif(2, rng_state = sdraw_derive(unseeded, 1)),
    function() sdraw_runif(2, rng_state = seeded),
    function() sdraw_runif(2, rng_state = unserialize(saved)[[1L]]),
    function() unserialize(saved)[[2L]](2),
    sdraw_endless(sdraw_rexp, rng_state = sdraw_fork())
  )
  for (draw in draws) {
    there <- in_worker(draw())
    expect_identical(there, draw())
  }
  expect_type(in_worker(sdraw_endless(sdraw_rexp, rng_state = sdraw_default_rng())()), "double")
})
