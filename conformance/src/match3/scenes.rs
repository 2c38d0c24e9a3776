//! A second golden playthrough, of scenes that random play on small boards would not reach.

use match3_core::{
    Blast, Booster, Boosters, Cell, CellSet, Colour, Effect, Element, Event, GoalKind, Level,
    Match3, Placed, Replayable, Setup, SpecialSet, Step,
};
use parlor_core::Generator;

use super::samples::{self, Made};
use crate::Subject;
use crate::playthrough::json;

/// Every pair of each set, the presets, the board features, boards of each word width, each loss,
/// and each booster and effect. Events and saves stand as digests, or they would fill the file.
pub fn match3_scenes() -> String {
    let mut script = Script::default();
    let parts = [pairs, wide_boards, levels, losses, effects];
    parts.iter().try_for_each(|part| part(&mut script)).expect("the scenes are valid");
    script.lines.join("\n")
}

fn sets() -> [(&'static str, SpecialSet); 3] {
    [("classic", SpecialSet::classic()), ("sweet", SpecialSet::sweet()), ("tap", SpecialSet::tap())]
}

/// 64-bit FNV-1a.
fn digest(text: &str) -> String {
    let mix = |hash: u64, byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
    format!("{:016x}", text.bytes().fold(0xcbf2_9ce4_8422_2325, mix))
}

#[derive(Default)]
struct Script {
    lines: Vec<String>,
    scenes: u64,
}

impl Script {
    /// Plays the steps, and then up to so many random moves.
    fn scene(&mut self, title: &str, setup: Setup, steps: &[Step], moves: usize) -> Made<()> {
        self.scenes += 1;
        let (mut game, mut player) = (Match3::new(setup, self.scenes), Generator::new(self.scenes));
        self.lines.extend([format!("# {title}"), Match3::draw(game.view())]);
        steps.iter().try_for_each(|step| self.step(&mut game, step))?;
        for _ in 0..moves {
            let legal: Vec<_> = game.view().legal_moves().collect();
            let Some(&play) = player.choose(&legal).filter(|_| !game.is_over()) else { break };
            self.step(&mut game, &play.swap().map_or(Step::Tap(play.cell()), Step::Swap))?;
        }
        self.lines.push(format!("save {}\n", digest(&json(&game))));
        Ok(())
    }

    fn step(&mut self, game: &mut Match3, step: &Step) -> Made<()> {
        let outcome = game.apply_step(step)?;
        let blasts = outcome.events().iter().filter_map(|event| match event {
            Event::Fired { cell, blast, .. } => Some(format!(", {blast} at {cell}")),
            _ => None,
        });
        let (waves, blasts) = (outcome.summary().waves(), String::from_iter(blasts.take(6)));
        let drawn = Match3::draw(game.view());
        self.lines.push(format!("> {}", json(step)));
        self.lines.push(format!("events {}, waves {waves}{blasts}", digest(&json(&outcome))));
        // The clauses do not change, and stand at the scene's start.
        self.lines.extend(drawn.lines().filter_map(|line| line.split(';').next()).map(Into::into));
        Ok(())
    }
}

fn pairs(script: &mut Script) -> Made<()> {
    for (name, set) in sets() {
        let draw = |kind: &match3_core::SpecialKind| {
            String::from_iter(kind.is_coloured().then_some('A').into_iter().chain(kind.symbol()))
        };
        let specials: Vec<String> = set.kinds().iter().map(draw).collect();
        for first in &specials {
            // Of the plain gem's pairs, only the colour bomb's is in every set.
            let gem = (first == "@" || name == "tap").then(|| "B".into());
            for second in specials.iter().cloned().chain(gem) {
                let drawing = format!("....../....../..{first} {second}../....../.2..../......");
                let level = Level::builder(&drawing).special_set(set.clone());
                let setup = Setup::puzzle(level.goal(GoalKind::Score, 1_000_000).build()?);
                let title = format!("{name}: {first} with {second}");
                script.scene(&title, setup, &[Step::Swap("c3 d3".parse()?)], 0)?;
            }
        }
    }
    Ok(())
}

fn wide_boards(script: &mut Script) -> Made<()> {
    for side in [11, 16] {
        for (name, set) in sets() {
            let setup = Setup::endless().with_size(side, side)?.with_special_set(set)?;
            script.scene(&format!("{name} on {side}×{side}"), setup.with_colours(6)?, &[], 8)?;
        }
    }
    let rows = ["................", "..O...X...Y...I.", "................", ".R...K..M...S..."];
    let level = Level::builder(&rows.repeat(4).join("/"))
        .portal("a16".parse()?, "p1".parse()?)
        .conveyor(["a9".parse()?, "p9".parse()?])
        .goal_all(GoalKind::Element("carpet".parse()?));
    script.scene("elements on 16×16", Setup::puzzle(level.build()?), &[], 8)
}

fn levels(script: &mut Script) -> Made<()> {
    let boosts = [
        Booster::Row("a4".parse()?),
        Booster::Column("f1".parse()?),
        Booster::FreeSwap("a1 a2".parse()?),
    ];
    script.scene(
        "presets",
        Setup::puzzle(samples::presets()?.build()?),
        &boosts.map(Step::Boost),
        30,
    )?;
    script.scene("features", Setup::puzzle(samples::features()?.build()?), &[], 25)?;
    script.scene("own rules", Setup::puzzle(samples::own_rules()?.build()?), &[], 15)?;
    script.scene("two rows", Setup::endless().with_size(7, 2)?, &[], 5)
}

fn losses(script: &mut Script) -> Made<()> {
    let level = |drawing| Level::builder(drawing).goal(GoalKind::Score, 1_000_000);
    let open = "...../...../...../.....";
    script.scene("out of moves", Setup::puzzle(level(open).moves(2).build()?), &[], 2)?;
    let late = [Step::Tick { millis: 4999 }, Step::Tick { millis: 1 }];
    script.scene("out of time", Setup::puzzle(level(open).seconds(5).build()?), &late, 0)?;
    let fuse = level("...../...../...../...##/...#H+T(2)").specials(false);
    script.scene("a countdown", Setup::puzzle(fuse.build()?), &[], 2)?;
    script.scene("stuck", Setup::puzzle(level("LLLL/AABA").specials(false).build()?), &[], 3)
}

fn effects(script: &mut Script) -> Made<()> {
    let row: CellSet = (0..6).map(|column| Cell::new(column, 2)).collect();
    let [cupboard, fuse] = [Placed::new("cupboard".parse()?), Placed::new("fuse".parse()?)];
    let rocket =
        SpecialSet::tap().kind("rocket_down".parse()?).ok_or("no rocket")?.piece(Colour::A);
    let on_the_board = [
        Effect::place_piece("c3".parse()?, rocket),
        Effect::hit(row),
        Effect::place_element("b5".parse()?, cupboard.with_layers(7)),
        Effect::fire("c4".parse()?, Blast::Bomb),
        Effect::convert(row, Colour::C),
        Effect::remove_element("c6".parse()?, cupboard.name()),
        Effect::place_element("f6".parse()?, fuse.with_counter(9)),
        Effect::remove_piece("a1".parse()?),
        Effect::add_points(-150),
        Effect::grant(Boosters::NONE.with_rows(1)),
        Effect::Win,
    ];
    let setup = Setup::endless().with_size(6, 6)?.with_special_set(SpecialSet::tap())?;
    let setup =
        setup.with_elements(["cupboard", "fuse"].into_iter().filter_map(Element::preset))?;
    script.scene("effects", setup.with_effects(true), &on_the_board.map(Step::Effect), 0)?;

    let level = Level::builder("...../...../...../.....").goal(GoalKind::Score, 1_000_000);
    let moves = [Effect::add_moves(-25), Effect::add_moves(5), Effect::Lose];
    let setup = Setup::puzzle(level.clone().build()?).with_effects(true);
    script.scene("moves taken and given", setup, &moves.map(Step::Effect), 0)?;
    let fuse =
        Level::builder("...../...../...../...##/...#H+T(2)").goal(GoalKind::Score, 1_000_000);
    let setup = Setup::puzzle(fuse.build()?).with_effects(true);
    script.scene(
        "a countdown extended",
        setup,
        &[Step::Effect(Effect::extend_countdowns(1))],
        3,
    )?;
    let time = [Effect::add_time(-9000), Effect::add_time(9001), Effect::add_points(1_000_000)];
    let setup = Setup::puzzle(level.seconds(5).build()?).with_effects(true);
    script.scene("time taken and given", setup, &time.map(Step::Effect), 0)
}
