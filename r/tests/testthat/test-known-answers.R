# Every case of the project's known-answer file, through the exported functions.
skip_if_not_installed("digest")

items_of <- function(field) if (field == "-") character() else strsplit(field, ",")[[1L]]

# Integers stay as digits, and an array has the file's axes in reverse.
params_of <- function(field) {
  parts <- strsplit(if (field == "-") character() else strsplit(field, " ")[[1L]], ":")
  params <- lapply(parts, function(part) {
    items <- items_of(part[[4L]])
    if (part[[2L]] == "f64") {
      items <- readBin(raw_of_hex(items), "double", length(items), endian = "big")
    }
    if (part[[3L]] == "-") items else array(items, rev(as.double(items_of(part[[3L]]))))
  })
  stats::setNames(params, vapply(parts, `[[`, "", 1L))
}

as_reals <- function(x) `storage.mode<-`(x, "double")

source_of <- function(text) {
  if (!startsWith(text, "key:")) {
    return(sdraw_parse_rng_state(text))
  }
  sdraw_wrap_key_data(colSums(matrix(as.integer(raw_of_hex(substring(text, 5L))), 4L) * 256^(3:0)))
}

text_of <- function(source) {
  if (is.environment(source)) as.character(source) else sub(".*0x", "key:", format(source))
}

key_bytes <- function(children) {
  keys <- vapply(children, function(child) strsplit(text_of(child), ":")[[1L]][[2L]], "")
  matrix(as.integer(raw_of_hex(keys)), 8L)[8:1, , drop = FALSE]
}

one_less <- function(x) {
  digits <- if (is.character(x)) x else sprintf("%.0f", x)
  split <- pmax(nchar(digits) - 12L, 0L)
  tail <- as.double(substring(digits, split + 1L))
  tail <- tail + ifelse(split > 0L & startsWith(digits, "-"), 1, -1)
  tail <- sprintf(ifelse(split > 0L, "%012.0f", "%.0f"), tail)
  `dim<-`(paste0(substring(digits, 1L, split), tail), dim(x))
}

# R's function, and its names for the catalog's parameters where they differ.
samplers <- list(
  bits = list(sdraw_bits),
  random = list(sdraw_random),
  uniform = list(sdraw_runif, low = "min", high = "max"),
  normal = list(sdraw_rnorm, loc = "mean", scale = "sd"),
  integers = list(sdraw_rdunif, low = "min", high = "max"),
  bernoulli = list(sdraw_rbern, p = "prob"),
  exponential = list(sdraw_rexp),
  gamma = list(sdraw_rgamma),
  loggamma = list(sdraw_rloggamma),
  beta = list(sdraw_rbeta, a = "shape1", b = "shape2"),
  chisquare = list(sdraw_rchisq),
  standard_t = list(sdraw_rt),
  f = list(sdraw_rf, dfnum = "df1", dfden = "df2"),
  lognormal = list(sdraw_rlnorm, mean = "meanlog", sigma = "sdlog"),
  truncated_normal = list(sdraw_rtruncnorm, loc = "location"),
  cauchy = list(sdraw_rcauchy, loc = "location"),
  laplace = list(sdraw_rlaplace, loc = "location"),
  logistic = list(sdraw_rlogis, loc = "location"),
  gumbel = list(sdraw_rgumbel, loc = "location"),
  weibull = list(sdraw_rweibull, a = "shape"),
  pareto = list(sdraw_rpareto, a = "shape"),
  rayleigh = list(sdraw_rrayleigh),
  triangular = list(sdraw_rtriangular, left = "min", right = "max"),
  wald = list(sdraw_rwald, scale = "lambda"),
  vonmises = list(sdraw_rvonmises),
  binomial = list(sdraw_rbinom, n = "size", p = "prob"),
  poisson = list(sdraw_rpois, lam = "lambda"),
  geometric = list(sdraw_rgeom, p = "prob"),
  negative_binomial = list(sdraw_rnbinom, n = "size", p = "prob"),
  hypergeometric = list(sdraw_rhyper, ngood = "m", nbad = "n", nsample = "k"),
  zipf = list(sdraw_rzipf, a = "exponent"),
  rademacher = list(sdraw_rrademacher),
  choice = list(sdraw_sample_int, a = "n", p = "prob"),
  categorical = list(sdraw_rcategorical),
  permuted_index = list(sdraw_permuted_index),
  multivariate_normal = list(sdraw_rmvnorm, cov = "sigma"),
  dirichlet = list(sdraw_rdirichlet),
  multinomial = list(sdraw_rmultinom, n = "size", pvals = "prob"),
  sphere = list(sdraw_rsphere),
  power = list(sdraw_rpower),
  noncentral_chisquare = list(sdraw_rncchisq, nonc = "ncp"),
  noncentral_f = list(sdraw_rncf, dfnum = "df1", dfden = "df2", nonc = "ncp"),
  logseries = list(sdraw_rlogseries, p = "prob"),
  multivariate_hypergeometric = list(sdraw_rmvhyper, nsample = "k")
)
vector_samplers <- c(
  "multivariate_normal", "dirichlet", "multinomial", "sphere", "multivariate_hypergeometric"
)

