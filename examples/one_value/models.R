# Four simulations that draw one value at a time, each with a parameter that depends on the last.
# They print the same bits as models.cpp and the rest.
library(samedraw)

steps <- 20000

# A Gibbs sampler of the density x^2 exp(-x y^2 - y^2 + 2y - 4x). Gives the mean of y.
gibbs <- function(rng) {
  y <- 0
  total <- 0
  for (step in seq_len(steps)) {
    x <- sdraw_rgamma(1, 3, scale = 1 / (y * y + 4), rng_state = rng)
    y <- sdraw_rnorm(1, 1 / (x + 1), 1 / sqrt(2 * x + 2), rng_state = rng)
    total <- total + y
  }
  total / steps
}

# Gillespie's method for a population with arrivals and deaths. Gives the time that has passed.
gillespie <- function(rng) {
  time <- 0
  alive <- 0
  for (step in seq_len(steps)) {
    rate <- 10 + 0.1 * alive
    time <- time + sdraw_rexp(1, rate, rng_state = rng)
    alive <- alive + if (sdraw_random(1, rng_state = rng) * rate < 10) 1 else -1
  }
  time
}

# The same for a gene, whose four reactions make and destroy its messengers and its protein.
gene <- function(rng) {
  messenger_change <- c(1, -1, 0, 0)
  protein_change <- c(0, 0, 1, -1)
  time <- 0
  messengers <- 0
  proteins <- 0
  for (step in seq_len(steps)) {
    rates <- c(2, 0.2 * messengers, messengers, 0.05 * proteins)
    total <- rates[1] + rates[2] + rates[3] + rates[4] # sum() would add in a wider type
    time <- time + sdraw_rexp(1, total, rng_state = rng)
    reaction <- sdraw_sample_int(1, n = 4, prob = rates, rng_state = rng)
    messengers <- messengers + messenger_change[reaction]
    proteins <- proteins + protein_change[reaction]
  }
  time
}

# Births and deaths in leaps of time. Gives the mean population.
tau_leap <- function(rng) {
  alive <- 100
  total <- 0
  for (step in seq_len(steps)) {
    births <- sdraw_rpois(1, 2 + 0.05 * alive, rng_state = rng)
    alive <- alive + births - sdraw_rbinom(1, alive, 0.08, rng_state = rng)
    total <- total + alive
  }
  total / steps
}

cat(sprintf("gibbs %.17g\n", gibbs(sdraw_default_rng(1))))
cat(sprintf("gillespie %.17g\n", gillespie(sdraw_default_rng(2))))
cat(sprintf("gene %.17g\n", gene(sdraw_default_rng(3))))
cat(sprintf("tau-leap %.17g\n", tau_leap(sdraw_default_rng(4))))
