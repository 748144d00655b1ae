test_that("seeds are never rounded, wrapped or folded together", {
  expect_identical(
    format(sdraw_rng_state("9007199254740993")),
    "<sdraw_rng_state> key 0x0020000000000001, counter 0x0000000000000000"
  )
  expect_equal(sdraw_rng_state(2^53 - 1), sdraw_rng_state("9007199254740991"))
  expect_equal(sdraw_rng_state(-5L), sdraw_rng_state(2^32 - 5))
  bad <- list(
    NA, NA_integer_, NA_character_, NaN, Inf, 1.5, 2^53, 2^64, -2^31 - 1, "18446744073709551616",
    "1e3", "", " ", TRUE, NULL, 1:2, factor(1), list(1), structure(1, class = "integer64")
  )
  for (seed in bad) {
    expect_error(sdraw_rng_state(seed), "seed")
    expect_error(sdraw_pcg32(seed), "seed")
  }
  expect_error(sdraw_pcg32(-1), "seed must not be negative")
})

test_that("a state is a reference, and a copy is not", {
  rng <- sdraw_rng_state(1)
  same <- rng
  copy <- sdraw_copy_rng_state(rng)
  sdraw_rnorm(0, rng_state = same)
  expect_identical(c(counter_of(rng), counter_of(copy)), c(2, 0))
})

test_that("state text is read as people save it, and refused when damaged", {
  text <- "threefry2x32:ffffffff80000000:80000000ffffffff"
  expect_identical(as.character(sdraw_parse_rng_state(c("", toupper(text), "\r"))), text)
  expect_error(sdraw_parse_rng_state(substring(text, 1, 45)), "too short")
  expect_error(sdraw_parse_rng_state(c(text, text)), "left over")
  expect_error(sdraw_parse_rng_state("pcg32:0000000000000000:0000000000000002:-"), "odd|even")
  expect_error(sdraw_parse_rng_state(NA_character_), "one string")
  rng <- sdraw_rng_state(1)
  rng$text <- "mt19937:1"
  expect_error(sdraw_runif(1, rng_state = rng), "unknown engine")
})

test_that("states and a key saved by release 0.1.0 still open", {
  withr::local_options(samedraw.dtype = "f32")
  saved <- readRDS(test_path("saved-0.1.0.rds"))
  expect_equal(round(sdraw_runif(3, rng_state = saved$seed_42), 4), c(0.5303, 0.3134, 0.9015))
  expect_identical(as.character(saved$edges), "threefry2x32:ffffffff80000000:80000000ffffffff")
  expect_identical(format(saved$key), "<sdraw_key> 0x80000000ffffffff")
  expect_identical(
    sdraw_rnorm(3, rng_state = saved$pcg32_after_3_normals),
    sdraw_rnorm(6, rng_state = sdraw_pcg32(42))[4:6]
  )
})

test_that("derive takes steps in turn, and tells names from numbers", {
  rng <- sdraw_rng_state(1)
  expect_equal(sdraw_derive(rng, "a", 2L), sdraw_derive(sdraw_derive(rng, "a"), sdraw_id("2")))
  expect_false(isTRUE(all.equal(sdraw_derive(rng, "2"), sdraw_derive(rng, 2))))
  for (step in list(NA, NA_character_, c(1, NA), factor(NA), NULL)) {
    expect_error(sdraw_derive(rng, step), "each step")
  }
  expect_equal(sdraw_derive(rng, -1), sdraw_derive(rng, sdraw_id("18446744073709551615")))
  expect_error(sdraw_derive(rng), "at least one step")
  expect_error(sdraw_derive(sdraw_pcg32(1), 1), "sdraw_pcg32_stream")
})

test_that("a name means the same in every encoding and locale", {
  rng <- sdraw_rng_state(1)
  expected <- sdraw_derive(rng, "caf\u00e9")
  expect_equal(sdraw_derive(rng, iconv("caf\u00e9", "UTF-8", "latin1")), expected)
  withr::local_locale(LC_CTYPE = "C")
  expect_equal(sdraw_derive(rng, rawToChar(charToRaw("caf\u00e9"))), expected)
  expect_error(sdraw_derive(rng, rawToChar(as.raw(255))), "not valid UTF-8")
})

test_that("a state's fresh key is its key folded with its counter", {
  rng <- sdraw_advance(7, sdraw_rng_state(42))
  expect_identical(sdraw_fresh_key(rng), sdraw_fold_in(sdraw_key(42), 7))
  expect_identical(unclass(sdraw_key(2^32 + 5)), c(1, 5))
  expect_refused(sdraw_advance(-1), "negative")
  expect_refused(sdraw_split_rng_states(-1), "negative")
  expect_error(sdraw_fork(sdraw_key(1)), "sdraw_split_key")
  expect_error(sdraw_fold_in(rng, 1), "must be a key")
  expect_error(sdraw_wrap_key_data(c(0, 2^32)), "two whole numbers")
})

test_that("PCG32 goes back, and has streams by purpose", {
  rng <- sdraw_pcg32(42)
  expect_identical(sdraw_bits(2, rng_state = rng), c(0xa15c02b7, 0x7b47f409)) # O'Neill's demo
  expect_equal(sdraw_advance(-2, rng), sdraw_pcg32(42, 54))
  expect_equal(sdraw_pcg32_stream(1, "dropout"), sdraw_pcg32(sdraw_pcg32_child_seed(1, 2), 2))
  expect_error(sdraw_pcg32_stream(1, "nothing"), "purpose")
})
