use parlor_text::{Alphabet, AlphabetError};

fn folded(alphabet: &Alphabet, text: &str) -> String {
    text.chars().flat_map(|character| alphabet.fold(character)).collect()
}

fn language(code: &str) -> Alphabet {
    code.parse().unwrap()
}

#[test]
fn each_language_has_its_number_of_letters() {
    let sizes: Vec<_> = Alphabet::languages()
        .map(|code| format!("{code}{}", language(code).letters().len()))
        .collect();
    assert_eq!(
        sizes.join(" "),
        "cs41 da29 de29 el24 en26 es27 fi29 fr26 it26 nl26 no29 pl32 pt26 ru33 sv29 tr29 uk33"
    );
}

#[test]
fn text_folds_to_the_letters_that_its_readers_see() {
    for (code, text, letters) in [
        ("fr", "Été, cœur!", "etecoeur"),
        ("es", "AÑO pingüino", "añopinguino"),
        ("tr", "IŞIK İki kâr", "ışıkikikar"),
        ("el", "ΛΌΓΟΣ λόγος ΐ", "λογοσλογοσι"),
        ("ru", "Йод ёж", "йодёж"),
        ("uk", "мʼяч Їжак", "мячїжак"),
        ("de", "Straße STRAẞE Bär", "strassestrassebär"),
        ("sv", "Idé på Ø", "idepåö"),
        ("pl", "ŁÓDŹ", "łódź"),
        ("pt", "ação", "acao"),
        ("en", "Łódź ﬁn R2 дом", "lodzfinr"),
    ] {
        assert_eq!(folded(&language(code), text), letters, "{code}");
    }
}

#[test]
fn with_no_language_only_latin_and_greek_lose_their_accents() {
    let letters = folded(&Alphabet::any_script(), "Été Straße λόγος Йод が 한 Ⅷ 3");
    assert_eq!(letters, "etestrasseλογοσйодが한");
}

#[test]
fn whatever_a_character_folds_to_can_be_typed() {
    for alphabet in [Alphabet::any_script(), language("tr"), language("el")] {
        for letter in ('\0'..='\u{1ffff}').flat_map(|character| alphabet.fold(character)) {
            assert_eq!(*alphabet.fold(letter), [letter], "{alphabet:?} {letter:?}");
        }
    }
}

#[test]
fn every_letter_has_a_capital_that_folds_back_to_it() {
    for alphabet in Alphabet::languages().map(language) {
        for &letter in alphabet.letters() {
            assert_ne!(alphabet.upper(letter), letter);
            assert_eq!(*alphabet.fold(alphabet.upper(letter)), [letter]);
        }
    }
}

#[test]
fn a_code_may_have_a_region_and_an_unknown_one_lists_the_known() {
    assert_eq!(language("PT-br"), language("pt"));
    assert!(Alphabet::for_language("xx").unwrap_err().to_string().contains("de, el, en"));
}

#[test]
fn a_faulty_alphabet_is_refused() {
    assert_eq!(Alphabet::new("a"), Err(AlphabetError::Size));
    assert_eq!(Alphabet::new(&String::from_iter('一'..'倀')), Err(AlphabetError::Size));
    assert!(matches!(Alphabet::new("abA"), Err(AlphabetError::Repeated { character: 'A', .. })));
    assert!(matches!(Alphabet::new("ab1"), Err(AlphabetError::NotALetter { character: '1', .. })));
    let fold = |character, letters| Alphabet::new("ab").unwrap().with_fold(character, letters);
    assert!(matches!(fold('c', "d"), Err(AlphabetError::NotInAlphabet { .. })));
    assert!(matches!(fold('c', "abab"), Err(AlphabetError::FoldLength { .. })));
    assert!(matches!(fold('a', "b"), Err(AlphabetError::Repeated { .. })));
}

#[test]
fn an_alphabet_is_saved_with_its_content() {
    let own = Alphabet::new("æøå").unwrap().with_fold('ä', "æ").unwrap();
    for alphabet in Alphabet::languages().map(language).chain([own, Alphabet::any_script()]) {
        let json = serde_json::to_string(&alphabet).unwrap();
        assert!(json.contains(&String::from_iter(alphabet.letters())));
        assert_eq!(serde_json::from_str::<Alphabet>(&json).unwrap(), alphabet);
        let bytes = postcard::to_allocvec(&alphabet).unwrap();
        assert_eq!(postcard::from_bytes::<Alphabet>(&bytes).unwrap(), alphabet);
    }
    let repeated = r#"{"language":null,"letters":"aa","capitals":[],"folds":[]}"#;
    assert!(serde_json::from_str::<Alphabet>(repeated).is_err());
}
