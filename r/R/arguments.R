# Reading a sampler's arguments: numbers that have a class, shapes, and how parameters line up.

plain_digits <- function(x) format(x, scientific = FALSE, trim = TRUE)

show_sizes <- function(sizes) paste(plain_digits(sizes), collapse = " x ")

are_whole <- function(x, least, most) {
  is.numeric(x) && !inherits(x, "integer64") && !anyNA(x) &&
    all(x >= least & x <= most & x == trunc(x))
}

# ---- Numbers that are more than their data ----

check_meaning <- function(x, name) {
  if (inherits(x, "integer64")) { # bit64 keeps integers in the bits of doubles
    refuse_argument(name, "cannot be an integer64: convert it to a double, or a string of digits")
  }
  if (!is.null(attr(x, "units"))) {
    refuse_argument(name, "has units, which a draw would lose: give it as a plain number")
  }
  if (!(is.numeric(x) || is.logical(x) || inherits(x, c("Date", "POSIXt")))) {
    refuse_argument(name, "must be numeric, not of the class ", class(x)[[1L]])
  }
}

# As in base R, a date counts in days and a time in seconds. Strings are left for the C code.
bare_numbers <- function(x, name) {
  if (!is.object(x)) {
    return(x)
  }
  if (is.character(x)) {
    return(unclass(x))
  }
  check_meaning(x, name)
  structure(as.double(x), dim = dim(x), dimnames = dimnames(x), names = if (!is.array(x)) names(x))
}

bare_params <- function(params) {
  has_class <- FALSE
  for (x in params) has_class <- has_class || is.object(x)
  if (!has_class) {
    return(params)
  }
  if (any(vapply(params, inherits, NA, "Date")) && any(vapply(params, inherits, NA, "POSIXt"))) {
    refuse("a Date counts in days and a time in seconds: convert one of ", toString(names(params)))
  }
  Map(bare_numbers, params, names(params))
}

# ---- The first argument ----

# A call with its `...` spelled out, so that every argument has the name that it was given.
spelled_out <- function(call, envir) match.call(function(...) NULL, call, envir = envir)

# Base R's name for a length stands last in a signature, so it did not take the first place. This
# makes the sampler's call again with that name changed to `shape`. No other argument has been
# evaluated yet.
call_with_shape <- function(name, value) {
  call <- spelled_out(sys.call(-1L), parent.frame(2L))
  if ("shape" %in% names(call)) {
    refuse("give shape or ", name, ", not both")
  }
  if (length(value) != 1L) {
    refuse_argument(
      name, "has ", length(value), " values: write shape = for an array of those dimensions, or ",
      name, " = ", length(value), " for as many values as base R would give"
    )
  }
  call[[1L]] <- sys.function(-1L)
  call[[name]] <- NULL
  call$shape <- value
  eval(call, parent.frame(2L))
}

# Chains add a last axis. As in sapply(), one value of each gives a vector.
whole_shape <- function(shape, rng_state) {
  shape <- .Call(C_shape, shape)
  if (!is_chains(rng_state)) shape else c(if (!identical(shape, 1)) shape, length(rng_state))
}

check_array_shape <- function(shape) {
  if (length(shape) > 1L && any(shape > .Machine$integer.max)) {
    refuse("an axis of an R array is shorter than 2^31, unlike one of ", show_sizes(shape))
  }
}

# ---- Lining up ----

spreads_over <- function(axes, shape) {
  length(axes) <= length(shape) && all(axes == 1 | axes == shape[seq_along(axes)])
}

has_axes <- function(x) length(x) != 1L && is.atomic(x) && !is.null(x)

axes_of <- function(x) if (is.null(dim(x))) length(x) else dim(x)

strides_of <- function(shape) cumprod(c(1, shape))[seq_along(shape)]

# Gives a parameter the leading axes of the draw that it covers.
line_up <- function(x, name, shape) {
  if (!has_axes(x)) {
    return(x)
  }
  axes <- dim(x)
  if (length(axes) < 2L || length(shape) == 1L) {
    covered <- match(length(x), cumprod(shape))
    if (is.na(covered)) {
      allowed <- paste(plain_digits(unique(c(1, cumprod(shape)))), collapse = " or ")
      refuse_argument(name, "must have length ", allowed, ", not ", plain_digits(length(x)))
    }
    axes <- shape[seq_len(covered)]
  } else if (!spreads_over(axes, shape)) {
    refuse_argument(
      name, "is ", show_sizes(axes), ", which does not fit a draw of ", show_sizes(shape)
    )
  }
  dim(x) <- if (length(axes) > 1L) axes
  x
}

# The same for a parameter that has one value for a whole vector, and so skips the first axis.
line_up_with_vectors <- function(x, name, shape) {
  x <- line_up(x, name, shape[-1L])
  if (has_axes(x)) array(x, c(1L, axes_of(x))) else x
}

# A table's first `own` axes describe one distribution, and any others go with the draw's.
check_table <- function(table, shape, own = 1L) {
  table <- bare_params(table)
  axes <- dim(table[[1L]])
  if (!spreads_over(axes[-seq_len(own)], shape)) {
    refuse_argument(
      names(table), "is ", show_sizes(axes), ", which holds ", show_sizes(axes[-seq_len(own)]),
      " distributions and does not fit a draw of ", show_sizes(shape)
    )
  }
  table
}
