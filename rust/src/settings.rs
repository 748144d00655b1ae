use std::ffi::c_int;
use std::ptr;

use crate::error::check;
use crate::{Result, ffi};

/// How the library computes. Nothing here changes a bit of any result.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Settings {
    /// The instruction set: `portable`, `avx2`, `avx512` or `neon`.
    pub isa: String,
    /// The most threads that one call uses.
    pub threads: usize,
}

/// Fails, as every sampler then does, if a `SAMEDRAW_` environment variable cannot be followed.
pub fn settings() -> Result<Settings> {
    let mut found = ffi::Settings {
        isa: ptr::null(),
        threads: 0,
    };
    check(ffi::sdraw_get_settings(&mut found))?;
    Ok(Settings {
        // SAFETY: after a success it is a string literal.
        isa: unsafe { ffi::string(found.isa) },
        threads: found.threads as usize,
    })
}

/// Limits the threads that one large fill starts. 0 means as many as the process may use.
pub fn set_threads(threads: usize) -> Result<()> {
    check(ffi::sdraw_set_threads(
        threads.try_into().unwrap_or(c_int::MAX),
    ))
}
