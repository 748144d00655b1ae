//! Replays: tests/known_replays.tsv, and what the binding itself adds.

use samedraw::replay::{Original, Replay};
use samedraw::{ErrorKind, Float, Result};

fn numbers(text: &str) -> Vec<f64> {
    text.split(' ')
        .filter_map(|word| word.parse().ok())
        .collect()
}

fn reals<T: Float + Into<f64>>(rng: &mut Replay, call: &str, x: &[f64]) -> Result<Vec<f64>> {
    let mut out = vec![T::default(); x[0] as usize];
    match call {
        "random" => rng.random(&mut out),
        "uniform" => rng.uniform(x[1], x[2], &mut out),
        _ => rng.normal(x[1], x[2], &mut out),
    }?;
    Ok(out.into_iter().map(Into::into).collect())
}

fn values(rng: &mut Replay, call: &str, arguments: &str) -> Result<Vec<f64>> {
    let x = numbers(arguments);
    let count = x[0] as usize;
    let indices = match call {
        "integers" => {
            let mut out = vec![0; count];
            rng.integers(x[1] as i64..x[2] as i64, &mut out)?;
            return Ok(out.into_iter().map(|value| value as f64).collect());
        }
        "permutation" => rng.permutation(count)?,
        "choice" => rng.choice(
            x[1] as usize,
            count,
            x[2] == 1.0,
            (x.len() > 3).then(|| &x[3..]),
        )?,
        _ if arguments.contains("f32") => return reals::<f32>(rng, call, &x),
        _ => return reals::<f64>(rng, call, &x),
    };
    Ok(indices.into_iter().map(|index| index as f64).collect())
}

#[test]
fn replays_give_the_known_answers() -> Result<()> {
    use Original::*;
    let mut originals = [Numpy, NumpyLegacy, Python, R, RRounding, Torch, TorchCuda].into_iter();
    let mut rng = Replay::new(Numpy, 0)?;
    for line in include_str!("../../tests/known_replays.tsv")
        .lines()
        .filter(|line| !line.starts_with('#'))
    {
        let [call, arguments, allowed, last] = line.split('\t').collect::<Vec<_>>()[..] else {
            panic!("{line}");
        };
        let x = numbers(arguments);
        match call {
            "seed" => rng = Replay::new(originals.next().unwrap(), x[0] as i64)?,
            "card" => rng.set_card(x[0] as u32, x[1] as u32)?,
            "text" => {
                assert!(rng.to_string().ends_with(last), "{line}");
                assert_eq!(rng.to_string().parse::<Replay>()?, rng);
            }
            _ => {
                let made = values(&mut rng, call, arguments)?;
                for (ours, theirs) in made.iter().rev().zip(numbers(last).iter().rev()) {
                    assert!((ours - theirs).abs() <= numbers(allowed)[0], "{line}");
                }
            }
        }
    }
    assert_eq!(originals.next(), None);
    Ok(())
}

#[test]
fn a_replay_shuffles_items_that_own_memory() -> Result<()> {
    let mut items = ["a", "b", "c", "d", "e"].map(String::from);
    Replay::new(Original::R, 42)?.shuffle(&mut items)?; // sample(5) is 1, 5, 4, 3, 2
    assert_eq!(items.concat(), "aedcb");
    Ok(())
}

#[test]
fn a_replay_starts_from_words_or_from_a_saved_state() -> Result<()> {
    assert_eq!(
        Replay::from_words(Original::Python, &[5, 1])?,
        Replay::new(Original::Python, (1 << 32) + 5)?
    );
    let mut saved = [1; 625];
    saved[624] = 624;
    let mut spare = [0.0];
    Replay::load(Original::Python, &saved, Some(0.25))?.normal(0.0, 1.0, &mut spare)?;
    assert_eq!(spare, [0.25]);
    Ok(())
}

#[test]
fn a_replay_refuses_bad_input() -> Result<()> {
    let mut rng = Replay::new(Original::R, 1)?;
    let error = rng.choice(3, 1, true, Some(&[1.0])).unwrap_err();
    assert_eq!(error.kind(), ErrorKind::Argument);
    assert_eq!(
        rng.random(&mut [0.0_f32]).unwrap_err().kind(),
        ErrorKind::Type
    );
    assert_eq!("".parse::<Replay>().unwrap_err().kind(), ErrorKind::State);
    assert_eq!(rng, Replay::new(Original::R, 1)?);
    Ok(())
}
