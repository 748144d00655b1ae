//! Prints what original.py and original.R print.

use samedraw::Result;
use samedraw::replay::{Original, Replay};

fn mean_at(values: &[f64], indices: &[usize]) -> f64 {
    indices.iter().map(|&i| values[i]).sum::<f64>() / indices.len() as f64
}

fn listed(indices: &[usize], first: usize) -> String {
    let words: Vec<_> = indices.iter().map(|i| (i + first).to_string()).collect();
    words.join(" ")
}

fn as_numpy() -> Result<()> {
    let mut legacy = Replay::new(Original::NumpyLegacy, 42)?;
    let mut heights = [0.0; 50];
    legacy.normal(170.0, 8.0, &mut heights)?;
    let mut means = [0.0; 1000];
    for mean in &mut means {
        *mean = mean_at(&heights, &legacy.choice(50, 50, true, None)?);
    }
    means.sort_by(f64::total_cmp);
    println!("bootstrap {:.6} {:.6}", means[25], means[974]);

    let order = Replay::new(Original::Numpy, 7)?.permutation(50)?;
    println!("held-out {}", listed(&order[..5], 0));
    Ok(())
}

fn as_r() -> Result<()> {
    let mut rng = Replay::new(Original::R, 42)?;
    let treated = rng.choice(20, 10, false, None)?;
    let others: Vec<_> = (0..20).filter(|i| !treated.contains(i)).collect();
    let mut outcome = [0.0; 20];
    rng.normal(5.0, 2.0, &mut outcome)?;
    let effect = mean_at(&outcome, &treated) - mean_at(&outcome, &others);
    println!("treated {}\neffect {effect:.6}", listed(&treated, 1));

    let doses = rng.choice(3, 8, true, Some(&[0.5, 0.3, 0.2]))?;
    println!("doses {}", listed(&doses, 1));
    Ok(())
}

fn main() -> Result<()> {
    as_numpy()?;
    as_r()
}
