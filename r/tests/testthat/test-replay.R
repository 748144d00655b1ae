make_replay_call <- function(replay, call, words) {
  x <- suppressWarnings(as.numeric(words))
  switch(call,
    random = sdraw_replay_random(replay, x[[1L]], words[[2L]]),
    uniform = sdraw_replay_uniform(replay, x[[1L]], x[[3L]], x[[4L]], words[[2L]]),
    normal = sdraw_replay_normal(replay, x[[1L]], x[[3L]], x[[4L]], words[[2L]]),
    integers = sdraw_replay_integers(replay, x[[1L]], x[[2L]], x[[3L]]),
    permutation = sdraw_replay_permutation(replay, x[[1L]]) - 1,
    choice = {
      prob <- if (length(x) > 3L) x[-(1:3)]
      sdraw_replay_choice(replay, x[[2L]], x[[1L]], x[[3L]] == 1, prob) - 1
    }
  )
}

test_that("replays give the known answers", {
  lines <- grep("^#", readLines(test_path("known_replays.tsv")), value = TRUE, invert = TRUE)
  for (cells in strsplit(lines, "\t", fixed = TRUE)) {
    words <- strsplit(cells[[2L]], " ", fixed = TRUE)[[1L]]
    if (cells[[1L]] == "seed") {
      seed <- words[[2L]]
      replay <- sdraw_replay(words[[1L]], seed)
    } else if (cells[[1L]] == "card") {
      replay <- sdraw_replay("torch_cuda", seed, words[[1L]], words[[2L]])
    } else if (cells[[1L]] == "text") {
      expect_identical(sub(".*:", "", as.character(replay)), cells[[4L]])
    } else {
      expected <- as.numeric(strsplit(cells[[4L]], " ", fixed = TRUE)[[1L]])
      made <- utils::tail(make_replay_call(replay, cells[[1L]], words), length(expected))
      # R does not always read a decimal as the nearest double, which moves parameters too.
      slack <- if (any(startsWith(words, "f"))) 2^-47 else 0
      expect_lte(max(abs(made - expected)), as.numeric(cells[[3L]]) + slack)
    }
  }
})

test_that("a replay goes on from .Random.seed, and from its own text", {
  set.seed(1)
  stats::rgamma(5, 2)
  replay <- sdraw_load_replay("r", get(".Random.seed", globalenv()))
  expect_identical(sdraw_replay_shuffle(replay, letters), sample(letters))
  replay <- sdraw_parse_replay(c(as.character(replay), ""))
  expect_identical(sdraw_replay_choice(replay, 9, 4, FALSE, 1:9), sample(9, 4, prob = 1:9))
  replay <- unserialize(serialize(replay, NULL))
  expect_identical(sdraw_replay_random(replay, 3), stats::runif(3))
  expect_identical(sdraw_replay_shuffle(replay, datasets::iris), datasets::iris[sample(150), ])
  expect_identical(format(replay), "<sdraw_replay> r")
})

test_that("the rarest words give what they give in R", {
  set.seed(1)
  state <- get(".Random.seed", globalenv())
  ones <- 0x12DD9BB3L # which tempers to 2^32 - 1
  state[2:12] <- c(1L, 1L, 0L, ones, 0L, 0L, 0L, 1L, ones, ones, ones)
  assign(".Random.seed", state, globalenv()) # nolint: object_name_linter.
  replay <- sdraw_load_replay("r", state)
  expect_identical(sdraw_replay_random(replay, 2), stats::runif(2))
  expect_equal(sdraw_replay_normal(replay, 4), stats::rnorm(4), tolerance = 1e-15)
})

test_that("a list is NumPy's seed that is a list", {
  # As NumPy's RandomState gives for the list of 42 alone.
  expect_equal(sdraw_replay_random(sdraw_replay("numpy_legacy", list(42)), 1), 0.6394267984578837)
})

test_that("a refused replay names the cause, and stays where it was", {
  replay <- sdraw_replay("numpy", 1)
  before <- as.character(replay)
  expect_error(sdraw_replay_normal(replay, 1, 1:2), "one number", class = "sdraw_error")
  expect_error(sdraw_replay_normal(replay, 1, "a"), "numeric", class = "sdraw_error")
  expect_error(sdraw_replay_choice(replay, 2, 1, prob = 1:2), "sum to 1", class = "sdraw_error")
  expect_error(sdraw_replay_choice(replay, 3, 1, prob = 1:2), "one weight", class = "sdraw_error")
  expect_error(sdraw_replay_integers(replay, 1, 0, "100000000000000000"), "within 2")
  expect_identical(as.character(replay), before)
  expect_error(sdraw_replay("julia", 1), "numpy_legacy", class = "sdraw_error")
  expect_error(sdraw_replay("r", 1:2), "one number", class = "sdraw_error")
  expect_error(sdraw_replay_random(NULL, 1), "must be a replay", class = "sdraw_error")
  expect_error(sdraw_parse_replay(substr(before, 1L, 50L)), "characters", class = "sdraw_error")
})
