//! Inputs at the edge of a sampler's domain, on both sides of it.

use samedraw::ErrorKind::Parameter;
use samedraw::distributions::*;
use samedraw::{Covariance, Element, Key, Param, Result};

use crate::bad_input::assert_refused;

const KEY: Key = Key::new(1);

#[test]
fn a_narrow_range_far_from_zero_needs_f64() -> Result<()> {
    let (low, high) = (1_700_000_001, 1_700_000_060);
    assert_refused(KEY.value(uniform::<f32>(low, high)), Parameter, "f32");
    let times: Vec<f64> = KEY.values(100, uniform(low, high))?;
    assert!(times.iter().all(|t| (low.into()..high.into()).contains(t)));
    assert!(times.iter().any(|t| (t - times[0]).abs() > 20.0));
    Ok(())
}

#[test]
fn no_values_need_no_range() -> Result<()> {
    assert!(KEY.values(0, integers::<i64>(0, 0))?.is_empty());
    assert!(KEY.values(0, choice(0))?.is_empty());
    assert_refused(KEY.value(choice(0)), Parameter, "choice: a");
    Ok(())
}

#[test]
fn a_choice_may_be_among_2_to_the_62() -> Result<()> {
    let expected = KEY.values(2, integers::<i64>(0, 1u64 << 62))?;
    assert_eq!(KEY.values(2, choice(1u64 << 62))?, expected);
    Ok(())
}

#[test]
fn an_infinite_parameter_gives_its_limit() -> Result<()> {
    let t: Vec<f64> = KEY.values(10_000, standard_t(f64::INFINITY))?;
    let variance = t.iter().map(|t| t * t).sum::<f64>() / 1e4;
    assert!((variance - 1.0).abs() < 0.06, "{variance}");
    let waits: Vec<f64> = KEY.values(2, exponential(&[1.0, f64::INFINITY]))?;
    assert!(waits[0].is_finite() && waits[1] == f64::INFINITY);
    Ok(())
}

#[test]
#[rustfmt::skip]
fn a_covariance_may_be_off_by_rounding_alone() {
    fn prepare<T: Element>(cov: &[T]) -> Result<Covariance> {
        Covariance::new(Param::shaped(cov, &[cov.len().isqrt(); 2]))
    }
    assert_refused(prepare(&[1e10, 0.0, 0.0, -0.5]), Parameter, "cov");
    assert_refused(prepare(&[1e6f32, 0., 0., 0., 1., 5., 0., 5., 1.]), Parameter, "cov");
    assert_refused(prepare(&[1e6f32, 0., 0., 0., 1., 0.9, 0., 0., 1.]), Parameter, "cov");
    // As in a posterior covariance, whose terms have nearly cancelled.
    prepare(&[1e-13, 5e-14, 2e-14, 1e-13]).unwrap();
}
