//! The methods that states and keys share. They are inherent, not a trait's, so that they need no
//! import, do not clash with those of `rand`, and can take a key by value.

use crate::distributions::Distribution;
use crate::distributions::engines::{OnPcg32, OnThreeFry};
use crate::error::{check, filled_vec};
use crate::one_value;
use crate::param::{checked_axes, rank_of};
use crate::{Draw, Element, Integer, Key, Param, Pcg32, Result, State, Token, TokenRequest, ffi};

/// What can be lent to a C function as an `sdraw_rng`.
trait Lend {
    fn lend(self, call: impl FnOnce(&mut ffi::Rng) -> ffi::Status) -> ffi::Status;
}

impl Lend for &mut State {
    #[inline]
    fn lend(self, call: impl FnOnce(&mut ffi::Rng) -> ffi::Status) -> ffi::Status {
        call(&mut self.rng)
    }
}

impl Lend for Key {
    #[inline]
    fn lend(self, call: impl FnOnce(&mut ffi::Rng) -> ffi::Status) -> ffi::Status {
        call(&mut ffi::sdraw_rng_of_key(self))
    }
}

impl Lend for &mut Pcg32 {
    #[inline]
    fn lend(self, call: impl FnOnce(&mut ffi::Rng) -> ffi::Status) -> ffi::Status {
        let mut rng = ffi::sdraw_rng_of_pcg32(self);
        match call(&mut rng) {
            0 => ffi::sdraw_pcg32_of_rng(&rng, self),
            failure => failure,
        }
    }
}

macro_rules! sampling_methods {
    ($source:ty, $receiver:ty, $engine:ident) => {
        #[allow(clippy::needless_arbitrary_self_type)]
        impl $source {
            /// # Safety
            /// `out` must have room for `shape`.
            unsafe fn fill_raw<T: Element>(
                self: $receiver,
                out: *mut T,
                shape: &[u64],
                distribution: Distribution<'_, T, impl $engine>,
            ) -> Result<()> {
                let (rank, shape) = (rank_of(shape), shape.as_ptr());
                // SAFETY: `with_c` describes live arrays, which the caller's `out` cannot overlap.
                distribution.with_c(|in_c| unsafe {
                    self.lend(|rng| {
                        ffi::sdraw_rng_fill(rng, in_c, T::TYPE, rank, shape, out.cast())
                    })
                })
            }

            /// Fills `out`, as an array with one axis.
            pub fn fill<T: Element>(
                self: $receiver,
                out: &mut [T],
                distribution: Distribution<'_, T, impl $engine>,
            ) -> Result<()> {
                // SAFETY: the shape is the slice's.
                unsafe { self.fill_raw(out.as_mut_ptr(), &[out.len() as u64], distribution) }
            }

            /// Fills `out`, as a row-major array with this shape.
            pub fn fill_shaped<T: Element>(
                self: $receiver,
                out: &mut [T],
                shape: &[usize],
                distribution: Distribution<'_, T, impl $engine>,
            ) -> Result<()> {
                let shape = checked_axes(shape, out.len())?;
                // SAFETY: the shape is the slice's.
                unsafe { self.fill_raw(out.as_mut_ptr(), &shape, distribution) }
            }

            /// `count` values, in a new vector.
            pub fn values<T: Element>(
                self: $receiver,
                count: usize,
                distribution: Distribution<'_, T, impl $engine>,
            ) -> Result<Vec<T>> {
                // SAFETY: `out` has room for `count` values, and a fill writes them all.
                unsafe {
                    filled_vec(count, |out| {
                        self.fill_raw(out, &[count as u64], distribution)
                    })
                }
            }

            /// One value, which is that of a fill of one. With numbers as parameters, it allocates
            /// nothing.
            #[inline(always)]
            pub fn value<T: Element>(
                self: $receiver,
                distribution: Distribution<'_, T, impl $engine>,
            ) -> Result<T> {
                let mut out = [T::default()];
                match distribution.as_numbers() {
                    Some((kind, params)) => {
                        check(self.lend(|rng| one_value::draw(rng, kind, params, &mut out[0])))
                    }
                    None => self.fill(&mut out, distribution),
                }?;
                Ok(out[0])
            }

            /// The values that a fill of this shape would give, to be read later. A state moves
            /// past them at once. `Pcg32` refuses integers, which it can only draw in order.
            pub fn draw<'a, T: Element>(
                self: $receiver,
                shape: &[u64],
                distribution: Distribution<'a, T, impl $engine>,
            ) -> Result<Draw<'a, T>> {
                let (mut raw, rank, axes) = (ffi::Draw::uninit(), rank_of(shape), shape.as_ptr());
                // SAFETY: C makes a draw of type T, which points only to what lives for 'a.
                unsafe {
                    distribution.with_c(|in_c| {
                        self.lend(|rng| {
                            ffi::sdraw_rng_draw(rng, in_c, T::TYPE, rank, axes, &mut raw)
                        })
                    })?;
                    Ok(Draw::new(raw, shape))
                }
            }

            /// A language model's next token, from one row of logits. For a batch, see
            /// [`sample_logits`](crate::sample_logits).
            pub fn sample_logits(self: $receiver, request: TokenRequest<'_>) -> Result<Token> {
                // SAFETY: the request is valid, and there is room for one result.
                let tokens = request.run(1, false, |request, out| unsafe {
                    self.lend(|rng| ffi::sdraw_rng_sample_logits(rng, request, out))
                })?;
                Ok(tokens[0].expect("without statuses, a bad row fails the call"))
            }

            /// Shuffles items of any type in place.
            pub fn shuffle<T>(self: $receiver, items: &mut [T]) -> Result<()> {
                // SAFETY: C only swaps whole items, and any Rust value may be moved as bytes.
                check(self.lend(|rng| unsafe {
                    ffi::sdraw_rng_shuffle(
                        rng,
                        items.as_mut_ptr().cast(),
                        items.len(),
                        size_of::<T>(),
                    )
                }))
            }

            /// Fills `out` with its own indices, in the order of a shuffle.
            pub fn permutation<T: Integer>(self: $receiver, out: &mut [T]) -> Result<()> {
                // SAFETY: C writes out.len() values of type T.
                check(self.lend(|rng| unsafe {
                    ffi::sdraw_rng_permutation(rng, T::TYPE, out.as_mut_ptr().cast(), out.len())
                }))
            }
        }
    };
}

