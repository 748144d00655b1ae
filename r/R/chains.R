# Chains: many states that draw in one call. Their `store` holds the states' words. A selection
# shares its store, and has `rows` in it. Saved chains must open in every later release: keep this
# layout.

new_store <- function() list2env(list(endian = .Platform$endian), parent = emptyenv())

new_chains <- function(store, dtype, count, rows = NULL) {
  fields <- list(store = store, dtype = dtype, count = count, rows = rows)
  structure(list2env(fields, parent = emptyenv()), class = "sdraw_chains")
}

is_chains <- function(x) inherits(x, "sdraw_chains")

sdraw_chains <- function(seeds, counters = 0, dtype = NULL, engine = "threefry") {
  if (length(counters) == 1L) {
    counters <- rep(counters, length(seeds))
  }
  .Call(C_seed_chains, engine, seeds, counters, dtype)
}

sdraw_split_chains <- function(n, rng_state = NULL) .Call(C_split, n, rng_state, NULL)

sdraw_parse_chains <- function(text, dtype = NULL) .Call(C_parse_chains, one_text(text), dtype)

sdraw_bind_chains <- function(states) {
  classes <- c("sdraw_rng_state", "sdraw_chains")
  if (!is.list(states) || !all(vapply(states, inherits, NA, classes))) {
    refuse_argument("states", "must be a list of states or chains")
  }
  copies <- lapply(states, sdraw_copy_rng_state)
  dtype <- unique(unlist(lapply(copies, function(copy) copy$dtype)))
  if (length(dtype) > 1L) {
    refuse_argument("states", "must all have one dtype, not both f32 and f64")
  }
  sdraw_parse_chains(as.character(unlist(lapply(copies, as.character))), dtype)
}

length.sdraw_chains <- function(x) x$count

as.character.sdraw_chains <- function(x, ...) .Call(C_chain_texts, x)

as.list.sdraw_chains <- function(x, ...) lapply(seq_along(x), function(i) x[[i]])

`[.sdraw_chains` <- function(x, i) {
  if (missing(i)) {
    return(x)
  }
  is_mask <- is.logical(i) && length(i) %in% c(1L, length(x)) && !anyNA(i)
  if (!is_mask && !are_whole(i, 1, length(x)) && !are_whole(i, -length(x), -1)) {
    refuse("chains take indices from 1 to ", plain_digits(length(x)), ", negatives, or a mask")
  }
  rows <- (if (is.null(x$rows)) seq_along(x) else x$rows)[as.vector(i)]
  new_chains(x$store, x$dtype, length(rows), rows)
}

# The text of one chain, to get or set. It is saved with a live state: keep its entry points.
live_text <- function(chain) {
  force(chain)
  function(text) if (missing(text)) .Call(C_chain_texts, chain) else .Call(C_set_chain, chain, text)
}

`[[.sdraw_chains` <- function(x, i) {
  if (is.character(i)) {
    return(NextMethod()) # for tools that look inside an environment
  }
  if (length(i) != 1L || !are_whole(i, 1, length(x))) {
    refuse("one chain takes one index, from 1 to ", plain_digits(length(x)))
  }
  state <- new_state(NULL, x$dtype)
  rm("text", envir = state)
  makeActiveBinding("text", live_text(x[i]), state)
  state
}

format.sdraw_chains <- function(x, ...) {
  paste0("<sdraw_chains> ", plain_digits(length(x)), " of ", x$store$engine, ", ", x$dtype)
}
