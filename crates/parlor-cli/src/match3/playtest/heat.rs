//! Where lost games were left unfinished, for a terminal and for a page.

use match3_core::{Cell, Diagnosis};
use maud::{Markup, html};

use super::board;
use crate::match3::figures::{grouped, percent};

const SHADES: [char; 4] = ['░', '▒', '▓', '█'];

/// So many games as a share of those that were lost.
pub fn share(diagnosis: &Diagnosis, games: u64) -> f64 {
    games as f64 / diagnosis.losses().max(1) as f64
}

/// Each goal that had work left in a cell, or `countdown`, with its lost games.
pub fn what_was_left(diagnosis: &Diagnosis, cell: Cell) -> Vec<(String, u64)> {
    let kinds = diagnosis.report().goals().iter().map(|goal| goal.kind());
    let goals = kinds.map(|kind| (kind.to_string(), diagnosis.goal_left_at(kind, cell)));
    let countdown = ("countdown".into(), diagnosis.countdowns_at(cell));
    goals.chain([countdown]).filter(|&(_, games)| games > 0).collect()
}

pub fn names(diagnosis: &Diagnosis, cell: Cell) -> String {
    what_was_left(diagnosis, cell).into_iter().map(|(name, _)| name).collect::<Vec<_>>().join(", ")
}

pub fn describe(diagnosis: &Diagnosis, cell: Cell) -> String {
    let (left, alone) = (diagnosis.left_at(cell), diagnosis.left_alone_at(cell));
    format!(
        "Cell {cell} ({}) was unfinished in {} of {} losses ({}), and all that was left in {}",
        names(diagnosis, cell),
        grouped(left),
        grouped(diagnosis.losses()),
        percent(share(diagnosis, left)),
        grouped(alone),
    )
}

/// A cell's per cent of the losses and its share of the worst cell's, unless it has none.
fn heat(diagnosis: &Diagnosis) -> impl Fn(Cell) -> Option<(String, f64)> {
    let most = diagnosis.worst_cells().first().map_or(1, |&cell| diagnosis.left_at(cell));
    // Where no cell is left in a quarter of the losses, none is to blame, and none is darkest.
    let most = most.max(diagnosis.losses() / 4);
    move |cell| {
        let left = Some(diagnosis.left_at(cell)).filter(|&left| left > 0)?;
        let percent = 100.0 * share(diagnosis, left);
        let figure = if percent < 1.0 { "<1".into() } else { format!("{percent:.0}") };
        Some((figure, left as f64 / most as f64))
    }
}

fn letter(column: u8) -> char {
    char::from(b'a' + column)
}

pub fn text(diagnosis: &Diagnosis) -> String {
    let (board, heat) = (diagnosis.report().level().board(), heat(diagnosis));
    let square = |cell| match heat(cell) {
        Some((figure, heat)) => {
            let shade = SHADES[((heat * 4.0).ceil() as usize).clamp(1, 4) - 1];
            format!("{shade}{figure}")
        }
        None if board.tile(cell).is_some() => "·".into(),
        None => String::new(),
    };
    let line = |label: String, square: &dyn Fn(u8) -> String| {
        let squares: String = (0..board.width()).map(|x| format!("{:>5}", square(x))).collect();
        format!("\n{label:>2}{}", squares.trim_end())
    };
    let heading = line(String::new(), &|column| letter(column).into());
    let rows = (0..board.height())
        .map(|row| line((row + 1).to_string(), &|column| square(Cell::new(column, row))));
    format!("left unfinished, in % of the losses{heading}{}", rows.collect::<String>())
}

pub fn picture(diagnosis: &Diagnosis) -> Markup {
    let (board, heat) = (diagnosis.report().level().board(), heat(diagnosis));
    html! {
        svg .board .heat role="img" aria-label="Where lost games were left unfinished"
            viewBox=(board::frame(board)) {
            @for column in 0..board.width() {
                (board::at(Cell::new(column, 0), html! { text .label y="-12" { (letter(column)) } }))
            }
            @for row in 0..board.height() {
                (board::at(Cell::new(0, row), html! { text .label x="-14.5" y="2.5" { (row + 1) } }))
            }
            @for cell in board.cells().iter() {
                (board::at(cell, html! {
                    use .jelly0 href="#cell" {}
                    @if let Some((figure, heat)) = heat(cell) {
                        title { (describe(diagnosis, cell)) }
                        use .hot href="#cell" opacity=(format!("{:.2}", 0.1 + 0.9 * heat)) {}
                        text y="3" { (figure) }
                    }
                }))
            }
        }
    }
}
