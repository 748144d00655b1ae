//! Chooses C's call for one value. Once this is inlined, only that call is left.

use crate::Element;
use crate::ffi::{self, Kind, Number, Type};

#[inline(always)]
pub(crate) fn draw<T: Element>(
    rng: &mut ffi::Rng,
    kind: Kind,
    params: [Number; 4],
    out: &mut T,
) -> ffi::Status {
    let real = |x: &Number| (x.element == Type::F64).then_some(f64::from_bits(x.value));
    let out = std::ptr::from_mut(out);
    // SAFETY: each call writes one value of type T.
    unsafe {
        // The cheapest values would spend a fifth of their time on the general call's dispatch.
        match (kind, T::TYPE, real(&params[0]), real(&params[1])) {
            (Kind::Random, Type::F64, ..) => ffi::sdraw_rng_random_f64(rng, out.cast(), 1),
            (Kind::Exponential, Type::F64, Some(scale), _) => {
                ffi::sdraw_rng_exponential_f64(rng, out.cast(), 1, scale)
            }
            (Kind::Normal, Type::F64, Some(loc), Some(scale)) => {
                ffi::sdraw_rng_normal_f64(rng, out.cast(), 1, loc, scale)
            }
            _ => ffi::sdraw_rng_value(rng, kind, T::TYPE, &params, out.cast()),
        }
    }
}
