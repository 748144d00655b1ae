use std::fmt;

use crate::ffi;

/// The result of a call that checks its arguments.
pub type Result<T, E = Error> = std::result::Result<T, E>;

/// Why a call was refused. The state and the output are as they were before it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error(Box<Cause>);

#[derive(Clone, Debug, PartialEq, Eq)]
struct Cause {
    kind: ErrorKind,
    message: String,
    sampler: Option<String>,
    parameter: Option<String>,
    element: Vec<u64>,
}

/// The class of an [`Error`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ErrorKind {
    /// Shapes that do not fit together, or a request that the engine cannot serve.
    Argument,
    /// A parameter outside its domain.
    Parameter,
    /// An element type that cannot hold the values.
    Type,
    /// Too many values or axes, or a piece outside the draw.
    Size,
    /// A seed out of range, or a damaged state.
    State,
    /// An allocation failed.
    Memory,
    /// No entropy, or a setting that this machine cannot follow.
    System,
}

pub(crate) const SYSTEM: ffi::Status = 8;

impl Error {
    #[cold]
    pub(crate) fn new(kind: ErrorKind, message: String) -> Self {
        Self(Box::new(Cause {
            kind,
            message,
            sampler: None,
            parameter: None,
            element: Vec::new(),
        }))
    }

    /// Its class.
    pub fn kind(&self) -> ErrorKind {
        self.0.kind
    }

    /// The sampler that refused, such as `gamma`.
    pub fn sampler(&self) -> Option<&str> {
        self.0.sampler.as_deref()
    }

    /// The parameter at fault, such as `shape`.
    pub fn parameter(&self) -> Option<&str> {
        self.0.parameter.as_deref()
    }

    /// The index of the value at fault, on the parameter's own axes.
    pub fn element(&self) -> Option<&[u64]> {
        Some(&self.0.element[..]).filter(|index| !index.is_empty())
    }

    #[cold]
    fn latest(status: ffi::Status) -> Self {
        let kind = match status {
            2 => ErrorKind::Parameter,
            3 => ErrorKind::Type,
            4 => ErrorKind::Size,
            5 => ErrorKind::State,
            7 => ErrorKind::Memory,
            SYSTEM => ErrorKind::System,
            _ => ErrorKind::Argument,
        };
        // SAFETY: the fields are this thread's own, and are copied before any other call.
        unsafe {
            let fields = ffi::sdraw_last_error_fields();
            let mut error = Self::new(kind, ffi::string(fields.message));
            error.0.sampler = (!fields.sampler.is_null()).then(|| ffi::string(fields.sampler));
            if let Some(fault) = fields.mentions[..fields.mention_count as usize].first() {
                error.0.parameter = Some(ffi::string(fault.parameter));
                error.0.element = fault.element[..fault.rank as usize].to_vec();
            }
            error
        }
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0.message)
    }
}

impl std::error::Error for Error {}

/// An `Err` of this [`ErrorKind`], with a formatted message.
macro_rules! refuse {
    ($kind:ident, $($message:tt)*) => {
        Err($crate::Error::new($crate::ErrorKind::$kind, format!($($message)*)))
    };
}
pub(crate) use refuse;

#[inline]
pub(crate) fn check(status: ffi::Status) -> Result<()> {
    match status {
        0 => Ok(()),
        _ => Err(Error::latest(status)),
    }
}

/// Where `Vec::with_capacity` would abort for want of memory, this is an error.
pub(crate) fn reserved<T>(count: usize) -> Result<Vec<T>> {
    let mut values = Vec::new();
    match values.try_reserve_exact(count) {
        Ok(()) => Ok(values),
        Err(_) => refuse!(Memory, "no memory for {count} values"),
    }
}

/// A vector that C fills.
///
/// # Safety
/// If `fill` succeeds, it must have written `count` valid values at the pointer that it is given.
pub(crate) unsafe fn filled_vec<T>(
    count: usize,
    fill: impl FnOnce(*mut T) -> Result<()>,
) -> Result<Vec<T>> {
    let mut values = reserved(count)?;
    fill(values.as_mut_ptr())?;
    // SAFETY: there is room for them, and the caller has written them.
    unsafe { values.set_len(count) };
    Ok(values)
}
