# A shell's background job ignores SIGINT. R 4.5 leaves it so, and cannot undo that itself.
heeding_interrupts <- c("perl", "-e", "$SIG{INT} = 'DEFAULT'; exec @ARGV", "--")

test_that("an interrupt stops long work soon, and leaves the state as it was", {
  found <- in_new_session(launcher = heeding_interrupts, {
    # A real SIGINT from another process, once `code` has begun. Returns the CPU time that it took.
    interrupted <- function(code) {
      sender <- pipe(paste("read go && sleep 0.05 && kill -INT", Sys.getpid()), "w")
      on.exit(close(sender))
      start <- proc.time()
      finished <- FALSE
      tryCatch(
        {
          writeLines("go", sender)
          flush(sender)
          code
          finished <- TRUE
          Sys.sleep(60) # so that a late signal does not reach the next job
        },
        interrupt = identity
      )
      stopifnot(!finished)
      sum((proc.time() - start)[1:2])
    }

    library(samedraw)
    sdraw_set_threads(1)
    sigma <- diag(2500) + 1
    chains <- sdraw_chains(1:1000)
    pcg32 <- sdraw_pcg32(1)
    endless <- with_sdraw_seed(1, sdraw_endless(sdraw_rbeta, 0.5, 0.5))
    sdraw_set_seed(1)
    jobs <- expression(
      sdraw_rbeta(5e7, 0.5, 0.5),
      sdraw_rpois(1e8, 50),
      sdraw_rmvnorm(2000, sigma = sigma),
      sdraw_permutation(1e8),
      sdraw_sample_int(2e7, n = 1e12, replace = FALSE),
      sdraw_split_rng_states(2e6),
      sdraw_rbeta(5e4, 0.5, 0.5, rng_state = chains),
      sdraw_bits(5e3, "u64", rng_state = chains),
      sdraw_permutation(1e8, pcg32),
      endless(5e7)
    )
    states <- function() {
      list(format(sdraw_get_rng_state()), as.character(chains), format(pcg32), format(endless))
    }
    run <- function(job) {
      list(name = deparse1(job), seconds = interrupted(eval(job)), after = states())
    }
    list(before = states(), jobs = lapply(jobs, run), following = endless(3))
  })
  expect_length(found$jobs, 10L)
  for (job in found$jobs) {
    expect_lt(job$seconds, 2, label = job$name)
    expect_identical(job$after, found$before, label = job$name)
  }
  expect_identical(found$following, on_threefry(sdraw_rbeta(3, 0.5, 0.5)))
})

test_that("a time limit is still the error that R raised", {
  cut_short <- function(code) {
    setTimeLimit(cpu = 0.02, transient = TRUE)
    on.exit(setTimeLimit())
    code
  }
  expect_refused(cut_short(sdraw_rbeta(1e8, 0.5, 0.5)), "time limit")
})

test_that("a failed allocation leaves the state as it was", {
  found <- in_new_session({
    library(samedraw)
    states <- list(sdraw_rng_state(1), sdraw_pcg32(1), sdraw_chains(1:100))
    before <- lapply(states, as.character)
    items <- double(9e6)
    mem.maxVSize(150)
    jobs <- expression(
      sdraw_runif(1e8, rng_state = states[[1L]]),
      sdraw_split_chains(1e8, states[[1L]]),
      sdraw_sample(8e6, items, rng_state = states[[1L]]), # the indices fit, but not the items
      sdraw_shuffle(items, states[[1L]]),
      sdraw_runif(c(2000, 3000), rng_state = states[[2L]]), # it fits, but not with its transpose
      sdraw_rpois(5e4, 1e12, rng_state = states[[3L]]) # integers fit, but not the doubles
    )
    messages <- vapply(jobs, function(job) tryCatch(class(eval(job)), error = conditionMessage), "")
    list(messages, identical(lapply(states, as.character), before))
  })
  expect_match(found[[1L]], "memory")
  expect_true(found[[2L]])
})

test_that("a failure after the values are drawn leaves the state as it was", {
  registerS3method("[", "test_broken", function(x, i) stop("on purpose"))
  broken <- structure(1:3, class = "test_broken")
  expect_refused(sdraw_sample(2, broken), "on purpose")
  expect_refused(sdraw_sample(2, broken, replace = FALSE), "on purpose")
  expect_refused(sdraw_shuffle(broken), "on purpose")
  chains <- sdraw_chains(1:3)
  expect_error(sdraw_sample(2, broken, rng_state = chains[c(1, 1, 3)]), "on purpose")
  expect_error(sdraw_rpois(1, 1e18, rng_state = chains), "beyond 2^53", fixed = TRUE)
  expect_identical(counter_of(chains), c(0, 0, 0))
})

test_that("a state that moves during a call is not moved back", {
  registerS3method("[", "test_drawing", function(x, i) sdraw_rnorm(1))
  sdraw_set_seed(1)
  expect_error(sdraw_shuffle(structure(1:3, class = "test_drawing")), "changed while")
  expect_identical(counter_of(sdraw_get_rng_state()), 2)
  expect_error(on_pcg32(sdraw_shuffle(structure(1:3, class = "test_drawing"))), "changed while")
})
