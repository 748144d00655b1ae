use crate::error::{check, filled_vec};
use crate::{Result, ffi};

/// JAX's stateless key. Split it or draw from it, never both: its values are its children's keys.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Key(u64);

impl Key {
    /// The key with these bits. JAX's first word is the high one.
    pub const fn new(bits: u64) -> Self {
        Self(bits)
    }

    /// Its bits.
    pub const fn bits(self) -> u64 {
        self.0
    }

    /// Child number `data`.
    #[must_use]
    pub fn fold_in(self, data: u64) -> Self {
        ffi::sdraw_key_fold_in(self, data)
    }

    /// The first `count` children.
    pub fn split(self, count: usize) -> Result<Vec<Self>> {
        // SAFETY: C writes `count` keys.
        unsafe { filled_vec(count, |out| check(ffi::sdraw_key_split(self, out, count))) }
    }
}
