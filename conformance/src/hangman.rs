use hangman_core::{Action, Alphabet, Hangman, Pack, Puzzle, Rules, Setup, View};
use parlor_core::Generator;

use crate::Subject;

/// Each answer with its language. None of them can be typed by [`Subject::sample_action`], so a
/// view that holds one has leaked it.
const PUZZLES: [(&str, &str); 6] = [
    ("running of the weenies", ""),
    ("Cœur d'été", "fr"),
    ("IŞIK ve gölge", "tr"),
    ("λόγος", "el"),
    ("Große Straße 12", "de"),
    ("ਕੰਗਾਰੂ", ""),
];
const EVIL_WORDS: &str = "bill fill hill mill pill till ball tall tell sell seem slim stun café";

impl Subject for Hangman {
    const GOLDEN_GAMES: u64 = 7;

    fn sample_setup(number: u64) -> Setup {
        let kinds = PUZZLES.len() as u64 + 1;
        let lives = [10, 6, 25][(number / kinds % 3) as usize];
        let rules = Rules::default().with_lives(lives).expect("the lives are in range");
        let setup = match PUZZLES.get((number % kinds) as usize) {
            Some(&(answer, language)) => Puzzle::new(answer)
                .and_then(|puzzle| puzzle.with_alphabet(language.parse().unwrap_or_default()))
                .and_then(|puzzle| puzzle.with_category("thing"))
                .and_then(|puzzle| puzzle.with_clue(["A sample", ""][(number % 2) as usize]))
                .expect("the puzzle is valid")
                .into(),
            None => {
                let words =
                    Pack::from_word_list(EVIL_WORDS.replace(' ', "\n"), &Alphabet::english());
                Setup::evil(&words.expect("the list is valid"), 4).expect("it has such words")
            }
        };
        setup.with_rules(rules.with_hint_cost((number % 3) as u32))
    }

    fn sample_action(&self, generator: &mut Generator) -> Action {
        let mut letters = self.alphabet().letters().to_vec();
        letters.extend("eEnrtsilßœ7?ਕਗਰ".chars());
        match generator.below(12) {
            0 => Action::Hint,
            1 => Action::Clue,
            2 => {
                let filler = self.alphabet().letters().last().unwrap_or(&'z').to_string();
                Action::Solve(self.view().board().replace('_', &filler))
            }
            _ => Action::Guess(*generator.choose(&letters).expect("there are letters")),
        }
    }

    fn secrets(&self, setup: &Setup) -> Vec<Vec<String>> {
        setup.answers().map(|answer| vec![answer.to_owned()]).collect()
    }

    fn draw(view: &View) -> String {
        let missed: String = view.misses().iter().collect();
        format!("{}  lives {}  missed [{missed}]", view.board(), view.lives_left())
    }
}
