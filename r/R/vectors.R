# Samplers of vectors. The components lie along the first axis, as in stats::rmultinom().

# The names of a parameter's rows, if it has one for each component.
labels_of <- function(x, components) {
  if (NROW(x) == components) if (is.array(x)) rownames(x) else names(x)
}

sdraw_rmvnorm <- function(shape, mean = 0, sigma = diag(NROW(mean)), dtype = NULL,
                          rng_state = NULL, n) {
  if (!missing(n)) {
    return(call_with_shape("n", n))
  }
  shape <- whole_shape(shape, rng_state)
  if (!is.array(sigma) || length(dim(sigma)) < 2L || nrow(sigma) != ncol(sigma)) {
    refuse_argument("sigma", "must be a square matrix")
  }
  table <- check_table(list(sigma = sigma), shape, own = 2L)
  # The factorisation reads one triangle, so the library must see the matrix that the user does.
  table$sigma <- aperm(table$sigma, c(2L, 1L, seq_along(dim(sigma))[-(1:2)]))
  draw("multivariate_normal", c(nrow(sigma), shape), list(mean = mean), dtype, rng_state,
    table = table, labels = labels_of(mean, nrow(sigma))
  )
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
