# Every error is an `sdraw_error`, which says where it arose in R's terms.

# The innermost call of a function that we export, under that function's own name.
running_call <- function() {
  ours <- mget(ls(topenv(), pattern = "sdraw_"), topenv())
  for (frame in rev(seq_len(sys.nframe()))) {
    found <- vapply(ours, identical, NA, sys.function(frame))
    if (any(found)) {
      call <- sys.call(frame)
      call[[1L]] <- as.name(names(ours)[found][[1L]])
      return(call)
    }
  }
}

refuse <- function(..., parameter = NULL, element = NULL) {
  call <- running_call()
  stop(errorCondition(
    paste0(...),
    sampler = if (!is.null(call)) as.character(call[[1L]]),
    parameter = parameter, element = element, class = "sdraw_error", call = call
  ))
}

# `element` is an index from 1, where NA stands for a whole axis.
show_element <- function(parameter, element) {
  if (length(element) == 0L) {
    return(parameter)
  }
  paste0(parameter, "[", toString(ifelse(is.na(element), "", plain_digits(element))), "]")
}

refuse_argument <- function(parameter, ..., element = NULL) {
  refuse(show_element(parameter, element), " ", ..., parameter = parameter, element = element)
}

# The library's axes are R's in reverse, unless the draw is row-major. The `own` axes of one
# distribution come last there, and first here.
in_r_order <- function(axes, own, request) {
  others <- utils::head(axes, length(axes) - own)
  c(utils::tail(axes, own), if (isTRUE(request$row_major)) others else rev(others))
}

element_of <- function(mention, request) {
  if (length(mention$index) == 0L) {
    return(NULL)
  }
  is_table <- isTRUE(mention$place > length(request$params))
  own <- if (is_table) 1L + (request$kind == "multivariate_normal") else 0L
  own <- if (identical(mention$parameter, "cov")) 2L else own # sdraw_cholesky() has no request
  index <- in_r_order(c(mention$index, rep(NA, mention$inner_axes)), own, request)
  is_lined_up <- !is.null(request$given_ranks) && !is.na(mention$place)
  if (is_lined_up) index_as_given(index, mention$place, is_table, request) else index
}

# The index in the argument as it was before it was lined up.
index_as_given <- function(index, place, is_table, request) {
  rank <- request$given_ranks[[place]]
  if (rank > 1L) {
    return(index[seq_len(rank) + (request$per_vector && !is_table)])
  }
  if (is_table || anyNA(index)) {
    return(index[[1L]])
  }
  axes <- in_r_order(rev(axes_of(request$params[[place]])), 0L, request)
  1 + sum((index[seq_along(axes)] - 1) * strides_of(axes))
}

# Sampling without replacement has no request.
name_in_r <- function(mention, request) {
  name <- if (is.na(mention$place)) {
    c(a = "n", p = "prob", u = "p", cov = "sigma")[mention$parameter]
  } else {
    names(c(request$params, request$table))[[mention$place]]
  }
  if (is.na(name)) mention$parameter else unname(name)
}

# The library's message, with each parameter that it mentions put in R's terms. The C code calls it.
refuse_failure <- function(message, prefix_length, mentions, request) {
  parameters <- lapply(mentions, name_in_r, request)
  elements <- lapply(mentions, element_of, request)
  starts <- vapply(mentions, `[[`, 0L, "start")
  for (i in order(starts, decreasing = TRUE)) {
    message <- paste0(
      substr(message, 1L, starts[[i]]), show_element(parameters[[i]], elements[[i]]),
      substring(message, starts[[i]] + mentions[[i]]$length + 1L)
    )
  }
  if (prefix_length > 0L) {
    message <- substring(message, prefix_length + 1L)
  }
  if (endsWith(message, "not nan") || endsWith(message, "not -nan")) {
    message <- paste0(trimws(substr(message, 1L, nchar(message) - 4L)), " NA")
  }
  refuse(message, parameter = unlist(parameters[1L]), element = unlist(elements[1L]))
}
