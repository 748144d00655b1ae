#![doc = include_str!("../../docs/rust.md")]

mod bit_source;
mod chains;
mod default_rng;
pub mod distributions;
mod draw;
mod element;
mod endless;
mod error;
mod ffi;
mod key;
pub mod math;
mod one_value;
mod param;
mod pcg32;
mod quantiles;
#[cfg(feature = "rand_core")]
mod rand_traits;
pub mod replay;
mod sampling;
#[cfg(feature = "serde")]
mod serde_traits;
mod settings;
mod state;
mod tables;
mod text;
mod tokens;

pub use bit_source::BitSource;
pub use chains::{Chains, Selection};
pub use default_rng::{
    Seed, default_chains, default_rng, default_rng_from_digits, default_rng_from_entropy,
};
pub use draw::{Draw, Slice};
pub use element::{AnyFloat, Bf16, Discrete, Element, F16, Float, Integer, Signed, Word};
pub use endless::Endless;
pub use error::{Error, ErrorKind, Result};
pub use key::Key;
pub use param::Param;
pub use pcg32::{Pcg32, purpose};
pub use quantiles::Quantile;
pub use settings::{Settings, set_threads, settings};
pub use state::State;
pub use tables::{Colors, Covariance, Factor, Logits, Probabilities, Weights, cholesky};
pub use tokens::{Batch, RowError, Token, TokenRequest, sample_logits, try_sample_logits};
