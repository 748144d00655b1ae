# An epidemic among agents who wander on a line. Each has its own chain, and each contact its own
# address, so this prints the same bits as the same model in the other languages.
library(samedraw)

count <- 10000L
ids <- seq_len(count) - 1L # as in the other languages, where an id is an index from 0
start <- Sys.time()

root <- sdraw_rng_state(2026)
agents <- sdraw_derive(root, "agent", ids)
x <- sdraw_rnorm(1, rng_state = agents)
ill <- ids %% 100L == 0L

for (day in 0:99) {
  x <- x + sdraw_rnorm(1, sd = 0.1, rng_state = agents)
  partner_ids <- sdraw_rdunif(1, 0, count - 1L, rng_state = agents)
  u <- sdraw_random(1, rng_state = sdraw_derive(root, "contact", day, ids, partner_ids))
  recovers <- sdraw_rbern(1, 0.1, rng_state = agents)
  partner <- partner_ids + 1L
  closeness <- sdraw_exp(-abs(x - x[partner]))
  ill <- (ill & !recovers) | (ill[partner] & u < 0.5 * closeness)
}

total <- Reduce(`+`, x) # sum() adds in a wider type, which depends on the machine
elapsed <- difftime(Sys.time(), start, units = "secs")

writeLines(c(
  paste("ill", sum(ill)),
  paste("sum", paste(writeBin(total, raw(), endian = "big"), collapse = "")),
  as.character(agents[[count]])
))
message(round(1000 * as.double(elapsed)), " ms")
