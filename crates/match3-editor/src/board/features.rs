//! What a file keeps as lists of cells: portals, walls, conveyors, sources and exits.

use match3_core::{Board, Cell, FileValue, Gravity, LevelError, LevelFile};

use crate::document::Reading;

/// The cells that one item of such a list names.
pub fn cells(item: &str) -> Vec<Cell> {
    item.split_whitespace().filter_map(|word| word.parse().ok()).collect()
}

pub fn item(cells: &[Cell]) -> String {
    cells.iter().map(Cell::to_string).collect::<Vec<_>>().join(" ")
}

/// An empty list is left out.
pub fn set(file: &mut LevelFile, path: &[&str], items: Vec<String>) -> Result<(), LevelError> {
    match items.is_empty() {
        true => file.remove(path),
        false => file.set(path, FileValue::List(items.into_iter().map(FileValue::from).collect())),
    }
}

/// Every cell from one corner to the next, first along the row and then along the column.
pub fn line(from: Cell, to: Cell) -> impl Iterator<Item = Cell> {
    let toward = |at: u8, end: u8| if at < end { at + 1 } else { at - 1 };
    std::iter::successors(Some(from), move |at| match (at.column(), at.row()) {
        (column, row) if column != to.column() => Some(Cell::new(toward(column, to.column()), row)),
        (column, row) if row != to.row() => Some(Cell::new(column, toward(row, to.row()))),
        _ => None,
    })
}

/// A path's ends, and the cells where it turns.
pub fn corners(path: &[Cell]) -> Vec<Cell> {
    let turns =
        path.windows(3).filter(|it| it[0].column() != it[2].column() && it[0].row() != it[2].row());
    path.first().into_iter().chain(turns.map(|it| &it[1])).chain(path.last()).copied().collect()
}

pub fn column_name(column: u8) -> String {
    char::from(b'a' + column).into()
}

/// An exit at the foot of its column is named by the column, as format version 1 has it.
pub fn exit_name(board: &Board, cell: Cell) -> String {
    let is_below = |other: Cell| other.column() == cell.column() && other.row() > cell.row();
    let is_foot = board.gravity(cell) == Gravity::Down && !board.cells().iter().any(is_below);
    if is_foot { column_name(cell.column()) } else { cell.to_string() }
}

/// Resizes the board, and drops whatever names a cell or a column that is cut off.
pub fn resize(
    file: &mut LevelFile,
    was: &Reading,
    (width, height): (u8, u8),
) -> Result<(), LevelError> {
    file.resize(width, height)?;
    let lost_columns: Vec<String> = (width..Board::MAX_SIDE).map(column_name).collect();
    let is_cut = |item: &String| {
        lost_columns.contains(&item.to_lowercase())
            || cells(item).iter().any(|cell| cell.column() >= width || cell.row() >= height)
    };
    let rules = was.keys(&["drops"]);
    let lists = ["portals", "walls", "conveyors", "sources", "exits"].map(|key| vec![key]);
    for path in lists.into_iter().chain(rules.iter().map(|rule| vec!["drops", rule, "sources"])) {
        let (cut, kept): (Vec<_>, _) = was.list(&path).into_iter().partition(is_cut);
        if !cut.is_empty() {
            set(file, &path, kept)?;
        }
    }
    let scripts = was.keys(&["refill"]);
    scripts.iter().filter(|it| is_cut(it)).try_for_each(|column| file.remove(&["refill", column]))
}
