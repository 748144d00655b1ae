# Samplers of indices, which start at 1, and of items.

# ---- Base R's order of arguments, which is the reverse of ours ----

# R matches the start of a name too.
names_neither <- function(call, envir, population) {
  given <- as.character(names(spelled_out(call, envir)))
  !any(given == population | (nzchar(given) & startsWith("shape", given)))
}

# `call` gave the first two arguments by position.
refuse_order <- function(name, population, call, envir) {
  call <- spelled_out(call, envir)
  by_position <- if (is.null(names(call))) call[-1L] else call[-1L][!nzchar(names(call)[-1L])]
  shown <- vapply(as.list(by_position)[1:2], deparse, "", nlines = 1L)
  written <- function(order) {
    paste0(name, "(", shown[[order[[1L]]]], ", ", population, " = ", shown[[order[[2L]]]], ")")
  }
  refuse(
    "the size comes first here, and second in base R, so name ", population, ": write ",
    written(2:1), " for base R's order, or ", written(1:2), " for ours. Unlike base R, these ",
    "sample with replacement unless replace = FALSE",
    parameter = population
  )
}

is_one_number <- function(x) is.numeric(x) && length(x) == 1L && !is.object(x) && !is.na(x)

# Whether sample.int(first, second, replace, prob) would be valid, and mean something else.
suits_sample_int <- function(first, second, replace, prob) {
  is_one_number(first) && is_one_number(second) &&
    all(first >= 1, first != second, !isFALSE(replace) | second <= first) &&
    (is.null(prob) || NROW(prob) == first)
}

# ---- Sampling ----

sample_distinct <- function(shape, n, prob, dtype, rng_state, population) {
  check_array_shape(shape)
  if (!is_chains(rng_state) && prod(shape) > as.double(n)) {
    refuse("cannot take ", show_sizes(shape), " of ", plain_digits(n), " items without replacement")
  }
  prob <- bare_numbers(prob, "prob")
  .Call(C_distinct, prod(shape), n, prob, dtype, rng_state, function(indices) {
    if (length(shape) > 1L) {
      dim(indices) <- shape
    }
    if (is.null(population)) indices else items_at(population, indices)
  })
}

sample_indices <- function(shape, n, replace, prob, dtype, rng_state, population = NULL) {
  one <- .Call(C_sample_one, shape, n, replace, prob, dtype, rng_state, population)
  if (!is.null(one)) {
    return(one)
  }
  shape <- whole_shape(shape, rng_state)
  if (!is.null(prob) && NROW(prob) != as.double(n)) {
    refuse_argument(
      "prob", "must have a weight for each of the ", plain_digits(n), " items, not ", NROW(prob)
    )
  }
  if (as.double(n) == 0) {
    if (prod(shape) > 0) {
      refuse("there are no items to sample from")
    }
    n <- 1
    prob <- NULL
  }
  if (isFALSE(replace)) {
    sample_distinct(shape, n, prob, dtype, rng_state, population)
  } else if (!isTRUE(replace)) {
    refuse_argument("replace", "must be TRUE or FALSE")
  } else if (is.null(prob)) {
    draw("integers", shape, list(min = 1, n = n), dtype, rng_state, "endpoint",
      population = population
    )
  } else {
    table <- check_table(list(prob = prob), shape)
    draw("choice", shape, list(), dtype, rng_state, "weighted", table, 1L, population = population)
  }
}

sdraw_sample_int <- function(shape, n, replace = TRUE, prob = NULL, dtype = NULL,
                             rng_state = NULL) {
  if (missing(n)) {
    refuse_argument("n", "is missing: for base R's sample.int(n), write sdraw_permutation(n)")
  }
  is_ambiguous <- !any(names(sys.call()) == "n") && suits_sample_int(shape, n, replace, prob) &&
    names_neither(sys.call(), parent.frame(), "n")
  if (is_ambiguous) {
    refuse_order("sdraw_sample_int", "n", sys.call(), parent.frame())
  }
  n <- .Call(C_count, n, "n")
  if (is.null(prob) && identical(replace, TRUE) && as.double(n) > 0) {
    return(.Call(C_draw, "integers", "endpoint", shape, list(min = 1, n = n), dtype, rng_state, 0L))
  }
  sample_indices(shape, n, replace, prob, dtype, rng_state)
}

has_items <- function(x) !is.null(x) && (is.atomic(x) || is.list(x))

sdraw_sample <- function(shape, x, replace = TRUE, prob = NULL, rng_state = NULL) {
  if (missing(x)) {
    refuse_argument("x", "is missing: for base R's sample(x), write sdraw_shuffle(x)")
  }
  is_size <- length(shape) > 0L && is_one_number(x) && x >= 0
  if (is_size && names_neither(sys.call(), parent.frame(), "x")) {
    refuse_order("sdraw_sample", "x", sys.call(), parent.frame())
  }
  if (!has_items(x) || is.data.frame(x)) {
    refuse_argument("x", "must be a vector or a list; for rows, index with sdraw_sample_int()")
  }
  sample_indices(shape, length(x), replace, prob, NULL, rng_state, population = x)
}

sdraw_rcategorical <- function(shape, logits, dtype = NULL, rng_state = NULL, n) {
  if (!missing(n)) {
    return(call_with_shape("n", n))
  }
  shape <- whole_shape(shape, rng_state)
  table <- check_table(list(logits = logits), shape)
  draw("categorical", shape, list(), dtype, rng_state, table = table, offset = 1L)
}

sdraw_permuted_index <- function(shape, n, dtype = NULL, rng_state = NULL) {
  if (length(n) == 1L) {
    n <- as.double(.Call(C_count, n, "n"))
    n <- if (n == 0 && any(.Call(C_shape, shape) == 0)) 1 else n # none of no items is no error
  }
  .Call(C_draw, "permuted_index", NULL, shape, list(n = n), dtype, rng_state, 1L)
}

# ---- Shuffling ----

sdraw_permutation <- function(n, rng_state = NULL) .Call(C_permutation, n, rng_state, NULL)

sdraw_shuffle <- function(x, rng_state = NULL) {
  if (!has_items(x) || length(dim(x)) > 2L) {
    refuse_argument("x", "must be a vector, a list, a matrix or a data frame")
  }
  .Call(C_permutation, NROW(x), rng_state, function(order) {
    if (length(dim(x)) == 2L) with_class_of(x, x[order, , drop = FALSE]) else items_at(x, order)
  })
}
