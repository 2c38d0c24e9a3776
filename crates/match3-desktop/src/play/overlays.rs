//! What takes the board's place in a pause, and what covers it when the game is over.

use eframe::egui::{Color32, Rect, Vec2, vec2};
use match3_core::{Action, Booster, Boosters, Loss, Match3, Mode, Status, View};
use match3_ui::{Icon, Sprite};

use super::Command;
use crate::launch::{Launch, level_count};
use crate::lessons::Lesson;
use crate::screens::{Go, Screen, emblem};
use crate::ui::{Button, Stage, Tone, Type, band, columns, take_bottom, take_top, theme};
use crate::words::fill;

/// Seconds until the result is fully there, with its last star.
pub const APPEARING: f32 = 1.4;

/// Seconds in which the result takes no click, since one would have been meant for the board.
const DEAF: f32 = 0.5;

pub fn paused(stage: &Stage, panel: Rect, game: &Match3) -> Option<Command> {
    let (words, mode) = (stage.words, game.view().mode());
    stage.panel(panel);
    let spare = (panel.height() - 440.0).max(0.0) / 2.0;
    let mut rest = panel.shrink2(stage.either(vec2(90.0, 36.0), vec2(16.0, 12.0 + spare)));
    let mut take = |wide: [f32; 2], upright| {
        let [height, gap] = stage.either(wide, upright);
        take_bottom(&mut rest, height, gap)
    };
    let seed = take([24.0, 10.0], [20.0, 4.0]);
    let narrow = vec2(stage.either(80.0, 30.0), 0.0);
    let explain = take([50.0, 12.0], [44.0, 8.0]).shrink2(narrow);
    let resume = take([68.0, 20.0], [56.0, 6.0]).shrink2(narrow);
    let (text, heading) = (take([70.0, 4.0], [62.0, 0.0]), take([70.0, 8.0], [46.0, 0.0]));
    emblem(stage, mode, rest.center(), rest.height().min(220.0));
    stage.label(heading, words.paused, Type::new(stage.either(54.0, 36.0)).gold());
    let has_clock = mode == Mode::Puzzle && game.view().millis_left().is_some();
    let about = if has_clock { words.teaching.about_clock } else { words.about_mode(mode) };
    stage.label(text, about, Type::new(stage.either(19.0, 16.0)).soft());
    stage.label(seed, fill(words.seed, game.seed()), Type::new(14.0).colour(theme::DIM));
    let resumes = stage.button(resume, Button::new(words.resume).icon(Icon::Play).tone(Tone::Gold));
    let about = Button::new(words.teaching.about_this_level).icon(Icon::Question).tone(Tone::Quiet);
    let asks = !Lesson::all(game.view()).is_empty() && stage.button(explain, about);
    resumes.then_some(Command::Act(Action::Resume)).or(asks.then_some(Command::Explain))
}

