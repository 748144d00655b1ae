//! The C interface, as in include/samedraw. `Key`, `Pcg32` and `Slice` are C's structs themselves.

use std::ffi::{CStr, c_char, c_int, c_void};
use std::mem::MaybeUninit;

pub(crate) use crate::distributions::Kind;
use crate::{Key, Pcg32, Slice};

pub type Status = c_int;
pub const TEXT_SIZE: usize = 64;
pub type Words = [u64; 3];

/// Room for what is private to C. rust/layout.c asserts that it is enough.
type Room<const WORDS: usize> = MaybeUninit<[u64; WORDS]>;
pub type Draw = Room<128>;
pub type Endless = Room<704>;

#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[rustfmt::skip]
pub enum Type {
    #[default] Default, F32, F64, F16, Bf16, U8, U16, U32, U64, I8, I16, I32, I64, Bool,
}

/// Not an enum, because the list of engines is C's.
#[repr(transparent)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Engine(pub c_int);

impl Engine {
    pub const THREEFRY: Self = Self(0);
    pub const ARS: Self = Self(3);

    pub fn info(self) -> &'static EngineInfo {
        sdraw_describe_engine(self).expect("an engine that C has named")
    }

    /// The words that one state takes.
    pub fn words(self) -> usize {
        self.info().words as usize
    }
}

/// The start of an `sdraw_engine_info`.
#[repr(C)]
pub struct EngineInfo {
    name: *const c_char,
    pub prefix: *const c_char,
    words: c_int,
    pub counts_calls: bool,
}

#[repr(C)]
#[derive(Clone, Default, PartialEq, Eq, Hash)]
pub struct Rng {
    pub engine: Engine,
    pub real_type: Type,
    pub words: Words,
}

#[repr(C)]
pub struct Name {
    pub bytes: *const u8,
    pub length: usize,
}

pub const NAMES_LIST: c_int = 0;

#[repr(C)]
pub struct Names {
    pub layout: c_int,
    pub count: usize,
    pub entries: *const Name,
    pub buffers: *const Name,
    pub buffer_count: usize,
    pub rows: *const u64,
    pub first_row: u64,
}

#[repr(C)]
pub struct Chains {
    pub engine: Engine,
    pub real_type: Type,
    pub count: usize,
    pub words: *mut u64,
    pub rows: *const u64,
}

#[repr(C)]
#[derive(Clone)]
pub struct BitSource {
    pub engine: Engine,
    pub key: Words,
    private: Room<76>,
}

impl BitSource {
    pub const UNSET: Self = Self {
        engine: Engine::THREEFRY,
        key: [0; 3],
        private: Room::uninit(),
    };
}

#[repr(C)]
pub struct Number {
    pub element: Type,
    /// The bits of C's union.
    pub value: u64,
}

#[repr(C)]
pub struct Param {
    pub element: Type,
    pub rank: c_int,
    /// The bits of C's union.
    pub scalar: u64,
    pub data: *const c_void,
    pub shape: *const u64,
    pub strides: *const i64,
    pub on_device: bool,
}

#[repr(C)]
pub struct Distribution {
    pub kind: Kind,
    pub params: [Param; 4],
    pub table: *const c_void,
}

#[repr(C)]
pub struct TokenRequest {
    pub logits: Param,
    pub temperature: Param,
    pub top_k: Param,
    pub top_p: Param,
    pub min_p: Param,
}

#[repr(C)]
pub struct Tokens {
    pub ids: *mut i64,
    pub logprobs: *mut f64,
    pub statuses: *mut u8,
}

#[repr(C)]
pub struct Mention {
    start: usize,
    length: usize,
    pub parameter: *const c_char,
    pub rank: c_int,
    inner_axes: c_int,
    pub element: [u64; 16],
}

#[repr(C)]
pub struct Error {
    status: Status,
    pub message: *const c_char,
    pub sampler: *const c_char,
    pub mention_count: c_int,
    pub mentions: [Mention; 8],
}

#[repr(C)]
pub struct Settings {
    pub isa: *const c_char,
    pub threads: c_int,
}

