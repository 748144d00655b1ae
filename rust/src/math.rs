//! Elementary functions that give the same bits on every machine, as those of `f64` do not.
//!
//! Each replaces the values of a slice, at vector speed. They take any `f64`, and fail only as
//! [`settings`](crate::settings) does.

use crate::error::check;
use crate::{Result, ffi};

macro_rules! in_place {
    ($(#[$doc:meta] $name:ident = $in_c:ident;)*) => {$(
        #[$doc]
        pub fn $name(x: &mut [f64]) -> Result<()> {
            let values = x.as_mut_ptr();
            // SAFETY: the pointer and the length are the slice's, and C's output may be its input.
            check(unsafe { ffi::$in_c(values, x.len(), values) })
        }
    )*};
}

in_place! {
    /// The exponential.
    exp = sdraw_exp;
    /// `exp(x) - 1`, accurate near 0 too.
    expm1 = sdraw_expm1;
    /// The natural logarithm.
    log = sdraw_log;
    /// `log(1 + x)`, accurate near 0 too.
    log1p = sdraw_log1p;
    /// The sine, of radians.
    sin = sdraw_sin;
    /// The cosine, of radians.
    cos = sdraw_cos;
}
