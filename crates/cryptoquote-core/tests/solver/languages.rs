use cryptoquote_core::{Alphabet, Generator, Key, Model, Solver};

use crate::letters;

#[track_caller]
fn assert_solved(model: &Model, plain: &str) {
    let cipher = Key::random(model.alphabet(), &mut Generator::new(1)).unwrap().encode(plain);
    let solver = Solver::new(model);
    assert_eq!(solver.solve(&cipher).unwrap().best().text(), plain);
    let unspaced = solver.with_word_breaks(false).solve(&letters(&cipher)).unwrap();
    assert_eq!(letters(unspaced.best().text()), letters(plain));
}

#[test]
fn spanish_is_read_with_and_without_breaks() {
    assert_solved(
        &Model::spanish(),
        "CADA MAÑANA LOS NIÑOS DEL PUEBLO BAJABAN AL PUERTO PARA VER LOS BARCOS QUE VOLVIAN CON EL PESCADO.",
    );
}

#[test]
fn german_is_read_with_its_umlauts_or_their_transcriptions() {
    let plain = "AM FRÜHEN MORGEN GINGEN DIE KINDER ÜBER DIE BRÜCKE, WEIL SIE IHRE GROSSMUTTER IM NÄCHSTEN DORF BESUCHEN WOLLTEN.";
    assert_solved(&Model::german(), plain);
    assert_solved(&Model::german(), &plain.replace('Ü', "UE").replace('Ä', "AE"));
}

#[test]
fn each_built_in_model_passes_the_checks_that_it_is_spared_at_run_time() {
    for code in Alphabet::languages() {
        let alphabet = Alphabet::for_language(code).unwrap();
        let model = Model::built_in_for(&alphabet);
        assert_eq!(model.is_some(), ["de", "en", "es"].contains(&code), "{code}");
        if let Some(model) = model {
            assert_eq!(model.alphabet(), &alphabet);
            assert_eq!(Model::from_bytes(model.as_bytes().to_vec()), Ok(model));
        }
    }
}

#[test]
fn an_offensive_word_of_another_language_is_never_offered() {
    let model = Model::spanish();
    let mut known = [('A', 'P'), ('B', 'U'), ('D', 'A')].into_iter();
    let solver = known.try_fold(Solver::new(&model), |s, (c, p)| s.with_known(c, p)).unwrap();
    let words = solver.words_that_fit("ABCD");
    assert!(words.contains(&"PURA".into()) && !words.contains(&"PUTA".into()), "{words:?}");
}
