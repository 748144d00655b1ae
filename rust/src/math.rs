//! Elementary functions that give the same bits on every machine, as those of `f64` do not.
//!
//! They take any `f64`. Those on a slice replace its values, at vector speed, and fail only as
//! [`settings`](crate::settings) does. Those whose names end in `_of` take one number.

use crate::error::{check, refuse};
use crate::{Result, ffi};

macro_rules! functions {
    ($(#[$doc:meta] $name:ident = $in_c:ident, $of_one:ident = $of_one_in_c:ident;)*) => {$(
        #[$doc]
        pub fn $name(x: &mut [f64]) -> Result<()> {
            let values = x.as_mut_ptr();
            // SAFETY: the pointer and the length are the slice's, and C's output may be its input.
            check(unsafe { ffi::$in_c(values, x.len(), values) })
        }

        #[$doc]
        #[inline]
        pub fn $of_one(x: f64) -> f64 {
            ffi::$of_one_in_c(x)
        }
    )*};
}

functions! {
    /// The exponential.
    exp = sdraw_exp, exp_of = sdraw_exp_f64;
    /// `exp(x) - 1`, accurate near 0 too.
    expm1 = sdraw_expm1, expm1_of = sdraw_expm1_f64;
    /// The natural logarithm.
    log = sdraw_log, log_of = sdraw_log_f64;
    /// `log(1 + x)`, accurate near 0 too.
    log1p = sdraw_log1p, log1p_of = sdraw_log1p_f64;
    /// The sine, of radians.
    sin = sdraw_sin, sin_of = sdraw_sin_f64;
    /// The cosine, of radians.
    cos = sdraw_cos, cos_of = sdraw_cos_f64;
    /// The logarithm of the gamma function's absolute value.
    lgamma = sdraw_lgamma, lgamma_of = sdraw_lgamma_f64;
}

/// Raises each value to a power. `y` must have one exponent for all, or one for each.
pub fn pow(x: &mut [f64], y: &[f64]) -> Result<()> {
    if y.len() != 1 && y.len() != x.len() {
        return refuse!(
            Argument,
            "{} values cannot have {} exponents",
            x.len(),
            y.len()
        );
    }
    let values = x.as_mut_ptr();
    // SAFETY: the pointers and lengths are the slices', and C writes as many values as `x` has.
    check(unsafe { ffi::sdraw_pow(values, x.len(), y.as_ptr(), y.len(), values) })
}

/// `x` to the power `y`.
#[inline]
pub fn pow_of(x: f64, y: f64) -> f64 {
    ffi::sdraw_pow_f64(x, y)
}
