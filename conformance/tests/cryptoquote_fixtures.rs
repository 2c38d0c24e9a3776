//! What each format version stored still loads and plays on. The files are never regenerated.

use cryptoquote_core::{
    Attempt, Attribution, Clue, Cryptoquote, Form, Model, Notation, Replay, Setup, Solver, Status,
    Step,
};
use serde::de::DeserializeOwned;

/// A fixture as it loads from JSON and from postcard.
fn fixture<T: DeserializeOwned>(version: u32, kind: &str) -> [T; 2] {
    let [json, postcard] = ["json", "postcard"].map(|it| read(version, &format!("{kind}.{it}")));
    [serde_json::from_slice(&json).unwrap(), postcard::from_bytes(&postcard).unwrap()]
}

fn read(version: u32, name: &str) -> Vec<u8> {
    let folder = env!("CARGO_MANIFEST_DIR");
    std::fs::read(format!("{folder}/fixtures/v{version}/cryptoquote-{name}")).unwrap()
}

fn assert_as_stored_and_play_on(mut game: Cryptoquote) {
    let view = game.view();
    assert_eq!(game.key().to_string(), "TFWZYRODSMLAVQNKUXBHJEGIPC");
    assert_eq!(
        view.cipher_text(),
        "S’V QNH TRXTSZ NR BHNXVB,\nRNX S’V AYTXQSQO DNG HN BTSA VP BDSK."
    );
    assert_eq!(
        view.guessed_text(),
        "_’M NO_ EFOE__ OF T_OOMT,\nFOO _’M __EON_N_ _O_ _O TE__ M_ T___."
    );
    let letters = || view.letters().iter();
    assert_eq!(String::from_iter(letters().filter(|it| it.fixed).map(|it| it.cipher)), "QRV");
    assert_eq!(String::from_iter(letters().filter(|it| it.ruled_out).map(|it| it.cipher)), "BT");
    assert_eq!((view.status(), view.checks()), (Status::Playing, 1));
    assert_eq!(
        serde_json::to_value(view.hints()).unwrap(),
        serde_json::json!([
            {"reason": {"clue": "after_apostrophe", "cipher": "V", "choices": ["S", "T", "D", "M"]}},
            {"wrong": {"cipher": "T", "plain": "E"}},
            {"reveal": {"cipher": "V", "plain": "M"}},
        ])
    );

    assert!(!view.hints().contains(&game.clone().hint().unwrap()));
    assert_eq!(game.check().unwrap(), [('B', 'T'), ('T', 'E'), ('X', 'O')]);
    for (cipher, plain) in "ABDGHKOPSTXYZ".chars().zip("LSHWTPGYIARED".chars()) {
        game.guess(cipher, plain).unwrap();
    }
    assert_eq!(game.status(), Status::Won);
    let credits = (game.quotation().author(), game.quotation().source());
    assert_eq!(credits, (Some("Louisa May Alcott"), Some("Little Women, 1869")));
}

#[test]
fn a_version_1_save_loads_and_plays_on() {
    fixture(1, "save").into_iter().for_each(assert_as_stored_and_play_on);
}

#[test]
fn a_version_1_replay_runs_and_plays_on() {
    for replay in fixture::<Replay<Cryptoquote>>(1, "replay") {
        assert_eq!((replay.seed(), replay.steps().len()), (0xf00d_face_cafe_beef, 10));
        assert_as_stored_and_play_on(replay.run().unwrap());
    }
}

#[test]
fn a_version_1_attempt_still_redoes_and_undoes() {
    for mut attempt in fixture::<Attempt>(1, "attempt") {
        let view = attempt.game().view();
        assert_eq!((view.form(), view.cipher_text()), (Form::Patristocrat, "XIKHR ÑSKSB AXHRÑ SX"));
        assert_eq!(view.guessed_text(), "_Ñ___ _____ _____ __");
        assert!(attempt.redo() && attempt.redo() && !attempt.redo());
        assert_eq!(attempt.game().view().guessed_text(), "A____ _____ _A___ _A");
        assert!(attempt.undo() && attempt.undo() && attempt.undo() && !attempt.undo());
    }
}

