//! Draws pieces and elements, with the numbers and letters that go on them.

use egui::{Align2, Color32, FontId, Pos2, Rect, Vec2, vec2};
use match3_core::timeline::{Actor, Thing};
use match3_core::{AfterMove, Board, Colour, GoalKind, Name, Piece, Place, Placed};

use super::grid::Grid;
use super::looks::Look;
use crate::Brush;
use crate::art::{Figure, Sprite};
use crate::theme::{self, rgb};

/// A countdown that has come to this is shown in red.
const URGENT: u8 = 3;

impl Brush {
    /// Draws one of a board's pieces by itself, `width` points wide.
    pub fn piece(&self, board: &Board, piece: Piece, centre: Pos2, width: f32) {
        self.alone(board, Thing::Piece(piece), centre, width);
    }

    /// Draws one of a board's elements by itself, with whatever numbers it has been given. One that
    /// lies over gems is shown on one.
    pub fn element(&self, board: &Board, element: Placed, centre: Pos2, width: f32) {
        if board.element(element.name()).is_some_and(|it| it.lies() == Place::Over) {
            self.sprite(Sprite::Gem(Colour::D.into()), centre, width);
        }
        self.bare_element(board, element, centre, width);
    }

    /// Draws an [`element`](Self::element) with no gem under it.
    pub fn bare_element(&self, board: &Board, element: Placed, centre: Pos2, width: f32) {
        self.alone(board, Thing::Element(element), centre, width);
    }

    /// Draws whatever a name stands for on a board: an element, a special or a family of them, or
    /// `item`.
    pub fn named(&self, board: &Board, name: Name, centre: Pos2, width: f32) {
        let kinds = board.specials().kinds();
        let special = kinds.iter().find(|kind| kind.name() == name || kind.family() == Some(name));
        match special {
            Some(kind) => self.piece(board, kind.piece(Colour::E), centre, width),
            None if name == "item" => self.sprite(Sprite::Crown, centre, width),
            None => self.element(board, Placed::new(name), centre, width),
        }
    }

    /// Draws what a goal counts.
    pub fn goal(&self, board: &Board, goal: GoalKind, centre: Pos2, width: f32) {
        let specials = |count: usize| {
            let kinds = board.specials().kinds().iter().skip(1).take(count);
            for ((kind, colour), place) in kinds.zip(Colour::all()).zip([-0.2, 0.2]) {
                self.piece(
                    board,
                    kind.piece(colour),
                    centre + Vec2::splat(place * width),
                    width * 0.66,
                );
            }
        };
        let figure: Figure = match goal {
            GoalKind::Score => Sprite::Star { earned: true }.into(),
            GoalKind::Collect(colour) => Sprite::Gem(colour.into()).into(),
            GoalKind::Jelly => Sprite::Jelly { layers: 2 }.into(),
            GoalKind::Crates => Sprite::Crate { layers: 1 }.into(),
            GoalKind::Items => Sprite::Crown.into(),
            GoalKind::Made(name) | GoalKind::Fired(name) if name == "any" => Figure::AnySpecial,
            GoalKind::Element(name) | GoalKind::Made(name) | GoalKind::Fired(name) => {
                return self.named(board, name, centre, width);
            }
            GoalKind::Pairs if board.specials().kinds().len() > 2 => return specials(2),
            GoalKind::Pairs => Figure::AnySpecial,
            _ => Figure::Unknown,
        };
        self.turned(figure, centre, width, 0.0);
    }

    fn alone(&self, board: &Board, thing: Thing, centre: Pos2, width: f32) {
        let look = Look::of(board, thing);
        let size = vec2(look.size.0.into(), look.size.1.into());
        let stretch = size / size.max_elem();
        self.figure(look.figure, centre, width, stretch, 0.0, Color32::WHITE);
        self.marks(
            board,
            thing,
            Rect::from_center_size(centre, stretch * width),
            width * stretch.min_elem(),
        );
    }

