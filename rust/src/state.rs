use crate::error::{check, reserved};
use crate::ffi::{self, Engine, Type};
use crate::{Chains, Result};

/// A key, and a count of the sampling calls made. [`default_rng`](crate::default_rng) gives one of
/// the engine ARS, and [`State::new`] one of ThreeFry.
///
/// It prints and parses as the text that every language reads.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct State {
    pub(crate) rng: ffi::Rng,
    /// Which word is the counter. C knows, but a `const fn` cannot ask it.
    counter_at: usize,
}

/// A part of another engine's key would pass for ThreeFry's, and resume an unrelated stream.
pub(crate) const fn threefry_key(engine: Engine, words: &ffi::Words) -> u64 {
    assert!(
        engine.0 == Engine::THREEFRY.0,
        "only ThreeFry's key fits in a u64: save this with to_string(), and resume it with parse()"
    );
    words[0]
}

impl State {
    /// The ThreeFry state that `seed` gives.
    pub const fn new(seed: u64) -> Self {
        Self::from_parts(seed, 0)
    }

    /// The ThreeFry state with this key and counter.
    pub const fn from_parts(key: u64, counter: u64) -> Self {
        Self::of_words(Engine::THREEFRY, &[key, counter])
    }

    #[inline]
    pub(crate) const fn of_words(engine: Engine, given: &[u64]) -> Self {
        let (mut words, mut k) = ([0; 3], 0);
        while k < words.len() {
            words[k] = if k < given.len() { given[k] } else { 0 };
            k += 1;
        }
        let (real_type, counter_at) = (Type::Default, given.len() - 1);
        let rng = ffi::Rng {
            engine,
            real_type,
            words,
        };
        Self { rng, counter_at }
    }

    /// As in JAX, -2^31 to -1 mean `seed + 2^32`. Anything lower is refused.
    pub fn from_signed(seed: i64) -> Result<Self> {
        Self::from_digits(Engine::THREEFRY, &seed.to_string())
    }

    pub(crate) fn from_digits(engine: Engine, digits: &str) -> Result<Self> {
        let digits = digits.replace('\0', "?") + "\0";
        // SAFETY: the digits are terminated.
        Self::made_by(|out| unsafe { ffi::sdraw_rng_seed_digits(engine, digits.as_ptr(), out) })
    }

    /// A ThreeFry state seeded by the operating system.
    pub fn from_entropy() -> Result<Self> {
        Self::made_by(|out| ffi::sdraw_rng_seed_from_entropy(Engine::THREEFRY, out))
    }

    /// The state that a C function writes.
    pub(crate) fn made_by(make: impl FnOnce(&mut ffi::Rng) -> ffi::Status) -> Result<Self> {
        let mut rng = ffi::Rng::default();
        check(make(&mut rng))?;
        let counter_at = rng.engine.words() - 1;
        Ok(Self { rng, counter_at })
    }

    /// For the calls that C refuses only for a null pointer, a name that is not UTF-8, or an engine
    /// without children.
    fn child(make: impl FnOnce(&mut ffi::Rng) -> ffi::Status) -> Self {
        Self::made_by(make).expect("a state has children")
    }

    /// The key of a ThreeFry state, for [`from_parts`](Self::from_parts). Draws never change it.
    ///
    /// # Panics
    /// On any other engine, whose key does not fit. Save such a state as its text.
    pub const fn key(&self) -> u64 {
        threefry_key(self.rng.engine, &self.rng.words)
    }

    /// The sampling calls made so far.
    pub const fn counter(&self) -> u64 {
        self.rng.words[self.counter_at]
    }

    /// Skips that many sampling calls.
    pub fn advance(&mut self, calls: u64) {
        ffi::sdraw_rng_advance(&mut self.rng, calls);
    }

    /// `count` independent states, for one sampling call.
    pub fn split(&mut self, count: usize) -> Result<Vec<Self>> {
        let mut children = reserved(count)?;
        children.extend(self.split_chains(count)?.iter());
        Ok(children)
    }

    /// The children of [`split`](Self::split), as chains that draw together.
    pub fn split_chains(&mut self, count: usize) -> Result<Chains> {
        // SAFETY: C writes every child.
        unsafe {
            Chains::made_by(self.rng.engine, count, |children| {
                ffi::sdraw_rng_split(&mut self.rng, children)
            })
        }
    }

    /// A state for a loop whose number of draws is not known, for one sampling call.
    pub fn fork(&mut self) -> Self {
        Self::child(|child| ffi::sdraw_rng_fork(&mut self.rng, child))
    }

    /// A child by number: the same whatever this state has drawn.
    #[must_use]
    pub fn derive(&self, id: u64) -> Self {
        Self::child(|child| ffi::sdraw_rng_derive(&self.rng, id, child))
    }

    /// A child by name: the same whatever this state has drawn.
    #[must_use]
    pub fn derive_name(&self, name: &str) -> Self {
        // SAFETY: the pointer and the length are the name's.
        Self::child(|child| unsafe {
            ffi::sdraw_rng_derive_name(&self.rng, name.as_ptr(), name.len(), child)
        })
    }

    /// [`derive`](Self::derive) for each of `ids`, as chains that draw together.
    pub fn derive_each(&self, ids: &[u64]) -> Result<Chains> {
        Chains::from(self).derive_each(ids)
    }

    /// [`derive_name`](Self::derive_name) for each of `names`, as chains that draw together.
    pub fn derive_names(&self, names: &[impl AsRef<str>]) -> Result<Chains> {
        Chains::from(self).derive_names(names)
    }

    /// The children of [`derive_each`](Self::derive_each), as separate states.
    pub fn derive_many(&self, ids: &[u64]) -> Result<Vec<Self>> {
        let mut children = reserved(ids.len())?;
        children.extend(self.derive_each(ids)?.iter());
        Ok(children)
    }

    pub(crate) fn words(&self) -> &[u64] {
        &self.rng.words[..=self.counter_at]
    }
}
