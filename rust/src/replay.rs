//! The numbers that NumPy, Python, R and PyTorch give for a seed.
//!
//! A call gives what the original's call gives, and leaves the stream where that does. What cannot
//! be matched is an error. `docs/replay.md` has the table of calls, and says how close normals are.
//!
//! ```
//! use samedraw::replay::{Original, Replay};
//!
//! let mut rng = Replay::new(Original::R, 42)?; // set.seed(42)
//! let mut x = [0.0; 3];
//! rng.normal(0.0, 1.0, &mut x)?; // rnorm(3)
//! assert_eq!(format!("{x:.4?}"), "[1.3710, -0.5647, 0.3631]");
//! # Ok::<(), samedraw::Error>(())
//! ```

use std::ffi::{c_char, c_void};
use std::mem::MaybeUninit;
use std::ops::Range;
use std::{fmt, ptr, str};

use crate::error::{check, filled_vec, refuse};
use crate::ffi::{self, Status, Type};
use crate::{Error, Float, Result};

/// Whose numbers to give.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Original {
    /// `numpy.random.default_rng`.
    Numpy = 1,
    /// `numpy.random.seed` and `RandomState`.
    NumpyLegacy,
    /// Python's `random.seed`.
    Python,
    /// R's `set.seed`, from version 3.6 on.
    R,
    /// The same before R 3.6, or with `sample.kind = "Rounding"`.
    RRounding,
    /// `torch.manual_seed`, for tensors on a CPU. Its default type is `f32`.
    Torch,
    /// The same, for tensors on an NVIDIA GPU. See [`Replay::set_card`].
    TorchCuda,
}

/// A stream of another library's numbers. `Display` and `FromStr` give the text that every language
/// reads.
#[repr(C)]
#[derive(Clone, PartialEq, Eq)]
pub struct Replay {
    original: Original,
    words: [u32; 628],
}

const TEXT_SIZE: usize = 5120;

unsafe extern "C" {
    fn sdraw_replay_seed(out: *mut Replay, original: Original, seed: i64) -> Status;
    fn sdraw_replay_seed_words(
        out: *mut Replay,
        original: Original,
        words: *const u32,
        count: usize,
    ) -> Status;
    fn sdraw_replay_load(
        out: *mut Replay,
        original: Original,
        saved: *const i64,
        count: usize,
        spare: Option<&f64>,
    ) -> Status;
    safe fn sdraw_replay_set_card(
        replay: &mut Replay,
        multiprocessors: i64,
        threads: i64,
    ) -> Status;
    safe fn sdraw_replay_to_text(replay: &Replay, text: &mut [c_char; TEXT_SIZE]) -> Status;
    fn sdraw_replay_from_text(out: *mut Replay, text: *const u8, length: usize) -> Status;
    fn sdraw_replay_random(replay: &mut Replay, of: Type, out: *mut c_void, count: usize)
    -> Status;
    fn sdraw_replay_uniform(
        replay: &mut Replay,
        of: Type,
        out: *mut c_void,
        count: usize,
        low: f64,
        high: f64,
    ) -> Status;
    fn sdraw_replay_normal(
        replay: &mut Replay,
        of: Type,
        out: *mut c_void,
        count: usize,
        loc: f64,
        scale: f64,
    ) -> Status;
    fn sdraw_replay_integers(
        replay: &mut Replay,
        out: *mut i64,
        count: usize,
        low: i64,
        high: i64,
    ) -> Status;
    fn sdraw_replay_permutation(replay: &mut Replay, out: *mut i64, count: usize) -> Status;
    fn sdraw_replay_shuffle(
        replay: &mut Replay,
        items: *mut c_void,
        count: usize,
        size: usize,
    ) -> Status;
    fn sdraw_replay_choice(
        replay: &mut Replay,
        out: *mut i64,
        count: usize,
        population: i64,
        replace: bool,
        weights: *const f64,
    ) -> Status;
}

/// # Safety
/// If `write` succeeds, it must have written a whole stream.
unsafe fn written(write: impl FnOnce(*mut Replay) -> Status) -> Result<Replay> {
    let mut replay = MaybeUninit::uninit();
    check(write(replay.as_mut_ptr()))?;
    // SAFETY: the caller has written it.
    Ok(unsafe { replay.assume_init() })
}

fn as_indices(values: Vec<i64>) -> Vec<usize> {
    values.into_iter().map(|index| index as usize).collect()
}

impl Replay {
    /// The stream that the original gives for this seed.
    pub fn new(original: Original, seed: i64) -> Result<Self> {
        // SAFETY: C writes the whole stream.
        unsafe { written(|out| sdraw_replay_seed(out, original, seed)) }
    }

    /// For a seed of any size, lowest 32 bits first; or for NumPy's seed that is a list of these.
    pub fn from_words(original: Original, words: &[u32]) -> Result<Self> {
        // SAFETY: C reads the slice, and writes the whole stream.
        unsafe {
            written(|out| sdraw_replay_seed_words(out, original, words.as_ptr(), words.len()))
        }
    }

