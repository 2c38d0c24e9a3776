//! Draws the board: coloured shapes on a terminal, and the letters of a level file elsewhere.

use anstyle::Style;
use match3_core::{Board, Cell, GoalKind, Gravity, View};

use crate::glyph::{self, FAINT, Glyph, fancy};

/// The board with its coordinates and a key, and with the `marked` cells picked out.
pub fn draw(view: &View, marked: &[Cell]) -> String {
    let board = view.board();
    let has_items =
        !board.items().is_empty() || view.goals().iter().any(|goal| goal.kind() == GoalKind::Items);
    let exits_below = has_items && board.exits().iter().all(|exit| is_at_foot(board, exit));
    let glyphs = |cell| {
        let mut glyphs = glyph::contents(board, cell);
        glyphs.extend(glyph::features(board, cell));
        let is_exit = has_items && !exits_below && board.exits().contains(cell);
        glyphs.extend(is_exit.then(|| Glyph::faint("v", "exit")));
        glyphs
    };
    let width = board.cells().iter().map(|cell| glyph::width(&glyphs(cell))).fold(2, usize::max);
    let line = |label: &str, square: &dyn Fn(u8) -> String| {
        let squares: String = (0..board.width()).map(square).collect();
        format!("{FAINT}{label:>2}{FAINT:#} {squares}")
    };
    let margin = |text: &str| format!("{FAINT} {text:width$}{FAINT:#}");
    let square = |cell: Cell| {
        if !board.cells().contains(cell) {
            return margin(fancy("", "#"));
        }
        let ground = glyph::ground(board, cell);
        let ground = if marked.contains(&cell) { ground.invert() } else { ground };
        let left = cell.column().checked_sub(1).map(|column| Cell::new(column, cell.row()));
        let is_walled = left.is_some_and(|left| has_wall(board, left, cell));
        paint(if is_walled { wall_down() } else { " " }, &glyphs(cell), width, ground)
    };

    let mut lines = vec![line("", &|column| margin(&char::from(b'a' + column).to_string()))];
    for row in 0..board.height() {
        lines.push(line(&(row + 1).to_string(), &|column| square(Cell::new(column, row))));
        let is_walled =
            |column| has_wall(board, Cell::new(column, row), Cell::new(column, row + 1));
        if (0..board.width()).any(is_walled) {
            let edge = |column| if is_walled(column) { wall_across() } else { " " };
            lines.push(line("", &|column| format!(" {}", edge(column).repeat(width))));
        }
    }
    if exits_below {
        let has_exit = |column| board.exits().iter().any(|exit| exit.column() == column);
        lines.push(line("", &|column| margin(if has_exit(column) { "v" } else { "" })));
    }
    lines.extend(key(board, board.cells().iter().flat_map(glyphs).collect()));
    lines.join("\n")
}

fn wall_down() -> &'static str {
    fancy("┃", ":")
}

fn wall_across() -> &'static str {
    fancy("━", "=")
}

fn has_wall(board: &Board, one: Cell, other: Cell) -> bool {
    board.walls().iter().any(|&wall| wall == (one, other) || wall == (other, one))
}

/// Whether a mark under the board can stand for this cell.
fn is_at_foot(board: &Board, cell: Cell) -> bool {
    let is_below = |other: Cell| other.column() == cell.column() && other.row() > cell.row();
    board.gravity(cell) == Gravity::Down && !board.cells().iter().any(is_below)
}

fn paint(edge: &str, glyphs: &[Glyph], width: usize, ground: Style) -> String {
    let mut text = format!("{ground}{edge}{ground:#}");
    for glyph in glyphs {
        let style = glyph.style.bg_color(ground.get_bg_color()) | ground.get_effects();
        text += &format!("{style}{}{style:#}", glyph.text);
    }
    text + &format!("{ground}{}{ground:#}", " ".repeat(width - glyph::width(glyphs)))
}

/// Names each thing on the board once, in lines that fit a narrow terminal.
fn key(board: &Board, mut glyphs: Vec<Glyph>) -> Vec<String> {
    const WIDTH: usize = 76;
    if !board.walls().is_empty() {
        glyphs.push(Glyph::faint(format!("{} {}", wall_down(), wall_across()), "wall"));
    }
    glyphs.retain(|glyph| !glyph.meaning.is_empty());
    glyphs.sort_by(|a, b| (&a.meaning, &a.text).cmp(&(&b.meaning, &b.text)));
    glyphs.dedup_by(|a, b| a.meaning == b.meaning);
    let mut lines: Vec<String> = Vec::new();
    for Glyph { text, meaning, .. } in glyphs {
        let entry = format!("   {text} {meaning}");
        match lines.last_mut() {
            Some(line) if line.chars().chain(entry.chars()).count() <= WIDTH => *line += &entry,
            _ => lines.push(entry),
        }
    }
    lines.into_iter().map(|line| format!("{FAINT} {line}{FAINT:#}")).collect()
}
