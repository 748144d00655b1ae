is_f32 <- function(x) all(x %% 2^-24 == 0)
draws_f32 <- function(rng = NULL) is_f32(sdraw_random(20, rng_state = rng))

test_that("reals are f64, so times spread and small values stay apart", {
  local_sdraw_seed(1)
  expect_equal(stats::sd(sdraw_rnorm(1e4, 1.7e9, 10)), 10, tolerance = 0.05)
  time <- as.POSIXct("2024-01-01", tz = "UTC")
  seconds <- sdraw_runif(1e4, time, time + 60) - as.double(time)
  expect_equal(range(seconds), c(0, 60), tolerance = 1e-3)
  expect_identical(anyDuplicated(sdraw_random(1e5)), 0L)
  expect_lt(mean(sdraw_rgamma(1e5, 0.01) == 0), 0.002)
  expect_refused(sdraw_runif(1, 1700000001, 1700000060, "f32"), "f32")
})

test_that("a state carries its type, wherever it is seeded or parsed", {
  withr::defer(sdraw_set_seed(1))
  text <- as.character(sdraw_rng_state(1))
  for (dtype in c("f32", "f64")) {
    sdraw_set_seed(1, dtype)
    scoped <- function() {
      local_sdraw_seed(1, dtype = dtype)
      draws_f32()
    }
    states <- list(
      sdraw_rng_state(1, dtype), sdraw_parse_rng_state(text, dtype), sdraw_pcg32(1, dtype = dtype),
      sdraw_pcg32_stream(1, "init", dtype), sdraw_chains(1:2, dtype = dtype),
      sdraw_parse_chains(text, dtype), sdraw_get_rng_state(), NULL
    )
    found <- c(vapply(states, draws_f32, NA), with_sdraw_seed(1, draws_f32(), dtype), scoped())
    expect_identical(found, rep(dtype == "f32", 10L))
  }
  expect_identical(as.character(sdraw_rng_state(1, "f32")), text)
  expect_error(sdraw_rng_state(1, "f16"), "dtype must be")
})

test_that("children, copies and saved states keep the type", {
  rng <- sdraw_rng_state(1, "f32")
  chains <- sdraw_split_chains(3, rng)
  kin <- list(
    sdraw_fork(rng), sdraw_derive(rng, "a", 1), sdraw_derive(rng, 1:2), sdraw_copy_rng_state(rng),
    sdraw_split_rng_states(1, rng)[[1L]], unserialize(serialize(rng, NULL)), chains, chains[2:3],
    chains[[1L]], sdraw_fork(chains), sdraw_bind_chains(list(rng, chains)),
    on_threefry({
      sdraw_set_rng_state(rng)
      sdraw_get_rng_state()
    })
  )
  expect_identical(vapply(kin, draws_f32, NA), rep(TRUE, length(kin)))
  expect_true(is_f32(sdraw_lazy(sdraw_random, 20, rng_state = rng)[]))
  expect_true(is_f32(sdraw_endless(sdraw_random, rng_state = rng)(20)))
  expect_false(is_f32(sdraw_random(20, "f64", rng)))
})

test_that("the option chooses for the global state and for new states, but not PCG32's or keys", {
  sdraw_set_seed(1)
  earlier <- sdraw_rng_state(1)
  withr::with_options(list(samedraw.dtype = "f32"), {
    expect_true(draws_f32() && draws_f32(sdraw_rng_state(1)) && draws_f32(sdraw_fork()))
    expect_false(draws_f32(earlier) || draws_f32(sdraw_pcg32(1)))
    expect_false(with_sdraw_seed(1, draws_f32(), "f64"))
  })
  expect_false(draws_f32())
  expect_true(on_threefry(withr::with_options(list(samedraw.dtype = "f32"), draws_f32())))
  withr::local_options(samedraw.dtype = "f64")
  expect_true(draws_f32(sdraw_key(1)))
  withr::local_options(samedraw.dtype = "double")
  expect_error(sdraw_random(1), "samedraw.dtype")
})

test_that("one line restores the numbers that a program got from release 0.1.0", {
  withr::local_options(samedraw.dtype = "f32")
  sdraw_set_seed(42L)
  rng <- sdraw_rng_state(7)
  found <- list(
    sdraw_runif(3), sdraw_rgamma(2, 3), with_sdraw_seed(1, sdraw_rnorm(3)),
    sdraw_rexp(2, rng_state = sdraw_fork()), sdraw_rt(2, 4, rng_state = sdraw_derive(rng, "a", 1)),
    sdraw_rmvnorm(2, 1:2, rng_state = sdraw_split_rng_states(2, rng)[[2L]]),
    sdraw_random(2, rng_state = sdraw_parse_rng_state(as.character(rng))),
    sdraw_rnorm(3, rng_state = sdraw_pcg32(1)), sdraw_runif(2, rng_state = sdraw_key(1)),
    sdraw_rnorm(2, rng_state = sdraw_parse_rng_state(as.character(sdraw_pcg32(1)))),
    sdraw_lazy(sdraw_rnorm, 1e9)[1:2], sdraw_rnorm(2, dtype = "f64")
  )
  expect_identical(found, readRDS(test_path("program-0.1.0.rds")))
})

test_that("a state that release 0.1.0 saved keeps the type of its first use", {
  saved <- readRDS(test_path("saved-0.1.0.rds"))
  expect_false(draws_f32(saved$edges))
  expect_true(withr::with_options(list(samedraw.dtype = "f32"), draws_f32(saved$seed_42)))
  expect_true(draws_f32(saved$seed_42))
})

test_that("a spawned worker draws what its parent would", {
  cluster <- local_cluster()
  wide <- sdraw_rng_state("18446744071562067968")
  withr::local_options(samedraw.dtype = "f32")
  for (rng in list(wide, sdraw_rng_state(1), sdraw_pcg32(1), sdraw_chains(1:3)[2:3])) {
    sdraw_rnorm(3, rng_state = rng)
    there <- parallel::clusterCall(cluster, sdraw_rnorm, 3, rng_state = rng)[[1L]]
    expect_identical(there, sdraw_rnorm(3, rng_state = rng))
  }
  endless <- on_threefry(sdraw_endless(sdraw_rexp))
  endless(5)
  expect_identical(parallel::clusterCall(cluster, endless, 3)[[1L]], endless(3))
})
