//! A language model's next token, from its logits.

use std::{fmt, ptr};

use crate::chains::Storage;
use crate::error::check;
use crate::{Chains, Param, Pcg32, Result, State, ffi};

/// Logits and the filters to apply to them, for [`State::sample_logits`] or [`sample_logits`].
///
/// The filters apply in the order of the methods below. Each takes a number, or in a batch a slice
/// with one for each row. Tokens rank by logit, with ties to the lower id.
#[derive(Clone, Copy, Debug)]
#[must_use]
pub struct TokenRequest<'a> {
    /// In the order of `sdraw_token_request`.
    params: [Param<'a>; 5],
    logprobs: bool,
}

impl<'a> TokenRequest<'a> {
    /// One row of logits, or for a batch a [`Param::shaped`] array of rows. They are read in place.
    pub fn new(logits: impl Into<Param<'a>>) -> Self {
        let (params, logprobs) = ([Param::UNUSED; 5], false);
        Self { params, logprobs }.with(0, logits)
    }

    /// Divides the logits. It is 1 by default, and 0 gives the top token.
    pub fn temperature(self, temperature: impl Into<Param<'a>>) -> Self {
        self.with(1, temperature)
    }

    /// Keeps the first `k` ranks. The default, 0, keeps all, and so does -1.
    pub fn top_k(self, k: impl Into<Param<'a>>) -> Self {
        self.with(2, k)
    }

    /// Keeps ranks until their probabilities reach `p`. The default is 1, and 0 keeps one.
    pub fn top_p(self, p: impl Into<Param<'a>>) -> Self {
        self.with(3, p)
    }

    /// Keeps the tokens with at least this share of the top one's probability. The default is 0.
    pub fn min_p(self, p: impl Into<Param<'a>>) -> Self {
        self.with(4, p)
    }

    /// Also asks for [`Token::logprob`].
    pub fn with_logprobs(self) -> Self {
        let logprobs = true;
        Self { logprobs, ..self }
    }

    fn with(mut self, place: usize, param: impl Into<Param<'a>>) -> Self {
        self.params[place] = param.into();
        self
    }

    /// `call` is given a valid request, and room for `rows` results.
    pub(crate) fn run(
        self,
        rows: usize,
        with_statuses: bool,
        call: impl FnOnce(&ffi::TokenRequest, &ffi::Tokens) -> ffi::Status,
    ) -> Result<Vec<Result<Token, RowError>>> {
        let mut axes: [Vec<u64>; 5] = Default::default();
        let mut param = |k: usize| self.params[k].to_c(&mut axes[k]);
        let request = ffi::TokenRequest {
            logits: param(0)?,
            temperature: param(1)?,
            top_k: param(2)?,
            top_p: param(3)?,
            min_p: param(4)?,
        };
        let (mut ids, mut logprobs, mut statuses) = (vec![0; rows], vec![0.0; rows], vec![0; rows]);
        let out = ffi::Tokens {
            ids: ids.as_mut_ptr(),
            logprobs: if_wanted(self.logprobs, &mut logprobs),
            statuses: if_wanted(with_statuses, &mut statuses),
        };
        check(call(&request, &out))?;
        let token = |row: usize| match statuses[row] {
            0 => Ok(Token {
                id: ids[row] as usize,
                logprob: self.logprobs.then_some(logprobs[row]),
            }),
            status => Err(ROW_ERRORS[usize::from(status) - 1]),
        };
        Ok((0..rows).map(token).collect())
    }
}

fn if_wanted<T>(wanted: bool, room: &mut [T]) -> *mut T {
    if wanted {
        room.as_mut_ptr()
    } else {
        ptr::null_mut()
    }
}

/// What one row of logits gave.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Token {
    /// Its index in the row.
    pub id: usize,
    /// If it was asked for: under the unfiltered logits at temperature 1.
    pub logprob: Option<f64>,
}

/// Why a row of [`try_sample_logits`] gave no token. Its generator has not moved.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum RowError {
    /// A logit is NaN or +inf.
    BadLogit = 1,
    /// Every logit is -inf.
    AllMasked,
    /// It is negative or not finite.
    BadTemperature,
    /// It is below -1 or not whole.
    BadTopK,
    /// It is not from 0 to 1.
    BadTopP,
    /// It is not from 0 to 1.
    BadMinP,
}

