# The R package against C, dqrng and base R, on one thread. From the repository's root:
#   R_LIBS=build/r Rscript bench/r.R path/to/libsamedraw.a
# Times are the thread's CPU time, allocation included: the best of interleaved rounds.
invisible(loadNamespace("dqrng")) # first, since it too can supply R's generator
library(samedraw)

load_baseline <- function(archive) {
  source <- file.path(tempdir(), "baseline.c")
  file.copy("bench/r_baseline.c", source)
  Sys.setenv(
    PKG_CPPFLAGS = paste0("-I", shQuote(normalizePath("include"))),
    PKG_LIBS = paste(shQuote(normalizePath(archive, mustWork = TRUE)), "-pthread -lm")
  )
  stopifnot(tools::Rcmd(c("SHLIB", shQuote(source)), stdout = FALSE) == 0L)
  dyn.load(sub("c$", "so", source))
}

baseline <- load_baseline(commandArgs(trailingOnly = TRUE)[[1L]])

seconds <- function(code) {
  gc(full = FALSE)
  start <- .Call(baseline$thread_seconds)
  eval(code, globalenv())
  .Call(baseline$thread_seconds) - start
}

compare <- function(ours, peer, count = n) {
  codes <- c(substitute(ours), substitute(peer))
  best <- apply(replicate(9L, vapply(codes, seconds, 0)), 1L, min) / count * 1e9
  cat(sprintf(
    "| `%s` | %.2f | `%s` | %.2f | %.2f |\n",
    deparse1(codes[[1L]]), best[[1L]], deparse1(codes[[2L]]), best[[2L]], best[[2L]] / best[[1L]]
  ))
}

c_fill <- function(sampler) .Call(baseline$fill_f64, sampler, n)

c_chains <- function(sampler) .Call(baseline$fill_chains, sampler, length(chains))

one_at_a_time <- function(sampler, ...) for (i in seq_len(calls)) sampler(1L, ...)

next_values <- function(endless) for (i in seq_len(calls)) endless()

registered <- function(code) {
  sdraw_register(normals = TRUE)
  on.exit(sdraw_unregister())
  code
}

n <- 1e7
ars <- sdraw_default_rng(1)
calls <- 3e4
sdraw_set_threads(1)
sdraw_set_seed(1)
stopifnot(identical(c_fill("normal"), sdraw_rnorm(n)))
rng <- sdraw_rng_state(1)
chains <- sdraw_chains(seq_len(1e6) - 1)
noise <- sdraw_lazy(sdraw_rnorm, c(1e6, 1e6), method = "inversion")
endless <- sdraw_endless(sdraw_rexp)

cat(sprintf(
  "%s, dqrng %s, %s, n = %g\n\n", R.version.string, packageVersion("dqrng"), sdraw_info()$isa, n
))
cat("| samedraw | ns a value | Peer | ns a value | Speed-up |\n")
cat("|---|---|---|---|---|\n")
compare(sdraw_runif(n), c_fill("uniform"))
compare(sdraw_rnorm(n), c_fill("normal"))
compare(sdraw_rnorm(n, dtype = "f32"), dqrng::dqrnorm(n))
compare(sdraw_rnorm(n), dqrng::dqrnorm(n))
compare(sdraw_runif(n), dqrng::dqrunif(n))
compare(sdraw_rnorm(n), rnorm(n))
compare(sdraw_rnorm(1, rng_state = chains), c_chains("normal"), count = length(chains))
compare(noise[1:1e4, 1:1e3], sdraw_rnorm(n, method = "inversion"))
compare(one_at_a_time(sdraw_rnorm), one_at_a_time(rnorm), count = calls)
compare(one_at_a_time(sdraw_rnorm, rng_state = rng), one_at_a_time(rnorm), count = calls)
compare(one_at_a_time(sdraw_rexp, 2), one_at_a_time(rexp, 2), count = calls)
compare(one_at_a_time(sdraw_rpois, 5), one_at_a_time(rpois, 5), count = calls)
compare(
  one_at_a_time(sdraw_sample, letters, prob = 1:26),
  for (i in seq_len(calls)) sample(letters, 1L, prob = 1:26),
  count = calls
)
compare(next_values(endless), one_at_a_time(rexp), count = calls)
compare(sdraw_rnorm(n, rng_state = ars), dqrng::dqrnorm(n))
compare(registered(rnorm(n)), rnorm(n))
compare(registered(runif(n)), runif(n))
replayed <- sdraw_replay("r", 1)
compare(sdraw_replay_random(replayed, 1e6), runif(1e6), count = 1e6)
compare(sdraw_replay_normal(replayed, 1e6), rnorm(1e6), count = 1e6)
