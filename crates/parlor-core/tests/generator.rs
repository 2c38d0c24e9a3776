//! The values here were worked out from the documented method, apart from this crate. They never change.

use std::array::from_fn;

use parlor_core::Generator;

#[test]
fn the_words_are_the_chacha8_key_stream() {
    let words = |mut generator: Generator| from_fn(|_| generator.next_u32());
    assert_eq!(words(Generator::new(0)), [0x2fef_003e, 0xd640_5f89, 0xe8b8_5b7f]);
    let other = Generator::with_stream(0x0123_4567_89ab_cdef, u64::MAX - 1);
    assert_eq!(words(other), [0xa3ab_251b, 0xc769_26b2, 0x8cca_a7d9]);
    assert_eq!(Generator::new(0).next_u64(), 0xd640_5f89_2fef_003e);
}

#[test]
fn bounded_draws_are_pinned() {
    let mut generator = Generator::new(42);
    assert_eq!(from_fn(|_| generator.below(6)), [0, 2, 0, 1, 2, 2, 3, 2, 3, 4]);
    // Three words in ten are skipped for this bound.
    let mut generator = Generator::new(42);
    assert_eq!(
        from_fn(|_| generator.below(3_000_000_000)),
        [299_544_905, 1_044_763_405, 265_043_586, 857_095_713, 1_183_436_565, 1_480_417_392]
    );
}

#[test]
fn a_shuffle_is_pinned() {
    let mut items: [u8; 10] = from_fn(|place| place as u8);
    Generator::new(42).shuffle(&mut items);
    assert_eq!(items, [7, 8, 6, 4, 5, 2, 1, 9, 3, 0]);
}

#[test]
fn nothing_to_draw_from_is_no_panic() {
    assert_eq!(Generator::new(1).below(0), 0);
    assert_eq!(Generator::new(1).choose::<u8>(&[]), None);
}

#[test]
fn a_saved_generator_carries_on_from_any_position() {
    let mut generator = Generator::with_stream(u64::MAX, 3);
    for _ in 0..200 {
        let json = serde_json::to_string(&generator).unwrap();
        assert!(json.contains(r#""seed":"18446744073709551615""#));
        let mut loaded: Generator = serde_json::from_str(&json).unwrap();
        assert_eq!(loaded, generator);
        assert_eq!(loaded.next_u32(), generator.next_u32());
    }
}

#[test]
fn a_generator_that_loads_can_be_saved_and_loaded_again() {
    for position in [u64::MAX / 2, u64::MAX - 70, u64::MAX] {
        let json = format!(r#"{{"seed":"1","stream":"0","position":"{position}"}}"#);
        let mut generator: Generator = serde_json::from_str(&json).unwrap();
        for _ in 0..150 {
            let saved = serde_json::to_string(&generator).unwrap();
            let mut loaded: Generator = serde_json::from_str(&saved).unwrap();
            assert_eq!(loaded, generator);
            assert_eq!(loaded.next_u64(), generator.next_u64());
        }
    }
}
