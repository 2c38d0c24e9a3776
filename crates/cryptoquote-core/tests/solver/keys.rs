use cryptoquote_core::{Alphabet, Key, KeyKind, KeyShape, Model, Solver};

use crate::encipher;

const LONG: &str = "WE PACKED A BOX OF FIGS AND JAM, AND WALKED QUIETLY OVER THE HILL TO THE ZOO.";

#[track_caller]
fn shape(key: &Key, plain: &str) -> Option<KeyShape> {
    let model = Model::english();
    let solver = Solver::new(&model);
    let solution = solver.solve(&key.encode(plain)).unwrap();
    assert_eq!(solution.best().text(), plain);
    solver.key_shape(solution.best())
}

#[test]
fn a_text_too_short_for_a_random_key_is_read_under_a_shift_or_an_affine_key() {
    let (english, plain) = (Alphabet::english(), "BRING JAM BY SIX");
    let model = Model::english();
    assert_ne!(Solver::new(&model).solve(&encipher(plain, 1).0).unwrap().best().text(), plain);
    for (key, name) in [
        (Key::caesar(&english, 3), "Caesar, shift 3"),
        (Key::atbash(&english), "Atbash"),
        (Key::affine(&english, 5, 8), "affine, a=5, b=8"),
    ] {
        let key = key.unwrap();
        assert_eq!(shape(&key, plain).unwrap().to_string(), name);
        let solver = Solver::new(&model).with_word_breaks(false);
        let unspaced = solver.solve(&key.encode("MEETMEATTHEOLDBRIDGE")).unwrap();
        assert_eq!(unspaced.best().text(), "MEET ME AT THE OLD BRIDGE");
    }
}

#[test]
fn a_keyed_alphabet_is_named_with_its_keyword() {
    let english = Alphabet::english();
    for (key, kind) in [
        (Key::k1(&english, "harvest", 5), KeyKind::K1),
        (Key::k2(&english, "harvest", 5), KeyKind::K2),
        (Key::k3(&english, "harvest", 5), KeyKind::K3),
    ] {
        let shape = shape(&key.unwrap(), LONG).unwrap();
        assert_eq!((shape.kind(), shape.keywords()[0].as_str()), (kind, "HARVEST"));
    }
}

#[test]
fn a_k3_is_not_taken_for_a_k1_with_a_long_keyword() {
    for shift in 1..26 {
        let shape = shape(&Key::k3(&Alphabet::english(), "garden", shift).unwrap(), LONG).unwrap();
        assert_eq!(
            (shape.kind(), shape.keywords()[0].as_str()),
            (KeyKind::K3, "GARDEN"),
            "{shift}"
        );
    }
}

#[test]
fn a_keyword_that_is_no_listed_word_is_spelled_out() {
    let key = Key::k2(&Alphabet::english(), "blue moth", 4).unwrap();
    assert_eq!(shape(&key, LONG).unwrap().to_string(), "K2, keyword BLUEMOTH");
}

#[test]
fn a_random_key_has_no_shape() {
    let plain = "THE PEOPLE WHO LIVED HERE BEFORE US PLANTED APPLE TREES BEHIND THE HOUSE.";
    for seed in 0..20 {
        assert_eq!(shape(&encipher(plain, seed).1, plain), None);
    }
}
