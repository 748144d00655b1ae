// Generated from src/samplers/rows.inc by `python -m tools.generate`. Do not edit.

/**
 * @type {Record<
 *   string,
 *   { rust: string, go: string, isGeneric: boolean, r?: string, rParams?: string[] }
 * >}
 */
export const spellings = {
  bits: {"rust": "bits", "go": "Bits", "isGeneric": true, "r": "sdraw_bits", "rParams": []},
  random: {"rust": "random", "go": "Random", "isGeneric": true, "r": "sdraw_random", "rParams": []},
  uniform: {"rust": "uniform", "go": "Uniform", "isGeneric": true, "r": "sdraw_runif", "rParams": ["min", "max"]},
  normal: {"rust": "normal", "go": "Normal", "isGeneric": true, "r": "sdraw_rnorm", "rParams": ["mean", "sd"]},
  integers: {"rust": "integers", "go": "Integers", "isGeneric": true},
  bernoulli: {"rust": "bernoulli", "go": "Bernoulli", "isGeneric": true, "r": "sdraw_rbern", "rParams": ["prob"]},
  exponential: {"rust": "exponential", "go": "Exponential", "isGeneric": true},
  gamma: {"rust": "gamma", "go": "Gamma", "isGeneric": true},
  loggamma: {"rust": "loggamma", "go": "LogGamma", "isGeneric": true, "r": "sdraw_rloggamma", "rParams": ["shape"]},
  beta: {"rust": "beta", "go": "Beta", "isGeneric": true, "r": "sdraw_rbeta", "rParams": ["shape1", "shape2"]},
  chisquare: {"rust": "chisquare", "go": "ChiSquare", "isGeneric": true, "r": "sdraw_rchisq", "rParams": ["df"]},
  standard_t: {"rust": "standard_t", "go": "StandardT", "isGeneric": true, "r": "sdraw_rt", "rParams": ["df"]},
  f: {"rust": "f", "go": "F", "isGeneric": true, "r": "sdraw_rf", "rParams": ["df1", "df2"]},
  lognormal: {"rust": "lognormal", "go": "LogNormal", "isGeneric": true, "r": "sdraw_rlnorm", "rParams": ["meanlog", "sdlog"]},
  truncated_normal: {"rust": "truncated_normal_scaled", "go": "TruncatedNormalScaled", "isGeneric": true, "r": "sdraw_rtruncnorm", "rParams": ["lower", "upper", "location", "scale"]},
  cauchy: {"rust": "cauchy", "go": "Cauchy", "isGeneric": true, "r": "sdraw_rcauchy", "rParams": ["location", "scale"]},
  laplace: {"rust": "laplace", "go": "Laplace", "isGeneric": true, "r": "sdraw_rlaplace", "rParams": ["location", "scale"]},
  logistic: {"rust": "logistic", "go": "Logistic", "isGeneric": true, "r": "sdraw_rlogis", "rParams": ["location", "scale"]},
  gumbel: {"rust": "gumbel", "go": "Gumbel", "isGeneric": true, "r": "sdraw_rgumbel", "rParams": ["location", "scale"]},
  weibull: {"rust": "weibull", "go": "Weibull", "isGeneric": true, "r": "sdraw_rweibull", "rParams": ["shape", "scale"]},
  pareto: {"rust": "pareto", "go": "Pareto", "isGeneric": true, "r": "sdraw_rpareto", "rParams": ["shape"]},
  rayleigh: {"rust": "rayleigh", "go": "Rayleigh", "isGeneric": true, "r": "sdraw_rrayleigh", "rParams": ["scale"]},
  triangular: {"rust": "triangular", "go": "Triangular", "isGeneric": true, "r": "sdraw_rtriangular", "rParams": ["min", "mode", "max"]},
  wald: {"rust": "wald", "go": "Wald", "isGeneric": true, "r": "sdraw_rwald", "rParams": ["mean", "lambda"]},
  vonmises: {"rust": "vonmises", "go": "VonMises", "isGeneric": true, "r": "sdraw_rvonmises", "rParams": ["mu", "kappa"]},
  binomial: {"rust": "binomial", "go": "Binomial", "isGeneric": false, "r": "sdraw_rbinom", "rParams": ["size", "prob"]},
  poisson: {"rust": "poisson", "go": "Poisson", "isGeneric": false, "r": "sdraw_rpois", "rParams": ["lambda"]},
  geometric: {"rust": "geometric", "go": "Geometric", "isGeneric": false, "r": "sdraw_rgeom", "rParams": ["prob"]},
  negative_binomial: {"rust": "negative_binomial", "go": "NegativeBinomial", "isGeneric": false},
  hypergeometric: {"rust": "hypergeometric", "go": "Hypergeometric", "isGeneric": false, "r": "sdraw_rhyper", "rParams": ["m", "n", "k"]},
  zipf: {"rust": "zipf", "go": "Zipf", "isGeneric": false, "r": "sdraw_rzipf", "rParams": ["exponent"]},
  rademacher: {"rust": "rademacher", "go": "Rademacher", "isGeneric": true, "r": "sdraw_rrademacher", "rParams": []},
  choice: {"rust": "choice", "go": "Choice", "isGeneric": false},
  permuted_index: {"rust": "permuted_index", "go": "PermutedIndex", "isGeneric": false},
  power: {"rust": "power", "go": "Power", "isGeneric": true, "r": "sdraw_rpower", "rParams": ["a"]},
  noncentral_chisquare: {"rust": "noncentral_chisquare", "go": "NoncentralChiSquare", "isGeneric": true, "r": "sdraw_rncchisq", "rParams": ["df", "ncp"]},
  noncentral_f: {"rust": "noncentral_f", "go": "NoncentralF", "isGeneric": true, "r": "sdraw_rncf", "rParams": ["df1", "df2", "ncp"]},
  logseries: {"rust": "logseries", "go": "LogSeries", "isGeneric": false, "r": "sdraw_rlogseries", "rParams": ["prob"]},
};