    /// Draws the actors' pictures.
    pub(super) fn figures<'a>(
        &self,
        grid: Grid,
        board: &Board,
        actors: impl Iterator<Item = &'a Actor>,
    ) {
        for actor in actors {
            let look = Look::of(board, actor.thing);
            let width = grid.pitch * f32::from(look.size.0.max(look.size.1));
            let (brush, rect) = self.staged(grid, actor);
            brush.figure(
                look.figure,
                rect.center(),
                width,
                rect.size() / width,
                actor.angle,
                Color32::WHITE,
            );
        }
    }

    /// Draws the actors' numbers and letters, which no picture may cover.
    pub(super) fn all_marks(&self, grid: Grid, board: &Board, actors: &[Actor]) {
        for actor in actors.iter().filter(|actor| actor.scale[0] > 0.6) {
            let (brush, rect) = self.staged(grid, actor);
            brush.marks(board, actor.thing, rect, grid.pitch);
        }
    }

    /// The brush for an actor, and the place that it fills.
    fn staged(&self, grid: Grid, actor: &Actor) -> (Self, Rect) {
        let size = vec2(actor.size.0.into(), actor.size.1.into()) * Vec2::from(actor.scale);
        let rect = Rect::from_center_size(grid.point(actor.position.into()), size * grid.pitch);
        let clip = actor.clip.map_or(Rect::EVERYTHING, |cell| grid.square(cell));
        (self.within(clip, actor.opacity), rect)
    }

    /// Each layer has corners of its own, so that all three can be read in one cell.
    fn marks(&self, board: &Board, thing: Thing, rect: Rect, pitch: f32) {
        let look = Look::of(board, thing);
        let at = |anchor: Align2| anchor.pos_in_rect(&rect.shrink(pitch * 0.175));
        if let Some(name) = look.label {
            let mut letters: String = name.as_str().chars().take(2).collect();
            letters[..1].make_ascii_uppercase();
            match look.figure {
                Figure::Block { .. } | Figure::Token { .. } | Figure::Star { stone: None, .. } => {
                    self.letters(
                        rect.center() + vec2(0.0, pitch * 0.025),
                        &letters,
                        pitch * 0.36,
                        theme::NIGHT,
                    );
                    self.letters(rect.center(), &letters, pitch * 0.36, theme::TEXT);
                }
                _ => self.badge(
                    at(Align2::CENTER_TOP),
                    pitch * 0.15,
                    &letters,
                    look.material.light.into(),
                ),
            }
        }
        let Thing::Element(placed) = thing else { return };
        let Some(element) = board.element(placed.name()) else { return };
        let (layers_at, counter_at, ink) = match element.lies() {
            Place::Under => (Align2::LEFT_BOTTOM, Align2::LEFT_CENTER, rgb(0xffc2e8)),
            Place::Over => (Align2::LEFT_TOP, Align2::CENTER_BOTTOM, theme::TEXT),
            _ => (Align2::RIGHT_BOTTOM, Align2::LEFT_TOP, theme::GOLD),
        };
        if let Some(layers @ 2..) = placed.layers() {
            self.badge(at(layers_at), pitch * 0.14, &layers.to_string(), ink);
        }
        if let Some(counter) = placed.counter() {
            let is_urgent =
                counter <= URGENT && element.after_move() == Some(AfterMove::CountsDown);
            if is_urgent {
                self.glow(at(counter_at), Vec2::splat(pitch * 1.1), theme::RED[1]);
            }
            let ink = if is_urgent { theme::ALARM } else { theme::TEXT };
            self.badge(at(counter_at), pitch * 0.19, &counter.to_string(), ink);
        }
        if let Some(colour) = placed.colour().or(element.colour())
            && !matches!(look.figure, Figure::Paintbox(_))
        {
            self.badge(at(Align2::RIGHT_TOP), pitch * 0.17, "", theme::TEXT);
            self.sprite(Sprite::Gem(colour.into()), at(Align2::RIGHT_TOP), pitch * 0.3);
        }
    }

    pub(super) fn badge(&self, centre: Pos2, radius: f32, text: &str, colour: Color32) {
        self.painter.circle(centre, radius, theme::NIGHT, (1.2, colour));
        self.letters(centre, text, radius * if text.len() > 1 { 1.3 } else { 1.5 }, colour);
    }

    fn letters(&self, centre: Pos2, text: &str, size: f32, colour: Color32) {
        let font = FontId::proportional(size.round().max(1.0));
        self.painter.text(centre, Align2::CENTER_CENTER, text, font, colour);
    }
}
