//! States as the text that every language reads, and bit sources as the text that Go reads too.

use std::str::FromStr;
use std::{fmt, ptr};

use crate::bit_source::Place;
use crate::chains::{Storage, in_c};
use crate::error::{check, refuse};
use crate::ffi::{self, Engine, TEXT_SIZE};
use crate::{BitSource, Chains, Error, Pcg32, Result, State};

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

pub(crate) fn word(digits: &str) -> Option<u64> {
    let well_formed = digits.len() == 16 && digits.bytes().all(|digit| digit.is_ascii_hexdigit());
    u64::from_str_radix(digits, 16).ok().filter(|_| well_formed)
}

/// `KEY:POSITION`, then the engine's number and the rest of the key unless all three are 0.
impl fmt::Display for BitSource {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Place {
            engine,
            key,
            position,
        } = self.place;
        let words = [key[0], position, engine.0 as u64, key[1], key[2]];
        let shown = if words[2..] == [0; 3] { 2 } else { 5 };
        f.pad(&Vec::from_iter(words[..shown].iter().map(|word| format!("{word:016x}"))).join(":"))
    }
}

impl fmt::Debug for BitSource {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "BitSource({self})")
    }
}

impl FromStr for BitSource {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let words: Option<Vec<_>> = text.trim().split(':').map(word).collect();
        let source = match words.unwrap_or_default()[..] {
            [key, position] => Self::from_parts(key, position),
            [a, position, engine @ 0..=255, b, c] => {
                Self::at(Engine(engine as _), [a, b, c], position)
            }
            _ => {
                return refuse!(
                    State,
                    "a bit source must be 2 or 5 words of 16 hexadecimal digits, joined by colons"
                );
            }
        };
        source.place.resume().map(|_| source)
    }
}
