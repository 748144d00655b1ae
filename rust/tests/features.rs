//! The optional traits.

#[cfg(feature = "rand_core")]
#[test]
fn rand_core_sees_our_bits() {
    use rand_core::{Rng, SeedableRng};
    use samedraw::{BitSource, Pcg32, State, distributions::bits};

    fn requests(mut rng: impl Rng) -> (u64, u32, [u8; 3], u32) {
        let (wide, narrow, mut bytes) = (rng.next_u64(), rng.next_u32(), [0; 3]);
        rng.fill_bytes(&mut bytes);
        (wide, narrow, bytes, rng.next_u32())
    }
    let first_bytes = |word: u64| [word as u8, (word >> 8) as u8, (word >> 16) as u8];

    let wide: Vec<u64> = State::new(42).values(4, bits()).unwrap();
    let narrow: Vec<u32> = State::new(42).values(4, bits()).unwrap();
    let expected = (wide[0], narrow[1], first_bytes(wide[2]), narrow[3]);
    assert_eq!(requests(BitSource::seed_from_u64(42)), expected);
    assert_eq!(
        requests(BitSource::from_seed(42u64.to_le_bytes())),
        expected
    );

    // The first five outputs of O'Neill's demo.
    let expected = (
        0x7b47f409_a15c02b7,
        0xba1d3330,
        first_bytes(0x83d2f293),
        0xbfa4784b,
    );
    assert_eq!(requests(Pcg32::seed_from_u64(42)), expected);
    assert_eq!(
        requests(Pcg32::from_seed(((54u128 << 64) | 42).to_le_bytes())),
        expected
    );
}

#[cfg(feature = "serde")]
#[test]
fn serde_saves_text() {
    use samedraw::{BitSource, Chains, Key, Pcg32, State};
    use serde_json::{from_str, from_value, json, to_value};

    let pcg32 = "pcg32:ffffffff80000000:80000000ffffffff:bff3c0ca428c59fb";
    let all = (
        State::from_parts(u64::MAX, 1 << 63),
        pcg32.parse::<Pcg32>().unwrap(),
        Key::new(0xab),
        BitSource::from_parts(1, 2),
        Chains::from_parts(&[1, 2], &[3, 4]).unwrap(),
    );
    let saved = json!([
        "threefry2x32:ffffffffffffffff:8000000000000000",
        pcg32,
        "00000000000000ab",
        "0000000000000001:0000000000000002",
        "threefry2x32:0000000000000001:0000000000000003\n\
         threefry2x32:0000000000000002:0000000000000004",
    ]);
    assert_eq!(to_value(&all).unwrap(), saved);
    assert_eq!(all, from_value(saved).unwrap());

    let mut ars = samedraw::default_rng(1).bit_source();
    let mut resumed: BitSource = from_value(to_value(&ars).unwrap()).unwrap();
    assert_eq!(resumed.next_u64(), ars.next_u64());

    let even = from_str::<Pcg32>(r#""pcg32:0000000000000001:0000000000000002:-""#);
    assert!(even.unwrap_err().to_string().contains("odd"));
    assert!(from_str::<Key>(r#""+0000000000000ab""#).is_err());
    assert!(from_str::<BitSource>(r#""0000000000000001""#).is_err());
    let unknown_engine = to_value(["00000000000000ff"; 5].join(":")).unwrap();
    assert!(from_value::<BitSource>(unknown_engine).is_err());
}
