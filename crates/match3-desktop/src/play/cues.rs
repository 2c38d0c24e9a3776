//! The sounds and words that go with each event.

use eframe::egui::{Pos2, pos2};
use match3_core::timeline::{Cue, Sound};
use match3_core::{Award, Board, Cell, Event, GoalKind};

use super::callouts::Callouts;
use crate::audio::Effect;
use crate::ui::{Stage, Type, theme};
use crate::words::fill;

const POINTS: Type = Type::new(30.0);
const BONUS: Type = Type::new(24.0).gold();
const HEADLINE: Type = Type::new(46.0).gold();

fn spot(cell: Cell) -> Pos2 {
    pos2(cell.column().into(), cell.row().into())
}

fn middle(board: &Board) -> Pos2 {
    pos2(f32::from(board.width() - 1) / 2.0, f32::from(board.height() - 1) / 2.0)
}

impl Callouts {
    /// Floats a warning over the board.
    pub fn warn(&mut self, board: &Board, text: String) {
        self.add(middle(board), text, POINTS.colour(theme::ALARM));
    }

    /// Names and sounds the cues that the animation has just reached.
    pub fn announce(&mut self, stage: &Stage, board: &Board, cues: &[Cue]) {
        let (events, mut sounds) = (cues.iter().filter_map(Cue::event), Vec::new());
        events.clone().for_each(|event| self.name(stage, board, event));
        for cue in cues {
            sounds.extend(sound(cue).filter(|effect| !sounds.contains(effect)));
        }
        let is_extra_run =
            |event: &&Event| matches!(event, Event::Scored { award: Award::ExtraRun, .. });
        let extra_runs: Vec<_> = events.filter(is_extra_run).collect();
        if let Some(Event::Scored { cell: Some(cell), .. }) = extra_runs.first() {
            let points: u64 = extra_runs.iter().map(|event| event.toward(GoalKind::Score)).sum();
            let name = match extra_runs.len() {
                1 => stage.words.double_run.to_owned(),
                extra => fill(stage.words.many_runs, extra + 1),
            };
            self.add(spot(*cell), format!("{name} +{}", stage.words.number(points)), BONUS);
        }
        sounds.into_iter().for_each(|effect| stage.speaker.play(effect));
    }

    /// Floats up the points that an event won and the name of its bonus.
    fn name(&mut self, stage: &Stage, board: &Board, event: &Event) {
        let (words, centre) = (stage.words, middle(board));
        match *event {
            Event::Scored { award: Award::ExtraRun, .. } => {}
            Event::Scored { points, award, cell, .. } => {
                let at = cell.map_or(centre, spot);
                self.add(at, format!("+{}", words.number(points)), POINTS);
                match award {
                    Award::Run { length: length @ 4.., .. } => {
                        self.add(at, fill(words.long_run, length), BONUS);
                    }
                    Award::Square => self.add(at, words.square.to_owned(), BONUS),
                    Award::SpareMoves { .. } => {
                        self.add(at, words.spare_moves.to_owned(), BONUS);
                    }
                    _ => {}
                }
            }
            Event::WaveStarted { wave: wave @ 2.., .. } => {
                self.headline(
                    pos2(centre.x, 0.6),
                    fill(words.cascade, wave),
                    HEADLINE.colour(theme::MINT),
                );
            }
            Event::Shuffled { .. } => {
                self.headline(centre, words.shuffling.to_owned(), HEADLINE);
            }
            Event::LevelledUp { level, .. } => {
                self.banner(centre, fill(words.level_up, level), Type::new(76.0).gold());
            }
            _ => {}
        }
    }
}

/// A refusal is sounded as it is made, and a landing not at all.
fn sound(cue: &Cue) -> Option<Effect> {
    Some(match (cue.sound()?, cue.event()?) {
        (Sound::Swap, _) => Effect::Swap,
        (Sound::Match, &Event::WaveStarted { wave, .. }) => Effect::Match { wave },
        (Sound::Beam, _) => Effect::Beam,
        (Sound::Blast, _) => Effect::Blast,
        (Sound::Crack, _) => Effect::Crack,
        (Sound::Delivery, _) => Effect::Deliver,
        (Sound::Flight, _) => Effect::Flight,
        (Sound::Growth, _) => Effect::Grow,
        (Sound::Conveying, _) => Effect::Convey,
        (Sound::Warning, _) => Effect::Warning,
        (Sound::Special, _) => Effect::Special,
        (Sound::Shuffle, _) => Effect::Shuffle,
        (Sound::LevelUp, _) => Effect::Win,
        _ => return None,
    })
}
