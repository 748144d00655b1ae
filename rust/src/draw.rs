use std::fmt;
use std::marker::PhantomData;
use std::ops::Range;

use crate::error::{check, refuse};
use crate::param::count_of;
use crate::{Element, Result, ffi};

/// The part of one axis that [`Draw::read_box`] reads. A range such as `2..5` converts to one.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Slice {
    /// The first index.
    pub start: u64,
    /// The number of indices.
    pub count: u64,
    /// The distance from each index to the next, which may be negative.
    pub step: i64,
}

impl From<Range<u64>> for Slice {
    fn from(range: Range<u64>) -> Self {
        Self {
            start: range.start,
            count: range.end.saturating_sub(range.start),
            step: 1,
        }
    }
}

/// Values that are fixed but not yet computed. Any thread may read any piece, in any order, at
/// the cost of that piece. It borrows the distribution's arrays and table.
///
/// ```compile_fail,E0505
/// use samedraw::{State, distributions::poisson};
/// let rates = vec![1.0, 2.0];
/// let draw = State::new(1).draw(&[2], poisson(&rates)).unwrap();
/// drop(rates);
/// draw.read(0, &mut [0; 2]);
/// ```
#[derive(Clone)]
pub struct Draw<'a, T> {
    raw: ffi::Draw,
    shape: Vec<u64>,
    marker: PhantomData<&'a [T]>,
}

impl<T: Element> Draw<'_, T> {
    /// # Safety
    /// C must have made `raw`, with this shape and the type `T`, from arrays that outlive it.
    pub(crate) unsafe fn new(raw: ffi::Draw, shape: &[u64]) -> Self {
        let (shape, marker) = (shape.to_vec(), PhantomData);
        Self { raw, shape, marker }
    }

    /// The size of each axis.
    pub fn shape(&self) -> &[u64] {
        &self.shape
    }

    /// The number of values, over all axes.
    pub fn len(&self) -> u64 {
        count_of(&self.shape)
    }

    /// Whether it has no values.
    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// Fills `out` with the values from the row-major position `start` on.
    pub fn read(&self, start: u64, out: &mut [T]) -> Result<()> {
        // SAFETY: the draw is of type T, and C writes out.len() values.
        check(unsafe { ffi::sdraw_read(&self.raw, start, out.len(), out.as_mut_ptr().cast()) })
    }

    /// Fills `out`, in row-major order, with the box that has one of `slices` on each axis.
    pub fn read_box(
        &self,
        slices: impl IntoIterator<Item: Into<Slice>>,
        out: &mut [T],
    ) -> Result<()> {
        let slices = Vec::from_iter(slices.into_iter().map(Into::into));
        let (given, rank, room) = (slices.len(), self.shape.len(), out.len());
        if given != rank {
            return refuse!(
                Argument,
                "there are {given} slices, but the draw has {rank} axes"
            );
        }
        let counts = Vec::from_iter(slices.iter().map(|slice| slice.count));
        if count_of(&counts) != room as u64 {
            return refuse!(
                Argument,
                "the box has the shape {counts:?}, but the output holds {room}"
            );
        }
        // SAFETY: the draw is of type T, each axis has a slice, and the box fits.
        check(unsafe { ffi::sdraw_read_box(&self.raw, slices.as_ptr(), out.as_mut_ptr().cast()) })
    }

    /// Sets `out[i]` to the value at `positions[i]`.
    pub fn take(&self, positions: &[u64], out: &mut [T]) -> Result<()> {
        let (count, room) = (positions.len(), out.len());
        if count != room {
            return refuse!(
                Argument,
                "there are {count} positions, but the output holds {room}"
            );
        }
        // SAFETY: the draw is of type T, and both slices have `count` items.
        check(unsafe {
            ffi::sdraw_read_positions(
                &self.raw,
                positions.as_ptr(),
                count,
                out.as_mut_ptr().cast(),
            )
        })
    }
}

impl<T> fmt::Debug for Draw<'_, T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut shown = f.debug_struct("Draw");
        shown.field("shape", &self.shape).finish_non_exhaustive()
    }
}
