//! What can be painted, and the tool in hand.

use std::sync::LazyLock;

use egui::{Pos2, Rect, Stroke, Ui, vec2};
use match3_core::{
    Board, Colour, Element, GoalKind, Gravity, Level, Name, Paint, Piece, Placed, Tile,
};
use match3_ui::{Brush, Icon, Sprite, theme};

use super::marks;
use crate::document::Reading;
use crate::forms::{row, stepper};
use crate::look;

/// A board that defines every preset, for the pictures of those that a level has yet to use.
static PRESETS: LazyLock<Board> = LazyLock::new(|| {
    let level =
        Element::presets().fold(Level::builder("..../..../...."), |it, preset| it.element(preset));
    level.goal(GoalKind::Score, 1).build().expect("the presets fit one board").board().clone()
});

fn defining(board: &Board, name: Name) -> &Board {
    if board.element(name).is_some() { board } else { &PRESETS }
}

pub fn definition(board: &Board, name: Name) -> Option<Element> {
    defining(board, name).element(name)
}

pub fn element_picture(brush: &Brush, board: &Board, placed: Placed, centre: Pos2, width: f32) {
    brush.element(defining(board, placed.name()), placed, centre, width);
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Tool {
    Paint(Paint),
    Wall,
    Portal,
    Conveyor,
    Source,
    Exit,
}

/// A tool, and what its element or special is given in place of the usual.
#[derive(Debug)]
pub struct Toolbox {
    tool: Tool,
    layers: Option<u8>,
    counter: Option<u8>,
    colour: Option<Colour>,
}

impl Default for Toolbox {
    fn default() -> Self {
        Self::holding(Tool::Paint(Paint::Hole))
    }
}

impl Toolbox {
    pub fn holding(tool: Tool) -> Self {
        Self { tool, layers: None, counter: None, colour: None }
    }

    pub fn with_element(name: Name) -> Self {
        Self::holding(Tool::Paint(Paint::Element(Placed::new(name))))
    }

    /// The tool, with those settings that still suit its definition.
    pub fn tool(&self, reading: &Reading) -> Tool {
        let (Tool::Paint(paint), Some(sketch)) = (self.tool, &reading.sketch) else {
            return self.tool;
        };
        Tool::Paint(match paint {
            Paint::Element(mut placed) => {
                if let Some(it) = definition(sketch.board(), placed.name()) {
                    placed =
                        it.layers().and(self.layers).map_or(placed, |to| placed.with_layers(to));
                    placed =
                        it.counter().and(self.counter).map_or(placed, |to| placed.with_counter(to));
                    placed =
                        it.colour().and(self.colour).map_or(placed, |to| placed.with_colour(to));
                }
                Paint::Element(placed)
            }
            Paint::Random(piece) => {
                let kind = piece.special().and_then(|name| sketch.board().specials().kind(name));
                kind.zip(self.colour)
                    .map_or(paint, |(kind, colour)| Paint::Piece(kind.piece(colour)))
            }
            _ => paint,
        })
    }

    pub fn show(&mut self, ui: &mut Ui, reading: &Reading) {
        let Some(board) = reading.sketch.as_ref().map(|it| it.board()) else { return };
        let mut in_hand = String::new();
        for (heading, tools) in shelves(board) {
            look::heading(ui, heading);
            ui.horizontal_wrapped(|ui| {
                ui.spacing_mut().item_spacing = vec2(5.0, 5.0);
                for (name, tool) in tools {
                    let draw = |ui: &Ui, rect| picture(ui, board, tool, rect);
                    if look::tile(ui, &name, tool == self.tool, draw).clicked() {
                        *self = Self::holding(tool);
                    }
                    if tool == self.tool {
                        in_hand = name;
                    }
                }
            });
        }
        ui.add_space(4.0);
        look::well(ui, |ui| {
            ui.colored_label(theme::TEXT, format!("In hand: {in_hand}"));
            self.settings(ui, board);
            look::hint(ui, &use_of(self.tool, look::is_touched(ui)));
        });
    }

    fn settings(&mut self, ui: &mut Ui, board: &Board) {
        let element = match self.tool {
            Tool::Paint(Paint::Element(placed)) => definition(board, placed.name()),
            Tool::Paint(Paint::Random(piece)) if piece.special().and(piece.colour()).is_some() => {
                return self.colours(ui, None);
            }
            _ => None,
        };
        let Some(element) = element.filter(|it| it.name() != "lock") else { return };
        for (label, usual, own, most) in [
            ("Layers", element.layers(), &mut self.layers, Tile::MAX_LAYERS),
            ("Counter", element.counter(), &mut self.counter, 99),
        ] {
            if let Some(usual) = usual {
                let now = own.unwrap_or(usual).into();
                let changed = row(ui, label, |ui| stepper(ui, label, now, 1..=most.into()));
                *own = changed.map(|it| it as u8).or(*own);
            }
        }
        if element.colour().is_some() {
            self.colours(ui, element.colour());
        }
    }

    /// With no `usual` colour, one that is not chosen is random.
    fn colours(&mut self, ui: &mut Ui, usual: Option<Colour>) {
        ui.horizontal_wrapped(|ui| {
            for colour in usual.is_none().then_some(None).into_iter().chain(Colour::all().map(Some))
            {
                let name = colour.map_or("Any colour".into(), |it| format!("In colour {it}"));
                let paint = colour.map_or(Paint::Random(Piece::Gem(Colour::A)), |it| {
                    Paint::Piece(Piece::Gem(it))
                });
                let draw = |ui: &Ui, rect| picture(ui, &PRESETS, Tool::Paint(paint), rect);
                if look::tile(ui, &name, self.colour.or(usual) == colour, draw).clicked() {
                    self.colour = colour;
                }
            }
        });
    }
}

fn shelves(board: &Board) -> [(&'static str, Vec<(String, Tool)>); 4] {
    let paint = |name: &str, paint| (look::title(name), Tool::Paint(paint));
    let mut cells = vec![
        paint("eraser", Paint::Clear),
        paint("hole", Paint::Hole),
        paint("empty cell", Paint::Empty),
        paint("random gem", Paint::Random(Piece::Gem(Colour::A))),
    ];
    cells.extend(Colour::all().map(|it| paint(&format!("gem {it}"), Paint::Piece(Piece::Gem(it)))));
    let mut pieces = vec![paint("item", Paint::Piece(Piece::Item))];
    for kind in board.specials().kinds() {
        pieces.push(paint(kind.name().as_str(), Paint::Random(kind.piece(Colour::E))));
    }
    let own =
        board.elements().iter().map(Element::name).filter(|&it| PRESETS.element(it).is_none());
    let basics = ["crate", "jelly", "lock"].into_iter().filter_map(|name| name.parse().ok());
    let elements = basics.chain(Element::presets().map(|it| it.name())).chain(own);
    let elements =
        elements.map(|name: Name| paint(name.as_str(), Paint::Element(Placed::new(name))));
    let features = [
        ("Wall", Tool::Wall),
        ("Portal", Tool::Portal),
        ("Conveyor", Tool::Conveyor),
        ("Source", Tool::Source),
        ("Exit", Tool::Exit),
    ];
    let ways = [Gravity::Down, Gravity::Up, Gravity::Left, Gravity::Right];
    let ways = ways.map(|way| paint(&format!("gravity {way}"), Paint::Gravity(way)));
    let features = features.into_iter().map(|(name, tool)| (name.into(), tool)).chain(ways);
    [
        ("Cells and gems", cells),
        ("Items and specials", pieces),
        ("Obstacles", elements.collect()),
        ("Board features", features.collect()),
    ]
}

fn use_of(tool: Tool, is_touched: bool) -> String {
    let (click, erasing) = match is_touched {
        true => ("Tap", "Switch on Erase to take it away."),
        false => ("Click", "The right button erases."),
    };
    match tool {
        Tool::Paint(Paint::Clear) => {
            "Drag to leave random gems, with nothing over or under them.".into()
        }
        Tool::Paint(_) => format!("{click} or drag to paint. {erasing}"),
        Tool::Wall => format!("{click} or drag along the edges between cells. {erasing}"),
        Tool::Portal => format!("Drag from where pieces leave to where they arrive. {erasing}"),
        Tool::Conveyor => format!("Drag along its cells, the way that it carries. {erasing}"),
        Tool::Source => format!("New pieces enter at the lit cells. {click} one to switch it."),
        Tool::Exit => format!("Items are delivered at the lit cells. {click} one to switch it."),
    }
}

fn picture(ui: &Ui, board: &Board, tool: Tool, rect: Rect) {
    let (brush, painter) = (Brush::new(ui.painter()), ui.painter());
    let (centre, width, square) = (rect.center(), rect.width(), rect.shrink(4.0));
    match tool {
        Tool::Paint(Paint::Random(Piece::Gem(_))) => marks::random_gem(&brush, centre, width * 1.2),
        Tool::Paint(Paint::Piece(piece) | Paint::Random(piece)) => {
            brush.piece(board, piece, centre, width);
        }
        Tool::Paint(Paint::Element(placed)) => {
            element_picture(&brush, board, placed, centre, width);
        }
        Tool::Paint(Paint::Gravity(way)) => {
            marks::arrow(&brush, way, centre, width * 0.7, theme::GOLD);
        }
        Tool::Paint(Paint::Hole) => {
            brush.gradient(square, 6.0, theme::RIM);
            painter.rect_filled(square.shrink(3.0), 4.0, theme::NIGHT);
        }
        Tool::Paint(Paint::Empty) => {
            brush.gradient(square, 6.0, [theme::rgb(0x41308f), theme::SLATE[0]]);
        }
        Tool::Paint(_) => brush.icon(Icon::Close, centre, width * 0.7, theme::ALARM),
        Tool::Wall => brush.gradient(rect.shrink2(vec2(12.0, 2.0)), 3.0, [theme::TEXT, theme::DIM]),
        Tool::Portal => {
            for (shift, colour) in [(-5.0, theme::AZURE[0]), (5.0, theme::AMBER[1])] {
                painter.circle_stroke(centre + vec2(shift, shift), 8.0, Stroke::new(3.0, colour));
            }
        }
        Tool::Conveyor => {
            brush.outline(rect.shrink2(vec2(0.0, 7.0)), 9.0, 2.0, theme::SOFT);
            for shift in [-5.0, 5.0] {
                marks::arrow(
                    &brush,
                    Gravity::Right,
                    centre + vec2(shift, 0.0),
                    12.0,
                    theme::AZURE[0],
                );
            }
        }
        Tool::Source => {
            brush.gradient(square.with_max_y(square.top() + 5.0), 2.0, theme::RIM);
            brush.sprite(Sprite::Gem(Colour::B.into()), centre + vec2(0.0, 4.0), width * 0.6);
        }
        Tool::Exit => brush.sprite(Sprite::Exit, centre, width * 0.75),
    }
}
