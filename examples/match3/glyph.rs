//! The characters and colours that stand for what is in a cell.

use std::io::{self, IsTerminal};

use anstyle::{Ansi256Color, Style};
use match3_core::{Board, Cell, Colour, Gravity, Name, Piece, Placed, SpecialKind};

/// Each colour has its own shape, for those who cannot tell the colours apart.
const GEMS: [(char, u8); 8] =
    [('●', 196), ('▲', 34), ('■', 33), ('★', 220), ('◆', 165), ('♣', 44), ('♥', 208), ('✚', 246)];
/// The background of a cell, by what its element looks like.
const GROUNDS: [(&str, u8); 15] = [
    ("crate", 94),
    ("jelly", 238),
    ("stone", 242),
    ("egg", 137),
    ("shield", 60),
    ("chain", 236),
    ("honey", 58),
    ("moss", 22),
    ("spring", 25),
    ("fuse", 53),
    ("mailbox", 124),
    ("keg", 130),
    ("cupboard", 95),
    ("paintbox", 235),
    ("carpet", 52),
];
const OTHER_GROUND: u8 = 23;
const WHITE: Style = Ansi256Color(231).on_default();
pub const FAINT: Style = Style::new().dimmed();

/// A part of a cell's picture.
pub struct Glyph {
    pub text: String,
    /// Empty if it is plain to see.
    pub meaning: String,
    pub style: Style,
}

impl Glyph {
    fn new(text: impl ToString, meaning: impl ToString, style: Style) -> Self {
        Self { text: text.to_string(), meaning: meaning.to_string(), style }
    }

    pub fn faint(text: impl ToString, meaning: &str) -> Self {
        Self::new(text, meaning, FAINT)
    }
}

pub fn width(glyphs: &[Glyph]) -> usize {
    glyphs.iter().map(|glyph| glyph.text.chars().count()).sum()
}

/// The first on a terminal, and the second elsewhere.
pub fn fancy<T>(shape: T, plain: T) -> T {
    if io::stdout().is_terminal() { shape } else { plain }
}

pub fn gem(colour: Colour) -> Glyph {
    let (shape, ink) = GEMS[usize::from(colour.index())];
    Glyph::new(fancy(shape, colour.letter()), "", Ansi256Color(ink).on_default())
}

/// A name as it is spoken.
pub fn spoken(name: impl ToString) -> String {
    name.to_string().replace('_', " ")
}

pub fn special(kind: &SpecialKind, style: Style) -> Glyph {
    let (shape, meaning) = match kind.name().as_str() {
        "row" => (fancy(Some('↔'), None), "clears its row".into()),
        "column" => (fancy(Some('↕'), None), "clears its column".into()),
        name => (None, spoken(name)),
    };
    Glyph::new(shape.or(kind.symbol()).unwrap_or('?'), meaning, style)
}

/// The cell's piece, and then the elements in, over and under it.
pub fn contents(board: &Board, cell: Cell) -> Vec<Glyph> {
    let Some(tile) = board.tile(cell) else { return Vec::new() };
    let bold = Style::new().bold();
    let mut glyphs = Vec::from_iter(tile.piece().and_then(Piece::colour).map(gem));
    let ink = glyphs.first().map_or(bold, |gem| gem.style);
    let kind = tile.piece().and_then(|piece| board.specials().kind(piece.special()?));
    glyphs.extend(kind.map(|kind| special(kind, ink)));
    match (tile.piece(), tile.inside()) {
        (Some(Piece::Item), _) => glyphs.push(Glyph::new('$', "item, to bring to a v", bold)),
        (None, None) => glyphs.push(Glyph::new('_', "", bold)),
        _ => {}
    }
    let elements = [tile.inside(), tile.over(), tile.under()].into_iter().flatten();
    glyphs.extend(elements.flat_map(|placed| element(board, placed)));
    glyphs
}

/// Its symbol, and then its colour, its counter and its layers.
fn element(board: &Board, placed: Placed) -> Vec<Glyph> {
    let layers = placed.layers().unwrap_or(1);
    let plain = Style::new();
    let mut glyphs = vec![match placed.name() {
        Name::CRATE => return vec![Glyph::new(layers, "crate", WHITE)],
        Name::LOCK => Glyph::new('!', "locked", plain),
        Name::JELLY => Glyph::new('~', "jelly", WHITE),
        name => {
            let symbol = board.element(name).and_then(|element| element.symbol());
            Glyph::new(symbol.unwrap_or('?'), spoken(name), WHITE.bold())
        }
    }];
    if placed.part() == (0, 0) {
        glyphs.extend(placed.colour().map(gem));
        glyphs.extend(placed.counter().map(|counter| Glyph::new(counter, "", WHITE)));
        let times = if placed.counter().is_some() { "x" } else { "" };
        glyphs.extend((layers > 1).then(|| Glyph::new(format!("{times}{layers}"), "", WHITE)));
    }
    glyphs
}

/// The background of a cell, which is that of its uppermost element.
pub fn ground(board: &Board, cell: Cell) -> Style {
    let names = board.tile(cell).into_iter().flat_map(|tile| tile.elements()).map(Placed::name);
    let ground = names.filter(|&name| name != Name::LOCK).last().map(|name| {
        let like = board.element(name).and_then(|element| element.looks_like());
        let known = GROUNDS.iter().find(|(preset, _)| like.is_some_and(|like| like == *preset));
        Ansi256Color(known.map_or(OTHER_GROUND, |&(_, ground)| ground)).into()
    });
    Style::new().bg_color(ground)
}

/// The marks for how pieces come to a cell and leave it.
pub fn features(board: &Board, cell: Cell) -> Vec<Glyph> {
    let mut glyphs = Vec::from_iter(match board.gravity(cell) {
        Gravity::Up => Some(Glyph::faint(fancy("↑", "(^)"), "falls up")),
        Gravity::Left => Some(Glyph::faint(fancy("←", "(<)"), "falls left")),
        Gravity::Right => Some(Glyph::faint(fancy("→", "(>)"), "falls right")),
        _ => None,
    });
    for belt in board.conveyors() {
        let next = belt.iter().position(|&at| at == cell).map(|nth| belt[(nth + 1) % belt.len()]);
        glyphs.extend(next.map(|next| conveyor(cell, next)));
    }
    if board.has_chosen_sources() && board.sources().contains(cell) {
        glyphs.push(Glyph::faint('+', "new gems enter"));
    }
    for (number, &(from, to)) in (1..).zip(board.portals()) {
        glyphs.extend((cell == from).then(|| Glyph::faint(format!("}}{number}"), "into a portal")));
        glyphs.extend((cell == to).then(|| Glyph::faint(format!("{{{number}"), "out of a portal")));
    }
    glyphs
}

fn conveyor(cell: Cell, next: Cell) -> Glyph {
    let step = |of: fn(Cell) -> u8| i16::from(of(next)) - i16::from(of(cell));
    let arrow = match (step(Cell::column), step(Cell::row)) {
        (1, 0) => fancy("⇒", "=>"),
        (-1, 0) => fancy("⇐", "=<"),
        (0, 1) => fancy("⇓", "=v"),
        (0, -1) => fancy("⇑", "=^"),
        _ => return Glyph::faint(format!("{}{next}", fancy("⇒", "=")), "conveyor, to that cell"),
    };
    Glyph::faint(arrow, "conveyor")
}
