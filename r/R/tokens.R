# A language model's next token, from its logits.

check_requests <- function(logits, states) {
  if (length(dim(logits)) > 2L) {
    refuse_argument("logits", "must be a vector, or a matrix with a column for each request")
  }
  count <- if (is_chains(states) || is.list(states)) length(states) else 1L
  if (NCOL(logits) != count) {
    refuse_argument(
      "logits", "has ", NCOL(logits), " columns, but rng_state has ", count,
      " states: each request is a column, and needs a state of its own"
    )
  }
}

one_flag <- function(x, name) {
  if (!isTRUE(x) && !isFALSE(x)) {
    refuse_argument(name, "must be TRUE or FALSE")
  }
  x
}

or_default <- function(setting, default) if (is.null(setting)) default else setting

sdraw_sample_logits <- function(logits, temperature = 1, top_k = 0, top_p = 1, min_p = 0,
                                rng_state = NULL, logprobs = FALSE, statuses = FALSE) {
  is_listed <- is.list(rng_state) && !is.object(rng_state)
  if (is_listed && anyDuplicated(lapply(rng_state, check_state)) > 0L) {
    refuse_argument("rng_state", "lists a state twice, but each request needs one of its own")
  }
  check_requests(logits, if (is_listed || is_chains(rng_state)) rng_state)
  params <- bare_params(list(
    logits = logits, temperature = or_default(temperature, 1), top_k = or_default(top_k, 0),
    top_p = or_default(top_p, 1), min_p = or_default(min_p, 0)
  ))
  .Call(
    C_sample_logits, params, if (is_listed) rng_state else list(rng_state),
    one_flag(logprobs, "logprobs"), one_flag(statuses, "statuses")
  )
}
