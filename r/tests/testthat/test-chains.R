texts <- function(states) vapply(states, as.character, "")

test_that("each chain draws what it would alone", {
  states <- lapply(1:5, sdraw_rng_state)
  chains <- sdraw_chains(1:5)
  calls <- list(
    list(sdraw_rnorm, 1), list(sdraw_rnorm, integer()), list(sdraw_rnorm, 3, mean = 1:3),
    list(sdraw_runif, 2:3, dtype = "f32"), list(sdraw_rgamma, 1, 0.5), list(sdraw_rgeom, 2, 0.1),
    list(sdraw_rnbinom, 2, 3, mu = 1:2), list(sdraw_sample, 2, letters, prob = 1:26),
    list(sdraw_sample_int, 1, n = 9), list(sdraw_permuted_index, 4, 4), list(sdraw_bits, 2, "u64"),
    list(sdraw_rmvnorm, 2, 1:3), list(sdraw_rmultinom, 2, c(5, 50), 1:3)
  )
  for (call in calls) {
    from <- function(rng) do.call(call[[1L]], c(call[-1L], list(rng_state = rng)))
    expect_identical(from(chains), sapply(states, from, simplify = "array"))
  }
  expect_identical(as.character(chains), texts(states))
  expect_identical(dim(sdraw_rdirichlet(1, 1:3, rng_state = chains)), c(3L, 5L))
})

test_that("parameters may differ by chain", {
  chains <- sdraw_chains(1:3)
  expect_identical(sdraw_rnorm(1, 1:3, 0, rng_state = chains), c(1, 2, 3))
  expect_equal(sdraw_rnorm(2, t(1:3), 0, rng_state = chains), rbind(1:3, 1:3))
  expect_identical(sdraw_rcategorical(1, log(diag(3)), rng_state = chains), 1:3)
  expect_error(sdraw_rnorm(1, sd = c(1, -1, 1), rng_state = chains), "sd[2]", fixed = TRUE)
  expect_error(sdraw_rnorm(2, 1:3, rng_state = chains), "mean must have length 1 or 2 or 6")
  expect_identical(counter_of(chains), c(5, 5, 5))
})

test_that("chains are made from seeds and counters, and advance by a vector", {
  chains <- sdraw_chains(c("1", "18446744073709551615"), c(2, 2^40))
  sdraw_advance(c(1, 16), chains)
  sdraw_advance(1, chains)
  expect_identical(as.character(chains), c(
    "threefry2x32:0000000000000001:0000000000000004",
    "threefry2x32:ffffffffffffffff:0000010000000011"
  ))
  expect_error(sdraw_advance(1:3, chains), "length 1 or 2")
  expect_error(sdraw_chains(1:3, 1:2), "one for each seed")
  for (seeds in list(c(1, NA), c(1L, NA), -1, 0.5, 2^53, factor(1), TRUE, "x", NULL)) {
    expect_error(sdraw_chains(seeds), "seeds")
  }
})

test_that("split, fork and derive give each chain's own children", {
  root <- sdraw_rng_state(1)
  states <- sdraw_split_rng_states(3, sdraw_copy_rng_state(root))
  chains <- sdraw_split_chains(3, root)
  expect_identical(as.character(sdraw_fork(chains)), texts(lapply(states, sdraw_fork)))
  expect_identical(as.character(chains), texts(states))
  steps <- list("contact", 7, c(3, 1, 2^40), c("a", "b", "c"), sdraw_id(c("1", "2", "3")), 4L)
  each <- lapply(1:3, function(i) {
    lapply(steps, function(step) structure(rep_len(step, 3L)[[i]], class = oldClass(step)))
  })
  derived <- function(parent, steps) do.call(sdraw_derive, c(list(parent), steps))
  expect_identical(as.character(derived(root, steps)), texts(lapply(each, derived, parent = root)))
  expect_identical(as.character(derived(chains, steps)), texts(Map(derived, states, each)))
  expect_error(sdraw_derive(root, 1:3, 1:2), "length 1 or 3")
})

test_that("a selection is live, and a copy is not", {
  chains <- sdraw_chains(1:4)
  copy <- sdraw_copy_rng_state(chains[-1])
  expected <- sdraw_runif(1, rng_state = copy)[c(3, 1)]
  expect_identical(sdraw_runif(1, rng_state = chains[c(4, 2)]), expected)
  sdraw_runif(1, rng_state = chains[c(TRUE, FALSE, TRUE, TRUE)][2:3])
  with_sdraw_rng_state(chains[[4]], sdraw_permutation(3))
  expect_identical(c(counter_of(chains), counter_of(copy)), c(0, 1, 1, 3, 1, 1, 1))
  expect_identical(
    sdraw_runif(1, rng_state = chains[c(1, 1)]), on_threefry(c(sdraw_runif(1), sdraw_runif(1)))
  )
  expect_identical(texts(as.list(chains)), as.character(chains))
  for (index in list(0, 5, NA, 1.5, c(-1, 2), c(TRUE, FALSE), "a", factor(2))) {
    expect_error(chains[index], "indices from 1 to 4")
  }
  expect_error(chains[[1:2]], "one index")
})

test_that("chains survive as text and when saved", {
  chains <- sdraw_derive(sdraw_rng_state(1), 1:3)
  twins <- list(
    sdraw_parse_chains(c("", as.character(chains), "\r")), sdraw_bind_chains(as.list(chains)),
    unserialize(serialize(chains, NULL)), unserialize(serialize(chains, NULL, ascii = TRUE))
  )
  expected <- sdraw_rnorm(2, rng_state = chains)
  for (twin in twins) {
    expect_identical(sdraw_rnorm(2, rng_state = twin), expected)
  }
  expect_output(print(chains), "<sdraw_chains> 3 of threefry, f64", fixed = TRUE)
  twin$store$endian <- "other"
  expect_error(sdraw_runif(1, rng_state = twin), "byte order")
})

test_that("no chains give no values, and what needs one state says so", {
  none <- sdraw_derive(sdraw_rng_state(1), integer(), "a")
  expect_identical(sdraw_rnorm(1, rng_state = sdraw_fork(none)), double())
  expect_identical(sdraw_rpois(2, 1, rng_state = sdraw_chains(1:2)[integer()]), matrix(0L, 2, 0))
  expect_identical(as.character(sdraw_bind_chains(list())), character())
  chains <- sdraw_chains(1:2)
  expect_error(sdraw_shuffle(1:3, chains), "not chains")
  expect_error(sdraw_sample(2, 1:3, FALSE, rng_state = chains), "not chains")
  expect_error(sdraw_bind_chains(list(chains, sdraw_rng_state(1, "f32"))), "one dtype")
  expect_error(sdraw_bind_chains(list(sdraw_pcg32(1))), "pcg32")
})
