# R's leg of the relay: Rscript relay.R STATE_TEXT N
library(samedraw)

arguments <- commandArgs(trailingOnly = TRUE)
rng <- sdraw_parse_rng_state(arguments[[1L]])
n <- as.numeric(arguments[[2L]])

normals <- sdraw_rnorm(n, rng_state = rng)
uniforms <- sdraw_random(n, rng_state = rng)

bits <- function(value) paste(writeBin(value, raw(), endian = "big"), collapse = "")
writeLines(c(vapply(c(normals, uniforms), bits, ""), as.character(rng)))
