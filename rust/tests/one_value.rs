//! One value takes a path of its own, which must agree with an array's.

use std::fmt::Debug;

use samedraw::distributions::engines::OnThreeFry;
use samedraw::distributions::*;
use samedraw::{Bf16, Element, F16, Key, Pcg32, Result, State, Weights, default_rng, math};

/// More than the few values that C makes one after another.
const MANY: usize = 40;

fn assert_is_first<T, E>(seed: u64, distribution: Distribution<'_, T, E>)
where
    T: Element + Debug,
    E: OnThreeFry + Copy + Debug,
{
    let mut many = default_rng(seed);
    let mut one = many.clone();
    let first = many.values(MANY, distribution).map(|all| all[0]);
    let alone = one.value(distribution);
    assert_eq!(format!("{alone:?} {one}"), format!("{first:?} {many}"));

    // ThreeFry's values may depend on the length. A lazy draw goes by the arrays' path.
    let (mut one, mut lazy, mut read) = (State::new(seed), State::new(seed), [T::default()]);
    let draw = lazy.draw(&[1], distribution);
    let first = draw.and_then(|draw| draw.read(0, &mut read));
    let (alone, first) = (one.value(distribution), first.map(|()| read[0]));
    assert_eq!(format!("{alone:?} {one}"), format!("{first:?} {lazy}"));
}

#[test]
#[rustfmt::skip]
fn one_value_is_the_first_of_an_array() -> Result<()> {
    let mut source = default_rng(24);
    for seed in 0..60 {
        // Every tenth round has parameters that most samplers refuse.
        let sign = if seed % 10 == 9 { -1.0 } else { 1.0 };
        let x: Vec<f64> = source.values(3, lognormal(0, 2))?;
        let (a, b, c) = (sign * x[0], x[1], x[2]);
        let (p, n) = (sign * source.value(random::<f64>())?, source.value(integers::<i64>(1, 127))?);
        macro_rules! check {
            ($type:ty $(, $others:ty)*: $($distribution:expr),*) => {
                $(assert_is_first::<$type, _>(seed, $distribution);)*
                check!($($others),*: $($distribution),*);
            };
            (: $($distribution:expr),*) => {};
        }
        check!(u32, u64: bits());
        check!(f32, f64, F16, Bf16:
            random(), uniform(a, a + b), normal(a, b), normal_inversion(b, a), bernoulli(p),
            normal_ziggurat(b, a), truncated_normal(a, a + b),
            truncated_normal_scaled(-a, b, c, 2));
        check!(f32, f64:
            exponential(a), gamma(a, b), loggamma(a), beta(a, b), chisquare(a), standard_t(a),
            f(a, b), lognormal(a, p), cauchy(b, a), laplace(b, a), logistic(b, a), gumbel(b, a),
            weibull(a, b), pareto(a), rayleigh(a), triangular(-a, 0, b), wald(a, b),
            vonmises(b, a), power(a), noncentral_chisquare(a, b), noncentral_f(a, b, c));
        check!(u8, u16, u32, u64, usize, i8, i16, i32, i64, isize, bool:
            integers(0, n), integers_endpoint(-1, n as u8), integers(0, 2.0), bernoulli(p));
        check!(i8, i16, i32, i64, isize: rademacher());
        check!(i64:
            binomial(n * n, p), poisson(a), geometric(p), negative_binomial(a, p), zipf(1.0 + a),
            hypergeometric(n, 50, 30), choice(n), permuted_index(n + 40), logseries(p));
    }
    Ok(())
}

#[test]
fn one_value_of_any_other_request_is_a_fill_of_one() -> Result<()> {
    macro_rules! check {
        ($source:expr, $($distribution:expr),*) => {$(
            let mut out = [0f64];
            let filled = $source.fill(&mut out, $distribution).map(|()| out[0]);
            assert_eq!($source.value($distribution), filled);
        )*};
    }
    check!(default_rng(1), sphere(), dirichlet(2), normal(&[3], 1));
    check!(default_rng(1), normal(&[3, 4], 1), normal_box_muller(0, 1));
    check!(State::new(1), normal_box_muller(1, 2));
    check!(Key::new(1), normal(1, 2), gamma(2, 3), gamma(-1, 1));
    check!(Pcg32::new(1), normal(1, 2), normal_pairs(1, 2), random());
    Ok(())
}

#[test]
fn a_weighted_index_is_the_value_of_a_table() -> Result<()> {
    let mut source = default_rng(25);
    for count in (0..40).chain([255, 256, 257, 1000]) {
        let mut weights: Vec<f64> = source.values(count, gamma(0.3, 1))?;
        if count % 7 == 3 {
            weights[2] = [-1.0, f64::NAN, 0.0][count % 3];
        }
        for mut one in [source.fork(), State::new(count as u64)] {
            let mut many = one.clone();
            let all = Weights::new(&weights).and_then(|p| many.values(MANY, weighted_choice(&p)));
            assert_eq!(one.weighted_index(&weights), all.map(|all| all[0] as usize));
            assert_eq!(one, many);
        }
    }
    Ok(())
}

#[test]
fn a_function_of_one_number_is_that_of_a_slice() -> Result<()> {
    let mut x: Vec<f64> = default_rng(26).values(500, cauchy(0, 3))?;
    x.extend([0.0, -0.0, 5e-324, 1e300, f64::INFINITY, f64::NAN]);
    macro_rules! check {
        ($($of_slice:ident $of_one:ident),*) => {$(
            let mut all = x.clone();
            math::$of_slice(&mut all)?;
            for (&x, y) in x.iter().zip(all) {
                assert_eq!(math::$of_one(x).to_bits(), y.to_bits(), "at {x}");
            }
        )*};
    }
    check!(exp exp_of, expm1 expm1_of, log log_of, log1p log1p_of, sin sin_of, cos cos_of);
    Ok(())
}
