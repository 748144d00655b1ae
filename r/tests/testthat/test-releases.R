# saved-0.2.0.rds has objects that release 0.2.0 saved in mid-use, and what it then drew from them.

test_that("what release 0.2.0 saved goes on with that release's numbers", {
  saved <- readRDS(test_path("saved-0.2.0.rds"))
  normals <- function(rng) sdraw_rnorm(3, rng_state = rng)
  expect_identical(lapply(saved$states, normals), saved$values$states)
  expect_identical(lapply(saved$endless, function(draw) draw(3)), saved$values$endless)
  expect_identical(lapply(saved$lazy, function(draw) draw[2:4]), saved$values$lazy)
  expect_identical(lapply(lapply(saved$texts, sdraw_parse_rng_state), normals), saved$values$texts)
})

test_that("so does base R's seed, whose normals were ours", {
  saved <- readRDS(test_path("saved-0.2.0.rds"))
  found <- eval(bquote(in_new_session({
    samedraw::sdraw_register()
    assign(".Random.seed", .(saved$base_seed), globalenv())
    c(runif(3L), rnorm(3L))
  })))
  expect_identical(found, saved$values$base_seed)
})
