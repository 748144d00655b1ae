# A lazy draw is a request and the state that it started from: a plain value, to save or send.

sdraw_lazy <- function(sampler, ..., rng_state = NULL) {
  rng_state <- deferred(new_draw, sampler, rng_state)
  sampler(..., rng_state = rng_state)
}

# `start` is a key, or a state's text.
starting_point <- function(rng_state) {
  start <- .Call(C_copy, rng_state)
  if (is.environment(start)) list(start = start$text, dtype = start$dtype) else list(start = start)
}

start_of <- function(x) {
  if (is.character(x$start)) sdraw_parse_rng_state(x$start, x$dtype) else x$start
}

new_draw <- function(request, rng_state) {
  lazy <- structure(c(list(request = request), starting_point(rng_state)), class = "sdraw_draw")
  .Call(C_read_part, request, rng_state, double(), function(none) lazy)
}

# Release 0.1.0 kept the option in the request, where it counted for a key's reals but not PCG32's.
migrated <- function(x) {
  option <- x$request$option
  if (is.null(option)) {
    return(x)
  }
  x <- unclass(x)
  x$request$population <- x$population
  if (is.character(x$start)) {
    x$dtype <- if (startsWith(x$start, "pcg32")) "f64" else option
  } else if (is.null(x$request$dtype) && x$request$kind != "bits") {
    x$request["dtype"] <- list(if (is.double(read_part(x, double()))) option)
  }
  x
}

shape_of <- function(x) if (x$request$row_major) rev(x$request$shape) else x$request$shape

from_zero <- function(index, size) {
  if (!are_whole(index, 1, size)) {
    refuse("an index of this draw must be whole numbers from 1 to ", plain_digits(size))
  }
  as.vector(index) - 1
}

# How far apart neighbours on each of R's axes are in the order of drawing.
fill_strides <- function(x) {
  strides <- strides_of(x$request$shape)
  if (x$request$row_major) rev(strides) else strides
}

read_part <- function(x, part) .Call(C_read_part, x$request, start_of(x), part, NULL)

read_elements <- function(x, index) {
  shape <- shape_of(x)
  if (is.matrix(index) && ncol(index) == length(shape) && length(shape) > 1L) {
    along <- lapply(seq_along(shape), function(axis) from_zero(index[, axis], shape[[axis]]))
  } else if (x$request$row_major) {
    index <- from_zero(index, prod(shape))
    along <- Map(function(stride, size) index %/% stride %% size, strides_of(shape), shape)
  } else {
    slice <- .Call(C_slice, index, prod(shape))
    is_slice <- !is.null(slice) && (slice[[3L]] == 1 || length(shape) == 1L)
    return(read_part(x, if (is_slice) list(slice) else from_zero(index, prod(shape))))
  }
  read_part(x, Reduce(`+`, Map(`*`, along, fill_strides(x))))
}

# Indices with even steps make a box, which the library reads without a list of its positions.
read_crossed <- function(x, indices) {
  slices <- Map(function(index, size) .Call(C_slice, index, size), indices, shape_of(x))
  if (all(lengths(slices) > 0L)) {
    return(if (x$request$row_major) aperm(read_part(x, rev(slices))) else read_part(x, slices))
  }
  offsets <- Map(`*`, Map(from_zero, indices, shape_of(x)), fill_strides(x))
  array(read_part(x, Reduce(function(a, b) outer(a, b, `+`), offsets)), lengths(indices))
}

`[.sdraw_draw` <- function(x, ..., drop = TRUE) {
  x <- migrated(x)
  given <- vapply(as.list(substitute(list(...)))[-1L], function(i) !identical(i, substitute()), NA)
  if (length(given) <= 1L && !any(given)) {
    return(read_whole(x$request, start_of(x)))
  }
  shape <- shape_of(x)
  if (!length(given) %in% c(1L, length(shape))) {
    refuse("this draw takes one index, or one for each axis of ", show_sizes(shape))
  }
  indices <- lapply(seq_along(given), function(axis) {
    if (given[[axis]]) ...elt(axis) else seq_len(shape[[axis]])
  })
  values <- if (length(given) == 1L) read_elements(x, indices[[1L]]) else read_crossed(x, indices)
  labels <- if (length(given) == length(shape)) x$request$labels[indices[[1L]]]
  values <- dressed(values, x$request, labels)
  if (drop) drop(values) else values
}

dim.sdraw_draw <- function(x) if (length(shape_of(x)) > 1L) shape_of(x)

length.sdraw_draw <- function(x) prod(shape_of(x))

format.sdraw_draw <- function(x, ...) {
  paste0("<sdraw_draw> ", x$request$kind, ", ", show_sizes(axes_of(x)))
}
