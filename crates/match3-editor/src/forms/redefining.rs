//! Changes to a definition that the board, the goals and the drops must follow.

use match3_core::{
    Board, Cell, Colour, Element, LevelError, LevelFile, Name, Paint, Piece, Placed,
};

use crate::document::Reading;

/// No preset and no special that ships has one of these.
const SYMBOLS: &str = "QJZ=<{}?ΓΔΘΛΞΠΣΦΨΩαβγδεζηθλμξπ";

fn symbols(board: &Board) -> impl Iterator<Item = (Name, Option<char>)> {
    let specials = board.specials().kinds().iter().map(|it| (it.name(), it.symbol()));
    board.elements().iter().map(|it| (it.name(), it.symbol())).chain(specials)
}

pub fn symbol_of(board: &Board, name: &str) -> Option<char> {
    symbols(board).find(|it| Ok(it.0) == name.parse())?.1
}

pub fn free_symbols(board: &Board) -> impl Iterator<Item = char> {
    SYMBOLS.chars().filter(|&symbol| symbols(board).all(|it| it.1 != Some(symbol)))
}

/// Takes everything of this name off the board. Returns what would put it back.
fn lift(file: &mut LevelFile, board: &Board, name: &str) -> Result<Vec<(Cell, Paint)>, LevelError> {
    let Ok(name) = name.parse::<Name>() else { return Ok(Vec::new()) };
    let random = file.sketch().map(|sketch| sketch.random_cells());
    let found: Vec<(Cell, Paint)> = (board.tiles())
        .filter_map(|(cell, tile)| {
            let is_random = random.is_some_and(|random| random.contains(cell));
            let special = tile.piece().filter(|piece| piece.special() == Some(name));
            let element = tile.elements().find(|it| it.name() == name && it.part() == (0, 0));
            let piece = special.map(if is_random { Paint::Random } else { Paint::Piece });
            Some((cell, piece.or(element.map(Paint::Element))?))
        })
        .collect();
    let eraser = board
        .element(name)
        .map_or(Paint::Random(Piece::Gem(Colour::A)), |it| Paint::Lift(it.lies()));
    if !found.is_empty() {
        file.paint(found.iter().map(|it| it.0), eraser)?;
    }
    Ok(found)
}

/// Makes a change to how something is drawn, and draws it again where it was.
pub fn redrawn(
    file: &mut LevelFile,
    board: &Board,
    name: &str,
    change: impl FnOnce(&mut LevelFile) -> Result<(), LevelError>,
) -> Result<(), LevelError> {
    let lifted = lift(file, board, name)?;
    change(file)?;
    lifted.into_iter().try_for_each(|(cell, paint)| file.paint([cell], paint))
}

fn drops_of(reading: &Reading, name: &str) -> Vec<String> {
    let drops_it =
        |nth: &String| reading.words(&["drops", nth, "what"]).is_some_and(|it| it == name);
    reading.keys(&["drops"]).into_iter().filter(drops_it).collect()
}

fn goals_for(name: &str) -> [Vec<&str>; 3] {
    [vec!["goals", name], vec!["goals", "made", name], vec!["goals", "fired", name]]
}

pub fn rename(
    file: &mut LevelFile,
    reading: &Reading,
    (group, old): (&str, &str),
    new: &str,
    board: &Board,
) -> Result<(), LevelError> {
    // A symbol that the file does not give follows from the name.
    if let Some(symbol) = symbol_of(board, old) {
        file.set(&[group, old, "symbol"], symbol.to_string())?;
    }
    file.rename(&[group, old], new)?;
    goals_for(old).iter().try_for_each(|path| file.rename(path, new))?;
    drops_of(reading, old).iter().try_for_each(|nth| file.set(&["drops", nth, "what"], new))
}

/// What was a changed preset is the preset again. Anything else leaves the level.
pub fn delete(
    file: &mut LevelFile,
    reading: &Reading,
    (group, name): (&str, &str),
    board: &Board,
) -> Result<(), LevelError> {
    let lifted = lift(file, board, name)?;
    file.remove(&[group, name])?;
    let is_in_set =
        |name| file.sketch().is_some_and(|it| it.board().specials().kind(name).is_some());
    if Element::preset(name).is_some() || name.parse().is_ok_and(is_in_set) {
        let plain = |paint| match paint {
            Paint::Element(placed) => Paint::Element(Placed::new(placed.name())),
            paint => paint,
        };
        return lifted.into_iter().try_for_each(|(cell, paint)| file.paint([cell], plain(paint)));
    }
    goals_for(name).iter().try_for_each(|path| file.remove(path))?;
    drops_of(reading, name).iter().rev().try_for_each(|nth| file.remove(&["drops", nth]))
}
