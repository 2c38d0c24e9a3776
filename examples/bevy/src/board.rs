//! Keeps one entity for each of the timeline's actors.

use std::collections::HashMap;
use std::f32::consts::FRAC_PI_2;

use bevy::prelude::*;
use match3_core::timeline::Thing;
use match3_core::{Board, Cell, Colour, Piece, Place, Special};

use crate::play::Play;

/// The width of a cell in the world.
const CELL: f32 = 72.0;

fn middle(board: &Board) -> Vec2 {
    Vec2::new(f32::from(board.width() - 1), f32::from(board.height() - 1)) / 2.0
}

/// The timeline counts cells down from the top left, and Bevy counts up from the middle.
fn to_world(board: &Board, position: Vec2) -> Vec2 {
    (position - middle(board)) * Vec2::new(CELL, -CELL)
}

pub fn to_cells(board: &Board, point: Vec2) -> Vec2 {
    point / Vec2::new(CELL, -CELL) + middle(board)
}

pub fn centre(board: &Board, cell: Cell) -> Vec2 {
    to_world(board, Vec2::new(cell.column().into(), cell.row().into()))
}

fn rectangle(colour: Color, width: f32, height: f32) -> Sprite {
    Sprite::from_color(colour, Vec2::new(width, height) * CELL)
}

/// A shape and a material for each colour of gem.
#[derive(Resource)]
pub struct Gems(Vec<(Mesh2d, MeshMaterial2d<ColorMaterial>)>);

pub fn spawn(
    mut commands: Commands,
    play: Res<Play>,
    mut meshes: ResMut<Assets<Mesh>>,
    mut materials: ResMut<Assets<ColorMaterial>>,
) {
    let board = play.game.view().board();
    for cell in board.cells() {
        let shade = 0.17 + 0.04 * f32::from((cell.column() + cell.row()) % 2);
        let at = Transform::from_translation(centre(board, cell).extend(-1.0));
        commands.spawn((rectangle(Color::hsl(250.0, 0.5, shade), 0.97, 0.97), at));
    }
    let sides = [4, 32, 3, 6, 5, 8, 7, 10];
    let hues = [355.0, 48.0, 135.0, 205.0, 280.0, 25.0, 175.0, 320.0];
    let gem = |(sides, hue)| {
        let shape = meshes.add(RegularPolygon::new(CELL * 0.4, sides));
        (Mesh2d(shape), MeshMaterial2d(materials.add(Color::hsl(hue, 0.85, 0.57))))
    };
    commands.insert_resource(Gems(sides.into_iter().zip(hues).map(gem).collect()));
}

pub fn show(
    mut commands: Commands,
    play: Res<Play>,
    gems: Res<Gems>,
    mut shown: Local<HashMap<(u32, Thing), Entity>>,
) {
    let (frame, mut gone) = (play.frame(), std::mem::take(&mut *shown));
    for (order, actor) in frame.actors().iter().enumerate() {
        let key = (actor.id, actor.thing);
        let entity = gone.remove(&key).unwrap_or_else(|| {
            let mut entity = commands.spawn(Visibility::default());
            entity.with_children(|parts| dress(parts, actor.thing, actor.place, &gems)).id()
        });
        // Where the timeline would clip or fade a thing, this shrinks it.
        let share = if actor.clip.is_some() { actor.presence } else { actor.opacity };
        commands.entity(entity).insert(Transform {
            translation: to_world(frame.board(), actor.position.into()).extend(order as f32),
            rotation: Quat::from_rotation_z(-actor.angle),
            scale: (Vec2::from(actor.scale) * share).extend(1.0),
        });
        shown.insert(key, entity);
    }
    gone.into_values().for_each(|entity| commands.entity(entity).despawn());
}

/// Gives a thing its picture. A game with art would choose a sprite here.
fn dress(parts: &mut ChildSpawnerCommands, thing: Thing, place: Place, gems: &Gems) {
    let gem = |colour: Colour| gems.0[usize::from(colour.index())].clone();
    let on_top = Transform::from_xyz(0.0, 0.0, 0.5);
    match thing {
        Thing::Piece(Piece::Gem(colour)) => _ = parts.spawn(gem(colour)),
        Thing::Piece(Piece::Special(colour, special)) => {
            let (width, height) = match special {
                Special::Row => (0.8, 0.12),
                Special::Column => (0.12, 0.8),
                _ => (0.26, 0.26),
            };
            parts.spawn(gem(colour));
            parts.spawn((rectangle(Color::WHITE, width, height), on_top));
        }
        Thing::Piece(Piece::ColourBomb) => {
            for colour in Colour::all().take(4) {
                let at = Vec2::from_angle(f32::from(colour.index()) * FRAC_PI_2) * CELL * 0.22;
                let at = Transform::from_translation(at.extend(0.0)).with_scale(Vec3::splat(0.5));
                parts.spawn((gem(colour), at));
            }
        }
        Thing::Element(_) if place == Place::Under => {
            parts.spawn(rectangle(Color::hsla(325.0, 0.8, 0.6, 0.2), 0.94, 0.94));
        }
        Thing::Element(element) => {
            parts.spawn(rectangle(Color::hsl(28.0, 0.5, 0.4), 0.9, 0.9));
            parts.spawn((Text2d::new(element.layers().unwrap_or(1).to_string()), on_top));
        }
        _ => _ = parts.spawn(rectangle(Color::WHITE, 0.4, 0.4)),
    }
}
