//! The constructors of the engine ARS.

use crate::ffi::{self, Engine};
use crate::{Chains, Result, State};

/// What [`default_rng`] takes: an integer of any type, or a text.
pub trait Seed: sealed::Sealed {}

mod sealed {
    pub trait Sealed {
        fn state(self) -> crate::Result<crate::State>;
    }
}

macro_rules! integer_seeds {
    ($($type:ty)*) => {$(
        impl Seed for $type {}
        impl sealed::Sealed for $type {
            fn state(self) -> Result<State> {
                match u64::try_from(self) {
                    Ok(seed) => State::made_by(|out| ffi::sdraw_rng_seed(Engine::ARS, seed, out)),
                    Err(_) => default_rng_from_digits(&self.to_string()),
                }
            }
        }
    )*};
}

integer_seeds!(u8 u16 u32 u64 u128 usize i8 i16 i32 i64 i128 isize);

impl Seed for &str {}
impl sealed::Sealed for &str {
    fn state(self) -> Result<State> {
        // SAFETY: the pointer and the length are the text's.
        State::made_by(|out| unsafe {
            ffi::sdraw_rng_seed_name(Engine::ARS, self.as_ptr(), self.len(), out)
        })
    }
}

/// The state to use unless you need another engine's numbers: one of ARS, the fastest on a CPU.
///
/// An integer gives the same state in any type. The text `"42"` is not the seed 42.
pub fn default_rng(seed: impl Seed) -> State {
    seed.state()
        .expect("ARS takes any integer of 128 bits, and any UTF-8")
}

/// [`default_rng`] of an integer in decimal digits, with or without a minus sign.
pub fn default_rng_from_digits(digits: &str) -> Result<State> {
    State::from_digits(Engine::ARS, digits)
}

/// A state of ARS, seeded by the operating system.
pub fn default_rng_from_entropy() -> Result<State> {
    State::made_by(|out| ffi::sdraw_rng_seed_from_entropy(Engine::ARS, out))
}

/// [`default_rng`] of each seed, as chains that draw together.
pub fn default_chains(seeds: &[u64]) -> Result<Chains> {
    Chains::seeded(Engine::ARS, seeds)
}
