use std::ptr;

use crate::distributions::Distribution;
use crate::distributions::engines::OnThreeFry;
use crate::error::{check, filled_vec, refuse, reserved};
use crate::ffi::{self, Engine, Type};
use crate::param::{checked_axes, rank_of};
use crate::{Element, Result, State};

/// Many states that draw together, at vector speed. Each gets the values that it would get alone.
///
/// [`State::split_chains`] and [`State::derive_each`] make them. They print and parse as one state
/// a line. `W` is where the states are kept, and differs only for a [`Selection`].
#[derive(Clone)]
pub struct Chains<W = Vec<u64>> {
    engine: Engine,
    count: usize,
    words: W,
    /// For a selection, which stored state each chain is. All lie inside `words`.
    rows: Option<Vec<u64>>,
}

/// Some of a set of [`Chains`], from [`Chains::select`]. Its draws advance the original states.
pub type Selection<'a> = Chains<&'a mut [u64]>;

impl Chains {
    /// A ThreeFry chain for each seed, as [`State::new`] gives it.
    pub fn from_seeds(seeds: &[u64]) -> Result<Self> {
        Self::seeded(Engine::THREEFRY, seeds)
    }

    pub(crate) fn seeded(engine: Engine, seeds: &[u64]) -> Result<Self> {
        // SAFETY: C reads a seed for each chain, and writes every chain.
        unsafe {
            Self::made_by(engine, seeds.len(), |out| {
                ffi::sdraw_chains_seed(engine, seeds.as_ptr(), ptr::null(), out)
            })
        }
    }

    /// A ThreeFry chain for each seed and counter, as [`State::from_parts`] gives it. A single
    /// counter serves all the seeds.
    pub fn from_parts(seeds: &[u64], counters: &[u64]) -> Result<Self> {
        let mut chains = Self::from_seeds(seeds)?;
        chains.advance_each(counters).map(|()| chains)
    }

    /// Copies of these states, which must be of one engine.
    pub fn from_states(states: &[State]) -> Result<Self> {
        let Some(first) = states.first() else {
            return Self::from_seeds(&[]);
        };
        let mut chains = Self::from(first);
        (chains.count, chains.words) = (states.len(), first.words().repeat(states.len()));
        for (index, state) in states.iter().enumerate() {
            chains.set(index, state)?;
        }
        Ok(chains)
    }

    /// # Safety
    /// If `make` succeeds, it must have written `count` states of this engine.
    pub(crate) unsafe fn made_by(
        engine: Engine,
        count: usize,
        make: impl FnOnce(&mut ffi::Chains) -> ffi::Status,
    ) -> Result<Self> {
        let length = count.saturating_mul(engine.words());
        let fill = |words| check(make(&mut in_c(engine, count, words, None)));
        Ok(Self {
            engine,
            count,
            // SAFETY: `length` words are `count` states.
            words: unsafe { filled_vec(length, fill) }?,
            rows: None,
        })
    }
}

pub(crate) fn in_c(
    engine: Engine,
    count: usize,
    words: *mut u64,
    rows: Option<&[u64]>,
) -> ffi::Chains {
    ffi::Chains {
        engine,
        real_type: Type::Default,
        count,
        words,
        rows: rows.map_or(ptr::null(), <[u64]>::as_ptr),
    }
}

/// One chain, which is a copy of the state.
impl From<&State> for Chains {
    fn from(state: &State) -> Self {
        Self {
            engine: state.rng.engine,
            count: 1,
            words: state.words().to_vec(),
            rows: None,
        }
    }
}

mod sealed {
    /// Keeps the same words from one call to the next, which `AsRef` alone does not promise.
    pub trait Storage: AsRef<[u64]> + AsMut<[u64]> {}
    impl Storage for Vec<u64> {}
    impl Storage for &mut [u64] {}
}
pub(crate) use sealed::Storage;

