//! The shards, beams and rings that go with each event.

use egui::Color32;
use match3_core::{Blast, Board, Cause, Event};

use super::looks::material;
use super::particles::Particles;
use crate::art::{GOLD, JELLY, STEEL, Stone, WOOD};
use crate::theme;
use crate::timeline::{Spot, extent, middle, spot, xy};

const LIGHTNING: Color32 = theme::rgb(0x7fd8ff);
const FIRE: Color32 = theme::rgb(0xff9a3c);

impl Particles {
    /// Fills the board with sparks.
    pub fn celebrate(&mut self, board: &Board) {
        for cell in board.cells() {
            self.sparkle(spot(cell), 2, 3.0);
        }
        self.shockwave(middle(board), extent(board).x * 0.6, theme::GOLD);
    }

    /// Sets off what goes with an event that begins on `board`.
    pub fn show(&mut self, board: &Board, event: &Event) {
        match *event {
            Event::Cleared { cell, cause: Cause::Delivered, .. } => {
                self.shockwave(spot(cell), 0.9, theme::MINT);
                self.sparkle(spot(cell), 12, 3.0);
            }
            Event::Cleared { cell, piece, cause, .. } => {
                self.shatter(spot(cell), material(piece));
                if board.tile(cell).is_some_and(|tile| tile.is_locked()) {
                    self.shatter(spot(cell), STEEL);
                }
                if cause == Cause::Booster {
                    self.shockwave(spot(cell), 0.9, GOLD.body.into());
                }
            }
            Event::CrateHit { cell, .. } => self.shatter(spot(cell), WOOD),
            Event::JellyHit { cell, .. } => self.shatter(spot(cell), JELLY),
            Event::Made { cell, piece, .. } => {
                self.shockwave(spot(cell), 0.8, material(piece).light.into());
            }
            Event::Fired { cell, blast, .. } => self.blast(board, spot(cell), blast),
            Event::LevelledUp { .. } => self.celebrate(board),
            _ => {}
        }
    }

    fn blast(&mut self, board: &Board, at: Spot, blast: Blast) {
        let far = extent(board) - xy(0.5, 0.5);
        let row = [xy(-0.5, at.y), xy(far.x, at.y)];
        let column = [xy(at.x, -0.5), xy(at.x, far.y)];
        let mut beams = |ends: &[Spot], width| {
            ends.iter().for_each(|&end| self.beam(at, end, width, LIGHTNING));
        };
        match blast {
            Blast::Row => beams(&row, 1.0),
            Blast::Column => beams(&column, 1.0),
            Blast::Cross => beams(&[row, column].concat(), 1.0),
            Blast::WideCross => beams(&[row, column].concat(), 3.0),
            Blast::Colour(colour) => {
                let light = Stone::from(colour).material().body.into();
                for (cell, _) in board.tiles().filter(|(_, tile)| {
                    tile.piece().and_then(|piece| piece.colour()) == Some(colour)
                }) {
                    self.beam(at, spot(cell), 0.4, light);
                }
            }
            Blast::Bomb => self.shockwave(at, 1.8, FIRE),
            Blast::BigBomb => self.shockwave(at, 3.0, FIRE),
            _ => self.shockwave(at, far.x.max(far.y), LIGHTNING),
        }
    }
}