    /// Goes on from the integers of a state that the original saved, such as `.Random.seed`.
    /// `spare` is the normal that Python or NumPy's legacy generator had cached.
    pub fn load(original: Original, saved: &[i64], spare: Option<f64>) -> Result<Self> {
        let (integers, spare) = (saved.as_ptr(), spare.as_ref());
        // SAFETY: C reads the slice, and writes the whole stream.
        unsafe { written(|out| sdraw_replay_load(out, original, integers, saved.len(), spare)) }
    }

    /// Whose numbers these are.
    pub fn original(&self) -> Original {
        self.original
    }

    /// Names the GPU for [`Original::TorchCuda`], whose draws of over 1,024 values depend on it.
    pub fn set_card(
        &mut self,
        multiprocessors: u32,
        threads_per_multiprocessor: u32,
    ) -> Result<()> {
        let threads = threads_per_multiprocessor.into();
        check(sdraw_replay_set_card(self, multiprocessors.into(), threads))
    }

    /// Uniforms in [0, 1). The type changes the numbers, as it does in the original.
    pub fn random<T: Float>(&mut self, out: &mut [T]) -> Result<()> {
        // SAFETY: the type and the count are the slice's.
        check(unsafe { sdraw_replay_random(self, T::TYPE, out.as_mut_ptr().cast(), out.len()) })
    }

    /// Uniforms from `low` to `high`.
    pub fn uniform<T: Float>(&mut self, low: f64, high: f64, out: &mut [T]) -> Result<()> {
        let (values, count) = (out.as_mut_ptr().cast(), out.len());
        // SAFETY: the type and the count are the slice's.
        check(unsafe { sdraw_replay_uniform(self, T::TYPE, values, count, low, high) })
    }

    /// Normals with mean `loc` and standard deviation `scale`.
    pub fn normal<T: Float>(&mut self, loc: f64, scale: f64, out: &mut [T]) -> Result<()> {
        let (values, count) = (out.as_mut_ptr().cast(), out.len());
        // SAFETY: the type and the count are the slice's.
        check(unsafe { sdraw_replay_normal(self, T::TYPE, values, count, loc, scale) })
    }

    /// Integers of the range.
    pub fn integers(&mut self, range: Range<i64>, out: &mut [i64]) -> Result<()> {
        let Range { start, end } = range;
        // SAFETY: the count is the slice's.
        check(unsafe { sdraw_replay_integers(self, out.as_mut_ptr(), out.len(), start, end) })
    }

    /// `0..count`, in the order in which a shuffle leaves them.
    pub fn permutation(&mut self, count: usize) -> Result<Vec<usize>> {
        // SAFETY: C writes `count` values.
        unsafe {
            filled_vec(count, |out| {
                check(sdraw_replay_permutation(self, out, count))
            })
        }
        .map(as_indices)
    }

    /// Shuffles the items in place.
    pub fn shuffle<T>(&mut self, items: &mut [T]) -> Result<()> {
        let (first, count) = (items.as_mut_ptr().cast(), items.len());
        // SAFETY: C moves whole items, and each ends in one place.
        check(unsafe { sdraw_replay_shuffle(self, first, count, size_of::<T>()) })
    }

    /// `count` indices of `0..population`. `weights` has one for each index.
    pub fn choice(
        &mut self,
        population: usize,
        count: usize,
        replace: bool,
        weights: Option<&[f64]>,
    ) -> Result<Vec<usize>> {
        let Ok(size) = i64::try_from(population) else {
            return refuse!(Size, "the population must be below 2^63");
        };
        if weights.is_some_and(|weights| weights.len() != population) {
            return refuse!(
                Argument,
                "there must be {population} weights, one for each index"
            );
        }
        let weights = weights.map_or(ptr::null(), <[f64]>::as_ptr);
        // SAFETY: C reads `population` weights if there are any, and writes `count` values.
        unsafe {
            filled_vec(count, |out| {
                check(sdraw_replay_choice(
                    self, out, count, size, replace, weights,
                ))
            })
        }
        .map(as_indices)
    }
}

impl fmt::Display for Replay {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut text = vec![0; TEXT_SIZE];
        let room = text.first_chunk_mut().ok_or(fmt::Error)?;
        check(sdraw_replay_to_text(self, room)).map_err(|_| fmt::Error)?;
        // SAFETY: C has ended the text.
        f.write_str(&unsafe { ffi::string(text.as_ptr()) })
    }
}

impl fmt::Debug for Replay {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Replay({self})")
    }
}

impl str::FromStr for Replay {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        // SAFETY: C reads the text, and writes the whole stream.
        unsafe { written(|out| sdraw_replay_from_text(out, text.as_ptr(), text.len())) }
    }
}