impl<W: Storage> Chains<W> {
    /// For a C function that leaves the states as they are.
    pub(crate) fn for_reading(&self) -> ffi::Chains {
        let words = self.words.as_ref().as_ptr().cast_mut();
        in_c(self.engine, self.count, words, self.rows.as_deref())
    }

    pub(crate) fn for_moving(&mut self) -> ffi::Chains {
        let words = self.words.as_mut().as_mut_ptr();
        in_c(self.engine, self.count, words, self.rows.as_deref())
    }

    /// The number of chains.
    pub fn len(&self) -> usize {
        self.count
    }

    /// Whether there are none.
    pub fn is_empty(&self) -> bool {
        self.count == 0
    }

    /// A copy of one chain's state, or `None` past the end.
    pub fn get(&self, index: usize) -> Option<State> {
        (index < self.count).then(|| self.state(index, self.engine.words()))
    }

    fn state(&self, index: usize, width: usize) -> State {
        let row = self
            .rows
            .as_ref()
            .map_or(index, |rows| rows[index] as usize);
        State::of_words(self.engine, &self.words.as_ref()[row * width..][..width])
    }

    /// Replaces one chain's state with another of the same engine.
    pub fn set(&mut self, index: usize, state: &State) -> Result<()> {
        // SAFETY: the chains are valid, and C checks the index and the engine.
        check(unsafe { ffi::sdraw_chains_set(&self.for_moving(), index, &state.rng) })
    }

    /// A copy of each state, in order.
    pub fn iter(&self) -> impl DoubleEndedIterator<Item = State> + ExactSizeIterator {
        let width = self.engine.words();
        (0..self.count).map(move |index| self.state(index, width))
    }

