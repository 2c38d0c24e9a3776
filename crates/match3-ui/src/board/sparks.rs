//! The shards, beams and rings that go with each event.

use egui::{Color32, Vec2, vec2};
use match3_core::timeline::{Cue, Frame, Phase, Thing};
use match3_core::{Blast, Board, Cause, Cell, Event, Placed, Swap};

use super::looks::Look;
use super::particles::Particles;
use super::spot::{between, extent, spot};
use crate::art::materials::{GOLD, GRANITE, JELLY, WOOD};
use crate::art::{Figure, Stone};
use crate::theme;

const LIGHTNING: Color32 = theme::rgb(0x7fd8ff);
const FIRE: Color32 = theme::rgb(0xff9a3c);

impl Particles {
    /// Fills the board with sparks.
    pub fn celebrate(&mut self, board: &Board) {
        for cell in board.cells() {
            self.sparkle(spot(cell), 2, 3.0);
        }
        self.shockwave(
            (extent(board) - Vec2::splat(1.0)) / 2.0,
            extent(board).x * 0.6,
            theme::GOLD,
        );
    }

    /// Chips the wall, if there is one, that a refused swap runs into.
    pub fn bump(&mut self, board: &Board, swap: Swap) {
        let (from, to) = (swap.from(), swap.to());
        if board.walls().contains(&(from.min(to), from.max(to))) {
            self.shatter(between(from, to), GRANITE);
        }
    }

    /// Sets off all that goes with the cues of one moment.
    pub fn begin(&mut self, frame: &Frame<'_>, beat: &[Cue]) {
        beat.iter().filter_map(Cue::event).for_each(|event| self.show(frame, beat, event));
    }

    fn show(&mut self, frame: &Frame<'_>, beat: &[Cue], event: &Event) {
        let board = frame.board();
        let element = |placed| Look::of(board, Thing::Element(placed));
        match *event {
            Event::Cleared { cell, cause: Cause::Delivered, .. } => {
                self.shockwave(spot(cell), 0.9, theme::MINT);
                self.sparkle(spot(cell), 12, 3.0);
            }
            Event::Cleared { cell, piece, cause, .. } => {
                self.shatter(spot(cell), Look::of(board, Thing::Piece(piece)).material);
                if let Some(cover) = board.tile(cell).and_then(|tile| tile.over()) {
                    self.shatter(spot(cell), element(cover).material);
                }
                if cause == Cause::Booster {
                    self.shockwave(spot(cell), 0.9, GOLD.body.into());
                }
            }
            Event::CrateHit { cell, .. } => self.shatter(spot(cell), WOOD),
            Event::JellyHit { cell, .. } => self.shatter(spot(cell), JELLY),
            Event::ElementHit { cell, name, .. } => {
                let placed =
                    board.tile(cell).and_then(|tile| tile.elements().find(|it| it.name() == name));
                self.hit(cell, element(placed.unwrap_or(Placed::new(name))));
            }
            Event::Made { cell, piece, .. } | Event::PiecePlaced { cell, piece, .. } => {
                let light = Look::of(board, Thing::Piece(piece)).material.light;
                self.shockwave(spot(cell), 0.8, light.into());
            }
            Event::ElementPlaced { cell, element: placed, .. }
                if frame.phase() == Some(Phase::Growth) =>
            {
                self.shockwave(spot(cell), 0.6, element(placed).material.body.into());
            }
            Event::CountedDown { cell, counter, .. } => {
                self.sparkle(spot(cell) + vec2(0.3, -0.3), 4, 1.5);
                if counter == 0 {
                    self.shockwave(spot(cell), 2.0, FIRE);
                }
            }
            Event::Tapped { cell, .. } => self.shockwave(spot(cell), 0.7, theme::TEXT),
            Event::Stopped { cell, .. } => {
                self.shockwave(spot(cell), 0.8, LIGHTNING);
                self.sparkle(spot(cell), 10, 4.0);
            }
            Event::Flew { to, .. } => self.shockwave(spot(to), 0.7, theme::GOLD),
            Event::Fired { cell, blast, .. } => self.blast(board, beat, cell, blast),
            Event::LevelledUp { .. } => self.celebrate(board),
            _ => {}
        }
    }

