//! Numbers, symbols and authors.

use std::collections::BTreeSet;

use cryptoquote_core::{Attempt, Attribution, Form, Notation, SetupError};
use serde_json::{Value, to_value};

use super::*;

fn a1z26(text: &str) -> Setup {
    let straight = Key::caesar(&Alphabet::english(), 0).unwrap();
    setup(text).with_key(straight).unwrap().with_notation(Notation::Numbers)
}

fn printed(setup: Setup) -> String {
    let view = Cryptoquote::new(setup, 0).view();
    view.legend().write(view.cipher_text())
}

#[test]
fn a_texts_own_digits_hyphens_and_symbols_are_not_taken_for_signs() {
    assert_eq!(printed(a1z26("A bad-ace, 1984: b2b")), "1 2-1-4 – 1-3-5, [1984]: 2[2]2");
    assert_eq!(printed(a1z26("Cab ★ 1").with_notation(Notation::Symbols)), "■★● [★] 1");
    assert_eq!(printed(a1z26("A bad ace").with_form(Form::Patristocrat)), "1-2-1-4-1 3-5");
    assert_eq!(printed(a1z26("A-1").with_notation(Notation::Letters)), "A-1");
}

#[test]
fn every_letter_of_any_alphabet_has_a_sign_of_its_own() {
    let large = Alphabet::new(&String::from_iter(('一'..).take(Alphabet::MAX_LETTERS))).unwrap();
    for alphabet in Alphabet::languages().map(language).chain([large]) {
        for notation in [Notation::Letters, Notation::Numbers, Notation::Symbols] {
            let text = String::from_iter(alphabet.letters()).parse().unwrap();
            let setup = Setup::in_alphabet(text, &alphabet).unwrap().with_notation(notation);
            let legend = Cryptoquote::new(setup, 0).view().legend();
            let signs: BTreeSet<_> = legend.iter().map(|(_, sign)| sign).collect();
            assert_eq!(signs.len(), alphabet.letters().len());
            assert!(legend.iter().all(|(cipher, sign)| legend.cipher(sign) == Some(cipher)));
        }
    }
}

#[test]
fn hints_and_refusals_are_told_in_signs() {
    let mut game = Cryptoquote::new(a1z26("I came."), 0);
    let legend = game.view().legend();
    assert!(legend.explain(&game.hint().unwrap()).starts_with("9 stands alone"));
    assert_eq!(legend.explain(&game.hint().unwrap()), "9 stands for I.");
    assert_eq!(legend.explain_refusal(&game.guess('I', 'A').unwrap_err()), "9 is known to be I");
}

#[test]
fn the_author_is_in_the_view_only_if_printed_and_in_the_text_only_if_enciphered() {
    let view = |attribution| {
        let setup = setup("Go. -- Ann Lee").with_attribution(attribution).unwrap();
        let view = Cryptoquote::new(setup, 0).view();
        (view.cipher_text().to_owned(), view.author().map(String::from))
    };
    assert_eq!(view(Attribution::Hidden), ("OM.".into(), None));
    assert_eq!(view(Attribution::Printed), ("OM.".into(), Some("Ann Lee".into())));
    assert_eq!(view(Attribution::Enciphered), ("OM. —PSS CGG".into(), None));
}

#[test]
fn an_enciphered_author_is_held_to_the_rules_of_the_text() {
    let foreign = setup("Go. -- Чехов").with_attribution(Attribution::Enciphered);
    assert!(matches!(foreign, Err(SetupError::ForeignLetter { .. })));
    let signed = setup("Go. -- Ann").with_attribution(Attribution::Enciphered).unwrap();
    let hidden = signed.with_given_letters("n").unwrap().with_attribution(Attribution::Hidden);
    assert!(matches!(hidden, Err(SetupError::GivenAbsent { letter: 'N', .. })));
}

#[test]
fn version_2_is_written_only_for_a_notation_or_an_attribution() {
    let plain = setup(KITCHEN);
    for (setup, version) in [
        (plain.clone().with_notation(Notation::Symbols), 2),
        (plain.clone().with_attribution(Attribution::Printed).unwrap(), 2),
        (plain.with_key(Key::atbash(&Alphabet::english()).unwrap()).unwrap(), 1),
    ] {
        let attempt = Attempt::new(setup.clone(), 5);
        let stored = [
            to_value(&setup),
            to_value(attempt.game()),
            to_value(attempt.replay()),
            to_value(&attempt),
        ];
        assert_eq!(stored.map(|it| it.unwrap()["version"].take()), [version; 4].map(Value::from));
    }
}

#[test]
fn a_sent_view_has_its_signs_and_sentences_and_opens_without_them() {
    use serde_json::json;

    let key = Key::caesar(&Alphabet::english(), 1).unwrap();
    let setup = Setup::new("No.".parse().unwrap()).unwrap().with_key(key).unwrap();
    assert_eq!(json!(Cryptoquote::new(setup.clone(), 0).view())["legend"], json!(null));
    let mut game = Cryptoquote::new(setup.with_notation(Notation::Numbers), 0);
    let hint = serde_json::from_value(json!({"hint": {"reveal": {"cipher": "O", "plain": "N"}}}));
    cryptoquote_core::Replayable::apply_step(&mut game, &hint.unwrap()).unwrap();
    assert_eq!(json!(game.view())["full"], false);
    game.guess('P', 'A').unwrap();

    let mut sent = json!(game.view());
    let mut take = |field| sent.as_object_mut().unwrap().remove(field).unwrap();
    assert_eq!(take("legend")["P"], "16");
    assert_eq!(take("printed_text"), "15-16.");
    assert_eq!(take("hint_sentences"), json!(["15 stands for N."]));
    assert_eq!(take("full"), true);
    assert_eq!(serde_json::from_value::<cryptoquote_core::View>(sent).unwrap(), game.view());
}
