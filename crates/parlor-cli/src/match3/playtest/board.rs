//! A board as SVG. A cell is 20 units wide, and each thing is drawn about its centre.

mod art;
mod features;

use match3_core::{Board, Cell, Colour, Element, Piece, Placed, Tile, View};
use maud::{Markup, html};

pub use art::shapes;

/// The place of a cell's centre.
pub fn centre(cell: Cell) -> (i32, i32) {
    (i32::from(cell.column()) * 20, i32::from(cell.row()) * 20)
}

/// Draws something about a cell's centre.
pub fn at(cell: Cell, picture: Markup) -> Markup {
    let (x, y) = centre(cell);
    html! { g transform={ "translate(" (x) " " (y) ")" } { (picture) } }
}

/// The `viewBox` of a board, with a margin for what stands at its edges.
pub fn frame(board: &Board) -> String {
    let (width, height) = centre(Cell::new(board.width(), board.height()));
    format!("-19 -19 {} {}", width + 18, height + 18)
}

pub fn draw(view: &View) -> Markup {
    let board = view.board();
    html! {
        svg .board role="img" aria-label="The first board" viewBox=(frame(board)) {
            @for (cell, tile) in board.tiles() { (at(cell, floor(board, tile))) }
            (features::belts(board))
            @for (cell, tile) in board.tiles() { (at(cell, contents(board, tile))) }
            (features::marks(view))
        }
    }
}

fn floor(board: &Board, tile: Tile) -> Markup {
    html! {
        use href="#cell" class={ "jelly" (tile.jelly_layers().min(3)) } {}
        @if tile.jelly_layers() == 0 && let Some(under) = tile.under() { (placed(board, under)) }
    }
}

fn contents(board: &Board, tile: Tile) -> Markup {
    html! {
        @if let Some(it) = tile.piece() { (art::piece(board, it)) }
        @for it in tile.inside().into_iter().chain(tile.over()) { (placed(board, it)) }
    }
}

/// A large element is drawn once, from its top left cell.
fn placed(board: &Board, placed: Placed) -> Markup {
    let Some(element) = board.element(placed.name()).filter(|_| placed.part() == (0, 0)) else {
        return html! {};
    };
    let (columns, rows) = element.size();
    let (x, y) = ((columns - 1) * 10, (rows - 1) * 10);
    let layers = placed.layers().filter(|&layers| layers > 1 || placed.name() == "crate");
    html! {
        g transform={ "translate(" (x) " " (y) ")" } {
            title { (placed.name()) }
            g transform={ "scale(" (columns) " " (rows) ")" } { (art::element(&element, placed.colour())) }
            @match placed.counter().or(layers) {
                Some(number) if placed.name() == "crate" => text y="4" { (number) },
                Some(number) => text .small x="5" y="8.5" { (number) },
                None => {},
            }
        }
    }
}

/// What the board's pictures mean, but for those that the page's heading explains.
pub fn key(view: &View) -> Markup {
    let board = view.board();
    let element = |it: &Element| (art::element(it, it.colour()), it.name().to_string());
    let dropped = |name| view.drops().any(|it| it.rule().what() == name);
    let on_board =
        |name| board.tiles().any(|(_, it)| it.piece().and_then(Piece::special) == Some(name));
    let specials = board.specials().kinds().iter();
    let specials = specials.filter(|kind| on_board(kind.name()) || dropped(kind.name()));
    let specials =
        specials.map(|it| (art::piece(board, it.piece(Colour::A)), it.name().to_string()));
    let entries: Vec<_> =
        board.elements().iter().map(element).chain(specials).chain(features::key(view)).collect();
    html! {
        @if !entries.is_empty() {
            ul .key {
                @for (picture, name) in entries {
                    li { svg viewBox="-10 -10 20 20" aria-hidden="true" { (picture) } (name) }
                }
            }
        }
    }
}

/// One colour's gem, to stand in a line of text.
pub fn gem(colour: Colour) -> Markup {
    html! { svg .gem viewBox="-8 -8 16 16" aria-hidden="true" { (art::gem(colour)) } }
}
