//! The loops that bench/suites/rust.py times.

use std::ffi::{CStr, c_char, c_int};
use std::hint::black_box;

use rand::rngs::{SmallRng, StdRng};
use rand::{Rng, RngExt, SeedableRng};
use rand_distr::{Exp1, StandardNormal};
use samedraw::distributions::{exponential, normal, random, uniform};
use samedraw::{Pcg32, State};

mod one_value;

const CHAINS: usize = 10_000;

macro_rules! loops {
    ($($name:ident: $type:ty $(where $state:ident)?, $start:expr, |$rng:ident, $out:ident| $fill:expr;)*) => {$(
        #[unsafe(no_mangle)]
        unsafe extern "C" fn $name(repeats: c_int, out: *mut $type, count: c_int,
                                   _text: *const c_char) {
            samedraw::set_threads(1).unwrap();
            // SAFETY: the harness gives a buffer of `count` values.
            let $out = unsafe { std::slice::from_raw_parts_mut(out, count as usize) };
            // SAFETY: the harness gives a terminated string.
            $(let mut $state = parsed(unsafe { CStr::from_ptr(_text) });)?
            let mut $rng = black_box($start);
            for _ in 0..repeats {
                $fill;
                black_box(&mut *$out);
            }
        }
    )*};
}

fn parsed(text: &CStr) -> State {
    text.to_string_lossy().parse().unwrap()
}

fn small() -> SmallRng {
    SmallRng::seed_from_u64(42)
}

fn usual() -> StdRng {
    StdRng::seed_from_u64(42)
}

loops! {
    random_float32: f32, State::new(42), |rng, out| rng.fill(out, random()).unwrap();
    random_float64: f64, State::new(42), |rng, out| rng.fill(out, random()).unwrap();
    normal_float32: f32, State::new(42), |rng, out| rng.fill(out, normal(0, 1)).unwrap();
    normal_float64: f64, State::new(42), |rng, out| rng.fill(out, normal(0, 1)).unwrap();
    pcg32_normal_float32: f32, Pcg32::new(42), |rng, out| rng.fill(out, normal(0, 1)).unwrap();
    pcg32_normal_float64: f64, Pcg32::new(42), |rng, out| rng.fill(out, normal(0, 1)).unwrap();
    ars_uniform: f32 where state, state.fork(), |rng, out| rng.fill(out, uniform(-1, 3)).unwrap();
    ars_normal: f64 where state, state.fork(), |rng, out| rng.fill(out, normal(0, 1)).unwrap();
    pcg32_outputs: u32, Pcg32::new(42), |rng, out| out.fill_with(|| rng.next_u32());

    endless_random: f64 where rng, rng.endless(random()).unwrap(),
        |values, out| out.fill_with(|| values.next_value());
    endless_normal: f64 where rng, rng.endless(normal(0, 1)).unwrap(),
        |values, out| out.fill_with(|| values.next_value());
    endless_exponential: f64 where rng, rng.endless(exponential(1)).unwrap(),
        |values, out| out.fill_with(|| values.next_value());
    usual_random: f64, usual(), |rng, out| out.fill_with(|| rng.random());
    usual_normal: f64, usual(), |rng, out| out.fill_with(|| rng.sample(StandardNormal));
    usual_exponential: f64, usual(), |rng, out| out.fill_with(|| rng.sample(Exp1));

    chains_normal: f64 where rng, rng.split_chains(CHAINS).unwrap(),
        |chains, out| chains.fill(out, normal(0, 1)).unwrap();
    peer_chains: f64, Vec::from_iter((0..CHAINS as u64).map(SmallRng::seed_from_u64)),
        |all, out| for (x, rng) in out.iter_mut().zip(&mut all) {
            *x = rng.sample(StandardNormal);
        };

    peer_normal_float32: f32, small(), |rng, out| for x in &mut *out {
        *x = rng.sample(StandardNormal);
    };
    peer_normal_float64: f64, small(), |rng, out| for x in &mut *out {
        *x = rng.sample(StandardNormal);
    };
    peer_outputs: u32, rand_pcg::Pcg32::new(42, 54), |rng, out| out.fill_with(|| rng.next_u32());
}
