//! The moves, the goals, the result, and the points that float up from a match.

use bevy::prelude::*;
use match3_core::{Event, Status};

use crate::board::centre;
use crate::play::{Passed, Play};

const GOLD: Color = Color::srgb(1.0, 0.85, 0.35);

#[derive(Component)]
pub enum Line {
    Figures,
    Advice,
}

#[derive(Component)]
pub struct Floating;

fn lettering(size: f32, colour: Color, at: Vec2) -> impl Bundle {
    let in_front = Transform::from_translation(at.extend(900.0));
    (TextFont::from_font_size(size), TextColor(colour), in_front)
}

pub fn spawn(mut commands: Commands) {
    for (line, colour, y) in [(Line::Figures, Color::WHITE, 324.0), (Line::Advice, GOLD, -324.0)] {
        commands.spawn((line, Text2d::default(), lettering(20.0, colour, Vec2::Y * y)));
    }
}

pub fn show(play: Res<Play>, mut lines: Query<(&Line, &mut Text2d)>) {
    let view = play.game.view();
    let goals =
        String::from_iter(play.goals.iter().map(|(kind, left)| format!("   {kind} {left}")));
    for (line, mut text) in &mut lines {
        let words = match (line, view.status()) {
            (Line::Figures, _) => {
                format!("moves {}{goals}   score {}", view.moves_left().unwrap_or(0), play.score)
            }
            (_, Status::Won) if play.is_still() => "You won! Click to play again.".into(),
            (_, Status::Lost(why)) if play.is_still() => {
                format!("Lost: {why}. Click to try again.")
            }
            _ => "Drag a gem to line up three.".into(),
        };
        if text.0 != words {
            text.0 = words;
        }
    }
}

pub fn float_points(
    mut commands: Commands,
    mut passed: MessageReader<Passed>,
    mut floating: Query<(Entity, &mut Transform, &mut TextColor), With<Floating>>,
    (play, time): (Res<Play>, Res<Time>),
) {
    for Passed(cue) in passed.read() {
        if let Some(Event::Scored { points, .. }) = cue.event() {
            let at = cue.cell().map_or(Vec2::ZERO, |cell| centre(play.game.view().board(), cell));
            let text = Text2d::new(format!("+{points}"));
            commands.spawn((Floating, text, lettering(30.0, Color::WHITE, at)));
        }
    }
    for (entity, mut transform, mut colour) in &mut floating {
        let alpha = colour.0.alpha() - time.delta_secs();
        transform.translation.y += 50.0 * time.delta_secs();
        colour.0.set_alpha(alpha);
        if alpha <= 0.0 {
            commands.entity(entity).despawn();
        }
    }
}
