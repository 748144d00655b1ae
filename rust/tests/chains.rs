//! Each chain gets what its state would get alone, which the known answers pin.

use samedraw::ErrorKind::{self, Argument, Memory, Parameter, Size};
use samedraw::distributions::*;
use samedraw::{Chains, Param, Pcg32, Result, State, default_chains, default_rng};

use crate::bad_input::assert_refused;

fn states(chains: &Chains) -> Vec<State> {
    chains.iter().collect()
}

#[test]
fn a_row_is_the_fill_of_its_state() -> Result<()> {
    let engines = [State::new(1), default_rng(1)];
    for (mut rng, count) in engines
        .iter()
        .flat_map(|rng| [0, 1, 5, 300].map(|n| (rng.clone(), n)))
    {
        let mut chains = rng.split_chains(count)?;
        let mut alone = states(&chains);
        let shapes = Vec::from_iter(1..=count);
        let (mut rows, column) = (vec![0f64; count * 3], [count, 1]);
        let by_chain = gamma(Param::shaped(&shapes, &column), 1);
        chains.fill_shaped(&mut rows, &[count, 3], by_chain)?;
        let normals: Vec<f32> = chains.values(normal(&shapes, 1))?;
        let mut counts = vec![0; count];
        chains.fill(&mut counts, poisson(9))?;
        for (i, state) in alone.iter_mut().enumerate() {
            assert_eq!(rows[3 * i..][..3], state.values(3, gamma::<f64>(i + 1, 1))?);
            assert_eq!(normals[i], state.value(normal::<f32>(i + 1, 1))?);
            assert_eq!(counts[i], state.value(poisson(9))?);
        }
        assert_eq!(states(&chains), alone);
    }
    Ok(())
}

#[test]
fn children_are_those_of_each_state() -> Result<()> {
    let (seeds, counters, ids) = ([1, u64::MAX, 3], [0, 5, u64::MAX], [7, 8, 1 << 40]);
    let mut chains = Chains::from_parts(&seeds, &counters)?;
    let step = chains.derive_name("é")?.derive(4)?.derive_each(&ids)?;
    let forks = chains.fork()?;
    chains.advance(2)?;
    chains.advance_each(&ids)?;
    for i in 0..3 {
        let mut state = State::from_parts(seeds[i], counters[i]);
        let child = state.derive_name("é").derive(4).derive(ids[i]);
        assert_eq!(
            (step.get(i), forks.get(i)),
            (Some(child), Some(state.fork()))
        );
        state.advance(2 + ids[i]);
        assert_eq!(chains.get(i), Some(state));
    }
    let one_parent = Chains::from_seeds(&[9])?.derive_each(&ids)?;
    assert_eq!(states(&one_parent), ids.map(|id| State::new(9).derive(id)));
    assert!(State::new(9).derive_each(&[])?.is_empty());
    Ok(())
}

#[test]
fn a_selection_advances_the_original_states() -> Result<()> {
    let mut chains = Chains::from_seeds(&[0, 1, 2, 3])?;
    let mut alone = states(&chains);
    let mut some = chains.select([3, 1, 3])?;
    let values: Vec<u64> = some.values(bits())?;
    assert_eq!(
        values,
        [3, 1, 3].map(|i| alone[i].value(bits::<u64>()).unwrap())
    );
    assert_eq!(
        states(&some.to_chains()?),
        [3, 1, 3].map(|i| alone[i].clone())
    );

    some.select(1..2)?.set(0, &State::new(77))?;
    alone[1] = State::new(77);
    assert_eq!(chains.select([])?.values(bits::<u64>())?, [0u64; 0]);
    assert_eq!(chains, Chains::from_states(&alone)?);
    Ok(())
}

#[test]
fn text_has_a_state_a_line() -> Result<()> {
    let chains = Chains::from_seeds(&[1, 2])?;
    let (a, b) = (State::new(1), State::new(2));
    assert_eq!(chains.to_string(), format!("{a}\n{b}"));
    assert_eq!(
        chains,
        format!("\u{feff}{a}\r\n\r\n{b}\r\n").parse::<Chains>()?
    );
    let ars = default_chains(&[1, 2])?.to_string();
    assert_eq!(states(&ars.parse()?), [1, 2].map(default_rng));
    assert_eq!("".parse::<Chains>()?.to_string(), "");
    Ok(())
}

#[test]
#[rustfmt::skip]
fn a_refused_call_moves_no_chain() -> Result<()> {
    let mut chains = Chains::from_seeds(&[1, 2, 3])?;
    let (before, mut x) = (chains.clone(), [7.0; 6]);
    assert_refused(chains.fill(&mut x[..3], gamma(&[1, 1, -1], 1)), Parameter, "shape[2]");
    assert_refused(chains.fill(&mut x, random()), Size, "chains");
    assert_refused(chains.fill_shaped(&mut x, &[2, 3], random()), Size, "chains");
    assert_refused(chains.advance_each(&[1, 2]), Argument, "2");
    assert_refused(chains.derive_each(&[1, 2]), Argument, "2");
    assert_refused(chains.derive_each(&[]), Argument, "0");
    assert_refused(chains.select([0, 3]), Size, "index 3");
    assert_refused(chains.select([0, 1])?.select([2]), Size, "index 2");
    assert_refused(chains.set(3, &State::new(1)), Size, "3");
    assert_eq!((chains.get(3), &chains, x), (None, &before, [7.0; 6]));

    let mut rng = State::new(1);
    assert_refused(rng.split_chains(usize::MAX), Memory, "no memory");
    assert_eq!(rng, State::new(1));
    assert_refused(Chains::from_parts(&[1, 2, 3], &[1, 2]), Argument, "2");
    assert_refused(format!("{rng}\nx").parse::<Chains>(), ErrorKind::State, "line 2");
    assert_refused(Chains::from_states(&[rng, default_rng(1)]), ErrorKind::State, "engine");
    assert!(Pcg32::new(1).to_string().parse::<Chains>().is_err());
    Ok(())
}
