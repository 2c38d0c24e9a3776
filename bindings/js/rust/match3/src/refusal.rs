use match3_core::ActionError;
use parlor_js_match3_shared::Cell;
use parlor_js_shared::Fault;

/// A refused action or effect as an error with its code, and with its cell if it has one.
pub fn refusal(error: ActionError) -> Fault {
    use ActionError as E;
    let (code, cell) = match error {
        E::GameOver => ("gameOver", None),
        E::Paused => ("paused", None),
        E::OffBoard { cell, .. } => ("offBoard", Some(cell)),
        E::NotAdjacent { .. } => ("notAdjacent", None),
        E::NoRun { .. } => ("noRun", None),
        E::Locked { cell, .. } | E::Crate { cell, .. } | E::Fixed { cell, .. } => {
            ("immovable", Some(cell))
        }
        E::Empty { cell, .. } => ("emptyCell", Some(cell)),
        E::Wall { .. } => ("wall", None),
        E::NoTap { cell, .. } => ("noTap", Some(cell)),
        E::Item { cell, .. } | E::Unhurt { cell, .. } => ("unbreakable", Some(cell)),
        E::HintWouldEndGame => ("hintWouldEndGame", None),
        E::NoBooster => ("noBooster", None),
        E::NoMoveLimit => ("noMoveLimit", None),
        E::NoClock => ("noClock", None),
        E::NoShuffle => ("noShuffle", None),
        E::NoEffects => ("noEffects", None),
        E::Undefined { .. } => ("unknownName", None),
        E::CannotPlace { cell, .. } => ("cannotPlace", Some(cell)),
        E::NoSuchElement { cell, .. } => ("noSuchElement", Some(cell)),
        _ => ("other", None),
    };
    Fault::new(code, error).with("cell", cell.map(Cell::from))
}
