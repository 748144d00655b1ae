//! Ways to the same values that must agree.

use std::num::NonZeroU32;

use samedraw::distributions::*;
use samedraw::{Key, Pcg32, Result, Slice, State, Weights, math, purpose};

#[test]
fn pcg32_scalars_equal_its_fills() -> Result<()> {
    let bound = NonZeroU32::new(3_000_000_000).unwrap();
    for seed in 0..20 {
        let (mut one, mut many) = (Pcg32::new(seed), Pcg32::with_seq(seed, 54));
        macro_rules! assert_same {
            ($scalar:expr, $distribution:expr) => {
                let singly = Vec::from_iter((0..101).map(|_| $scalar));
                assert_eq!(singly, many.values(101, $distribution)?);
                assert_eq!(one, many);
            };
        }
        assert_same!(one.next_normal(), normal::<f64>(0, 1));
        assert_same!(one.next_u32(), bits::<u32>());
        assert_same!(one.next_u64(), bits::<u64>());
        assert_same!(one.next_f32(), random::<f32>());
        assert_same!(one.next_f64(), random::<f64>());
        assert_same!(one.next_below(bound), integers::<u32>(0, bound.get()));
        assert_same!(
            one.value(exponential::<f64>(2)).unwrap(),
            exponential::<f64>(2)
        );
    }
    Ok(())
}

#[test]
fn a_stream_is_seeded_by_its_child_seed() {
    use purpose::*;
    for (number, purpose) in (1..).zip([INIT, DROPOUT, SHUFFLE, SAMPLE, MUTATION]) {
        let by_hand = Pcg32::with_seq(Pcg32::child_seed(42, number), number);
        assert_eq!(Pcg32::stream(42, purpose), by_hand);
    }
}

#[test]
fn threads_read_the_pieces_of_one_draw() -> Result<()> {
    let scales = Vec::from_iter((1..=1001).map(|k| k as f32));
    let whole: Vec<f64> = State::new(3).values(1001, normal(0, &scales))?;
    let draw = State::new(3).draw(&[1001], normal(0, &scales))?;
    let mut pieces = vec![0.0; draw.len() as usize];
    std::thread::scope(|scope| {
        for (start, piece) in (0..).step_by(300).zip(pieces.chunks_mut(300)) {
            let draw = &draw;
            scope.spawn(move || draw.read(start, piece).unwrap());
        }
    });
    assert_eq!(pieces, whole);

    let mut taken = [0.0; 3];
    draw.take(&[1000, 0, 500], &mut taken)?;
    assert_eq!(taken, [whole[1000], whole[0], whole[500]]);
    Ok(())
}

#[test]
fn a_box_is_part_of_the_whole() -> Result<()> {
    let whole: Vec<f64> = State::new(3).values(5 * 7, normal(0, 1))?;
    let draw = State::new(3).draw(&[5, 7], normal(0, 1))?;
    let backward = Slice {
        start: 6,
        count: 3,
        step: -2,
    };
    let mut part = [0.0; 6];
    draw.read_box([(1..3).into(), backward], &mut part)?;
    assert_eq!(part, [13, 11, 9, 20, 18, 16].map(|at| whole[at]));
    draw.read_box([0..5, 7..7], &mut [])
}

#[test]
fn a_bit_source_goes_on_from_any_position() -> Result<()> {
    let expected: Vec<u64> = State::new(42).values(200, bits())?;
    let mut source = State::new(42).bit_source();
    source.fill_bytes(&mut [0; 11]);
    let mut resumed = samedraw::BitSource::from_parts(source.key(), source.position());
    assert_eq!(resumed, source);
    for &block in &expected[2..] {
        assert_eq!([source.next_u64(), resumed.next_u64()], [block; 2]);
    }
    source.set_position(7);
    assert_eq!((source.next_u64(), source.position()), (expected[7], 8));
    Ok(())
}

#[test]
fn an_ars_source_resumes_from_its_text() -> Result<()> {
    let mut source = samedraw::default_rng(42).bit_source();
    assert_eq!(source.next_u64(), 0x2fa35e5fc4c0b1da);
    let text = source.to_string();
    assert_eq!(
        text,
        "b1515ac9388e0a2b:0000000000000001:0000000000000003:7a23ffbc77f5c4ec:0000000000000000"
    );
    let mut resumed: samedraw::BitSource = text.parse()?;
    assert_eq!(resumed.next_u64(), 0xf43b18aab8afc740);
    assert!(text[..50].parse::<samedraw::BitSource>().is_err());
    Ok(())
}

#[test]
fn no_part_of_an_ars_key_passes_for_threefrys() {
    use std::panic::catch_unwind;
    assert!(catch_unwind(|| samedraw::default_rng(42).key()).is_err());
    assert!(catch_unwind(|| samedraw::default_rng(42).bit_source().key()).is_err());
}

#[test]
fn elementary_functions_are_near_the_platforms() -> Result<()> {
    type Pair = (fn(&mut [f64]) -> Result<()>, fn(f64) -> f64);
    let pairs: [Pair; 6] = [
        (math::exp, f64::exp),
        (math::expm1, f64::exp_m1),
        (math::log, f64::ln),
        (math::log1p, f64::ln_1p),
        (math::sin, f64::sin),
        (math::cos, f64::cos),
    ];
    let x: Vec<f64> = Key::new(1).values(101, uniform(0, 9))?;
    for (ours, theirs) in pairs {
        let mut y = x.clone();
        ours(&mut y)?;
        ours(&mut [])?;
        for (&x, y) in x.iter().zip(y) {
            assert!((y / theirs(x) - 1.0).abs() < 1e-14, "{y} at {x}");
        }
    }
    Ok(())
}

#[test]
fn owned_items_shuffle_as_their_indices_do() -> Result<()> {
    macro_rules! assert_same_order {
        ($rng:expr) => {
            let mut order = [0usize; 700];
            $rng.permutation(&mut order)?;
            let mut items = Vec::from_iter((0..700).map(|k| k.to_string()));
            $rng.shuffle(&mut items)?;
            assert_eq!(items, order.map(|k| k.to_string()));
            $rng.shuffle(&mut [(); 5])?;
        };
    }
    assert_same_order!(State::new(5));
    assert_same_order!(Key::new(5));
    assert_same_order!(Pcg32::new(5));
    Ok(())
}

#[test]
fn a_parameter_means_the_same_in_any_type() -> Result<()> {
    let key = Key::new(9);
    let expected = key.values(3, poisson(40.0))?;
    assert_eq!(key.values(3, poisson(40u8))?, expected);
    assert_eq!(key.values(3, poisson(40f32))?, expected);
    assert_eq!(key.values(3, poisson(&[40usize; 3]))?, expected);
    assert_eq!(key.values(3, poisson(&vec![40i16; 3]))?, expected);
    assert_eq!(key.value(integers::<isize>(-5i8, -4isize))?, -5);
    let mask = Weights::new(&[false, false, true])?;
    assert_eq!(key.values(4, weighted_choice(&mask))?, [2; 4]);
    Ok(())
}

#[test]
fn entropy_gives_a_new_state_each_time() -> Result<()> {
    assert_ne!(State::from_entropy()?, State::from_entropy()?);
    let ars = samedraw::default_rng_from_entropy;
    assert_ne!(ars()?, ars()?);
    Ok(())
}

#[test]
fn the_thread_limit_is_kept() -> Result<()> {
    samedraw::set_threads(7)?;
    assert_eq!(samedraw::settings()?.threads, 7);
    Ok(())
}
