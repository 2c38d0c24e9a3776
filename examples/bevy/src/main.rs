//! A match-3 in Bevy. The rules are `Match3`'s and the motion is `Timeline`'s, so this only reads
//! the pointer and draws.

mod board;
mod play;
mod text;

use std::hash::{BuildHasher, RandomState};

use bevy::camera::ScalingMode;
use bevy::prelude::*;
use match3_core::Level;

use play::{Passed, Play};

fn main() -> Result<AppExit> {
    let seed = match std::env::args().nth(1) {
        Some(text) => text.parse().map_err(|_| format!("a seed is a whole number, not {text}"))?,
        None => RandomState::new().hash_one(()),
    };
    let level = Level::from_toml(include_str!("../level.toml"))?;
    let window =
        Window { title: "Parlor in Bevy".into(), resolution: (640, 720).into(), ..default() };
    let each_frame =
        (play::follow_pointer, play::advance, board::show, text::show, text::float_points);
    Ok(App::new()
        .add_plugins(DefaultPlugins.set(WindowPlugin { primary_window: Some(window), ..default() }))
        .insert_resource(ClearColor(Color::srgb_u8(16, 10, 44)))
        .insert_resource(Play::new(level, seed))
        .add_message::<Passed>()
        .add_systems(Startup, (spawn_camera, board::spawn, text::spawn))
        .add_systems(Update, each_frame.chain())
        .run())
}

fn spawn_camera(mut commands: Commands) {
    let scaling_mode = ScalingMode::AutoMin { min_width: 640.0, min_height: 720.0 };
    let projection =
        OrthographicProjection { scaling_mode, ..OrthographicProjection::default_2d() };
    commands.spawn((Camera2d, Projection::Orthographic(projection)));
}