    fn hit(&mut self, cell: Cell, look: Look) {
        if look.figure == Figure::Mailbox {
            self.toss(Figure::Letter, spot(cell));
            return self.sparkle(spot(cell), 4, 2.0);
        }
        for (x, y) in (0..look.size.0).flat_map(|x| (0..look.size.1).map(move |y| (x, y))) {
            self.shatter(spot(cell) + vec2(x.into(), y.into()), look.material);
        }
    }

    fn blast(&mut self, board: &Board, beat: &[Cue], cell: Cell, blast: Blast) {
        const ACROSS: [Vec2; 2] = [vec2(-1.0, 0.0), vec2(1.0, 0.0)];
        const DOWN: [Vec2; 2] = [vec2(0.0, -1.0), vec2(0.0, 1.0)];
        let at = spot(cell);
        let has_rockets =
            board.specials().kinds().iter().any(|kind| kind.name() == "rocket_across");
        let mut lines = |ways: &[Vec2], offsets: &[f32]| {
            for (&way, &offset) in
                ways.iter().flat_map(|way| offsets.iter().map(move |it| (way, it)))
            {
                let from = at + way.rot90() * offset;
                let Some(to) = end_of_line(board, beat, from, way) else { continue };
                self.beam(from, to, 1.0, if has_rockets { FIRE } else { LIGHTNING });
                if has_rockets {
                    self.launch(Figure::RocketAcross, from, to);
                }
            }
        };
        match blast {
            Blast::Row => lines(&ACROSS, &[0.0]),
            Blast::Column => lines(&DOWN, &[0.0]),
            Blast::Cross => lines(&[ACROSS, DOWN].concat(), &[0.0]),
            Blast::WideCross => lines(&[ACROSS, DOWN].concat(), &[-1.0, 0.0, 1.0]),
            Blast::Pattern(pattern) => {
                let step = |(x, y): (i8, i8)| vec2(x.into(), y.into());
                lines(&Vec::from_iter(pattern.lines().map(step)), &[0.0]);
                for hit in
                    pattern.cells().map(|it| at + step(it)).filter(|&it| is_within(board, it))
                {
                    self.shockwave(hit, 0.55, FIRE);
                }
            }
            Blast::Colour(colour) => {
                let light = Stone::from(colour).material().body.into();
                for cell in board.cells_of(colour) {
                    self.beam(at, spot(cell), 0.4, light);
                }
            }
            Blast::Spot => self.shockwave(at, 0.8, FIRE),
            Blast::Bomb => self.shockwave(at, 1.8, FIRE),
            Blast::BigBomb => self.shockwave(at, 3.0, FIRE),
            Blast::Board => self.shockwave(at, extent(board).x.max(extent(board).y), LIGHTNING),
            // Of a blast that a later core adds, there is still what it clears to see.
            _ => {}
        }
    }
}

fn is_within(board: &Board, at: Vec2) -> bool {
    (0.0..extent(board).x).contains(&at.x) && (0.0..extent(board).y).contains(&at.y)
}

/// Where a line ends: at what the beat says has stopped it, or else at the edge.
fn end_of_line(board: &Board, beat: &[Cue], from: Vec2, way: Vec2) -> Option<Vec2> {
    let stops_at = |at| {
        beat.iter()
            .filter_map(Cue::event)
            .any(|event| matches!(*event, Event::Stopped { cell, .. } if spot(cell) == at))
    };
    let line = std::iter::successors(Some(from), |&at| Some(at + way));
    let line = line.take_while(|&at| is_within(board, at));
    line.clone().skip(1).find(|&at| stops_at(at)).or_else(|| Some(line.last()? + way * 0.5))
}