/// # Safety
/// `text` must be a terminated string.
pub unsafe fn string(text: *const c_char) -> String {
    // SAFETY: the caller says so.
    let text = unsafe { CStr::from_ptr(text) };
    text.to_string_lossy().into_owned()
}

#[rustfmt::skip]
unsafe extern "C" {
    pub safe fn sdraw_last_error_fields() -> Error;
    pub safe fn sdraw_get_settings(out: &mut Settings) -> Status;
    pub safe fn sdraw_set_threads(threads: c_int) -> Status;
    safe fn sdraw_describe_engine(engine: Engine) -> Option<&'static EngineInfo>;

    pub safe fn sdraw_rng_seed(engine: Engine, seed: u64, out: &mut Rng) -> Status;
    pub fn sdraw_rng_seed_name(
        engine: Engine, text: *const u8, length: usize, out: &mut Rng) -> Status;
    pub fn sdraw_rng_seed_digits(engine: Engine, digits: *const u8, out: &mut Rng) -> Status;
    pub safe fn sdraw_rng_seed_from_entropy(engine: Engine, out: &mut Rng) -> Status;
    pub safe fn sdraw_rng_to_text(rng: &Rng, text: &mut [u8; TEXT_SIZE]) -> Status;
    pub fn sdraw_rng_from_text(text: *const u8, length: usize, out: &mut Rng) -> Status;
    pub safe fn sdraw_rng_advance(rng: &mut Rng, steps: u64) -> Status;
    pub safe fn sdraw_rng_fork(rng: &mut Rng, child: &mut Rng) -> Status;
    pub safe fn sdraw_rng_derive(parent: &Rng, id: u64, child: &mut Rng) -> Status;
    pub fn sdraw_rng_derive_name(
        parent: &Rng, name: *const u8, length: usize, child: &mut Rng) -> Status;
    pub fn sdraw_rng_fill(rng: &mut Rng, distribution: &Distribution, element: Type, rank: c_int,
                          shape: *const u64, out: *mut c_void) -> Status;
    pub fn sdraw_rng_value(
        rng: &mut Rng, kind: Kind, element: Type, params: &[Number; 4], out: *mut c_void) -> Status;
    pub fn sdraw_rng_random_f64(rng: &mut Rng, out: *mut f64, count: usize) -> Status;
    pub fn sdraw_rng_exponential_f64(
        rng: &mut Rng, out: *mut f64, count: usize, scale: f64) -> Status;
    pub fn sdraw_rng_normal_f64(
        rng: &mut Rng, out: *mut f64, count: usize, loc: f64, scale: f64) -> Status;
    pub fn sdraw_rng_weighted_index(
        rng: &mut Rng, weights: *const f64, count: usize, out: &mut i64) -> Status;
    pub fn sdraw_rng_draw(rng: &mut Rng, distribution: &Distribution, element: Type, rank: c_int,
                          shape: *const u64, out: &mut Draw) -> Status;
    pub fn sdraw_rng_endless(rng: &mut Rng, distribution: &Distribution, element: Type,
                             components: u64, out: &mut Endless) -> Status;
    pub fn sdraw_rng_shuffle(
        rng: &mut Rng, items: *mut c_void, count: usize, size: usize) -> Status;
    pub fn sdraw_rng_permutation(
        rng: &mut Rng, element: Type, out: *mut c_void, count: usize) -> Status;
    pub fn sdraw_rng_choose_distinct(rng: &mut Rng, out: *mut i64, count: usize, population: u64,
                                     weights: Option<&Param>) -> Status;

    pub fn sdraw_rng_split(rng: &mut Rng, children: &mut Chains) -> Status;
    pub fn sdraw_chains_seed(
        engine: Engine, seeds: *const u64, counters: *const u64, out: &mut Chains) -> Status;
    pub fn sdraw_chains_copy(chains: &Chains, out: &mut Chains) -> Status;
    pub fn sdraw_chains_fork(parents: &Chains, children: &mut Chains) -> Status;
    pub fn sdraw_chains_derive(
        parents: &Chains, ids: *const u64, id_count: usize, children: &mut Chains) -> Status;
    pub fn sdraw_chains_derive_names(
        parents: &Chains, names: &Names, children: &mut Chains) -> Status;
    pub fn sdraw_chains_derive_name(
        parents: &Chains, name: *const u8, length: usize, children: &mut Chains) -> Status;
    pub fn sdraw_chains_set(chains: &Chains, index: usize, rng: &Rng) -> Status;
    pub fn sdraw_chains_from_text(text: *const u8, length: usize, out: &mut Chains) -> Status;
    pub fn sdraw_chains_to_text(
        chains: &Chains, text: *mut u8, room: usize, length: &mut usize) -> Status;
    pub fn sdraw_chains_advance(chains: &Chains, calls: *const u64, call_count: usize) -> Status;
    pub fn sdraw_chains_fill(chains: &Chains, distribution: &Distribution, element: Type,
                             rank: c_int, shape: *const u64, out: *mut c_void) -> Status;

    pub fn sdraw_read(draw: &Draw, start: u64, count: usize, out: *mut c_void) -> Status;
    pub fn sdraw_read_box(draw: &Draw, slices: *const Slice, out: *mut c_void) -> Status;
    pub fn sdraw_read_positions(
        draw: &Draw, positions: *const u64, count: usize, out: *mut c_void) -> Status;
    pub fn sdraw_next_many(values: &mut Endless, count: usize, out: *mut c_void) -> Status;
    pub fn sdraw_endless_seek(values: &mut Endless, position: u64);

    pub fn sdraw_rng_sample_logits(rng: &mut Rng, request: &TokenRequest, out: &Tokens) -> Status;
    pub fn sdraw_rngs_sample_logits(
        rngs: *const *mut Rng, count: usize, request: &TokenRequest, out: &Tokens) -> Status;
    pub fn sdraw_chains_sample_logits(
        chains: &Chains, request: &TokenRequest, out: &Tokens) -> Status;
    pub safe fn sdraw_row_status_message(status: Status) -> *const c_char;

    pub fn sdraw_table_new(kind: Kind, values: &Param, out: &mut *mut c_void) -> Status;
    pub fn sdraw_cholesky(cov: &Param, out: *mut f64) -> Status;
    pub fn sdraw_table_free(table: *mut c_void);

    pub safe fn sdraw_rng_bit_source(rng: &mut Rng, out: &mut BitSource) -> Status;
    pub safe fn sdraw_bit_source_resume(
        engine: Engine, key: &Words, position: u64, out: &mut BitSource) -> Status;
    pub fn sdraw_bit_source_u64(source: &mut BitSource) -> u64;
    pub fn sdraw_bit_source_u32(source: &mut BitSource) -> u32;
    pub fn sdraw_bit_source_f64(source: &mut BitSource) -> f64;
    pub fn sdraw_bit_source_bytes(source: &mut BitSource, out: *mut u8, size: usize) -> Status;

    pub safe fn sdraw_rng_of_key(key: Key) -> Rng;
    pub safe fn sdraw_key_fold_in(key: Key, data: u64) -> Key;
    pub fn sdraw_key_split(key: Key, children: *mut Key, count: usize) -> Status;

    pub safe fn sdraw_rng_of_pcg32(rng: &Pcg32) -> Rng;
    pub safe fn sdraw_pcg32_of_rng(rng: &Rng, out: &mut Pcg32) -> Status;
    pub safe fn sdraw_pcg32_seed(seed: u64, seq: u64) -> Pcg32;
    pub safe fn sdraw_pcg32_stream(seed: u64, purpose: u64) -> Pcg32;
    pub safe fn sdraw_pcg32_child_seed(seed: u64, purpose: u64) -> u64;
    pub safe fn sdraw_pcg32_advance(rng: &mut Pcg32, outputs: u64);
    pub fn sdraw_pcg32_from_text(text: *const u8, length: usize, out: &mut Pcg32) -> Status;
    pub safe fn sdraw_pcg32_next_f32(rng: &mut Pcg32) -> f32;
    pub safe fn sdraw_pcg32_next_f64(rng: &mut Pcg32) -> f64;
    pub safe fn sdraw_pcg32_next_below(rng: &mut Pcg32, bound: u32) -> u32;
    pub safe fn sdraw_pcg32_next_normal(rng: &mut Pcg32) -> f64;

    pub fn sdraw_exp(x: *const f64, count: usize, out: *mut f64) -> Status;
    pub fn sdraw_expm1(x: *const f64, count: usize, out: *mut f64) -> Status;
    pub fn sdraw_log(x: *const f64, count: usize, out: *mut f64) -> Status;
    pub fn sdraw_log1p(x: *const f64, count: usize, out: *mut f64) -> Status;
    pub fn sdraw_sin(x: *const f64, count: usize, out: *mut f64) -> Status;
    pub fn sdraw_cos(x: *const f64, count: usize, out: *mut f64) -> Status;
    pub fn sdraw_lgamma(x: *const f64, count: usize, out: *mut f64) -> Status;
    pub fn sdraw_pow(
        x: *const f64, x_count: usize, y: *const f64, y_count: usize, out: *mut f64) -> Status;
    pub safe fn sdraw_exp_f64(x: f64) -> f64;
    pub safe fn sdraw_expm1_f64(x: f64) -> f64;
    pub safe fn sdraw_log_f64(x: f64) -> f64;
    pub safe fn sdraw_log1p_f64(x: f64) -> f64;
    pub safe fn sdraw_sin_f64(x: f64) -> f64;
    pub safe fn sdraw_cos_f64(x: f64) -> f64;
    pub safe fn sdraw_lgamma_f64(x: f64) -> f64;
    pub safe fn sdraw_pow_f64(x: f64, y: f64) -> f64;

    pub fn sdraw_quantiles(distribution: &Distribution, u: &Param, rank: c_int, shape: *const u64,
                           out: *mut c_void) -> Status;
}