/// A game in progress cannot hold the step that ends it, and one game has few of the clues.
#[test]
fn giving_up_and_every_clue_keep_their_stored_names_and_numbers() {
    fn stored<T: DeserializeOwned>(name: &str, number: u8) -> [T; 2] {
        [serde_json::from_value(name.into()).unwrap(), postcard::from_bytes(&[number]).unwrap()]
    }
    assert_eq!(stored::<Step>("give_up", 4), [Step::GiveUp, Step::GiveUp]);
    for (number, (name, clue)) in (0..).zip([
        ("one_letter_word", Clue::OneLetterWord),
        ("after_apostrophe", Clue::AfterApostrophe),
        ("short_word", Clue::ShortWord),
        ("repeated_trio", Clue::RepeatedTrio),
        ("ending", Clue::Ending),
        ("double", Clue::Double),
        ("frequent_letter", Clue::FrequentLetter),
        ("pattern", Clue::Pattern),
        ("partly_solved", Clue::PartlySolved),
    ]) {
        assert_eq!(stored::<Clue>(name, number), [clue; 2]);
    }
}

/// It was trained on "El niño come pan. La niña bebe agua. El niño bebe leche."
#[test]
fn a_version_1_model_loads_and_solves() {
    let model = Model::from_bytes(read(1, "model.bin")).unwrap();
    assert_eq!(model.alphabet().language(), Some("es"));
    let solver = Solver::new(&model);
    assert_eq!(solver.words_that_fit("CFCF"), ["BEBE"]);
    assert_eq!(solver.solve("MB ÑJOB CFCF MFDIF").unwrap().best().text(), "LA NIÑA BEBE LECHE");
}

#[test]
fn what_version_1_can_hold_is_written_as_it_was() {
    fn assert_unchanged<T: DeserializeOwned + serde::Serialize>(kind: &str) {
        let [value, _] = fixture::<T>(1, kind);
        assert_eq!(postcard::to_allocvec(&value).unwrap(), read(1, &format!("{kind}.postcard")));
        let json = read(1, &format!("{kind}.json"));
        let json: serde_json::Value = serde_json::from_slice(&json).unwrap();
        assert_eq!(serde_json::to_value(&value).unwrap(), json);
    }
    assert_unchanged::<Cryptoquote>("save");
    assert_unchanged::<Replay<Cryptoquote>>("replay");
    assert_unchanged::<Attempt>("attempt");
}

#[test]
fn a_version_2_game_keeps_its_symbols_its_enciphered_author_and_its_seed() {
    let replayed = fixture::<Replay<Cryptoquote>>(2, "replay").map(|it| it.run().unwrap());
    let attempted = fixture::<Attempt>(2, "attempt").map(|it| it.game().clone());
    for mut game in [fixture(2, "save"), replayed, attempted].into_iter().flatten() {
        let view = game.view();
        assert_eq!(view.legend().write(view.cipher_text()), "♠▲♣↑ ✿✚△÷√♪◇. —✿✚∞♪√÷");
        assert_eq!(view.guessed_text(), "S___ T______. —T_A___");
        assert_eq!((game.seed(), view.hints().len()), (u64::MAX - 58, 2));
        while !game.is_over() {
            game.hint().unwrap();
        }
        assert_eq!(game.view().answer(), Some("KNOW THYSELF. —THALES"));
    }
}

#[test]
fn a_version_2_setup_keeps_its_numbers_and_its_printed_author() {
    for setup in fixture::<Setup>(2, "setup") {
        assert_eq!(
            (setup.notation(), setup.attribution()),
            (Notation::Numbers, Attribution::Printed)
        );
        let view = Cryptoquote::new(setup, 0).view();
        assert_eq!(view.legend().write(view.cipher_text()), "14-17-18-26 23-11-2-22-8-15-9.");
        assert_eq!(view.author(), Some("Thales"));
    }
}
