# An endless draw is a function whose environment holds a request, the state that it started from,
# and a position. Its `reader` is a pointer, which saving loses and the next call makes again.

sdraw_endless <- function(sampler, ..., rng_state = NULL) {
  rng_state <- deferred(new_endless, sampler, rng_state)
  sampler(integer(), ..., rng_state = rng_state)
}

# Saved draws must run in every later release: keep this function's body, and its entry point.
endless_function <- function(draw) {
  force(draw)
  structure(function(n = NULL) .Call(C_next_values, draw, n), class = "sdraw_endless")
}

new_endless <- function(request, rng_state) {
  as_borrowed <- function(x) if (is.integer(x) || is.logical(x)) x + 0 else x
  request$params <- lapply(request$params, as_borrowed)
  fields <- list(request = request, position = 0, is_dressed = is_dressed(request))
  draw <- list2env(c(fields, starting_point(rng_state)), parent = emptyenv())
  endless <- endless_function(draw)
  .Call(C_endless, request, rng_state, draw)
  endless
}

# The C code calls these two.
resume_endless <- function(draw) .Call(C_endless, draw$request, start_of(draw), draw)

dress_next <- function(values, draw) dressed(values, draw$request)

format.sdraw_endless <- function(x, ...) {
  draw <- environment(x)$draw
  paste0("<sdraw_endless> ", draw$request$kind, ", after ", plain_digits(draw$position), " values")
}
