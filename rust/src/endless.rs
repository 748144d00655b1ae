use std::fmt;
use std::iter::FusedIterator;
use std::marker::PhantomData;

use crate::distributions::Distribution;
use crate::distributions::engines::OnThreeFry;
use crate::error::check;
use crate::{Element, Result, State, ffi};

const BUFFER: usize = 512;

/// The values of one draw that has no end, as an iterator. [`State::endless`] makes one.
///
/// To save it, keep its [`origin`](Self::origin) and the position that [`tell`](Self::tell) gives.
/// To resume, make the same call on the origin, and [`seek`](Self::seek) that position. It borrows
/// the distribution's arrays and table.
#[derive(Clone)]
pub struct Endless<'a, T> {
    // Outside the box, whose address C sees, so that a loop can keep it in a register.
    next: usize,
    buffer: Box<Buffer<T>>,
    borrow: PhantomData<&'a [u8]>,
}

#[derive(Clone)]
#[repr(C, align(64))]
struct Buffer<T> {
    values: [T; BUFFER],
    /// The position after the last of `values`.
    end: u64,
    origin: State,
    raw: ffi::Endless,
}

impl<T> Buffer<T> {
    #[cold]
    #[inline(never)]
    fn refill(&mut self) {
        // SAFETY: C made `raw` with the type T, its arrays are borrowed, and BUFFER values fit.
        let status =
            unsafe { ffi::sdraw_next_many(&mut self.raw, BUFFER, self.values.as_mut_ptr().cast()) };
        check(status).expect("a draw that was checked when it was made");
        self.end = self.end.wrapping_add(BUFFER as u64);
    }
}

impl State {
    /// One sampling call, whose values come one at a time at little more than a fill's cost.
    /// ThreeFry's normals are those of
    /// [`normal_inversion`](crate::distributions::normal_inversion).
    pub fn endless<'a, T: Element>(
        &mut self,
        distribution: Distribution<'a, T, impl OnThreeFry>,
    ) -> Result<Endless<'a, T>> {
        self.endless_vectors(0, distribution)
    }

    /// The same for a sampler of vectors of this length, which come a component at a time.
    pub fn endless_vectors<'a, T: Element>(
        &mut self,
        components: usize,
        distribution: Distribution<'a, T, impl OnThreeFry>,
    ) -> Result<Endless<'a, T>> {
        let mut buffer = Box::new(Buffer {
            values: [T::default(); BUFFER],
            end: 0,
            origin: self.clone(),
            raw: ffi::Endless::uninit(),
        });
        let (rng, raw) = (&mut self.rng, &mut buffer.raw);
        // SAFETY: the draw points only to what lives for 'a.
        distribution.with_c(|in_c| unsafe {
            ffi::sdraw_rng_endless(rng, in_c, T::TYPE, components as u64, raw)
        })?;
        Ok(Endless {
            next: BUFFER,
            buffer,
            borrow: PhantomData,
        })
    }
}

impl<T: Element> Endless<'_, T> {
    /// The next value. Unlike [`Iterator::next`], it needs no unwrapping.
    #[inline]
    pub fn next_value(&mut self) -> T {
        if self.next >= BUFFER {
            self.buffer.refill();
            self.next = 0;
        }
        self.next += 1;
        self.buffer.values[self.next - 1]
    }

    /// The state as it was before the call that made this draw.
    pub fn origin(&self) -> &State {
        &self.buffer.origin
    }

    /// Its position: the number of values given so far, mod 2^64.
    pub fn tell(&self) -> u64 {
        self.buffer.end.wrapping_sub((BUFFER - self.next) as u64)
    }

    /// Goes forward or back to any position, in constant time.
    pub fn seek(&mut self, position: u64) {
        // SAFETY: C made `raw`.
        unsafe { ffi::sdraw_endless_seek(&mut self.buffer.raw, position) };
        (self.buffer.end, self.next) = (position, BUFFER);
    }
}

impl<T: Element> Iterator for Endless<'_, T> {
    type Item = T;

    #[inline]
    fn next(&mut self) -> Option<T> {
        Some(self.next_value())
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        (usize::MAX, None)
    }

    #[inline]
    fn nth(&mut self, skipped: usize) -> Option<T> {
        if skipped <= BUFFER - self.next {
            self.next += skipped;
        } else {
            self.seek(self.tell().wrapping_add(skipped as u64));
        }
        self.next()
    }
}

impl<T: Element> FusedIterator for Endless<'_, T> {}

impl<T: Element> fmt::Debug for Endless<'_, T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Endless")
            .field("origin", self.origin())
            .field("position", &self.tell())
            .finish_non_exhaustive()
    }
}
