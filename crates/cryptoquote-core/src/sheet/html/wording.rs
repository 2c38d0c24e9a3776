//! What the pages say. The Spanish and the German are model-written.

use crate::{Difficulty, Notation, Sheet};

pub(super) struct Wording {
    pub language: &'static str,
    /// The rule of the game: with letters that never stand for themselves, with letters that may,
    /// and with numbers or symbols.
    rules: [&'static str; 3],
    pub how_to_solve: &'static str,
    pub advice: &'static str,
    pub help_is_at_the_back: &'static str,
    difficulties: [&'static str; 4],
    pub no_word_breaks: &'static str,
    pub ends_with_its_author: &'static str,
    pub hints: &'static str,
    pub how_to_read_a_hint: &'static str,
    pub clues: &'static str,
    pub letter_hints: [&'static str; 2],
    pub answers: &'static str,
    pub keyword: &'static str,
}

pub(super) const ENGLISH: Wording = Wording {
    language: "en",
    rules: [
        "Each letter stands for another, the same one throughout a puzzle, and never for itself.",
        "Each letter stands for a letter, the same one throughout a puzzle. It may stand for itself.",
        "Each number, symbol or letter stands for a letter, the same one throughout a puzzle.",
    ],
    how_to_solve: "How to solve",
    advice: "Write your letters on the lines, and cross them off in the alphabet below the puzzle. \
             Start with the shortest words, doubled letters and whatever occurs most often.",
    help_is_at_the_back: "If you are stuck, turn to the hints at the back. The answers follow them.",
    difficulties: ["Easy", "Medium", "Hard", "Expert"],
    no_word_breaks: "no word breaks",
    ends_with_its_author: "ends with its author",
    hints: "Hints",
    how_to_read_a_hint: "The puzzle’s sign is before the =, and its letter after.",
    clues: "Clues",
    letter_hints: ["A first letter", "A second letter"],
    answers: "Answers",
    keyword: "Keyword",
};

const SPANISH: Wording = Wording {
    language: "es",
    rules: [
        "Cada letra representa a otra, la misma en todo el criptograma, y nunca a sí misma.",
        "Cada letra representa una letra, la misma en todo el criptograma. Puede ser ella misma.",
        "Cada número, símbolo o letra representa una letra, la misma en todo el criptograma.",
    ],
    how_to_solve: "Cómo se resuelve",
    advice: "Escribe tus letras sobre las rayas y táchalas en el abecedario de abajo. Empieza por \
             las palabras más cortas, las letras dobles y lo que más se repite. Las tildes no cuentan.",
    help_is_at_the_back: "Si te atascas, consulta las pistas del final. Las siguen las soluciones.",
    difficulties: ["Fácil", "Medio", "Difícil", "Experto"],
    no_word_breaks: "sin espacios",
    ends_with_its_author: "termina con su autor",
    hints: "Pistas",
    how_to_read_a_hint: "Antes del = va el signo del criptograma, y después, su letra.",
    clues: "Indicios",
    letter_hints: ["Una primera letra", "Una segunda letra"],
    answers: "Soluciones",
    keyword: "Palabra clave",
};

const GERMAN: Wording = Wording {
    language: "de",
    rules: [
        "Jeder Buchstabe steht für einen anderen, im ganzen Rätsel für denselben und nie für sich selbst.",
        "Jeder Buchstabe steht im ganzen Rätsel für denselben Buchstaben, manchmal auch für sich selbst.",
        "Jede Zahl, jedes Symbol und jeder Buchstabe steht im ganzen Rätsel für denselben Buchstaben.",
    ],
    how_to_solve: "So geht es",
    advice: "Schreiben Sie Ihre Buchstaben auf die Linien, und streichen Sie sie im Alphabet darunter \
             aus. Beginnen Sie mit den kürzesten Wörtern, mit Doppelbuchstaben und mit dem, was am \
             häufigsten vorkommt.",
    help_is_at_the_back: "Wenn Sie nicht weiterkommen, finden Sie hinten Tipps und danach die Lösungen.",
    difficulties: ["Leicht", "Mittel", "Schwer", "Sehr schwer"],
    no_word_breaks: "ohne Wortgrenzen",
    ends_with_its_author: "endet mit dem Verfasser",
    hints: "Tipps",
    how_to_read_a_hint: "Vor dem = steht das Zeichen aus dem Rätsel, dahinter sein Buchstabe.",
    clues: "Hinweise",
    letter_hints: ["Ein erster Buchstabe", "Ein zweiter Buchstabe"],
    answers: "Lösungen",
    keyword: "Schlüsselwort",
};

impl Wording {
    /// That of the puzzles' language if they all have the same one, and else English.
    pub fn of(sheet: &Sheet) -> &'static Self {
        let is_of_all = |wording: &&Self| {
            let mut languages = sheet.entries().iter().map(|it| it.setup().alphabet().language());
            languages.all(|language| language == Some(wording.language))
        };
        [&ENGLISH, &SPANISH, &GERMAN].into_iter().find(is_of_all).unwrap_or(&ENGLISH)
    }

    /// The strictest rule that is true of every puzzle.
    pub fn rule(&self, sheet: &Sheet) -> &'static str {
        let setups = || sheet.entries().iter().map(|entry| entry.setup());
        let [strict, loose, signs] = self.rules;
        if setups().any(|setup| setup.notation() != Notation::Letters) {
            signs
        } else if setups().any(|setup| setup.key().is_some_and(|key| key.has_self_substitution())) {
            loose
        } else {
            strict
        }
    }

    pub fn difficulty(&self, difficulty: Difficulty) -> &'static str {
        let [easy, medium, hard, expert] = self.difficulties;
        match difficulty {
            Difficulty::Easy => easy,
            Difficulty::Medium => medium,
            Difficulty::Hard => hard,
            Difficulty::Expert => expert,
        }
    }
}
