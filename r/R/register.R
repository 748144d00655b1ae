# ARS as base R's own generator.

registration <- new.env(parent = emptyenv())

sdraw_register <- function() {
  if (!.Call(C_offer_to_base_r, TRUE)) {
    .Call(C_offer_to_base_r, FALSE)
    refuse(
      "a package that was loaded after samedraw also supplies a generator, and R would take that ",
      "one: load samedraw last"
    )
  }
  before <- RNGkind("user-supplied", "user-supplied")
  if (is.null(registration$before)) {
    registration$before <- before
  }
  invisible(NULL)
}

sdraw_unregister <- function() {
  if (!is.null(registration$before)) {
    .Call(C_offer_to_base_r, FALSE)
    RNGkind(registration$before[[1L]], registration$before[[2L]])
    registration$before <- NULL
  }
  invisible(NULL)
}