#[cfg(test)]
mod tests {
    use std::mem::offset_of;

    use super::*;

    unsafe extern "C" {
        static sdraw_rust_layout: usize;
        safe static sdraw_rust_layout_length: usize;
        safe fn sdraw_version() -> *const c_char;
    }

    fn size_of_field<S, F>(_: fn(&S) -> &F) -> usize {
        size_of::<F>()
    }

    macro_rules! fields {
        ($($type:ident { $($field:ident)* })*) => {
            &[$($(offset_of!($type, $field), size_of_field(|s: &$type| &s.$field),)*)*][..]
        };
    }

    macro_rules! wholes {
        ($($type:ident $fields:tt)*) => {
            &[$(&[size_of::<$type>(), align_of::<$type>()], fields!($type $fields),)*].concat()
        };
    }

    #[test]
    fn layouts_are_those_of_c() {
        let constants = &[
            Type::Bool as usize + 1,
            TEXT_SIZE,
            crate::error::SYSTEM as usize,
            Engine::THREEFRY.0 as usize,
            Engine::ARS.0 as usize,
            crate::tokens::ROW_ERRORS.len() + 1,
            NAMES_LIST as usize,
        ];
        let wholes: &Vec<usize> = wholes! {
            Status {} Kind {} Type {} Engine {}
            Key {}
            Rng { engine real_type words }
            Chains { engine real_type count words rows }
            Name { bytes length }
            Names { layout count entries buffers buffer_count rows first_row }
            Pcg32 { state inc spare has_spare }
            Number { element value }
            Param { element rank scalar data shape strides on_device }
            Distribution { kind params table }
            Slice { start count step }
            Mention { parameter rank element }
            Error { status message sampler mention_count mentions }
            Settings { isa threads }
            TokenRequest { logits temperature top_k top_p min_p }
            Tokens { ids logprobs statuses }
        };
        let starts = fields! {
            EngineInfo { prefix words counts_calls }
            BitSource { engine key }
        };
        // SAFETY: layout.c defines a constant array of this length.
        let in_c = unsafe {
            std::slice::from_raw_parts(&raw const sdraw_rust_layout, sdraw_rust_layout_length)
        };
        assert_eq!([constants, &wholes[..], starts].concat(), in_c);
    }

    #[test]
    fn version_is_that_of_c() {
        // SAFETY: it is a string literal.
        let version = unsafe { string(sdraw_version()) };
        assert_eq!(version, env!("CARGO_PKG_VERSION"));
    }
}
