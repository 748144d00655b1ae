# States of every engine, and their children.

# Saved states must open in every later release: keep this layout and these classes. Those of 0.1.0
# have no `dtype`.
new_state <- function(text, dtype, counts_calls = TRUE) {
  state <- new.env(hash = FALSE, parent = emptyenv())
  state$text <- text
  state$dtype <- dtype
  class(state) <- c(if (!counts_calls) "sdraw_pcg32", "sdraw_rng_state")
  state
}

check_state <- function(rng_state) {
  if (!is.environment(rng_state) || !inherits(rng_state, "sdraw_rng_state")) {
    refuse_argument("rng_state", "must be a state, such as sdraw_default_rng(42)")
  }
  rng_state
}

sdraw_rng_state <- function(seed, dtype = NULL) .Call(C_seed, seed, dtype)

is_name <- function(x) is.character(x) && !inherits(x, "sdraw_id")

sdraw_default_rng <- function(seed = NULL, dtype = NULL) {
  .Call(C_default_rng, if (is_name(seed)) utf8_bytes(seed) else seed, is_name(seed), dtype)
}

# readLines() gives a file as its lines, blank ones too.
one_text <- function(text) {
  if (is.character(text) && !anyNA(text)) paste(text, collapse = "\n") else text
}

sdraw_parse_rng_state <- function(text, dtype = NULL) .Call(C_parse, one_text(text), dtype)

sdraw_copy_rng_state <- function(rng_state) {
  .Call(C_copy, if (is_chains(rng_state)) rng_state else check_state(rng_state))
}

sdraw_split_rng_states <- function(n, rng_state = NULL) {
  .Call(C_split, n, rng_state, function(chains) {
    lapply(as.character(chains), new_state, chains$dtype)
  })
}

sdraw_fork <- function(rng_state = NULL) .Call(C_fork, rng_state)

sdraw_advance <- function(n, rng_state = NULL) {
  .Call(C_advance, n, rng_state)
  invisible(rng_state)
}

sdraw_id <- function(digits) structure(digits, class = "sdraw_id")

# enc2utf8() would spell out bytes that the locale cannot read, and so give another name.
utf8_bytes <- function(names) {
  is_marked <- Encoding(names) != "unknown"
  converted <- iconv(names, "", "UTF-8")
  converted[is.na(converted)] <- names[is.na(converted)]
  converted[is_marked] <- enc2utf8(names[is_marked])
  converted
}

derive_step <- function(parent, step) {
  if (is.factor(step)) {
    step <- as.character(step) # its codes depend on which other rows there are
  }
  if (is.atomic(step) && anyNA(step)) {
    refuse("each step must have no NA, but row ", which.max(is.na(step)), " is one")
  }
  if (!(is.numeric(step) || is.character(step))) {
    refuse("each step must be whole numbers or strings: convert anything else, as with format()")
  }
  .Call(C_derive, parent, if (is_name(step)) utf8_bytes(step) else step, is_name(step))
}

sdraw_derive <- function(rng_state, ...) {
  if (...length() == 0L) {
    refuse("sdraw_derive() needs at least one step: a whole number or a name")
  }
  for (step in list(...)) {
    rng_state <- derive_step(rng_state, step)
  }
  rng_state
}

sdraw_pcg32 <- function(seed, seq = 54, dtype = NULL) .Call(C_pcg32, seed, seq, dtype)

sdraw_pcg32_stream <- function(seed, purpose, dtype = NULL) {
  .Call(C_pcg32_stream, seed, purpose, dtype)
}

sdraw_pcg32_child_seed <- function(seed, purpose) .Call(C_pcg32_child_seed, seed, purpose)

text_fields <- function(text) strsplit(text, ":", fixed = TRUE)[[1L]][-1L]

as.character.sdraw_rng_state <- function(x, ...) x$text

unusual_dtype <- function(x) if (identical(x$dtype, "f32")) ", f32" else ""

format.sdraw_rng_state <- function(x, ...) {
  fields <- text_fields(x$text)
  sprintf("<sdraw_rng_state> key 0x%s, counter 0x%s%s", fields[1L], fields[2L], unusual_dtype(x))
}

format.sdraw_pcg32 <- function(x, ...) {
  fields <- text_fields(x$text)
  spare <- if (fields[[3L]] == "-") "no spare" else paste0("spare 0x", fields[[3L]])
  sprintf(
    "<sdraw_pcg32> state 0x%s, inc 0x%s, %s%s", fields[1L], fields[2L], spare, unusual_dtype(x)
  )
}

print_formatted <- function(x, ...) {
  writeLines(format(x))
  invisible(x)
}
