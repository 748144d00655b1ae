//! Quantiles, `pow` and `lgamma`, against tests/known_functions.tsv.

use samedraw::distributions::*;
use samedraw::{ErrorKind, Param, Result, math};

fn bits_of(name: &str, x: &[f64]) -> Result<u64> {
    let u = x[0];
    let real = match name {
        "poisson" => return Ok(poisson(x[1]).quantile(u)? as u64),
        "binomial" => return Ok(binomial(x[1], x[2]).quantile(u)? as u64),
        "negative_binomial" => return Ok(negative_binomial(x[1], x[2]).quantile(u)? as u64),
        "normal" => normal(x[1], x[2]).quantile(u)?,
        "lognormal" => lognormal(x[1], x[2]).quantile(u)?,
        "truncated_normal" => truncated_normal_scaled(x[1], x[2], x[3], x[4]).quantile(u)?,
        "exponential" => exponential(x[1]).quantile(u)?,
        "weibull" => weibull(x[1], x[2]).quantile(u)?,
        "gamma" => gamma(x[1], x[2]).quantile(u)?,
        "chisquare" => chisquare(x[1]).quantile(u)?,
        "beta" => beta(x[1], x[2]).quantile(u)?,
        "standard_t" => standard_t(x[1]).quantile(u)?,
        "pow" => math::pow_of(u, x[1]),
        "lgamma" => math::lgamma_of(u),
        _ => panic!("no function is named {name}"),
    };
    Ok(real.to_bits())
}

#[test]
fn known_answers() {
    let word = |hex| u64::from_str_radix(hex, 16).unwrap();
    let lines = include_str!("../../tests/known_functions.tsv").lines();
    for line in lines.filter(|line| !line.starts_with('#')) {
        let fields: Vec<_> = line.split('\t').collect();
        let x: Vec<_> = fields[1].split(',').map(word).map(f64::from_bits).collect();
        assert_eq!(bits_of(fields[0], &x).unwrap(), word(fields[2]), "{line}");
    }
}

#[test]
fn arrays() {
    assert_eq!(poisson(&[1, 200]).quantiles(&[0.5, 0.5]).unwrap(), [1, 200]);
    let mut out = [0; 4];
    let u = Param::shaped(&[0.0, 1.0], &[2, 1]);
    binomial(&[3, 7], 0.5)
        .fill_quantiles(u, &mut out, &[2, 2])
        .unwrap();
    assert_eq!(out, [0, 0, 3, 7]);

    let mut x = [2.0, 3.0];
    math::pow(&mut x, &[2.0]).unwrap();
    math::pow(&mut x, &[0.5, 2.0]).unwrap();
    assert_eq!(x, [2.0, 81.0]);
    math::lgamma(&mut x).unwrap();
    assert_eq!(x, [0.0, math::lgamma_of(81.0)]);
}

#[test]
fn refusals() {
    let kind_of = |result: Result<f64>| result.unwrap_err().kind();
    assert_eq!(kind_of(gamma(2, 1).quantile(1.5)), ErrorKind::Parameter);
    assert_eq!(kind_of(cauchy(0, 1).quantile(0.5)), ErrorKind::Argument);
    assert!(poisson(&[1, 2]).quantiles(&[0.5; 3]).is_err());
    assert!(math::pow(&mut [2.0], &[1.0, 2.0]).is_err());
}
