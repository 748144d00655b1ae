use std::num::NonZeroU32;

use crate::ffi;

const MULTIPLIER: u64 = 6364136223846793005;
const DEFAULT_SEQ: u64 = 54;

/// The named purposes of [`Pcg32::stream`]. Any other number will do too.
pub mod purpose {
    /// Initial values.
    pub const INIT: u64 = 1;
    /// Dropout masks.
    pub const DROPOUT: u64 = 2;
    /// The order of data.
    pub const SHUFFLE: u64 = 3;
    /// Sampling from a model.
    pub const SAMPLE: u64 = 4;
    /// Mutations.
    pub const MUTATION: u64 = 5;
}

/// The sequential engine: PCG-XSH-RR with a 64-bit state, and perhaps a spare normal.
///
/// A fill equals the same scalar calls one after another, and leaves the same state, but for
/// normals that keep no spare: `normal_pairs`, and those of any type but `f64`. It prints and
/// parses as the text that every language reads.
#[repr(C)]
#[derive(Clone, PartialEq)]
pub struct Pcg32 {
    pub(crate) state: u64,
    pub(crate) inc: u64,
    pub(crate) spare: f64,
    pub(crate) has_spare: bool,
}

impl Eq for Pcg32 {} // the spare is finite

impl Pcg32 {
    /// The generator that `seed` gives, with `seq` 54.
    pub fn new(seed: u64) -> Self {
        Self::with_seq(seed, DEFAULT_SEQ)
    }

    /// Nearby values of `seq` give related streams: workers should use [`stream`](Self::stream).
    pub fn with_seq(seed: u64, seq: u64) -> Self {
        ffi::sdraw_pcg32_seed(seed, seq)
    }

    /// A generator of its own for each [`purpose`].
    pub fn stream(seed: u64, purpose: u64) -> Self {
        ffi::sdraw_pcg32_stream(seed, purpose)
    }

    /// The seed that [`stream`](Self::stream) uses.
    pub fn child_seed(seed: u64, purpose: u64) -> u64 {
        ffi::sdraw_pcg32_child_seed(seed, purpose)
    }

    /// Skips outputs in logarithmic time, mod 2^64: `n.wrapping_neg()` goes `n` back.
    pub fn advance(&mut self, outputs: u64) {
        ffi::sdraw_pcg32_advance(self, outputs);
    }

    /// One output.
    #[inline]
    pub fn next_u32(&mut self) -> u32 {
        // In Rust, because a call would cost more than the step.
        let old = self.state;
        self.state = old.wrapping_mul(MULTIPLIER).wrapping_add(self.inc);
        ((((old >> 18) ^ old) >> 27) as u32).rotate_right((old >> 59) as u32)
    }

    /// Two outputs, the first as the low word.
    #[inline]
    pub fn next_u64(&mut self) -> u64 {
        u64::from(self.next_u32()) | (u64::from(self.next_u32()) << 32)
    }

    /// Uniform on `[0, 1)`, from one output.
    #[inline]
    pub fn next_f32(&mut self) -> f32 {
        ffi::sdraw_pcg32_next_f32(self)
    }

    /// Uniform on `[0, 1)`, from two outputs.
    #[inline]
    pub fn next_f64(&mut self) -> f64 {
        ffi::sdraw_pcg32_next_f64(self)
    }

    /// An integer below `bound`, without bias.
    #[inline]
    pub fn next_below(&mut self, bound: NonZeroU32) -> u32 {
        ffi::sdraw_pcg32_next_below(self, bound.get())
    }

    /// A standard normal: the spare, or the first of a new pair.
    #[inline]
    pub fn next_normal(&mut self) -> f64 {
        ffi::sdraw_pcg32_next_normal(self)
    }
}
