use std::path::Path;
use std::{env, fs};

use parlor_core::Generator;
use serde::Serialize;

use crate::Subject;
use crate::checks::seed;

const ACTIONS: usize = 30;

pub(crate) fn json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("it writes as JSON")
}

/// Random play written out: each action, what it did, and the view after it.
pub fn playthrough<G: Subject>() -> String {
    let mut lines = Vec::new();
    for number in 0..G::GOLDEN_GAMES {
        let mut game = G::start(&G::sample_setup(number), seed(number));
        let mut player = Generator::with_stream(number, 1);
        lines.push(format!("# {} game {number}, seed {}", G::NAME, seed(number)));
        lines.push(G::draw(&game.view()));
        for _ in 0..ACTIONS {
            let action = game.sample_action(&mut player);
            lines.push(format!("> {}", json(&action)));
            match game.apply(action) {
                Ok(outcome) => lines.extend([json(&outcome), G::draw(&game.view())]),
                Err(error) => lines.push(format!("refused: {error}")),
            }
            if game.is_over() {
                break;
            }
        }
        lines.push(format!("save: {}\n", json(&game)));
    }
    lines.join("\n")
}

/// Compares a game's playthrough with the committed one, or rewrites that under
/// `PARLOR_UPDATE_GOLDEN=1`.
pub fn check_golden<G: Subject>() {
    check_golden_text(G::NAME, &playthrough::<G>());
}

/// The same for any text, and the golden file of this name.
pub fn check_golden_text(name: &str, played: &str) {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("golden/{name}.txt"));
    if env::var_os("PARLOR_UPDATE_GOLDEN").is_some() {
        return fs::write(path, played).expect("the golden playthrough can be written");
    }
    let golden = fs::read_to_string(&path).expect("the golden playthrough is committed");
    for (line, (played, golden)) in (1..).zip(played.lines().zip(golden.lines())) {
        assert_eq!(played, golden, "{}:{line}; see docs/determinism.md", path.display());
    }
    assert_eq!(played.len(), golden.len(), "{} has another length", path.display());
}
