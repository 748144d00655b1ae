local_registration <- function(normals = TRUE, envir = parent.frame()) {
  sdraw_register(normals)
  withr::defer(sdraw_unregister(), envir)
}

test_that("uniforms and normals are the first two draws of the seed's state", {
  local_registration()
  for (seed in c(0L, 42L, -7L, .Machine$integer.max, -.Machine$integer.max)) {
    rng <- sdraw_default_rng(seed)
    set.seed(seed)
    turns <- replicate(700L, c(runif(1L), rnorm(1L)))
    expect_identical(turns[1L, ], sdraw_random(700L, rng_state = rng))
    expect_identical(turns[2L, ], sdraw_rnorm(700L, rng_state = rng))
  }
})

test_that(".Random.seed saves and restores it, and with_seed leaves it", {
  local_registration()
  work <- function() c(runif(3L), rnorm(3L), sample(1e6, 3L), rgamma(3L, 2))
  set.seed(1L)
  first <- work()
  saved <- get(".Random.seed", globalenv())
  second <- work()
  set.seed(2L)
  assign(".Random.seed", saved, globalenv())
  expect_identical(withr::with_seed(1L, work()), first)
  expect_identical(work(), second)
  expect_length(intersect(first, second), 0L)
})

test_that("boot follows the seed", {
  skip_if_not_installed("boot")
  resample <- function() withr::with_seed(1L, boot::boot(1:20, function(x, i) mean(x[i]), 50L)$t)
  usual <- resample()
  local_registration()
  expect_identical(resample(), resample())
  expect_false(identical(resample(), usual))
})

test_that("normals follow another uniform generator, as they do by default", {
  draw <- function() withr::with_seed(1L, rnorm(5L), .rng_kind = "L'Ecuyer-CMRG")
  usual <- draw()
  local_registration()
  expect_identical(draw(), usual)
})

test_that("unregistering brings back the kinds, and hides our generator from R", {
  kinds <- RNGkind()
  usual <- withr::with_seed(1L, rnorm(3L))
  sdraw_register()
  sdraw_register()
  sdraw_unregister()
  sdraw_unregister()
  expect_identical(RNGkind(), kinds)
  expect_identical(withr::with_seed(1L, rnorm(3L)), usual)
  expect_false(is.loaded("user_unif_rand"))
})

test_that("by default, R's kind of normal is left alone", {
  RNGkind(normal.kind = "Box-Muller")
  withr::defer(RNGkind(normal.kind = "default")) # local_seed() would not, if no seed was set
  local_registration(normals = FALSE)
  expect_identical(RNGkind()[1:2], c("user-supplied", "Box-Muller"))
  set.seed(42L, normal.kind = "Inversion")
  u <- sdraw_random(2L, rng_state = sdraw_default_rng(42L))
  expect_identical(rnorm(1L), qnorm((floor(u[[1L]] * 2^27) + u[[2L]]) / 2^27))
  expect_error(sdraw_register(NA), "normals must be")
})

test_that("a cluster's workers get the streams that they would without us", {
  cluster <- local_cluster()
  normals_there <- function() {
    parallel::clusterSetRNGStream(cluster, 5L)
    parallel::clusterEvalQ(cluster, rnorm(2L))
  }
  usual <- withr::with_seed(1L, normals_there())
  local_registration(normals = FALSE)
  expect_identical(normals_there(), usual)

  sdraw_register(normals = TRUE)
  parallel::clusterCall(cluster, sdraw_register)
  expect_identical(normals_there(), usual)
})

test_that("a stream that was loaded before registering goes on", {
  local_registration()
  set.seed(3L)
  runif(2L)
  saved <- get(".Random.seed", globalenv())
  found <- eval(bquote(in_new_session({
    options(warn = 2L)
    assign(".Random.seed", .(saved), globalenv())
    samedraw::sdraw_register()
    values <- c(runif(2L), rnorm(2L))
    samedraw::sdraw_unregister()
    list(values, RNGkind()[1:2])
  })))
  expect_identical(found, list(c(runif(2L), rnorm(2L)), c("Mersenne-Twister", "Inversion")))
})

test_that("unloading brings R's generator back, and leaves R no dead pointer", {
  found <- in_new_session({
    ways <- list(
      function() unloadNamespace("samedraw"),
      function() library.dynam.unload("samedraw", system.file(package = "samedraw"))
    )
    lapply(ways, function(unload) {
      samedraw::sdraw_register(normals = TRUE)
      set.seed(42L)
      saved <- .Random.seed
      endless <- samedraw::sdraw_endless(samedraw::sdraw_sample_int, n = 2L, prob = 1:2)
      unload()
      rm(endless)
      gc()
      set.seed(1L)
      usual <- rnorm(1L)
      assign(".Random.seed", saved, globalenv())
      resumed <- runif(1L)
      RNGkind("default", "default")
      c(usual, resumed)
    })
  })
  wanted <- c(withr::with_seed(1L, rnorm(1L)), sdraw_random(1L, rng_state = sdraw_default_rng(42L)))
  expect_identical(found, list(wanted, wanted))
})

test_that("a forked worker, which has no seed, can unregister", {
  local_registration()
  expect_identical(in_worker(c(sdraw_unregister(), RNGkind()[[1L]])), "Mersenne-Twister")
})

test_that("a state under base R's generator repeats in forked workers", {
  task <- function(item) {
    local_sdraw_base_rng(sdraw_derive(sdraw_default_rng(1L), item))
    c(rgamma(2L, 2), rnorm(1L), sample(1e6, 1L))
  }
  alone <- lapply(1:4, task)
  expect_length(unique(unlist(alone)), 16L)
  expect_identical(parallel::mclapply(1:4, task, mc.cores = 2L), alone)
  local_registration()
  expect_identical(parallel::mclapply(1:4, task, mc.cores = 2L), alone)
})

test_that("that scope's key is four words of any state's bits", {
  for (rng in list(sdraw_default_rng(1L), sdraw_rng_state(1L), sdraw_pcg32(1L))) {
    twin <- sdraw_copy_rng_state(rng)
    words <- sdraw_bits(4L, rng_state = twin)[c(2L, 1L, 4L, 3L)]
    key <- paste(sprintf("%04x%04x", words %/% 2^16, words %% 2^16), collapse = "")
    keyed <- sdraw_parse_rng_state(sprintf("ars7:%s:%016d", key, 0L))
    expect_identical(with_sdraw_base_rng(rng, runif(3L)), sdraw_random(3L, rng_state = keyed))
    expect_equal(rng, twin)
  }
})

test_that("that scope nests, and leaves base R as it was, after an error too", {
  withr::local_seed(1L, .rng_kind = "L'Ecuyer-CMRG")
  before <- get(".Random.seed", globalenv())
  around <- function(inner) {
    with_sdraw_base_rng(sdraw_default_rng(1L), c(runif(1L), inner, runif(1L), set.seed(2L)))
  }
  expect_identical(around(with_sdraw_base_rng(sdraw_default_rng(2L), rnorm(1L)[0L])), around(NULL))
  expect_error(around(stop("on purpose")), "on purpose")
  expect_error(with_sdraw_base_rng(42L, runif(1L)), "rng_state must be")
  expect_identical(get(".Random.seed", globalenv()), before)
  rm(".Random.seed", envir = globalenv())
  around(NULL)
  expect_false(exists(".Random.seed", globalenv()))
  expect_identical(RNGkind()[[1L]], "L'Ecuyer-CMRG")
  expect_false(is.loaded("user_unif_rand"))
  RNGkind("default")
})
