//! Four simulations that draw one value at a time. They print the same bits as models.cpp.
//!
//!     cargo run --release --example models

use samedraw::distributions::{binomial, exponential, gamma, normal, poisson, random};
use samedraw::{Result, State, default_rng};

/// Of each simulation.
pub const STEPS: u32 = 20_000;

/// A Gibbs sampler of the density x^2 exp(-x y^2 - y^2 + 2y - 4x). Gives the mean of y.
pub fn gibbs(mut rng: State) -> Result<f64> {
    let (mut y, mut sum) = (0.0, 0.0);
    for _ in 0..STEPS {
        let x: f64 = rng.value(gamma(3, 1.0 / (y * y + 4.0)))?;
        y = rng.value(normal(1.0 / (x + 1.0), 1.0 / (2.0 * x + 2.0).sqrt()))?;
        sum += y;
    }
    Ok(sum / f64::from(STEPS))
}

/// Gillespie's method for a population with arrivals and deaths. Gives the time that has passed.
pub fn gillespie(mut rng: State) -> Result<f64> {
    let (mut time, mut alive) = (0.0, 0.0);
    for _ in 0..STEPS {
        let rate = 10.0 + 0.1 * alive;
        time += rng.value(exponential::<f64>(1.0 / rate))?;
        let is_arrival = rng.value(random::<f64>())? * rate < 10.0;
        alive += if is_arrival { 1.0 } else { -1.0 };
    }
    Ok(time)
}

/// The same for a gene, whose four reactions make and destroy its messengers and its protein.
pub fn gene(mut rng: State) -> Result<f64> {
    let (mut time, mut messengers, mut proteins) = (0.0, 0.0, 0.0);
    for _ in 0..STEPS {
        let rates = [2.0, 0.2 * messengers, messengers, 0.05 * proteins];
        time += rng.value(exponential::<f64>(1.0 / rates.iter().sum::<f64>()))?;
        let reaction = rng.weighted_index(&rates)?;
        messengers += [1.0, -1.0, 0.0, 0.0][reaction];
        proteins += [0.0, 0.0, 1.0, -1.0][reaction];
    }
    Ok(time)
}

/// Births and deaths in leaps of time. Gives the mean population.
pub fn tau_leap(mut rng: State) -> Result<f64> {
    let (mut alive, mut sum) = (100, 0.0);
    for _ in 0..STEPS {
        let births = rng.value(poisson(2.0 + 0.05 * alive as f64))?;
        alive += births - rng.value(binomial(alive, 0.08))?;
        sum += alive as f64;
    }
    Ok(sum / f64::from(STEPS))
}

fn main() -> Result<()> {
    println!("gibbs {}", gibbs(default_rng(1))?);
    println!("gillespie {}", gillespie(default_rng(2))?);
    println!("gene {}", gene(default_rng(3))?);
    println!("tau-leap {}", tau_leap(default_rng(4))?);
    Ok(())
}
