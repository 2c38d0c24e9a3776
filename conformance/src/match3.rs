use match3_core::{
    Action, Booster, Boosters, Cell, Colour, Curve, GoalKind, Level, Match3, Palette, Scoring,
    Setup, Stage, Swap, View,
};
use parlor_core::Generator;

use crate::Subject;

const SCRIPT: [Colour; 4] = [Colour::B, Colour::A, Colour::B, Colour::D];

/// A script that no sample game uses up, and that no board spells by chance.
fn long_script() -> Vec<Colour> {
    let (mut generator, colours) =
        (Generator::new(4), [Colour::A, Colour::B, Colour::C, Colour::D]);
    (0..200).map(|_| colours[generator.below(4) as usize]).collect()
}

fn sample(number: u64) -> Result<Setup, Box<dyn std::error::Error>> {
    let curve = Curve::new(&[Stage::new(900, 5, 20_000)?, Stage::new(2500, 6, 15_000)?])?;
    let boosters = Boosters::default().with_removes(2).with_shuffles(1).with_extra_moves(1);
    let cellar = Level::builder("#.$.#/.@.-../.L.*../..2../.....")
        .name("The cellar")
        .jelly("#...#/...../...../1...1/12.21")
        .palette(Palette::weighted(&[3, 3, 2, 2, 1])?)
        .refill(1, SCRIPT)
        .moves(6)
        .goal_all(GoalKind::Jelly)
        .goal_all(GoalKind::Items)
        .goal(GoalKind::Collect(Colour::A), 8)
        .star_scores(3000, 6000)
        .boosters(boosters);
    Ok(match number % 8 {
        0 => Setup::normal().with_curve(curve)?.with_board("ABCD/BCDA/CDAB".parse()?)?,
        1 => Setup::time_trial().with_curve(curve)?.with_size(5, 4)?.with_specials(true),
        2 => Setup::puzzle(cellar.build()?),
        3 => Setup::endless().with_size(9, 3)?.with_colours(7)?.with_boosters(boosters),
        4 => Setup::puzzle(cellar.moves(40).refill(3, long_script()).build()?).with_level(7)?,
        5 => Setup::normal().with_curve(curve)?.with_level(4)?.with_colours(4)?,
        6 => Setup::endless().with_size(12, 16)?.with_specials(true),
        _ => Setup::endless(),
    })
}

impl Subject for Match3 {
    /// The later samples have large boards, whose events would fill the file.
    const GOLDEN_GAMES: u64 = 4;

    fn sample_setup(number: u64) -> Setup {
        let setup = sample(number).expect("the samples are valid");
        // Which hint comes is free to improve. A cost of 0 marks the golden games, which ask for none.
        let unpriced = Scoring::default().with_hint_cost(0).expect("a hint may be free");
        if number < Self::GOLDEN_GAMES { setup.with_scoring(unpriced) } else { setup }
    }

    fn sample_action(&self, generator: &mut Generator) -> Action {
        let view = self.view();
        let mut below = |bound: u8| generator.below(bound.into()) as u8;
        let cell = Cell::new(below(view.board().width()), below(view.board().height()));
        let any = Swap::new(cell, Cell::new(cell.column() + below(2), cell.row() + 1));
        match below(100) {
            0..40 if view.is_paused() => Action::Resume,
            0..45 => Action::Swap(view.legal_swaps().choose(generator).unwrap_or(any)),
            45..60 => Action::Swap(any),
            60..68 if view.hint_cost() > 0 || view.hint().is_some() => Action::Hint,
            60..82 => Action::Tick { millis: generator.below(3000) },
            82..86 => Action::Pause,
            86..88 => Action::Resume,
            88..94 => Action::Boost(Booster::Remove(cell)),
            94..97 => Action::Boost(Booster::Shuffle),
            _ => Action::Boost(Booster::ExtraMoves),
        }
    }

    fn secrets(&self, setup: &Setup) -> Vec<Vec<String>> {
        let mut secrets = vec![vec!["script".into()]];
        let script: String = long_script().iter().map(|gem| gem.letter()).collect();
        if serde_json::to_string(setup).expect("a set-up writes as JSON").contains(&script) {
            // The end is the last to fall. A game keeps its script backwards, and a level forwards.
            let end = &script[script.len() - 24..];
            secrets.push(vec![end.into(), end.chars().rev().collect()]);
        }
        secrets
    }

    fn draw(view: &View) -> String {
        let bar = view.bar().map(|bar| format!(", bar {}/{}", bar.points(), bar.target()));
        let moves = view.moves_left().map(|moves| format!(", {moves} moves left"));
        let goals = view.goals().iter().map(|goal| format!(", {} {}", goal.kind(), goal.done()));
        let rest: String = bar.into_iter().chain(moves).chain(goals).collect();
        let (board, status) = (view.board(), view.status());
        format!("{board}\n{status:?}, level {}, score {}{rest}", view.level(), view.score())
    }
}
