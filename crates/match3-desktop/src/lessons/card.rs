//! Lessons on the screen: a few to a page, each with its picture.

use eframe::egui::{Color32, Key, Rect, Vec2, vec2};
use match3_core::{
    Blast, Board, Cell, Colour, Element, Name, Pattern, Piece, Place, Placed, Reaction, Strike,
};
use match3_ui::{Feature, Grid, Icon, Sprite};

use super::Lesson;
use crate::ui::{Button, Stage, Tone, Type, band, take_bottom, take_left, take_top, theme};

/// The lessons that the player has yet to read.
#[derive(Debug, Default)]
pub struct Cards {
    unread: Vec<Lesson>,
    /// Whether the player asked for them, so that they are not new.
    asked_for: bool,
}

impl Cards {
    pub fn new(unread: Vec<Lesson>, asked_for: bool) -> Self {
        Self { unread, asked_for }
    }

    pub fn is_empty(&self) -> bool {
        self.unread.is_empty()
    }

    /// Draws a page in the middle of `room`. Returns its lessons once the player has turned it.
    pub fn show(&mut self, stage: &Stage, room: Rect, board: &Board) -> Vec<Lesson> {
        let says = stage.words.teaching;
        // From the top of one card to the top of the next, and all that is not a card.
        let (pitch, frame) = stage.either((154.0, 164.0), (182.0, 120.0));
        let count = self.unread.len().min(((room.height() + 16.0 - frame) / pitch) as usize);
        let height = frame + pitch * count as f32;
        // Upright, it covers the panel behind it rather than leave a sliver of its rim.
        let is_nearly_full = stage.is_portrait() && room.height() - height < 50.0;
        let size = vec2(room.width(), if is_nearly_full { room.height() } else { height });
        let panel = Rect::from_center_size(room.center(), size);
        stage.haze(panel.expand(10.0), 40.0, 50.0, theme::NIGHT.gamma_multiply(0.75));
        stage.panel(panel);
        let mut rest = panel.shrink(stage.either(22.0, 12.0));
        let heading = if self.asked_for { says.about_this_level } else { says.new_here };
        let top = take_top(&mut rest, stage.either(44.0, 40.0), stage.either(12.0, 4.0));
        stage.label(top, heading, Type::new(stage.either(31.0, 25.0)).gold());
        for &lesson in &self.unread[..count] {
            let gap = stage.either(10.0, 6.0);
            card(stage, take_top(&mut rest, pitch - gap, gap), board, lesson);
        }
        let button = if self.unread.len() > count {
            Button::new(says.more).icon(Icon::Next)
        } else {
            Button::new(says.got_it).icon(Icon::Tick)
        };
        let place = take_bottom(&mut rest, stage.either(58.0, 50.0), 0.0);
        let place = place.shrink2(vec2(stage.either(170.0, 50.0), 0.0));
        let turned = stage.button(place, button.tone(Tone::Gold)) || stage.pressed(Key::Enter);
        self.unread.drain(..if turned { count } else { 0 }).collect()
    }
}

fn card(stage: &Stage, rect: Rect, board: &Board, lesson: Lesson) {
    stage.well(rect, 16.0);
    let mut right = rect;
    let left = take_left(&mut right, stage.either(rect.height(), 100.0), 0.0);
    let side = stage.either(left.width() - 36.0, 74.0);
    picture(stage, Rect::from_center_size(left.center(), Vec2::splat(side)), board, lesson);
    let (title, text) = lesson.text(stage.words, board);
    let right = right.shrink2(stage.either(vec2(8.0, 8.0), vec2(4.0, 6.0)));
    stage.label(band(right, 0.0, 32.0), title, Type::new(stage.either(23.0, 20.0)).gold().left());
    let style = Type::new(stage.either(17.0, 16.0)).left().top();
    stage.label(right.with_min_y(right.top() + 34.0), text, style);
}