# What turns R's whole numbers into the file's.
offsets <- c(geometric = 1, choice = -1, categorical = -1, permuted_index = -1)

each_transposed <- function(x) aperm(x, c(2L, 1L, seq_along(dim(x))[-(1:2)]))

with_rows <- function(x, rows) array(rep(x, each = rows / NROW(x)), c(rows, dim(x)[-1L]))

# Where R's function takes something other than the catalog's parameters.
adapted <- function(case, p, width) {
  switch(case$name,
    normal = c(p, if (case$method != "-") list(method = case$method)),
    integers = list(
      low = if (is.null(p$low)) 0 else p$low,
      high = if (case$method == "endpoint") p$high else one_less(p$high)
    ),
    poisson = utils::modifyList(list(lam = 1), p),
    choice = if (is.null(p$p)) p else c(p, a = NROW(p$p)),
    multivariate_normal = c(p[names(p) == "mean"], lapply(p[names(p) != "mean"], each_transposed)),
    dirichlet = list(alpha = with_rows(p$alpha, width)),
    multinomial = replace(p, "n", list(as.vector(p$n))),
    multivariate_hypergeometric = replace(p, "nsample", list(as.vector(p$nsample))),
    sphere = list(d = width),
    p
  )
}

# Under PCG32, R's arrays have the file's own axes; a table keeps its distribution on the first.
row_major <- function(x, name, rank) {
  if (is.null(dim(x))) {
    return(x)
  }
  own <- as.integer(name == "logits")
  dim(x) <- c(dim(x), rep(1L, own + rank - length(dim(x))))
  aperm(x, c(seq_len(own), own + rank:1))
}

call_for <- function(case, shape, params) {
  entry <- samplers[[case$name]]
  if (case$name != "integers") params <- lapply(params, as_reals)
  params <- adapted(case, params, shape[length(shape)])
  if (startsWith(case$source, "pcg32")) {
    params <- Map(row_major, params, names(params), length(shape))
  } else {
    shape <- if (case$name %in% vector_samplers) rev(shape)[-1L] else rev(shape)
  }
  renamed <- names(params) %in% names(entry)
  names(params)[renamed] <- unlist(entry[names(params)[renamed]])
  if (case$name == "choice" && length(params$n) > 1L) {
    return(list(sdraw_rdunif, shape, 1, params$n))
  }
  if (case$name == "exponential") {
    return(c(list(exponential_of_scale, shape), params))
  }
  c(list(entry[[1L]], shape), params)
}

# Not every scale is 1 / rate for some double, so these go around sdraw_rexp()'s one division.
exponential_of_scale <- function(shape, scale = 1, dtype, rng_state) {
  if (all(scale > 0) && identical(1 / (1 / scale), scale)) {
    return(sdraw_rexp(shape, 1 / scale, dtype, rng_state))
  }
  draw("exponential", as.double(shape), list(scale = scale), dtype, rng_state)
}

read_lazily <- function(call, options, positions, shape) {
  lazy <- do.call(sdraw_lazy, c(call, options))
  if (length(shape) < 2L || !inherits(options$rng_state, "sdraw_pcg32")) {
    return(lazy[positions])
  }
  lazy[arrayInd(positions, rev(shape))[, rev(seq_along(shape)), drop = FALSE]]
}

read_at_once <- function(call, options, positions, shape) {
  values <- do.call(call[[1L]], c(call[-1L], options))
  if (is.array(values) && inherits(options$rng_state, "sdraw_pcg32")) values <- aperm(values)
  as.vector(values)[positions]
}

sample_case <- function(case, source, shape, params, read) {
  count <- ceiling((case$stop - case$start) / case$step)
  positions <- case$start + 1 + case$step * (seq_len(count) - 1)
  is_whole <- !grepl("f", case$type) && case$name != "bits"
  is_long <- identical(read, read_at_once) && case$step > 1 # too many for strings
  dtype <- if (!is_whole) case$type else if (is_long) "f64" else "string"
  if (case$name == "bernoulli" && !is_whole) dtype <- "f64"
  options <- list(dtype = dtype, rng_state = source)
  values <- read(call_for(case, shape, params), options, positions, shape)
  bytes_of(values, case$type, if (case$name %in% names(offsets)) offsets[[case$name]] else 0)
}

