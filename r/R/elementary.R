# The library's own elementary functions, which give the same bits everywhere.

sdraw_exp <- function(x) .Call(C_elementary, "exp", bare_numbers(x, "x"))

sdraw_expm1 <- function(x) .Call(C_elementary, "expm1", bare_numbers(x, "x"))

sdraw_log <- function(x) .Call(C_elementary, "log", bare_numbers(x, "x"))

sdraw_log1p <- function(x) .Call(C_elementary, "log1p", bare_numbers(x, "x"))

sdraw_sin <- function(x) .Call(C_elementary, "sin", bare_numbers(x, "x"))

sdraw_cos <- function(x) .Call(C_elementary, "cos", bare_numbers(x, "x"))

sdraw_lgamma <- function(x) .Call(C_elementary, "lgamma", bare_numbers(x, "x"))

sdraw_pow <- function(x, y) {
  elementwise(list(x = x, y = y), function(given, ...) .Call(C_powers, given$x, given$y))
}
