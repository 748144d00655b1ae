# A key is JAX's key data, high word first. Doubles hold the words, because 0x80000000 is NA as an
# integer.

sdraw_wrap_key_data <- function(words) {
  if (length(words) != 2L || !are_whole(words, 0, 2^32 - 1)) {
    refuse_argument("words", "must be two whole numbers from 0 to 2^32-1")
  }
  structure(as.double(words), class = "sdraw_key")
}

sdraw_key <- function(seed) .Call(C_key, seed)

sdraw_fresh_key <- function(rng_state = NULL) .Call(C_fresh_key, rng_state)

sdraw_fold_in <- function(key, data) .Call(C_fold_in, key, data)

sdraw_split_key <- function(n, key) .Call(C_split_key, n, key)

format.sdraw_key <- function(x, ...) {
  words <- unclass(x)
  paste0("<sdraw_key> 0x", paste(sprintf("%04x%04x", words %/% 2^16, words %% 2^16), collapse = ""))
}