text_of_bytes <- function(bytes) rawToChar(as.raw(as.integer(bytes)))

seeded <- function(case, p) {
  switch(case$method,
    threefry = sdraw_rng_state(p$seed),
    ars = sdraw_default_rng(switch(names(p),
      seed = sdraw_id(p$seed),
      digits = sdraw_id(text_of_bytes(p$digits)),
      name = text_of_bytes(p$name)
    )),
    pcg32 = sdraw_pcg32(p$seed, p$seq),
    stream = sdraw_pcg32_stream(p$seed, p$purpose)
  )
}

derived <- function(source, p) {
  if (!is.null(p[["names"]])) {
    names <- strsplit(text_of_bytes(p$names), "\n", fixed = TRUE, useBytes = TRUE)[[1L]]
    return(as.list(sdraw_derive(source, names)))
  }
  steps <- if (is.null(p$id)) text_of_bytes(p[["name"]]) else lapply(p$id, sdraw_id)
  lapply(steps, sdraw_derive, rng_state = source)
}

# R has no bit source, but one gives the same values as these samplers.
source_bytes <- function(source, type, count) {
  if (type == "u8") {
    return(t(as.vector(bytes_of(sdraw_bits(count, "u64", source), "u64"))[seq_len(count)]))
  }
  bytes_of((if (type == "f64") sdraw_random else sdraw_bits)(count, type, source), type)
}

token_bytes <- function(case, source, count, p) {
  arguments <- c(lapply(p, as.double), rng_state = list(source), logprobs = TRUE)
  results <- replicate(count, unlist(do.call(sdraw_sample_logits, arguments)))
  if (case$type == "f64") {
    return(bytes_of(unname(results["logprob", ]), "f64"))
  }
  bytes_of(results["token", ], "i64", -1)
}

operate <- function(case, source, shape, p) {
  split <- if (is.environment(source)) sdraw_split_rng_states else sdraw_split_key
  shape <- shape[1L] # a wide key has an axis of words
  weights <- if (!is.null(p$weights)) as_reals(p$weights)
  switch(case$name,
    seed = key_bytes(list()),
    advance = key_bytes(list(sdraw_advance(p$n, source))[0L]),
    split = key_bytes(split(shape, source)),
    fork = key_bytes(list(sdraw_fork(source))),
    derive = key_bytes(derived(source, p)),
    cholesky = bytes_of(as.vector(t(sdraw_cholesky(t(as_reals(p$cov))))), "f64"),
    fold_in = key_bytes(list(sdraw_fold_in(source, p$data))),
    bit_source = source_bytes(source, case$type, shape),
    permutation = bytes_of(sdraw_permutation(shape, source), case$type, -1),
    choose_distinct = bytes_of(
      sdraw_sample_int(shape, n = p$population, FALSE, weights, "string", source), case$type, -1
    ),
    sample_logits = token_bytes(case, source, shape, p),
    stop("unknown operation ", case$name)
  )
}

outcome <- function(case, run, ...) {
  params <- params_of(case$params)
  source <- if (case$name == "seed") seeded(case, params) else source_of(case$source)
  bytes <- run(case, source, as.double(items_of(case$shape)), params, ...)
  paste(values_field(bytes), text_of(source))
}

outcomes <- function(case) {
  if (!case$name %in% names(samplers)) {
    return(outcome(case, operate))
  }
  is_sequential <- case$name == "integers" && startsWith(case$source, "pcg32")
  fits_memory <- prod(as.double(items_of(case$shape))) < 2^23
  c(
    if (!is_sequential) outcome(case, sample_case, read_lazily),
    if (is_sequential || fits_memory) outcome(case, sample_case, read_at_once)
  )
}

cases <- utils::read.delim(
  test_path("known_answers.tsv"),
  header = FALSE, quote = "", comment.char = "#",
  col.names = c(
    "source", "name", "method", "type", "shape", "params", "start", "stop", "step",
    "after", "values"
  ),
  colClasses = rep(c("character", "numeric", "character"), c(6L, 3L, 2L))
)
# On ARS no sampler gives a bit source's u32 or f64.
is_unmatched <- cases$name == "bit_source" & cases$type %in% c("u32", "f64")
cases <- cases[!(is_unmatched & startsWith(cases$source, "ars7:")), ]

test_that("the file has cases for every sampler", {
  expect_identical(setdiff(names(samplers), cases$name), character())
})

for (name in unique(cases$name)) {
  test_that(paste(name, "gives the known answers, at once and lazily"), {
    group <- cases[cases$name == name, ]
    found <- lapply(seq_len(nrow(group)), function(i) unique(outcomes(as.list(group[i, ]))))
    expect_identical(found, as.list(paste(group$values, group$after)))
  })
}
