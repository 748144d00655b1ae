/* One row for each sampler that has a quantile function. It takes u, and then the sampler's
 * parameters. After a change, run `python -m tools.generate`.
 *
 *   QUANTILE(kind, preparer, body, columns, type, condition, the condition in words)
 *
 * The body finds u in `out`. The condition, in the terms of domains.h, is what the quantile asks
 * beyond its sampler. */

// clang-format off
QUANTILE(SDRAW_NORMAL, prepare_nothing, invert_normal, 2, SDRAW_F64, true, "")
QUANTILE(SDRAW_LOGNORMAL, prepare_nothing, invert_lognormal, 2, SDRAW_F64, true, "")
QUANTILE(SDRAW_TRUNCATED_NORMAL, prepare_cut_normal, invert_cut_normal, CUT_NORMAL_COLUMNS,
    SDRAW_F64, true, "")
QUANTILE(SDRAW_EXPONENTIAL, prepare_nothing, invert_exponential, 1, SDRAW_F64,
    p[0] <= LARGEST_F64, "{scale} must be finite")
QUANTILE(SDRAW_WEIBULL, prepare_nothing, invert_weibull, 2, SDRAW_F64,
    p[0] > 0.0 && max_f64(p[0], p[1]) <= LARGEST_F64,
    "{a} must be finite and above 0, and {scale} finite")
QUANTILE(SDRAW_GAMMA, prepare_gamma_odds, invert_gamma, ODDS_COLUMNS, SDRAW_F64,
    is_shape_or_zero(p[0], is_corner) && p[1] <= LARGEST_F64,
    "{shape} must be 0 or from 1e-6 to 1e15, and {scale} finite")
QUANTILE(SDRAW_CHISQUARE, prepare_chisquare_odds, invert_gamma, ODDS_COLUMNS, SDRAW_F64,
    is_shape_or_zero(p[0], is_corner), "{df} must be 0 or from 1e-6 to 1e15")
QUANTILE(SDRAW_BETA, prepare_odds, invert_beta, ODDS_COLUMNS, SDRAW_F64,
    is_shape(p[0]) && is_shape(p[1]), "{a} and {b} must be from 1e-6 to 1e15")
QUANTILE(SDRAW_STANDARD_T, prepare_t_odds, invert_t, ODDS_COLUMNS, SDRAW_F64,
    p[0] >= LEAST_SHAPE, "{df} must be at least 1e-6")
QUANTILE(SDRAW_POISSON, prepare_poisson_steps, invert_count, STEP_COLUMNS, SDRAW_I64,
    u < 1.0 && p[0] <= MOST_SHAPE, "{u} must be below 1, and {lam} at most 1e15")
QUANTILE(SDRAW_BINOMIAL, prepare_binomial_steps, invert_count, STEP_COLUMNS, SDRAW_I64, true, "")
QUANTILE(SDRAW_NEGATIVE_BINOMIAL, prepare_failure_steps, invert_count, STEP_COLUMNS, SDRAW_I64,
    u < 1.0 && is_shape_or_zero(p[0], is_corner) && (p[0] + 50.0) / p[1] <= MOST_SHAPE,
    "{u} must be below 1, {n} 0 or at least 1e-6, and ({n} + 50) / {p} at most 1e15")
// clang-format on

#undef QUANTILE
