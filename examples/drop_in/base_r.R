# Unchanged R code, on samedraw's generator.
samedraw::sdraw_register()

set.seed(42)
treated <- rnorm(200, mean = 0.5)
resampled <- boot::boot(treated, function(x, rows) median(x[rows]), R = 999)
cat(sprintf("The median is %.3f, give or take %.3f.\n", resampled$t0, sd(resampled$t)))

# In Python: sd.default_rng(7).random(3)
uniforms <- withr::with_seed(7, runif(3))
rng <- samedraw::sdraw_default_rng(7)
stopifnot(identical(uniforms, samedraw::sdraw_random(3, rng_state = rng)))
