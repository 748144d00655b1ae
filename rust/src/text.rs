//! States as the text that every language reads.

use std::str::FromStr;
use std::{fmt, ptr};

use crate::chains::{Storage, in_c};
use crate::error::{check, refuse};
use crate::ffi::{self, Engine, TEXT_SIZE};
use crate::{Chains, Error, Pcg32, Result, State};

fn show(rng: &ffi::Rng, f: &mut fmt::Formatter<'_>) -> fmt::Result {
    let mut text = [0; TEXT_SIZE];
    check(ffi::sdraw_rng_to_text(rng, &mut text)).map_err(|_| fmt::Error)?;
    f.pad(String::from_utf8_lossy(&text).trim_end_matches('\0'))
}

impl fmt::Display for State {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        show(&self.rng, f)
    }
}

impl fmt::Display for Pcg32 {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        show(&ffi::sdraw_rng_of_pcg32(self), f)
    }
}

impl<W: Storage> fmt::Display for Chains<W> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (mut text, mut length) = (vec![0; self.len() * TEXT_SIZE + 1], 0);
        let (chains, room) = (self.for_reading(), text.len());
        // SAFETY: the chains are valid, and the pointer and the room are the text's.
        check(unsafe { ffi::sdraw_chains_to_text(&chains, text.as_mut_ptr(), room, &mut length) })
            .map_err(|_| fmt::Error)?;
        f.write_str(&String::from_utf8_lossy(&text[..length]))
    }
}

impl fmt::Debug for State {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "State({self})")
    }
}

impl fmt::Debug for Pcg32 {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Pcg32({self})")
    }
}

impl<W: Storage> fmt::Debug for Chains<W> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self.iter()).finish()
    }
}

impl FromStr for State {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        // SAFETY: the pointer and the length are the text's.
        let state = Self::made_by(|out| unsafe {
            ffi::sdraw_rng_from_text(text.as_ptr(), text.len(), out)
        })?;
        let engine = state.rng.engine.info();
        if !engine.counts_calls {
            // SAFETY: it is a string literal.
            let name = unsafe { ffi::string(engine.prefix) };
            return refuse!(
                State,
                "the text is of the engine {name}, which a State cannot hold"
            );
        }
        Ok(state)
    }
}

impl FromStr for Pcg32 {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let mut rng = Self::new(0);
        // SAFETY: the pointer and the length are the text's.
        check(unsafe { ffi::sdraw_pcg32_from_text(text.as_ptr(), text.len(), &mut rng) })?;
        Ok(rng)
    }
}

impl FromStr for Chains {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let mut found = in_c(Engine::THREEFRY, 0, ptr::null_mut(), None);
        // SAFETY: without words, C only counts the states. With them, it writes that many.
        unsafe {
            let read = |out: &mut _| ffi::sdraw_chains_from_text(text.as_ptr(), text.len(), out);
            check(read(&mut found))?;
            Self::made_by(found.engine, found.count, read)
        }
    }
}
