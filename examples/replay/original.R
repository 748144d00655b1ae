# An R script as one might find it published. ported.rs and ported.mjs print its results.
set.seed(42)
treated <- sample(20, 10)
outcome <- rnorm(20, mean = 5, sd = 2)
cat("treated", treated, "\n")
cat(sprintf("effect %.6f\n", mean(outcome[treated]) - mean(outcome[-treated])))
cat("doses", sample(3, 8, replace = TRUE, prob = c(0.5, 0.3, 0.2)), "\n")
