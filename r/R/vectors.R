# Samplers of vectors. The components lie along the first axis, as in stats::rmultinom().

# The names of a parameter's rows, if it has one for each component.
labels_of <- function(x, components) {
  if (NROW(x) == components) if (is.array(x)) rownames(x) else names(x)
}

check_square <- function(x, name) {
  if (!is.array(x) || length(dim(x)) < 2L || nrow(x) != ncol(x)) {
    refuse_argument(name, "must be a square matrix")
  }
}

# The library reads a matrix by rows.
transpose_each <- function(x) aperm(x, c(2L, 1L, seq_along(dim(x))[-(1:2)]))

sdraw_rmvnorm <- function(shape, mean = 0, sigma = diag(NROW(mean)), dtype = NULL,
                          rng_state = NULL, n, factor = NULL) {
  if (!missing(n)) {
    return(call_with_shape("n", n))
  }
  if (!missing(sigma) && !is.null(factor)) {
    refuse("give sigma or factor, not both")
  }
  shape <- whole_shape(shape, rng_state)
  table <- if (is.null(factor)) list(sigma = sigma) else list(factor = factor)
  check_square(table[[1L]], names(table))
  components <- nrow(table[[1L]])
  draw("multivariate_normal", c(components, shape), list(mean = mean), dtype, rng_state,
    method = if (!is.null(factor)) "factor",
    table = lapply(check_table(table, shape, own = 2L), transpose_each),
    labels = labels_of(mean, components)
  )
}

sdraw_cholesky <- function(sigma) {
  check_square(sigma, "sigma")
  transpose_each(.Call(C_cholesky, transpose_each(bare_numbers(sigma, "sigma"))))
}

sdraw_rdirichlet <- function(shape, alpha, dtype = NULL, rng_state = NULL, n) {
  if (!missing(n)) {
    return(call_with_shape("n", n))
  }
  shape <- c(NROW(alpha), whole_shape(shape, rng_state))
  if (length(alpha) == 0L) {
    refuse_argument("alpha", "must have at least one value")
  }
  draw("dirichlet", shape, list(alpha = alpha), dtype, rng_state,
    labels = labels_of(alpha, NROW(alpha))
  )
}

sdraw_rmultinom <- function(shape, size, prob, dtype = NULL, rng_state = NULL, n) {
  if (!missing(n)) {
    return(call_with_shape("n", n))
  }
  shape <- whole_shape(shape, rng_state)
  table <- check_table(list(prob = prob), shape)
  draw("multinomial", c(NROW(prob), shape), list(size = size), dtype, rng_state,
    table = table, labels = labels_of(prob, NROW(prob)), per_vector = TRUE
  )
}

sdraw_rmvhyper <- function(shape, colors, k, dtype = NULL, rng_state = NULL, n) {
  if (!missing(n)) {
    return(call_with_shape("n", n))
  }
  shape <- whole_shape(shape, rng_state)
  table <- check_table(list(colors = colors), shape)
  draw("multivariate_hypergeometric", c(NROW(colors), shape), list(k = k), dtype, rng_state,
    table = table, labels = labels_of(colors, NROW(colors)), per_vector = TRUE
  )
}

sdraw_rsphere <- function(shape, d, dtype = NULL, rng_state = NULL, n) {
  if (!missing(n)) {
    return(call_with_shape("n", n))
  }
  d <- as.double(.Call(C_count, d, "d"))
  if (d == 0) {
    refuse_argument("d", "must be at least 1")
  }
  draw("sphere", c(d, whole_shape(shape, rng_state)), list(), dtype, rng_state)
}
