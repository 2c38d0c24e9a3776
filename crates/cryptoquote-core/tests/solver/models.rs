use cryptoquote_core::{Alphabet, Generator, Key, Model, ModelError, Solver, TrainError};

use crate::letters;

const RUSSIAN: &str = "Старый рыбак жил у самого моря. Каждое утро он чинил свою сеть и смотрел на \
    воду. Его внучка носила ему хлеб и молоко. Вечером они долго сидели у огня, и рыбак говорил о \
    далёких странах. Зимой море замерзало, и в доме было тихо.";

fn small_model() -> Model {
    Model::from_text("A bad cab. Dad added a bed. Ed'd be.", &Alphabet::new("abcde").unwrap())
        .unwrap()
}

#[test]
fn a_model_of_another_language_reads_a_new_sentence_with_and_without_breaks() {
    let alphabet = Alphabet::for_language("ru").unwrap();
    let key = Key::random(&alphabet, &mut Generator::new(1)).unwrap();
    let model = Model::from_text(RUSSIAN, &alphabet).unwrap();
    let plain = "КАЖДОЕ УТРО СТАРЫЙ РЫБАК СМОТРЕЛ НА МОРЕ И ДОЛГО ГОВОРИЛ";
    let solver = Solver::new(&model);
    assert_eq!(solver.solve(&key.encode(plain)).unwrap().best().text(), plain);
    let unspaced = solver.with_word_breaks(false).solve(&letters(&key.encode(plain))).unwrap();
    assert_eq!(unspaced.best().text(), plain);
}

#[test]
fn a_stored_model_loads_as_it_was_with_its_own_alphabet() {
    let own = Alphabet::new("abıiæ").unwrap().with_fold('ä', "æ").unwrap();
    let own = own.with_capital('i', 'İ').unwrap().with_capital('ı', 'I').unwrap();
    for alphabet in [own, Alphabet::for_language("tr").unwrap()] {
        let model = Model::from_text("Abi bäb ıb.", &alphabet).unwrap();
        assert_eq!(Model::from_bytes(model.as_bytes().to_vec()), Ok(model));
    }
}

#[test]
fn no_two_letters_of_a_model_share_a_capital() {
    let own = Alphabet::new("abc").unwrap();
    let shared = own.clone().with_capital('c', 'B').unwrap();
    assert_eq!(Model::from_text("A cab.", &shared), Err(TrainError::Alphabet));

    let own = own.with_capital('c', 'Z').unwrap();
    let mut bytes = Model::from_text("A cab.", &own).unwrap().as_bytes().to_vec();
    let pair = bytes.windows(2).position(|text| text == b"cZ").unwrap();
    bytes[pair + 1] = b'B';
    assert_eq!(Model::from_bytes(bytes), Err(ModelError::Damaged));
}

#[test]
fn the_encoding_and_line_ends_of_a_text_do_not_change_its_model() {
    let model =
        |bytes: &[u8]| Model::from_text(bytes, &Alphabet::for_language("es").unwrap()).unwrap();
    let clean = model("El niño\ncome.".as_bytes());
    assert_eq!(model(b"El ni\xf1o \r\n\r\ncome.\r\n"), clean);
    assert_eq!(model("\u{feff}EL\tnin\u{303}o\rcome.".as_bytes()), clean);
}

#[test]
fn a_text_that_makes_no_model_is_refused_by_its_cause() {
    let train = |alphabet, text: &str| Model::from_text(text, &alphabet).unwrap_err();
    assert_eq!(train(Alphabet::english(), RUSSIAN), TrainError::NoWords);
    assert_eq!(train(Alphabet::any_script(), "word"), TrainError::Alphabet);
    let large: String = ('a'..='z').chain('а'..='я').collect();
    assert_eq!(train(Alphabet::new(&large).unwrap(), "word"), TrainError::Alphabet);
    let long = "a".repeat(Model::MAX_TEXT_BYTES + 1);
    assert_eq!(train(Alphabet::english(), &long), TrainError::TooLarge);
}

#[test]
fn bytes_that_are_no_model_are_refused_by_their_cause() {
    let bytes = small_model().as_bytes().to_vec();
    assert_eq!(Model::from_bytes(&b"word list"[..]), Err(ModelError::NotAModel));
    assert_eq!(Model::from_bytes(vec![0; Model::MAX_BYTES + 1]), Err(ModelError::TooLarge));
    assert_eq!(Model::from_bytes([&bytes[..], &[0]].concat()), Err(ModelError::Damaged));
    for length in 8..bytes.len() {
        assert_eq!(Model::from_bytes(bytes[..length].to_vec()), Err(ModelError::Damaged));
    }
    let mut newer = bytes;
    newer[8] = 3;
    assert!(matches!(Model::from_bytes(newer), Err(ModelError::Version { version: 3, .. })));
}

#[test]
fn a_model_with_any_byte_changed_is_refused_or_still_solves() {
    let bytes = small_model().as_bytes().to_vec();
    let mut loaded = 0;
    for (place, value) in (0..bytes.len()).flat_map(|place| [0, 4, 128, 255].map(|v| (place, v))) {
        let mut damaged = bytes.clone();
        damaged[place] = value;
        let Ok(model) = Model::from_bytes(damaged) else { continue };
        loaded += 1;
        for word_breaks in [true, false] {
            let solver = Solver::new(&model).with_word_breaks(word_breaks).with_budget(2_000);
            let solution = solver.solve("EBE BEEAE B CAE, AE'E DBC.").unwrap();
            assert_eq!(letters(solution.best().text()).len(), 18);
        }
    }
    assert!((1..4 * bytes.len()).contains(&loaded));
}

#[test]
fn counted_words_that_fold_alike_add_up_and_foreign_ones_are_left_out() {
    let french = Alphabet::for_language("fr").unwrap();
    let counts = [("ete", 3), ("Été", 3), ("ana", 5), ("iжi", 99), ("ici", 0)];
    let model = Model::from_counts(counts, &french).unwrap();
    assert_eq!(Solver::new(&model).words_that_fit("XYX"), ["ETE", "ANA", "ICI"]);
    assert!(Solver::new(&model).words_that_fit("X").is_empty());
    assert_eq!(Model::from_bytes(model.as_bytes().to_vec()), Ok(model));
    assert_eq!(Model::from_counts([("жук", 1)], &french), Err(TrainError::NoWords));
}

#[test]
fn the_largest_counts_keep_their_order() {
    let counts = [("ab", u64::MAX), ("ba", u64::MAX), ("ba", u64::MAX), ("ac", 1)];
    let model = Model::from_counts(counts, &Alphabet::english()).unwrap();
    assert_eq!(Solver::new(&model).words_that_fit("XY"), ["BA", "AB", "AC"]);
}