fn picture(stage: &Stage, room: Rect, board: &Board, lesson: Lesson) {
    let (centre, width) = (room.center(), room.width());
    match lesson {
        Lesson::Element(name) | Lesson::Special(name) => match pattern(board, name) {
            Some(pattern) => {
                diagram(stage, room, pattern);
                thing(
                    stage,
                    Rect::from_min_size(room.min - Vec2::splat(12.0), room.size() * 0.5),
                    board,
                    name,
                );
            }
            None => thing(stage, room, board, name),
        },
        Lesson::Feature(feature) => _ = sample(stage, room, sample_of(feature)),
        Lesson::Drops(name) => {
            let grid = sample(stage, room.with_min_y(room.top() + 20.0), "ABC/CAB");
            let spot = grid.square(Cell::new(1, 0)).center_top() - vec2(0.0, 10.0);
            stage.painter().circle(spot, 22.0, theme::NIGHT, (1.5, theme::GOLD));
            stage.named(board, name, spot, 36.0);
        }
        Lesson::Clock => stage.sprite(Sprite::Hourglass, centre, width),
    }
}

/// Draws a special, or an element with its counter and any gem that would lie on it.
fn thing(stage: &Stage, room: Rect, board: &Board, name: Name) {
    let (centre, width) = (room.center(), room.width());
    match board.element(name).and_then(|element| element.counter()) {
        Some(counter) => {
            stage.element(board, Placed::new(name).with_counter(counter), centre, width);
        }
        None => stage.named(board, name, centre, width),
    }
    if board.element(name).is_some_and(|element| element.lies() == Place::Under) {
        stage.piece(board, Piece::Gem(Colour::D), centre, width * 0.7);
    }
}

fn sample_of(feature: Feature) -> &'static str {
    match feature {
        Feature::Sources => "ABC/CDA/BAD; sources b1",
        Feature::Portals => "A#C/C#A/B#D; portal a3 c1",
        Feature::Walls => "ABC/CDA/BAD; wall a2 b2; wall b2 b3",
        Feature::Gravity => "ABC/CDA/BAD; gravity >>>/>>>/>>>",
        Feature::Conveyors => "ABC/CDA/BAD; conveyor a2 b2 c2",
        _ => "ABC/CDA/BAD",
    }
}

fn sample(stage: &Stage, room: Rect, text: &str) -> Grid {
    let board: Board = text.parse().expect("the tests draw every lesson");
    let grid = Grid::fit(&board, room, stage.ui.pixels_per_point());
    stage.board(grid, &board);
    grid
}

/// The blast of a shape of its own that a special or an element fires, if it fires one.
fn pattern(board: &Board, name: Name) -> Option<Pattern> {
    let fired = |element: &Element| {
        let strike =
            |reaction| if let Reaction::Fires(strike) = reaction { Some(strike) } else { None };
        Vec::from_iter(element.when_hit().chain(element.when_gone()).filter_map(strike))
    };
    let of_element = board.element(name).map(|element| fired(&element)).unwrap_or_default();
    let of_special = board.specials().kind(name).map(|kind| kind.blast());
    of_special.into_iter().chain(of_element).find_map(|strike| match strike {
        Strike::Blast(Blast::Pattern(pattern)) => Some(pattern),
        _ => None,
    })
}

fn diagram(stage: &Stage, room: Rect, pattern: Pattern) {
    let room =
        Rect::from_min_max(room.min + room.size() * 0.277, room.max).translate(Vec2::splat(8.0));
    let pitch = (room.width() / 7.0).floor();
    for (x, y) in (-3..=3).flat_map(|x| (-3..=3).map(move |y| (x, y))) {
        let is_on = |(dx, dy): (i8, i8)| (1..=3).any(|far| (dx * far, dy * far) == (x, y));
        let is_hit = pattern.cells().any(|cell| cell == (x, y)) || pattern.lines().any(is_on);
        let centre = room.center() + vec2(x.into(), y.into()) * pitch;
        let colour = if is_hit { theme::GOLD } else { Color32::from_white_alpha(24) };
        stage.painter().rect_filled(
            Rect::from_center_size(centre, Vec2::splat(pitch - 2.0)),
            2.0,
            colour,
        );
    }
}
