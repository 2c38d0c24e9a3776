use std::collections::BTreeMap;

use cryptoquote_core::{Generator, KeyError};
use proptest::prelude::*;

use super::*;

#[test]
fn a_random_key_is_a_permutation_with_no_letter_in_its_own_place() {
    for (seed, code) in (0..600).zip(Alphabet::languages().collect::<Vec<_>>().iter().cycle()) {
        let alphabet = language(code);
        let key = Key::random(&alphabet, &mut Generator::new(seed)).unwrap();
        assert_eq!(Key::from_letters(&alphabet, &key.to_string()).as_ref(), Ok(&key));
        for &letter in alphabet.letters() {
            assert_ne!(key.cipher_letter(letter), Some(alphabet.upper(letter)));
        }
    }
}

#[test]
fn the_nine_random_keys_of_four_letters_are_equally_likely() {
    let (alphabet, mut generator) = (Alphabet::new("abcd").unwrap(), Generator::new(1));
    let mut tally = BTreeMap::<String, u32>::new();
    for _ in 0..9000 {
        *tally.entry(Key::random(&alphabet, &mut generator).unwrap().to_string()).or_default() += 1;
    }
    assert!(tally.len() == 9 && tally.values().all(|n| (880..1120).contains(n)), "{tally:?}");
}

#[test]
fn a_games_key_is_the_first_random_key_of_its_seed() {
    let setup = Setup::new(KITCHEN.parse().unwrap()).unwrap().with_random_givens(2);
    let key = Key::random(&Alphabet::english(), &mut Generator::new(9)).unwrap();
    assert_eq!(Cryptoquote::new(setup, 9).key(), &key);
}

#[test]
fn a_chosen_key_may_be_any_permutation() {
    let key = Key::from_letters(&Alphabet::english(), "abcdefghijklm nopqrstuvwxzy").unwrap();
    assert!(key.has_self_substitution());
    assert_eq!(key.encode("Lazy  me\n"), "LAYZ  ME\n");
}

#[test]
fn a_key_that_is_no_permutation_says_why() {
    let why = |letters| Key::from_letters(&Alphabet::english(), letters).unwrap_err().to_string();
    assert_eq!(why(&KEY[2..]), "the key needs all 26 letters, and lacks AP");
    assert_eq!(why("ABCA"), "the key has A twice");
    assert_eq!(why("AB3"), "'3' is not a letter of the alphabet");
}

#[test]
fn an_alphabet_without_a_list_or_with_a_shared_capital_has_no_key() {
    for alphabet in [Alphabet::any_script(), Alphabet::new("aiı").unwrap()] {
        let key = Key::random(&alphabet, &mut Generator::new(0));
        assert_eq!(key, Err(KeyError::UnsuitableAlphabet));
    }
}

#[test]
fn an_alphabet_whose_capitals_come_apart_or_join_has_no_key() {
    for capital in ['\u{958}', '\u{212b}', '\u{1161}', '\u{11a8}'] {
        let alphabet = Alphabet::new("abc").unwrap().with_capital('a', capital).unwrap();
        let key = Key::random(&alphabet, &mut Generator::new(0));
        assert_eq!(key, Err(KeyError::UnsuitableAlphabet), "{capital:?}");
    }
}

/// These are the four examples in chapter 7 of the association's handbook, *The ACA and You*.
#[test]
fn keyed_alphabets_put_the_keyword_in_the_plain_row_the_cipher_row_or_both() {
    let english = Alphabet::english();
    for (key, plain_row, cipher_row) in [
        (
            Key::k1(&english, "poultry", 9),
            "poultryabcdefghijkmnqsvwxz",
            "RSTUVWXYZABCDEFGHIJKLMNOPQ",
        ),
        (
            Key::k2(&english, "keyboard", 4),
            "abcdefghijklmnopqrstuvwxyz",
            "VWXZKEYBOARDCFGHIJLMNPQSTU",
        ),
        (
            Key::k3(&english, "conquest", 13),
            "conquestabdfghijklmprvwxyz",
            "HIJKLMPRVWXYZCONQUESTABDFG",
        ),
        (
            Key::k4(&english, "shop talk", "Jupiter", 5),
            "shoptalkbcdefgijmnqruvwxyz",
            "VWXYZJUPITERABCDFGHKLMNOQS",
        ),
    ] {
        assert_eq!(key.unwrap().encode(plain_row), cipher_row);
    }
}

#[test]
fn a_shift_at_which_a_letter_stands_for_itself_is_passed_over() {
    let k2 = |shift| Key::k2(&Alphabet::english(), "APPLE", shift).unwrap();
    assert_eq!((k2(0), k2(1), k2(26)), (k2(2), k2(2), k2(2)));
    assert_eq!(k2(0).cipher_letter('c'), Some('A'));
}

#[test]
fn a_keyword_that_cannot_work_is_refused() {
    let english = Alphabet::english();
    assert_eq!(Key::k1(&english, " 12 ", 0), Err(KeyError::EmptyKeyword));
    assert!(matches!(Key::k3(&english, "ключ", 0), Err(KeyError::NotALetter { .. })));
    assert_eq!(Key::k2(&Alphabet::new("abc").unwrap(), "ac", 0), Err(KeyError::NoShift));
}

#[test]
fn caesar_and_atbash_are_affine_keys() {
    let english = Alphabet::english();
    assert_eq!(Key::caesar(&english, 3).unwrap().to_string(), "DEFGHIJKLMNOPQRSTUVWXYZABC");
    assert_eq!(Key::caesar(&english, u32::MAX), Key::affine(&english, 27, u32::MAX % 26));
    assert_eq!(Key::atbash(&english), Key::affine(&english, 25, 25));
    assert_eq!(Key::affine(&english, 5, 8).unwrap().encode("affine cipher"), "IHHWVC SWFRCP");
    assert_eq!(Key::atbash(&language("es")).unwrap().encode("año n"), "ZML N");
}

#[test]
fn an_affine_multiplier_shares_no_factor_with_the_number_of_letters() {
    let sound = |code| (0..27).filter(move |&a| Key::affine(&language(code), a, 1).is_ok());
    assert!(sound("en").eq([1, 3, 5, 7, 9, 11, 15, 17, 19, 21, 23, 25]));
    assert!(sound("es").eq((0..27).filter(|a| a % 3 != 0)));
    let error = Key::affine(&Alphabet::english(), 13, 0).unwrap_err();
    assert_eq!(
        error.to_string(),
        "the multiplier 13 shares a factor with 26, the number of letters"
    );
}

proptest! {
    #[test]
    fn no_letter_stands_for_itself_in_a_keyed_alphabet(
        first in "[a-z]{1,30}", second in "[a-z]{1,30}", shift: u32,
    ) {
        let english = Alphabet::english();
        for key in [
            Key::k1(&english, &first, shift),
            Key::k2(&english, &first, shift),
            Key::k3(&english, &first, shift),
            Key::k4(&english, &first, &second, shift),
        ] {
            let key = key.unwrap();
            prop_assert!(('A'..='Z').all(|letter| key.cipher_letter(letter) != Some(letter)));
            prop_assert_eq!(key.decode(&key.encode(&second)), second.to_uppercase());
        }
    }
}
