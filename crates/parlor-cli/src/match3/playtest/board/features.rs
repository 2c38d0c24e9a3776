//! Walls, portals, conveyors, gravity, sources and exits.

use match3_core::{Board, Cell, Gravity, View};
use maud::{Markup, html};

use super::{at, centre};

const GRAVITY: &str = "#9fd8ff";
const CONVEYOR: &str = "#ffe66b";
const SOURCE: &str = "#ffffff";

/// The conveyors' tracks, which lie under the gems.
pub fn belts(board: &Board) -> Markup {
    let point = |&cell: &Cell| format!("{},{} ", centre(cell).0, centre(cell).1);
    html! {
        @for belt in board.conveyors() {
            polyline .belt points=(belt.iter().map(point).collect::<String>()) {}
        }
    }
}

/// All that stands on the edges of cells. Each is drawn on the lower edge, and then turned.
pub fn marks(view: &View) -> Markup {
    let board = view.board();
    let falls = |cell| board.gravity(cell).step();
    let rises = |cell| (-falls(cell).0, -falls(cell).1);
    html! {
        @for cell in board.cells().iter() {
            @if has_odd_gravity(board) { (edge(cell, falls(cell), arrow(GRAVITY, 9))) }
            @if shows_exits(view) && board.exits().contains(cell) { (edge(cell, falls(cell), exit(11))) }
            @if board.has_chosen_sources() && board.sources().contains(cell) {
                (edge(cell, falls(cell), source(-13)))
            }
        }
        @for pair in board.conveyors().flat_map(|belt| belt.windows(2)) {
            (edge(pair[0], toward(pair[0], pair[1]), arrow(CONVEYOR, 10)))
        }
        @for &(a, b) in board.walls() { (edge(a, toward(a, b), wall(10))) }
        @for (number, &(from, to)) in (0..).zip(board.portals()) {
            @let title = html! { title { "portal from " (from) " to " (to) } };
            (edge(from, falls(from), html! { (title) (portal(number, true, 9)) }))
            (edge(to, rises(to), html! { (title) (portal(number, false, 9)) }))
        }
    }
}

/// A picture and a meaning for each feature that the board has.
pub fn key(view: &View) -> impl Iterator<Item = (Markup, String)> {
    let board = view.board();
    let drops = view.drops().map(|it| it.rule().what().to_string()).collect::<Vec<_>>();
    let has_portals = !board.portals().is_empty();
    let source_name = match &drops[..] {
        [] => "source".into(),
        names => format!("drops: {}", names.join(", ")),
    };
    [
        (has_portals, portal(0, true, 0), "into a portal".into()),
        (has_portals, portal(0, false, 0), "out of the portal of its colour".into()),
        (!board.walls().is_empty(), wall(0), "wall".into()),
        (board.conveyors().next().is_some(), arrow(CONVEYOR, 0), "conveyor".into()),
        (has_odd_gravity(board), arrow(GRAVITY, 0), "gravity".into()),
        (board.has_chosen_sources() || !drops.is_empty(), source(0), source_name),
    ]
    .into_iter()
    .filter_map(|(is_there, picture, name)| is_there.then_some((picture, name)))
}

fn has_odd_gravity(board: &Board) -> bool {
    board.cells().iter().any(|cell| board.gravity(cell) != Gravity::Down)
}

fn shows_exits(view: &View) -> bool {
    let awaits_items = view.goals().iter().any(|goal| goal.kind() == match3_core::GoalKind::Items);
    awaits_items || !view.board().items().is_empty()
}

fn toward(from: Cell, to: Cell) -> (i8, i8) {
    let step = |of: fn(Cell) -> u8| of(to).cmp(&of(from)) as i8;
    (step(Cell::column), step(Cell::row))
}

/// Turns a picture so that its down is this way, and puts it at a cell.
fn edge(cell: Cell, way: (i8, i8), picture: Markup) -> Markup {
    let degrees = match way {
        (..0, _) => 90,
        (1.., _) => -90,
        (0, ..0) => 180,
        (0, 0..) => 0,
    };
    at(cell, html! { g transform={ "rotate(" (degrees) ")" } { (picture) } })
}

fn arrow(colour: &str, y: i32) -> Markup {
    html! { path .arrow d={ "M-3 " (y - 1) "l3 2.5 3-2.5" } stroke=(colour) {} }
}

fn exit(y: i32) -> Markup {
    html! { path d={ "M-4 " (y) "h8l-4 4.5z" } fill="#3ecf8e" {} }
}

fn source(y: i32) -> Markup {
    html! { path d={ "M-7 " (y - 3) "h14l-4 5.5h-6z" } fill=(SOURCE) {} }
}

fn wall(y: i32) -> Markup {
    html! { path .wall d={ "M-9 " (y) "h18" } {} }
}

/// The way in is filled, and the way out is a ring.
fn portal(number: u32, is_way_in: bool, y: i32) -> Markup {
    let colour = format!("hsl({} 95% 68%)", (190 + number * 137) % 360);
    let fill = if is_way_in { &colour } else { "#11131c" };
    html! { ellipse cy=(y) rx="8" ry="2.2" fill=(fill) stroke=(colour) stroke-width="1.4" {} }
}