pub(crate) const ROW_ERRORS: [RowError; 6] = {
    use RowError::*;
    [
        BadLogit,
        AllMasked,
        BadTemperature,
        BadTopK,
        BadTopP,
        BadMinP,
    ]
};

impl fmt::Display for RowError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        // SAFETY: C has a constant string for each status.
        f.write_str(&unsafe { ffi::string(ffi::sdraw_row_status_message(*self as ffi::Status)) })
    }
}

impl std::error::Error for RowError {}

/// A generator for each row: [`Chains`], or a slice or vector of [`State`] or [`Pcg32`], or of
/// mutable references to them.
pub trait Batch: sealed::Rows {}
impl<T: sealed::Rows + ?Sized> Batch for T {}

mod sealed {
    use super::*;

    pub trait Rows {
        fn sample(
            &mut self,
            request: TokenRequest<'_>,
            with_statuses: bool,
        ) -> Result<Vec<Result<Token, RowError>>>;
    }

    pub trait Row {
        fn load(&self) -> ffi::Rng;
        fn store(&mut self, rng: ffi::Rng);
    }

    impl Row for State {
        fn load(&self) -> ffi::Rng {
            self.rng.clone()
        }
        fn store(&mut self, rng: ffi::Rng) {
            self.rng = rng;
        }
    }

    impl Row for Pcg32 {
        fn load(&self) -> ffi::Rng {
            ffi::sdraw_rng_of_pcg32(self)
        }
        fn store(&mut self, rng: ffi::Rng) {
            ffi::sdraw_pcg32_of_rng(&rng, self);
        }
    }

    impl<R: Row> Row for &mut R {
        fn load(&self) -> ffi::Rng {
            R::load(self)
        }
        fn store(&mut self, rng: ffi::Rng) {
            R::store(self, rng);
        }
    }

    impl<R: Row> Rows for [R] {
        fn sample(
            &mut self,
            request: TokenRequest<'_>,
            with_statuses: bool,
        ) -> Result<Vec<Result<Token, RowError>>> {
            let mut rngs = Vec::from_iter(self.iter().map(R::load));
            let list = Vec::from_iter(rngs.iter_mut().map(ptr::from_mut));
            // SAFETY: there is a live generator, and room for a result, for each row.
            let tokens = request.run(list.len(), with_statuses, |request, out| unsafe {
                ffi::sdraw_rngs_sample_logits(list.as_ptr(), list.len(), request, out)
            })?;
            for (own, moved) in self.iter_mut().zip(rngs) {
                own.store(moved);
            }
            Ok(tokens)
        }
    }

    impl<R: Row> Rows for Vec<R> {
        fn sample(
            &mut self,
            request: TokenRequest<'_>,
            with_statuses: bool,
        ) -> Result<Vec<Result<Token, RowError>>> {
            self[..].sample(request, with_statuses)
        }
    }

    impl<W: Storage> Rows for Chains<W> {
        fn sample(
            &mut self,
            request: TokenRequest<'_>,
            with_statuses: bool,
        ) -> Result<Vec<Result<Token, RowError>>> {
            let chains = self.for_moving();
            // SAFETY: the chains are valid, and there is room for a result for each.
            request.run(chains.count, with_statuses, |request, out| unsafe {
                ffi::sdraw_chains_sample_logits(&chains, request, out)
            })
        }
    }
}

/// A token for each row of logits, which is the one that its generator would give alone. A bad row
/// fails the whole call, and then no generator moves.
pub fn sample_logits(
    rngs: &mut (impl Batch + ?Sized),
    request: TokenRequest<'_>,
) -> Result<Vec<Token>> {
    Ok(rngs.sample(request, false)?.into_iter().flatten().collect())
}

/// As [`sample_logits`], but a bad row fails alone.
pub fn try_sample_logits(
    rngs: &mut (impl Batch + ?Sized),
    request: TokenRequest<'_>,
) -> Result<Vec<Result<Token, RowError>>> {
    rngs.sample(request, true)
}
