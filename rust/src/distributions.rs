//! What to draw. Each parameter is a [`Param`], and is checked by the call that draws.
//!
//! A distribution's type says which element types and engines have it, so these do not compile:
//!
//! ```compile_fail,E0277
//! use samedraw::{State, distributions::gamma};
//! State::new(1).fill(&mut [0i64; 3], gamma(2, 1));
//! ```
//! ```compile_fail,E0277
//! use samedraw::{Pcg32, distributions::gamma};
//! Pcg32::new(1).fill(&mut [0f64; 3], gamma(2, 1));
//! ```
//!
//! But this does:
//!
//! ```
//! use samedraw::{State, distributions::gamma};
//! State::new(1).fill(&mut [0f64; 3], gamma(2, 1)).unwrap();
//! ```

use std::marker::PhantomData;
use std::ptr;

use crate::error::check;
use crate::ffi;
use crate::tables::Table;
use crate::{Param, Result};

#[rustfmt::skip]
mod generated;
pub use generated::*;

/// Markers for the engines that have a distribution.
pub mod engines {
    /// [`State`](crate::State), [`Chains`](crate::Chains) and [`Key`](crate::Key). A state's
    /// engine is not part of its type, so the few samplers that ARS alone has refuse at run time.
    #[derive(Clone, Copy, Debug)]
    pub enum ThreeFryOnly {}

    /// [`Pcg32`](crate::Pcg32).
    #[derive(Clone, Copy, Debug)]
    pub enum Pcg32Only {}

    /// All of them.
    #[derive(Clone, Copy, Debug)]
    pub enum Both {}

    /// [`ThreeFryOnly`] or [`Both`].
    #[diagnostic::on_unimplemented(message = "only `Pcg32` has this distribution")]
    pub trait OnThreeFry {}
    impl OnThreeFry for ThreeFryOnly {}
    impl OnThreeFry for Both {}

    /// [`Pcg32Only`] or [`Both`].
    #[diagnostic::on_unimplemented(message = "only `State` and `Key` have this distribution")]
    pub trait OnPcg32 {}
    impl OnPcg32 for Pcg32Only {}
    impl OnPcg32 for Both {}
}

/// A distribution of values of type `T`, which the [`engines`] `E` have.
#[derive(Clone, Copy, Debug)]
#[must_use = "nothing is drawn until it is given to a state or a key"]
pub struct Distribution<'a, T, E> {
    kind: Kind,
    params: [Param<'a>; 4],
    table: Option<&'a Table>,
    marker: PhantomData<(T, E)>,
}

impl<'a, T, E> Distribution<'a, T, E> {
    #[inline(always)]
    fn new(kind: Kind, given: &[Param<'a>], table: Option<&'a Table>) -> Self {
        let param = |k| given.get(k).copied().unwrap_or(Param::UNUSED);
        Self {
            kind,
            params: [param(0), param(1), param(2), param(3)],
            table,
            marker: PhantomData,
        }
    }

    /// What `sdraw_rng_value` takes, if that can draw this. Inlined, the answer is a constant.
    #[inline(always)]
    pub(crate) fn as_numbers(&self) -> Option<(Kind, [ffi::Number; 4])> {
        if self.table.is_some() || OF_VECTORS.contains(&self.kind) {
            return None;
        }
        let [a, b, c, d] = &self.params;
        let numbers = [a.number()?, b.number()?, c.number()?, d.number()?];
        Some((self.kind, numbers))
    }

    /// Lends it to a C function.
    #[inline]
    pub(crate) fn with_c(
        &self,
        call: impl FnOnce(&ffi::Distribution) -> ffi::Status,
    ) -> Result<()> {
        let [a, b, c, d] = self.params;
        let [a_axes, b_axes, c_axes, d_axes] = &mut <[Vec<u64>; 4]>::default();
        check(call(&ffi::Distribution {
            kind: self.kind,
            params: [
                a.to_c(a_axes)?,
                b.to_c(b_axes)?,
                c.to_c(c_axes)?,
                d.to_c(d_axes)?,
            ],
            table: self.table.map_or(ptr::null(), Table::as_ptr),
        }))
    }
}
