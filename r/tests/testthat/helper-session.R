# Runs code in a new R process, where the global state is unset and the package is not loaded.
in_new_session <- function(code, launcher = NULL) {
  script <- withr::local_tempfile()
  result <- withr::local_tempfile()
  writeLines(deparse(call("saveRDS", substitute(code), result)), script)
  withr::local_envvar(R_LIBS = paste(.libPaths(), collapse = ":"), R_TESTS = "")
  command <- c(launcher, file.path(R.home("bin"), "Rscript"), "--vanilla", script)
  status <- system2(command[1L], shQuote(command[-1L]))
  stopifnot(status == 0L)
  readRDS(result)
}

local_cluster <- function(envir = parent.frame()) {
  withr::local_envvar(R_LIBS = paste(.libPaths(), collapse = ":"), R_TESTS = "")
  cluster <- parallel::makePSOCKcluster(1L)
  withr::defer(parallel::stopCluster(cluster), envir)
  cluster
}

# The value of `code` in a forked worker, or its error as a string.
in_worker <- function(code) parallel::mccollect(parallel::mcparallel(code))[[1L]]

on_threefry <- function(code) with_sdraw_seed(1, code)
on_pcg32 <- function(code) with_sdraw_rng_state(sdraw_pcg32(1), code)

counter_of <- function(rng) as.double(paste0("0x", sub(".*:", "", as.character(rng))))

# `code` draws from a scope's state, which an error must leave as it was.
expect_refused <- function(code, message, rng = sdraw_rng_state(1)) {
  before <- as.character(rng)
  testthat::expect_error(with_sdraw_rng_state(rng, code), message, fixed = TRUE)
  testthat::expect_identical(as.character(rng), before)
}
