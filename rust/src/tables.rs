//! Arrays that are checked and prepared once, and then serve any number of draws.

use std::ffi::c_void;
use std::ptr;

use crate::error::{check, reserved};
use crate::ffi::{self, Kind};
use crate::{Param, Result};

#[derive(Debug)]
pub(crate) struct Table(*mut c_void);

// SAFETY: a table is immutable, and any thread may free it.
unsafe impl Send for Table {}
// SAFETY: likewise.
unsafe impl Sync for Table {}

impl Table {
    fn new(kind: Kind, values: Param<'_>) -> Result<Self> {
        let mut axes = Vec::new();
        let values = values.to_c(&mut axes)?;
        let mut table = ptr::null_mut();
        // SAFETY: the values and their axes are alive, and C keeps nothing of them.
        check(unsafe { ffi::sdraw_table_new(kind, &values, &mut table) })?;
        Ok(Self(table))
    }

    pub(crate) fn as_ptr(&self) -> *const c_void {
        self.0
    }
}

impl Drop for Table {
    fn drop(&mut self) {
        // SAFETY: it came from sdraw_table_new, and whatever borrowed it is gone.
        unsafe { ffi::sdraw_table_free(self.0) }
    }
}

macro_rules! tables {
    ($(#[$doc:meta] $name:ident: $kind:ident;)*) => {$(
        #[$doc]
        ///
        /// The last axis (of a matrix, the last two) describes one distribution. Any axes
        /// before that broadcast over the draw.
        #[derive(Debug)]
        pub struct $name(pub(crate) Table);

        impl $name {
            /// Checks and prepares `values`, and keeps nothing of them.
            pub fn new<'a>(values: impl Into<Param<'a>>) -> Result<Self> {
                Table::new(Kind::$kind, values.into()).map(Self)
            }
        }
    )*};
}

tables! {
    /// For [`weighted_choice`](crate::distributions::weighted_choice), with any positive sum.
    Weights: WeightedChoice;
    /// For [`categorical`](crate::distributions::categorical).
    Logits: Categorical;
    /// For [`multinomial`](crate::distributions::multinomial), with any positive sum.
    Probabilities: Multinomial;
    /// For [`multivariate_normal`](crate::distributions::multivariate_normal).
    Covariance: MultivariateNormal;
    /// For [`multivariate_normal_factor`](crate::distributions::multivariate_normal_factor).
    Factor: MultivariateNormalFactor;
    /// For [`multivariate_hypergeometric`](crate::distributions::multivariate_hypergeometric).
    Colors: MultivariateHypergeometric;
}

/// The lower triangular factor of each covariance, row-major and with the shape of `cov`.
///
/// It does not pivot, so it moves smoothly as a covariance does, and it has the same bits
/// everywhere. Make a [`Factor`] of it.
pub fn cholesky<'a>(cov: impl Into<Param<'a>>) -> Result<Vec<f64>> {
    let (cov, mut axes) = (cov.into(), Vec::new());
    let mut factor = reserved(cov.len())?;
    factor.resize(cov.len(), 0.0);
    // SAFETY: the values and their axes are alive, and the factor has room for as many.
    check(unsafe { ffi::sdraw_cholesky(&cov.to_c(&mut axes)?, factor.as_mut_ptr()) })?;
    Ok(factor)
}