/// `age` is for how many seconds it has been showing. A level from a file has no `lives`.
pub fn result(
    stage: &mut Stage,
    room: Rect,
    lives: Option<u8>,
    view: &View,
    age: f32,
) -> Option<Command> {
    let is_ready = age >= DEAF;
    let age = if stage.reduced_motion { APPEARING } else { age };
    stage.within(Rect::EVERYTHING, (age / 0.25).min(1.0), |stage| {
        let words = stage.words;
        let (size, scale) = stage.either((vec2(500.0, 440.0), 1.0), (vec2(328.0, 320.0), 0.72));
        let panel = Rect::from_center_size(room.center(), size);
        stage.haze(panel.expand(36.0), 50.0, 70.0, theme::NIGHT.gamma_multiply(0.75));
        stage.panel(panel);
        let mut rest = panel.shrink(stage.either(30.0, 16.0));
        let buttons = take_bottom(&mut rest, stage.either(60.0, 54.0), 0.0);
        let mut take = |height: f32, gap: f32| take_top(&mut rest, height * scale, gap * scale);
        let heading = match view.status() {
            Status::Lost(Loss::OutOfTime) => words.time_is_up,
            Status::Lost(Loss::OutOfMoves) => words.out_of_moves,
            Status::Lost(Loss::Stuck) => words.no_swap_left,
            Status::Lost(Loss::Countdown) => words.count_ran_out,
            Status::Lost(_) => words.level_lost,
            _ => words.level_complete,
        };
        stage.label(take(52.0, 10.0), heading, Type::new(40.0).scaled(scale).gold());
        let picture = take(140.0, 8.0);
        match (view.status(), view.mode(), lives) {
            (Status::Won, ..) => award_stars(stage, picture, view.stars(), age),
            (_, Mode::Puzzle, Some(lives)) => {
                stage.lives(picture.center() - vec2(0.0, 16.0 * scale), 64.0 * scale, lives);
                stage.label(
                    band(picture, 98.0 * scale, 30.0),
                    words.life_lost,
                    Type::new(19.0).colour(theme::ALARM),
                );
            }
            (_, mode, _) => emblem(stage, mode, picture.center(), 160.0 * scale),
        }
        stage.label(take(24.0, -2.0), words.score, Type::new(stage.either(18.0, 15.0)).soft());
        stage.label(take(60.0, 0.0), words.number(view.score()), Type::new(46.0).scaled(scale));
        choices(stage, buttons, view, lives.is_none()).filter(|_| is_ready)
    })
}

fn award_stars(stage: &Stage, room: Rect, earned: u8, age: f32) {
    let places =
        [(-122.0, 14.0, 104.0, -0.22), (0.0, -4.0, 132.0, 0.0), (122.0, 14.0, 104.0, 0.22)];
    for ((x, y, size, angle), star) in places.into_iter().zip(0_u8..) {
        let scale = room.height() / 140.0;
        let (centre, size) = (room.center() + vec2(x, y) * scale, size * scale);
        stage.posed(
            Sprite::Star { earned: false },
            centre,
            size,
            Vec2::splat(1.0),
            angle,
            Color32::WHITE,
        );
        let landed = ((age - 0.3 - 0.3 * f32::from(star)) / 0.25).clamp(0.0, 1.0);
        if star < earned && landed > 0.0 {
            stage.glow(
                centre,
                Vec2::splat(size * 2.0),
                theme::AMBER[1].gamma_multiply(0.6 * landed),
            );
            let (stretch, tint) =
                (Vec2::splat(2.0 - landed), Color32::WHITE.gamma_multiply(landed));
            stage.posed(Sprite::Star { earned: true }, centre, size, stretch, angle, tint);
        }
    }
    stage.describe(room, &fill(stage.words.stars, earned));
}

fn choices(stage: &Stage, room: Rect, view: &View, is_trial: bool) -> Option<Command> {
    let (words, mode, level) = (stage.words, view.mode(), view.level());
    let launch = |level| Command::Leave(Go::Launch(Launch::Level(mode, level)));
    let extra_moves = fill(words.revive, Boosters::MOVES_ADDED);
    let again = (words.try_again, launch(level));
    let levels = (words.levels, Command::Leave(Go::Open(Screen::Levels { mode, sheet: None })));
    let entries = match view.status() {
        _ if is_trial && !view.can_be_revived() => [(words.menu, Command::Leave(Go::Home)), again],
        Status::Won if level < level_count(mode) => [again, (words.next_level, launch(level + 1))],
        Status::Won => [again, levels],
        _ if view.can_be_revived() => {
            [again, (&extra_moves, Command::Act(Action::Boost(Booster::ExtraMoves)))]
        }
        _ => [levels, again],
    };
    let places =
        columns::<2>(room, stage.either(16.0, 8.0)).into_iter().zip([Tone::Violet, Tone::Gold]);
    let press = |((name, command), (place, tone))| {
        stage.button(place, Button::new(name).tone(tone)).then_some(command)
    };
    entries.into_iter().zip(places).map(press).fold(None, Option::or)
}