macro_rules! choosing_methods {
    ($source:ty, $receiver:ty) => {
        #[allow(clippy::needless_arbitrary_self_type)]
        impl $source {
            /// The value of [`weighted_choice`](crate::distributions::weighted_choice), for weights
            /// that change from call to call. Up to 256 of them need no allocation.
            #[inline]
            pub fn weighted_index(self: $receiver, weights: &[f64]) -> Result<usize> {
                let mut index = 0;
                // SAFETY: the pointer and the length are the slice's.
                check(self.lend(|rng| unsafe {
                    ffi::sdraw_rng_weighted_index(rng, weights.as_ptr(), weights.len(), &mut index)
                }))?;
                Ok(index as usize)
            }

            /// Fills `out` with distinct indices below `population`, in the order chosen.
            pub fn choose_distinct(
                self: $receiver,
                out: &mut [i64],
                population: u64,
            ) -> Result<()> {
                // SAFETY: C writes out.len() values.
                check(self.lend(|rng| unsafe {
                    ffi::sdraw_rng_choose_distinct(
                        rng,
                        out.as_mut_ptr(),
                        out.len(),
                        population,
                        None,
                    )
                }))
            }

            /// Fills `out` with distinct indices of `weights`. Each is chosen from those that are
            /// left, with odds in proportion to its weight.
            pub fn choose_distinct_weighted<'a>(
                self: $receiver,
                out: &mut [i64],
                weights: impl Into<Param<'a>>,
            ) -> Result<()> {
                let (weights, mut axes) = (weights.into(), Vec::new());
                let (population, in_c) = (weights.len() as u64, weights.to_c(&mut axes)?);
                // SAFETY: the weights and their axes are alive, and C writes out.len() values.
                check(self.lend(|rng| unsafe {
                    let (count, out) = (out.len(), out.as_mut_ptr());
                    ffi::sdraw_rng_choose_distinct(rng, out, count, population, Some(&in_c))
                }))
            }
        }
    };
}

sampling_methods!(State, &mut Self, OnThreeFry);
sampling_methods!(Key, Self, OnThreeFry);
sampling_methods!(Pcg32, &mut Self, OnPcg32);
choosing_methods!(State, &mut Self);
choosing_methods!(Key, Self);
