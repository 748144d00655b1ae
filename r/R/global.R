# The global state, which the library holds, and the scopes that stand before it.

# `open` lists the scopes, innermost first. A state scope is an environment with a `state`. A seed
# scope has a state's own fields, and `seeded_at_fork`. It and `scopes` itself, for the global
# state, also keep the `option` samedraw.dtype as it was when they were seeded.
scopes <- new.env(parent = emptyenv())
scopes$open <- list()

innermost_scope <- function() if (length(scopes$open) > 0L) scopes$open[[1L]]

innermost_seed_scope <- function() Find(function(scope) is.null(scope$state), scopes$open)

# A forked worker may share base R's stream with its siblings and its parent, and nothing tells
# whether it does. So there the library is left to take its key from the operating system. The C
# code calls this when it has seen no fork, but it may have been loaded in the worker.
key_from_base_r <- function() {
  if (!(isNamespaceLoaded("parallel") && asNamespace("parallel")$isChild())) {
    sdraw_wrap_key_data(floor(stats::runif(2L) * 2^32))
  }
}

sdraw_get_rng_state <- function() .Call(C_get_global, innermost_seed_scope())

sdraw_set_rng_state <- function(rng_state) {
  invisible(.Call(C_set_global, check_state(rng_state), innermost_seed_scope()))
}

sdraw_set_seed <- function(seed, dtype = NULL) sdraw_set_rng_state(sdraw_rng_state(seed, dtype))

new_seed_scope <- function(seed, dtype) {
  scope <- new.env(hash = FALSE, parent = emptyenv())
  .Call(C_set_global, sdraw_rng_state(seed, dtype), scope)
  scope
}

new_state_scope <- function(rng_state) list2env(list(state = check_state(rng_state)))

# Only this scope goes: a `local_` one that was opened inside a `with_` outlives it.
close_scope <- function(scope) {
  scopes$open <- scopes$open[!vapply(scopes$open, identical, NA, scope)]
}

open_scope <- function(scope, envir) {
  do.call(on.exit, list(as.call(list(close_scope, scope)), TRUE, FALSE), envir = envir)
  scopes$open <- c(scope, scopes$open)
  invisible(NULL)
}

# A scope that no function's exit would close would stay open for good.
running_frame <- function(envir) {
  if (identical(envir, globalenv()) || !any(vapply(sys.frames(), identical, NA, envir))) {
    refuse("a local_ scope needs a running function: outside one, use the with_ form")
  }
  envir
}

local_sdraw_seed <- function(seed, envir = parent.frame(), dtype = NULL) {
  open_scope(new_seed_scope(seed, dtype), running_frame(envir))
}

local_sdraw_rng_state <- function(rng_state, envir = parent.frame()) {
  open_scope(new_state_scope(rng_state), running_frame(envir))
}

with_sdraw_seed <- function(seed, code, dtype = NULL) {
  open_scope(new_seed_scope(seed, dtype), environment())
  code
}

with_sdraw_rng_state <- function(rng_state, code) {
  open_scope(new_state_scope(rng_state), environment())
  code
}

.onLoad <- function(libname, pkgname) {
  .Call(C_become_host, topenv(), C_become_host$dll[["path"]])
}

sdraw_set_threads <- function(threads) invisible(.Call(C_set_threads, threads))

sdraw_info <- function() .Call(C_info)
