//! An illness spreads among agents that wander. It prints the same bits as agents.cpp and the rest.
//!
//!     cargo run --release --example agents

use std::time::Instant;

use samedraw::distributions::{bernoulli, integers, normal, random};
use samedraw::{State, math};

const AGENTS: usize = 10_000;
const DAYS: u64 = 100;

fn main() -> samedraw::Result<()> {
    let start = Instant::now();
    let root = State::new(2026);
    let ids = Vec::from_iter(0..AGENTS as u64);
    let mut agents = root.derive_name("agent").derive_each(&ids)?;
    let mut x: Vec<f64> = agents.values(normal(0, 1))?;
    let mut ill = Vec::from_iter(ids.iter().map(|id| id % 100 == 0));

    for day in 0..DAYS {
        let steps: Vec<f64> = agents.values(normal(0, 0.1))?;
        for (x, step) in x.iter_mut().zip(steps) {
            *x += step;
        }

        // A contact's luck has an address, so it does not depend on who else met that day.
        let partners: Vec<u64> = agents.values(integers(0, AGENTS))?;
        let today = root.derive_name("contact").derive(day);
        let mut contacts = today.derive_each(&ids)?.derive_each(&partners)?;
        let luck: Vec<f64> = contacts.values(random())?;
        let recovers: Vec<bool> = agents.values(bernoulli(0.1))?;

        let partner = |i: usize| partners[i] as usize;
        let mut closeness = Vec::from_iter((0..AGENTS).map(|i| -(x[i] - x[partner(i)]).abs()));
        math::exp(&mut closeness)?;
        ill =
            Vec::from_iter((0..AGENTS).map(|i| {
                (ill[i] & !recovers[i]) | (ill[partner(i)] & (luck[i] < 0.5 * closeness[i]))
            }));
    }
    eprintln!("{} ms", start.elapsed().as_millis());

    println!("ill {}", ill.iter().filter(|&&ill| ill).count());
    println!("sum {:016x}", x.iter().sum::<f64>().to_bits());
    println!("{}", agents.get(AGENTS - 1).expect("the last agent"));
    Ok(())
}
