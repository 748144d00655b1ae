//! Bad input is an error that names its cause, and changes nothing.

use std::fmt::Debug;

use samedraw::distributions::*;
use samedraw::{Covariance, ErrorKind, Key, Param, Pcg32, Result, State, Weights};

#[track_caller]
pub fn assert_refused<T: Debug>(result: Result<T>, kind: ErrorKind, cause: &str) {
    let error = result.unwrap_err();
    assert!(error.to_string().contains(cause), "{error}");
    assert_eq!(error.kind(), kind, "{error}");
}

#[test]
#[rustfmt::skip]
fn a_refused_call_leaves_state_and_output() {
    use ErrorKind::{Argument, Memory, Parameter, Size, Type};
    let mut rng = State::new(1);
    let (mut x, mut picks, mut bytes) = ([7.0f64; 3], [7i64; 3], [7u8; 300]);
    let short = Param::shaped(&[1.0, 2.0], &[3]);
    let wrapping = [usize::MAX, usize::MAX, 3];

    assert_refused(rng.fill(&mut x, gamma(&[1.0, -1.0, 1.0], 1)), Parameter, "shape[1]");
    assert_refused(rng.fill(&mut x, normal(f64::NAN, 1)), Parameter, "loc");
    assert_refused(rng.fill(&mut x, normal(&[0.0; 2], 1)), Argument, "broadcast");
    assert_refused(rng.fill(&mut x, normal(&[0.0; 0], 1)), Argument, "broadcast");
    assert_refused(rng.fill(&mut x, normal(short, 1)), Argument, "2 values");
    assert_refused(rng.fill_shaped(&mut x, &[2, 2], random()), Argument, "[2, 2]");
    assert_refused(rng.fill_shaped(&mut x, &wrapping, random()), Argument, "3 values");
    assert_refused(rng.fill_shaped(&mut x[..1], &[1; 17], random()), Size, "16 axes");
    assert_refused(rng.fill(&mut bytes, integers(0, 257)), Parameter, "overflows");
    assert_refused(rng.permutation(&mut bytes), Type, "overflow");
    assert_refused(rng.choose_distinct(&mut picks, 2), Parameter, "too few");
    assert_refused(rng.choose_distinct_weighted(&mut picks, short), Argument, "2 values");
    assert_refused(rng.draw(&[1 << 40, 1 << 40], random::<f32>()), Size, "2^48");
    assert_refused(rng.values(usize::MAX, random::<f32>()), Memory, "no memory");
    assert_refused(rng.split(usize::MAX), Memory, "no memory");
    assert_refused(Key::new(1).fill(&mut x, beta(-1, 1)), Parameter, "beta: a");

    assert_eq!((rng, x, picks, bytes), (State::new(1), [7.0; 3], [7; 3], [7; 300]));
}

#[test]
fn pcg32_keeps_its_spare_through_a_refusal() {
    let mut rng = Pcg32::new(1);
    rng.next_normal();
    let before = rng.clone();
    assert_refused(
        rng.value(normal::<f64>(0, -1)),
        ErrorKind::Parameter,
        "scale",
    );
    assert_refused(
        rng.draw(&[9], integers::<u8>(0, 6)),
        ErrorKind::Argument,
        "in order",
    );
    assert_eq!(rng, before);
}

#[test]
fn pieces_must_lie_inside_the_draw() {
    let draw = State::new(1).draw(&[4], bits::<u32>()).unwrap();
    assert_refused(draw.read(3, &mut [0; 2]), ErrorKind::Size, "outside");
    assert_refused(draw.read(u64::MAX, &mut [0; 2]), ErrorKind::Size, "outside");
    assert_refused(draw.take(&[4], &mut [0]), ErrorKind::Size, "positions[0]");
    assert_refused(
        draw.take(&[0, 1], &mut [0]),
        ErrorKind::Argument,
        "2 positions",
    );
}

#[test]
#[rustfmt::skip]
fn a_box_must_fit_the_draw_and_the_output() {
    let draw = State::new(1).draw(&[4, 4], bits::<u32>()).unwrap();
    assert_refused(draw.read_box([0..1, 0..1, 0..1], &mut [0]), ErrorKind::Argument, "2 axes");
    assert_refused(draw.read_box([0..2, 0..2], &mut [0; 3]), ErrorKind::Argument, "holds 3");
    assert_refused(draw.read_box([0..1 << 32, 0..1 << 32], &mut []), ErrorKind::Argument, "holds 0");
    assert_refused(draw.read_box([0..1, 3..5], &mut [0; 2]), ErrorKind::Size, "outside");
}

#[test]
fn an_error_has_its_parts_as_fields() {
    let (mut rng, shapes) = (State::new(1), [1, 1, -1, 1]);
    let bad = gamma(Param::shaped(&shapes, &[2, 2]), 1);
    let error = rng.fill_shaped(&mut [0.0; 4], &[2, 2], bad).unwrap_err();
    let parts = (error.sampler(), error.parameter(), error.element());
    assert_eq!(parts, (Some("gamma"), Some("shape"), Some(&[1, 0][..])));

    let error = rng.value(normal::<f64>(0, -1)).unwrap_err();
    let parts = (error.sampler(), error.parameter(), error.element());
    assert_eq!(parts, (Some("normal"), Some("scale"), None));

    let error = "".parse::<State>().unwrap_err();
    let parts = (error.sampler(), error.parameter(), error.element());
    assert_eq!(parts, (None, None, None));
}

#[test]
fn tables_seeds_and_settings() {
    assert_refused(
        samedraw::default_rng_from_digits("1\u{0}2"),
        ErrorKind::State,
        "1?2",
    );
    assert_refused(Weights::new(&[1.0, -1.0]), ErrorKind::Parameter, "p[1]");
    assert_refused(Covariance::new(&[1.0, 1.0]), ErrorKind::Argument, "cov");
    assert_refused(
        State::from_signed(-(1 << 31) - 1),
        ErrorKind::State,
        "-2147483649",
    );
    assert_refused(
        samedraw::set_threads(usize::MAX),
        ErrorKind::Argument,
        "threads",
    );
}

#[test]
fn damaged_text() {
    let good = State::new(1).to_string();
    for text in ["", "乱数", &good[..good.len() - 1], &format!("{good}\0")] {
        assert_eq!(text.parse::<State>().unwrap_err().kind(), ErrorKind::State);
    }
    let even = "pcg32:0000000000000001:0000000000000002:-";
    assert_refused(even.parse::<Pcg32>(), ErrorKind::State, "odd");
    assert_refused(good.parse::<Pcg32>(), ErrorKind::State, "threefry2x32");
    let pcg32 = Pcg32::new(1).to_string();
    assert_refused(pcg32.parse::<State>(), ErrorKind::State, "pcg32");
}
