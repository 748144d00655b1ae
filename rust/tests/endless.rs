//! An endless draw gives the values of one long fill, which the known answers pin.

use samedraw::ErrorKind::{Argument, Parameter};
use samedraw::distributions::*;
use samedraw::{Bf16, Result, State, Weights};

use crate::bad_input::assert_refused;

#[test]
fn its_values_are_those_of_a_fill() -> Result<()> {
    let mut ars = samedraw::default_rng(5);
    let filled: Vec<f64> = ars.clone().values(1300, normal(0, 1))?;
    assert!(ars.endless(normal::<f64>(0, 1))?.take(1300).eq(filled));

    let (mut one, mut many) = (State::new(5), State::new(5));
    macro_rules! assert_same {
        ($endless:expr, $filled:expr) => {
            let singly = Vec::from_iter(one.endless($endless)?.take(1300));
            assert_eq!(singly, many.values(1300, $filled)?);
            assert_eq!(one, many);
        };
        ($distribution:expr) => {
            assert_same!($distribution, $distribution)
        };
    }
    assert_same!(exponential::<f64>(2));
    assert_same!(random::<Bf16>());
    assert_same!(bernoulli::<bool>(0.3));
    assert_same!(normal::<f32>(1, 2), normal_inversion::<f32>(1, 2));
    let weights = Weights::new(&[1, 2, 3])?;
    assert_same!(weighted_choice(&weights));

    let (shares, mut filled) = (dirichlet::<f64>(&[1, 2, 3]), [0.0; 900]);
    many.fill_shaped(&mut filled, &[300, 3], shares)?;
    assert!(one.endless_vectors(3, shares)?.take(900).eq(filled));
    Ok(())
}

#[test]
fn it_resumes_and_skips() -> Result<()> {
    let expected: Vec<u64> = State::new(5).values(2000, bits())?;
    for given in [0, 1, 511, 512, 513, 1024] {
        let mut values = State::new(5).endless(bits::<u64>())?;
        values.by_ref().take(given).for_each(drop);
        assert_eq!(values.tell(), given as u64);

        let mut resumed = values.origin().clone().endless(bits::<u64>())?;
        resumed.seek(values.tell());
        assert!(resumed.take(600).eq(expected[given..][..600].to_vec()));
        for skipped in [0, 1, 510, 511, 512, 700] {
            assert_eq!(values.clone().nth(skipped), Some(expected[given + skipped]));
        }
    }
    Ok(())
}

#[test]
fn a_refusal_leaves_the_state() {
    let mut rng = State::new(1);
    assert_refused(rng.endless(exponential::<f64>(-1)), Parameter, "scale");
    assert_refused(rng.endless(poisson(&[1, 2])), Argument, "lam");
    assert!(rng.endless(sphere::<f64>()).is_err());
    assert_eq!(rng, State::new(1));
}
