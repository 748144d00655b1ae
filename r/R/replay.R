# The numbers that NumPy, Python, R and PyTorch give for a seed.

# Saved replays must open in every later release: keep this layout and this class.
new_replay <- function(stream, multiprocessors = 0, threads = 0) {
  replay <- structure(list2env(list(stream = stream), parent = emptyenv()), class = "sdraw_replay")
  has_card <- !identical(c(multiprocessors, threads) == 0, c(TRUE, TRUE))
  if (has_card) .Call(C_replay_card, replay, multiprocessors, threads) else replay
}

sdraw_replay <- function(original, seed, multiprocessors = 0, threads_per_multiprocessor = 0) {
  stream <- .Call(C_replay_seed, original, unlist(seed), is.list(seed))
  new_replay(stream, multiprocessors, threads_per_multiprocessor)
}

sdraw_load_replay <- function(original, state, spare = NULL, multiprocessors = 0,
                              threads_per_multiprocessor = 0) {
  state <- if (is.raw(state)) as.integer(state) else bare_numbers(state, "state")
  stream <- .Call(C_replay_load, original, state, spare)
  new_replay(stream, multiprocessors, threads_per_multiprocessor)
}

sdraw_parse_replay <- function(text) new_replay(.Call(C_replay_parse, one_text(text)))

as.character.sdraw_replay <- function(x, ...) .Call(C_replay_text, x)

format.sdraw_replay <- function(x, ...) {
  paste("<sdraw_replay>", strsplit(as.character(x), ":", fixed = TRUE)[[1L]][[2L]])
}

sdraw_replay_random <- function(replay, n, dtype = NULL) {
  .Call(C_replay_reals, replay, "random", n, NULL, NULL, dtype)
}

sdraw_replay_uniform <- function(replay, n, low = 0, high = 1, dtype = NULL) {
  .Call(C_replay_reals, replay, "uniform", n, low, high, dtype)
}

sdraw_replay_normal <- function(replay, n, loc = 0, scale = 1, dtype = NULL) {
  .Call(C_replay_reals, replay, "normal", n, loc, scale, dtype)
}

sdraw_replay_integers <- function(replay, n, low, high) {
  .Call(C_replay_integers, replay, n, low, high)
}

sdraw_replay_permutation <- function(replay, n) .Call(C_replay_permutation, replay, n)

sdraw_replay_shuffle <- function(replay, x) {
  if (length(dim(x)) > 2L) {
    refuse_argument("x", "must be a vector, a list, a matrix or a data frame")
  }
  order <- sdraw_replay_permutation(replay, NROW(x))
  if (length(dim(x)) == 2L) x[order, , drop = FALSE] else x[order]
}

sdraw_replay_choice <- function(replay, n, size, replace = TRUE, prob = NULL) {
  .Call(C_replay_choice, replay, n, size, replace, bare_numbers(prob, "prob"))
}
