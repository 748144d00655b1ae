logits <- sdraw_rnorm(c(500, 3), sd = 2, rng_state = sdraw_default_rng(0))
heats <- c(0.5, 0, 2)

test_that("a request of a batch gets what it would alone", {
  mixed <- function() list(sdraw_pcg32(1), sdraw_default_rng(2), sdraw_rng_state(3))
  chains <- function() sdraw_derive(sdraw_default_rng(1), 1:3)
  for (make in list(mixed, chains)) {
    together <- make()
    alone <- make()
    got <- sdraw_sample_logits(logits, heats, top_p = 0.9, rng_state = together, logprobs = TRUE)
    for (k in 1:3) {
      expect_identical(
        lapply(got, `[[`, k),
        sdraw_sample_logits(logits[, k], heats[[k]], 0, 0.9, 0, alone[[k]], logprobs = TRUE)
      )
      expect_identical(as.character(together[[k]]), as.character(alone[[k]]))
    }
    expect_identical(got$token[[2L]], which.max(logits[, 2L]))
  }
})

test_that("a bad request fails the call, or only itself", {
  logits[8L, 2L] <- NA
  rngs <- lapply(1:3, sdraw_default_rng)
  before <- lapply(rngs, as.character)
  moved <- function() !mapply(identical, lapply(rngs, as.character), before)
  expect_error(sdraw_sample_logits(logits, rng_state = rngs), "logits[8, 2] must", fixed = TRUE)
  expect_error(sdraw_sample_logits(logits, rng_state = rngs[[1L]]), "3 columns, but")
  expect_error(sdraw_sample_logits(logits, rng_state = rngs[c(1, 2, 1)]), "twice")
  expect_error(sdraw_sample_logits(logits, rng_state = rngs, statuses = NA), "TRUE or FALSE")
  expect_false(any(moved()))
  got <- sdraw_sample_logits(logits, min_p = c(0, 0, 2), rng_state = rngs, statuses = TRUE)
  expect_identical(as.character(got$status), c("ok", "bad_logit", "bad_min_p"))
  expect_identical(is.na(got$token), c(FALSE, TRUE, TRUE))
  expect_identical(moved(), c(TRUE, FALSE, FALSE))
})

test_that("without a state, the scope's is used", {
  expect_identical(
    with_sdraw_seed(1, replicate(5L, sdraw_sample_logits(logits[, 1L]))),
    local({
      rng <- sdraw_rng_state(1)
      replicate(5L, sdraw_sample_logits(logits[, 1L], rng_state = rng))
    })
  )
})

test_that("the settings that clients send", {
  tokens <- function(...) {
    sdraw_sample_logits(logits, ..., rng_state = sdraw_derive(sdraw_default_rng(1), 1:3))
  }
  expect_identical(tokens(top_p = 0), apply(logits, 2L, which.max))
  expect_identical(tokens(top_k = -1), tokens())
  expect_identical(tokens(temperature = NULL, top_k = NULL, top_p = NULL, min_p = NULL), tokens())
})
