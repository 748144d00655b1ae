# What all samplers share: from their arguments to a request, and from that to values.

# Reverses all of an array's `rank` axes but the first `own`.
reverse_axes <- function(x, rank, own = 0L) {
  if (!has_axes(x)) {
    return(x)
  }
  padded <- array(x, c(axes_of(x), rep(1L, own + rank - length(axes_of(x)))))
  aperm(padded, c(seq_len(own), own + rev(seq_len(rank))))
}

# The C code fills column-major, so a row-major draw is the transpose of the transposed request.
transposed <- function(request) {
  rank <- length(request$shape)
  request$shape <- rev(request$shape)
  request$params <- lapply(request$params, reverse_axes, rank)
  request$table <- lapply(request$table, reverse_axes, rank, own = 1L)
  request$row_major <- TRUE
  request
}

# `[` drops a class that has no method for it, as integer64 has none until bit64 is loaded. Only a
# class that describes the whole vector is meant to go.
with_class_of <- function(x, items) {
  is_lost <- is.object(x) && is.atomic(x) && !is.object(items)
  if (is_lost && !inherits(x, c("dist", "table", "ts"))) {
    kept <- setdiff(names(attributes(x)), c("names", "dim", "dimnames"))
    attributes(items)[kept] <- attributes(x)[kept]
  }
  items
}

items_at <- function(x, indices) {
  items <- with_class_of(x, x[as.vector(indices)])
  if (is.array(indices)) {
    if (inherits(items, "POSIXlt")) {
      items <- as.POSIXct(items) # a list of fields cannot have axes
    }
    dim(items) <- dim(indices)
  }
  items
}

# The user's values for the library's: items for indices, and `labels` on the first axis.
dressed <- function(values, request, labels = request$labels) {
  if (!is.null(labels)) {
    if (is.array(values)) rownames(values) <- labels else names(values) <- labels
  }
  if (is.null(request$population)) values else items_at(request$population, values)
}

is_dressed <- function(request) !is.null(request$labels) || !is.null(request$population)

# The C code calls `finish` before it moves the state, so a failure there loses nothing.
read_whole <- function(request, rng_state) {
  check_array_shape(request$shape)
  finish <- if (request$row_major || is_dressed(request)) {
    function(values) dressed(if (request$row_major) aperm(values) else values, request)
  }
  .Call(C_sample, request, rng_state, finish)
}

# `kind` and `method` name a row of the library's catalog, and `params` are in its order. `shape` is
# from whole_shape(). `offset` is added to whole numbers. Lazy and endless draws save the request,
# so later releases must be able to read it.
draw <- function(kind, shape, params, dtype, rng_state, method = NULL, table = list(), offset = 0L,
                 labels = NULL, population = NULL, per_vector = FALSE) {
  params <- bare_params(params)
  given_ranks <- NULL # for the index in an error
  if (length(table) > 0L || any(lengths(params) != 1L)) {
    given_ranks <- lengths(lapply(c(params, table), dim))
    lay <- if (per_vector) line_up_with_vectors else line_up
    params <- Map(lay, params, names(params), list(shape))
  }
  request <- list(
    kind = kind, method = method, shape = shape, params = params, table = table, dtype = dtype,
    offset = offset, row_major = FALSE, labels = labels, population = population,
    given_ranks = given_ranks, per_vector = per_vector
  )
  read <- read_whole
  if (inherits(rng_state, "sdraw_deferred")) {
    read <- rng_state$read
    rng_state <- rng_state$rng_state
  }
  by_rows <- length(shape) > 1L &&
    inherits(if (is.null(rng_state)) innermost_scope()$state else rng_state, "sdraw_pcg32")
  read(if (by_rows) transposed(request) else request, rng_state)
}

# The C code calls this for the draws that it cannot make alone.
draw_elementwise <- function(kind, method, shape, params, dtype, rng_state, offset) {
  draw(kind, whole_shape(shape, rng_state), params, dtype, rng_state, method, offset = offset)
}

# Runs a sampler as far as its request, which goes to `read` in place of read_whole().
deferred <- function(read, sampler, rng_state) {
  if (!is.function(sampler)) {
    refuse_argument("sampler", "must be a function, such as sdraw_rnorm")
  }
  if (is_chains(rng_state)) {
    refuse_argument("rng_state", "must be one state here, not chains: use chains[[i]]")
  }
  structure(list(read = read, rng_state = rng_state), class = "sdraw_deferred")
}
