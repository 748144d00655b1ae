use std::hash::{Hash, Hasher};

use crate::error::check;
use crate::ffi::{self, Engine};
use crate::state::threefry_key;
use crate::{Result, State};

const SETTINGS: &str = "the SAMEDRAW_ environment variables should be valid";

/// An engine's bits, one position a request. [`State::bit_source`] makes one.
///
/// To save one, print it, and to resume it, parse that text.
///
/// # Panics
/// Its calls cannot return an error, so they panic where [`settings`](crate::settings) fails.
#[derive(Clone)]
pub struct BitSource {
    pub(crate) place: Place,
    /// C's buffer, from the first request on.
    buffer: Option<ffi::BitSource>,
}

/// All that there is to save of a source.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Place {
    pub engine: Engine,
    pub key: ffi::Words,
    pub position: u64,
}

impl Place {
    pub fn resume(&self) -> Result<ffi::BitSource> {
        let mut buffer = ffi::BitSource::UNSET;
        let status =
            ffi::sdraw_bit_source_resume(self.engine, &self.key, self.position, &mut buffer);
        check(status).map(|()| buffer)
    }
}

impl State {
    /// Bits for samplers that are not ours, for one sampling call.
    pub fn bit_source(&mut self) -> BitSource {
        let mut made = ffi::BitSource::UNSET;
        check(ffi::sdraw_rng_bit_source(&mut self.rng, &mut made)).expect(SETTINGS);
        BitSource::at(made.engine, made.key, 0)
    }
}

impl BitSource {
    /// Resumes a ThreeFry source that was saved by its key and position.
    pub const fn from_parts(key: u64, position: u64) -> Self {
        Self::at(Engine::THREEFRY, [key, 0, 0], position)
    }

    pub(crate) const fn at(engine: Engine, key: ffi::Words, position: u64) -> Self {
        let place = Place {
            engine,
            key,
            position,
        };
        let buffer = None;
        Self { place, buffer }
    }

    /// The key of a ThreeFry source, for [`from_parts`](Self::from_parts).
    ///
    /// # Panics
    /// On any other engine, whose key does not fit. Save such a source as its text.
    pub const fn key(&self) -> u64 {
        threefry_key(self.place.engine, &self.place.key)
    }

    /// The positions used so far.
    pub const fn position(&self) -> u64 {
        self.place.position
    }

    /// Goes forward or back to any position.
    pub fn set_position(&mut self, position: u64) {
        (self.place.position, self.buffer) = (position, None);
    }

    /// C's source, for a request that takes so many positions.
    #[inline]
    fn request(&mut self, positions: usize) -> &mut ffi::BitSource {
        let place = &mut self.place;
        let resume = || place.resume().expect(SETTINGS);
        let buffer = self.buffer.get_or_insert_with(resume);
        place.position = place.position.wrapping_add(positions as u64);
        buffer
    }

    /// The next value, as [`bits`](crate::distributions::bits) gives it.
    #[inline]
    pub fn next_u64(&mut self) -> u64 {
        // SAFETY: C made the source.
        unsafe { ffi::sdraw_bit_source_u64(self.request(1)) }
    }

    /// The next value, as [`bits`](crate::distributions::bits) gives it.
    #[inline]
    pub fn next_u32(&mut self) -> u32 {
        // SAFETY: C made the source.
        unsafe { ffi::sdraw_bit_source_u32(self.request(1)) }
    }

    /// The next value, as [`random`](crate::distributions::random) gives it.
    #[inline]
    pub fn next_f64(&mut self) -> f64 {
        // SAFETY: C made the source.
        unsafe { ffi::sdraw_bit_source_f64(self.request(1)) }
    }

    /// Little-endian `u64`s, at vector speed. What is left of the last one is dropped.
    pub fn fill_bytes(&mut self, out: &mut [u8]) {
        let source = self.request(out.len().div_ceil(8));
        // SAFETY: C made the source, and the pointer and the length are the slice's.
        check(unsafe { ffi::sdraw_bit_source_bytes(source, out.as_mut_ptr(), out.len()) })
            .expect(SETTINGS);
    }
}

impl PartialEq for BitSource {
    fn eq(&self, other: &Self) -> bool {
        self.place == other.place
    }
}

impl Eq for BitSource {}

impl Hash for BitSource {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        self.place.hash(hasher);
    }
}
