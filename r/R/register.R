# ARS as base R's own generator. R keeps its kinds in .Random.seed, and reads them at every call.

# `before` has the kinds to go back to, while we are registered.
registration <- list2env(list(before = NULL, is_offered = FALSE), parent = emptyenv())

# True if R would now find our generator.
offer_to_base_r <- function(is_offered) {
  registration$is_offered <- is_offered
  .Call(C_offer_to_base_r, is_offered)
}

base_seed <- function() get0(".Random.seed", globalenv(), inherits = FALSE)

set_base_seed <- function(seed) {
  if (!is.null(seed)) {
    assign(".Random.seed", seed, envir = globalenv())
  } else if (!is.null(base_seed())) {
    rm(".Random.seed", envir = globalenv())
  }
}

# The kinds, as ?Random encodes them, and then the eight words of src/base_r.c.
is_our_seed <- function(seed) is.integer(seed) && length(seed) == 9L && seed[[1L]] %% 100L %in% 5L

# Makes R's uniforms ours. A stream of ours that is already in .Random.seed goes on, though R would
# discard it at the first look in a process where it has not yet found our functions. Returns the
# kinds to go back to.
take_over <- function() {
  offer_to_base_r(FALSE)
  others_have_normals <- is.loaded("user_norm_rand")
  if (!offer_to_base_r(TRUE)) {
    offer_to_base_r(FALSE)
    refuse(
      "a package that was loaded after samedraw also supplies a generator, and R would take that ",
      "one: load samedraw last"
    )
  }
  saved <- if (is_our_seed(base_seed())) base_seed()
  if (!is.null(saved)) {
    set_base_seed(NULL)
  }
  before <- RNGkind("user-supplied")[1:2]
  is_foreign <- before == "user-supplied" & c(is.null(saved), others_have_normals)
  # R looks for our normals only here, and would call a null pointer for a seed that names them.
  if (!is_foreign[[2L]]) {
    seed <- base_seed()
    RNGkind(normal.kind = "user-supplied")
    set_base_seed(seed)
  }
  if (!is.null(saved)) {
    set_base_seed(saved)
  }
  RNGkind() # so that R reads the kinds now, in case the seed is then removed
  replace(before, before == "user-supplied" & !is_foreign, "default")
}

sdraw_register <- function(normals = FALSE) {
  one_flag(normals, "normals")
  before <- take_over()
  if (is.null(registration$before)) {
    registration$before <- before
  }
  if (normals) {
    RNGkind(normal.kind = "user-supplied")
  }
  invisible(NULL)
}

# Without a seed, R would look for the generator in use, which may be about to be hidden.
ensure_base_seed <- function() if (is.null(base_seed())) set.seed(NULL)

sdraw_unregister <- function() {
  if (!is.null(registration$before)) {
    ensure_base_seed()
    offer_to_base_r(FALSE)
    RNGkind(registration$before[[1L]], registration$before[[2L]])
    registration$before <- NULL
  }
  invisible(NULL)
}

# The C code does the same if only the library is unloaded.
.onUnload <- function(libpath) sdraw_unregister()

# ---- A state under base R's generator, for a scope ----

# Returns the function that undoes what the scope will do to base R.
base_rng_restorer <- function() {
  had_seed <- !is.null(base_seed())
  ensure_base_seed()
  seed <- base_seed()
  if (!is_our_seed(seed) && RNGkind()[[1L]] == "user-supplied") {
    refuse("another package supplies R's generator, and its stream could not be put back")
  }
  outside <- as.list(registration)
  function() {
    registration$before <- outside$before
    offer_to_base_r(outside$is_offered)
    set_base_seed(seed)
    RNGkind()
    set_base_seed(if (had_seed) seed)
  }
}

open_base_rng_scope <- function(rng_state, envir) {
  force(envir)
  .Call(C_base_r_seed, rng_state, function(words) {
    do.call(on.exit, list(as.call(list(base_rng_restorer())), TRUE, FALSE), envir = envir)
    take_over()
    RNGkind(normal.kind = "Inversion", sample.kind = "Rejection")
    set_base_seed(c(base_seed()[[1L]], words))
  })
  invisible(NULL)
}

local_sdraw_base_rng <- function(rng_state, envir = parent.frame()) {
  open_base_rng_scope(rng_state, running_frame(envir))
}

with_sdraw_base_rng <- function(rng_state, code) {
  open_base_rng_scope(rng_state, environment())
  code
}
