use std::ptr;

use crate::distributions::Distribution;
use crate::error::filled_vec;
use crate::param::{checked_axes, rank_of};
use crate::{Element, Param, Result, ffi};

/// The type of a quantile: `f64` for reals, and `i64` for counts.
pub trait Quantile: Element {}
impl Quantile for f64 {}
impl Quantile for i64 {}

/// Quantiles use no generator, and are the same bits everywhere. The normal, lognormal, truncated
/// normal, exponential, Weibull, gamma, chi-square, beta, Student's t, Poisson, binomial and
/// negative binomial have them, and the others refuse.
impl<T: Quantile, E> Distribution<'_, T, E> {
    /// The value below which the share `u` of the distribution lies.
    pub fn quantile(&self, u: f64) -> Result<T> {
        let mut value = T::default();
        // SAFETY: a shape with no axes has one value.
        unsafe { self.invert(u.into(), &[], ptr::from_mut(&mut value)) }?;
        Ok(value)
    }

    /// A quantile for each share, in a new vector. A parameter may have a value for each.
    pub fn quantiles(&self, u: &[f64]) -> Result<Vec<T>> {
        // SAFETY: `out` has room for as many values as `u` has, and C writes them all.
        unsafe { filled_vec(u.len(), |out| self.invert(u.into(), &[u.len() as u64], out)) }
    }

    /// Fills `out`, as a row-major array with this shape, over which `u` and the parameters
    /// broadcast.
    pub fn fill_quantiles<'u>(
        &self,
        u: impl Into<Param<'u>>,
        out: &mut [T],
        shape: &[usize],
    ) -> Result<()> {
        let shape = checked_axes(shape, out.len())?;
        // SAFETY: the shape is the slice's.
        unsafe { self.invert(u.into(), &shape, out.as_mut_ptr()) }
    }

    /// # Safety
    /// `out` must have room for the shape's values.
    unsafe fn invert(&self, u: Param<'_>, shape: &[u64], out: *mut T) -> Result<()> {
        let mut axes = Vec::new();
        let u = u.to_c(&mut axes)?;
        // SAFETY: a distribution of f64 or of i64 has quantiles of that type, or none.
        self.with_c(|in_c| unsafe {
            ffi::sdraw_quantiles(in_c, &u, rank_of(shape), shape.as_ptr(), out.cast())
        })
    }
}
