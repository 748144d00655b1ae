//! Batches of tokens. The known answers cover single rows.

use samedraw::distributions::normal;
use samedraw::{
    Param, Pcg32, RowError, TokenRequest, default_rng, sample_logits, try_sample_logits,
};

const SHAPE: [usize; 2] = [3, 500];
const HEATS: [f64; 3] = [0.5, 0.0, 2.0];

fn logits() -> Vec<f32> {
    default_rng(0).values(1500, normal(0, 2)).unwrap()
}

#[test]
fn a_row_of_a_batch_gets_what_it_would_alone() {
    let logits = logits();
    let request = |logits, heat: Param<'static>| {
        TokenRequest::new(logits)
            .temperature(heat)
            .top_p(0.9)
            .with_logprobs()
    };
    let batch = request(Param::shaped(&logits, &SHAPE), (&HEATS).into());
    let row = |k: usize| request(logits[500 * k..][..500].into(), HEATS[k].into());

    let mut chains = default_rng(1).split_chains(3).unwrap();
    let (mut listed, mut alone) = (Vec::from_iter(chains.iter()), Vec::from_iter(chains.iter()));
    let expected = Vec::from_iter((0..3).map(|k| alone[k].sample_logits(row(k)).unwrap()));
    assert_eq!(sample_logits(&mut chains, batch).unwrap(), expected);
    assert_eq!(
        sample_logits(&mut Vec::from_iter(&mut listed), batch).unwrap(),
        expected
    );
    assert_eq!((&listed, &Vec::from_iter(chains.iter())), (&alone, &alone));

    let (mut listed, mut alone) = ([1, 2, 3].map(Pcg32::new), [1, 2, 3].map(Pcg32::new));
    let expected = Vec::from_iter((0..3).map(|k| alone[k].sample_logits(row(k)).unwrap()));
    assert_eq!(sample_logits(&mut listed[..], batch).unwrap(), expected);
    assert_eq!(listed, alone);
}

#[test]
fn a_bad_row_fails_the_call_or_only_itself() {
    let mut logits = logits();
    logits[507] = f32::NAN;
    let request = TokenRequest::new(Param::shaped(&logits, &SHAPE)).min_p(&[0, 0, 2]);
    let mut rngs = default_rng(1).split(3).unwrap();
    let error = sample_logits(&mut rngs, request).unwrap_err();
    assert_eq!(
        (error.parameter(), error.element()),
        (Some("logits"), Some(&[1, 7][..]))
    );
    assert!(rngs.iter().all(|rng| rng.counter() == 0));

    let rows = try_sample_logits(&mut rngs, request).unwrap();
    assert_eq!(rows[0].unwrap().logprob, None);
    assert_eq!(rows[1..], [Err(RowError::BadLogit), Err(RowError::BadMinP)]);
    assert_eq!(RowError::BadMinP.to_string(), "min_p must be from 0 to 1");
    assert_eq!(
        Vec::from_iter(rngs.iter().map(|rng| rng.counter())),
        [1, 0, 0]
    );
    assert!(sample_logits(&mut rngs[..2], request).is_err());
}
