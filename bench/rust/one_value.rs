//! The programs of examples/one_value beside the same on rand_distr, and functions of one number.

use std::ffi::c_int;
use std::hint::black_box;

use rand::distr::weighted::WeightedIndex;
use rand::rngs::{SmallRng, StdRng};
use rand::{Rng, RngExt, SeedableRng};
use rand_distr::{Binomial, Exp, Gamma, Normal, Poisson};
use samedraw::{default_rng, math};

#[allow(dead_code)] // its main
#[path = "../../examples/one_value/models.rs"]
mod ours;
use ours::STEPS;

fn gibbs(mut rng: impl Rng) -> f64 {
    let (mut y, mut total) = (0.0, 0.0);
    for _ in 0..STEPS {
        let x: f64 = rng.sample(Gamma::new(3.0, 1.0 / (y * y + 4.0)).unwrap());
        y = rng.sample(Normal::new(1.0 / (x + 1.0), 1.0 / (2.0 * x + 2.0).sqrt()).unwrap());
        total += y;
    }
    total
}

fn gillespie(mut rng: impl Rng) -> f64 {
    let (mut time, mut alive) = (0.0, 0.0);
    for _ in 0..STEPS {
        let rate: f64 = 10.0 + 0.1 * alive;
        time += rng.sample(Exp::new(rate).unwrap());
        let is_arrival = rng.random::<f64>() * rate < 10.0;
        alive += if is_arrival { 1.0 } else { -1.0 };
    }
    time
}

fn gene(mut rng: impl Rng) -> f64 {
    let (mut time, mut messengers, mut proteins) = (0.0, 0.0, 0.0);
    for _ in 0..STEPS {
        let rates: [f64; 4] = [2.0, 0.2 * messengers, messengers, 0.05 * proteins];
        let reactions = WeightedIndex::new(rates).unwrap();
        time += rng.sample(Exp::new(reactions.total_weight()).unwrap());
        let reaction = rng.sample(&reactions);
        messengers += [1.0, -1.0, 0.0, 0.0][reaction];
        proteins += [0.0, 0.0, 1.0, -1.0][reaction];
    }
    time
}

fn tau_leap(mut rng: impl Rng) -> f64 {
    let (mut alive, mut total) = (100, 0.0);
    for _ in 0..STEPS {
        let births = rng.sample(Poisson::new(2.0 + 0.05 * alive as f64).unwrap()) as u64;
        alive = alive + births - rng.sample(Binomial::new(alive, 0.08).unwrap());
        total += alive as f64;
    }
    total
}

/// Each run has a new seed, so that the CPU cannot learn its branches.
macro_rules! models {
    ($($model:ident: $ours:ident $usual:ident $small:ident;)*) => {$(
        models!($ours, |seed| ours::$model(default_rng(seed)).unwrap());
        models!($usual, |seed| $model(StdRng::seed_from_u64(seed)));
        models!($small, |seed| $model(SmallRng::seed_from_u64(seed)));
    )*};
    ($name:ident, $run:expr) => {
        #[unsafe(no_mangle)]
        extern "C" fn $name(repeats: c_int) {
            for _ in 0..repeats {
                black_box($run(rand::random::<u64>()));
            }
        }
    };
}

models! {
    gibbs: our_gibbs usual_gibbs small_gibbs;
    gillespie: our_gillespie usual_gillespie small_gillespie;
    gene: our_gene usual_gene small_gene;
    tau_leap: our_tau_leap usual_tau_leap small_tau_leap;
}

macro_rules! functions {
    ($($name:ident = $function:path;)*) => {$(
        #[unsafe(no_mangle)]
        extern "C" fn $name(repeats: c_int, _out: *mut f64, count: c_int) {
            let mut rng = SmallRng::seed_from_u64(42);
            let arguments = Vec::from_iter((0..count).map(|_| rng.random_range(0.01..10.0)));
            for _ in 0..repeats {
                for &x in black_box(&arguments) {
                    black_box($function(x));
                }
            }
        }
    )*};
}

functions! {
    our_exp = math::exp_of; platform_exp = f64::exp;
    our_log = math::log_of; platform_log = f64::ln;
    our_sin = math::sin_of; platform_sin = f64::sin;
    our_cos = math::cos_of; platform_cos = f64::cos;
}