    /// The chains with these indices, in this order. One that is listed twice draws twice.
    pub fn select(&mut self, indices: impl IntoIterator<Item = usize>) -> Result<Selection<'_>> {
        let count = self.count;
        let row_of = |index: usize| match &self.rows {
            _ if index >= count => refuse!(Size, "the index {index} is outside {count} chains"),
            Some(rows) => Ok(rows[index]),
            None => Ok(index as u64),
        };
        let rows: Vec<u64> = indices.into_iter().map(row_of).collect::<Result<_>>()?;
        Ok(Chains {
            engine: self.engine,
            count: rows.len(),
            words: self.words.as_mut(),
            rows: Some(rows),
        })
    }

    /// Copies of the states, as chains of their own.
    pub fn to_chains(&self) -> Result<Chains> {
        // SAFETY: the chains are valid, and C writes every copy.
        unsafe {
            Chains::made_by(self.engine, self.count, |out| {
                ffi::sdraw_chains_copy(&self.for_reading(), out)
            })
        }
    }

    /// Skips that many sampling calls of every chain.
    pub fn advance(&mut self, calls: u64) -> Result<()> {
        self.advance_each(&[calls])
    }

    /// Skips `calls[i]` sampling calls of chain `i`. A single number serves them all.
    pub fn advance_each(&mut self, calls: &[u64]) -> Result<()> {
        // SAFETY: the chains are valid, and the pointer and the length are the slice's.
        check(unsafe { ffi::sdraw_chains_advance(&self.for_moving(), calls.as_ptr(), calls.len()) })
    }

    /// [`State::fork`] of each chain.
    pub fn fork(&mut self) -> Result<Chains> {
        let parents = self.for_moving();
        // SAFETY: the parents are valid, and C writes every child.
        unsafe {
            Chains::made_by(self.engine, self.count, |children| {
                ffi::sdraw_chains_fork(&parents, children)
            })
        }
    }

    /// [`State::derive`] of each chain.
    pub fn derive(&self, id: u64) -> Result<Chains> {
        self.derive_each(&[id])
    }

    /// Child `ids[i]` of chain `i`. A single chain serves all ids, and a single id all chains.
    pub fn derive_each(&self, ids: &[u64]) -> Result<Chains> {
        let count = self.count_with(ids.len());
        // SAFETY: the parents are valid, C checks the number of ids, and it writes every child.
        unsafe {
            Chains::made_by(self.engine, count, |children| {
                ffi::sdraw_chains_derive(&self.for_reading(), ids.as_ptr(), ids.len(), children)
            })
        }
    }

    /// [`State::derive_name`] of each chain.
    pub fn derive_name(&self, name: &str) -> Result<Chains> {
        // SAFETY: the parents and the name are valid, and C writes every child.
        unsafe {
            Chains::made_by(self.engine, self.count, |children| {
                ffi::sdraw_chains_derive_name(
                    &self.for_reading(),
                    name.as_ptr(),
                    name.len(),
                    children,
                )
            })
        }
    }

    /// Child `names[i]` of chain `i`. A single chain serves all names, and a single name all chains.
    pub fn derive_names(&self, names: &[impl AsRef<str>]) -> Result<Chains> {
        let mut listed = reserved(names.len())?;
        listed.extend(names.iter().map(AsRef::as_ref).map(|name| ffi::Name {
            bytes: name.as_ptr(),
            length: name.len(),
        }));
        let column = ffi::Names {
            layout: ffi::NAMES_LIST,
            count: listed.len(),
            entries: listed.as_ptr(),
            buffers: std::ptr::null(),
            buffer_count: 0,
            rows: std::ptr::null(),
            first_row: 0,
        };
        // SAFETY: the parents and names are valid, C checks their number, and it writes every child.
        unsafe {
            Chains::made_by(self.engine, self.count_with(names.len()), |children| {
                ffi::sdraw_chains_derive_names(&self.for_reading(), &column, children)
            })
        }
    }

    fn count_with(&self, steps: usize) -> usize {
        if self.count == 1 { steps } else { self.count }
    }

    /// Sets `out[i]` to a value of chain `i`. A parameter may have a value for each chain.
    pub fn fill<T: Element>(
        &mut self,
        out: &mut [T],
        distribution: Distribution<'_, T, impl OnThreeFry>,
    ) -> Result<()> {
        // SAFETY: the shape is the slice's.
        unsafe { self.fill_raw(out.as_mut_ptr(), &[out.len() as u64], distribution) }
    }

    /// Fills a row-major array whose first axis counts the chains. Each row is the fill that its
    /// chain would make alone. Parameters broadcast over the whole shape.
    pub fn fill_shaped<T: Element>(
        &mut self,
        out: &mut [T],
        shape: &[usize],
        distribution: Distribution<'_, T, impl OnThreeFry>,
    ) -> Result<()> {
        let shape = checked_axes(shape, out.len())?;
        // SAFETY: the shape is the slice's.
        unsafe { self.fill_raw(out.as_mut_ptr(), &shape, distribution) }
    }

    /// One value of each chain, in a new vector.
    pub fn values<T: Element>(
        &mut self,
        distribution: Distribution<'_, T, impl OnThreeFry>,
    ) -> Result<Vec<T>> {
        let count = self.count;
        // SAFETY: `out` has room for `count` values, and a fill writes them all.
        unsafe {
            filled_vec(count, |out| {
                self.fill_raw(out, &[count as u64], distribution)
            })
        }
    }

    /// # Safety
    /// `out` must have room for `shape`.
    unsafe fn fill_raw<T: Element, E>(
        &mut self,
        out: *mut T,
        shape: &[u64],
        distribution: Distribution<'_, T, E>,
    ) -> Result<()> {
        let (chains, rank) = (self.for_moving(), rank_of(shape));
        // SAFETY: the chains and the arrays are valid, and C checks the first axis.
        distribution.with_c(|in_c| unsafe {
            ffi::sdraw_chains_fill(&chains, in_c, T::TYPE, rank, shape.as_ptr(), out.cast())
        })
    }
}

impl<W: Storage, V: Storage> PartialEq<Chains<V>> for Chains<W> {
    fn eq(&self, other: &Chains<V>) -> bool {
        self.iter().eq(other.iter())
    }
}

impl<W: Storage> Eq for Chains<W> {}
