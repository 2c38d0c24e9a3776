//! The panel of a puzzle's boosters.

use eframe::egui::vec2;
use match3_core::{Action, Booster, Boosters, Cell};
use match3_ui::Icon;

use super::Command;
use super::buttons::badge;
use crate::ui::{Button, Stage, Tone, Type, band, columns, theme};
use crate::words::fill;

/// A booster that is taken up, and then aimed at the board.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Tool {
    Hammer,
    FreeSwap,
    Row,
    Column,
}

impl Tool {
    pub fn icon(self) -> Icon {
        match self {
            Self::Hammer => Icon::Hammer,
            Self::FreeSwap => Icon::Exchange,
            Self::Row => Icon::Row,
            Self::Column => Icon::Column,
        }
    }

    /// What a click on a cell does with it. A free swap takes two cells.
    pub fn at(self, cell: Cell) -> Option<Booster> {
        match self {
            Self::Hammer => Some(Booster::Remove(cell)),
            Self::Row => Some(Booster::Row(cell)),
            Self::Column => Some(Booster::Column(cell)),
            Self::FreeSwap => None,
        }
    }

    /// Whether it would hit a cell if it were used at `aim`.
    pub fn reaches(self, aim: Cell, cell: Cell) -> bool {
        match self {
            Self::Hammer | Self::FreeSwap => cell == aim,
            Self::Row => cell.row() == aim.row(),
            Self::Column => cell.column() == aim.column(),
        }
    }
}

/// Shows each row of three of which the player `had` any, so that no button moves when another's
/// last is spent.
pub fn show(
    stage: &Stage,
    [had, left]: [Boosters; 2],
    can_move: bool,
    held: Option<Tool>,
) -> Option<Command> {
    let words = stage.words;
    let extra_moves = fill(words.extra_moves, Boosters::MOVES_ADDED);
    let tool = |name, tool: Tool, count: fn(&Boosters) -> u8| {
        (name, tool.icon(), count, Command::Toggle(tool))
    };
    let boost = |name, icon, count: fn(&Boosters) -> u8, it| {
        (name, icon, count, Command::Act(Action::Boost(it)))
    };
    let rows = [
        [
            tool(words.remove_a_gem, Tool::Hammer, Boosters::removes),
            boost(words.shuffle, Icon::Shuffle, Boosters::shuffles, Booster::Shuffle),
            boost(&extra_moves, Icon::Plus, Boosters::extra_moves, Booster::ExtraMoves),
        ],
        [
            tool(words.free_swap, Tool::FreeSwap, Boosters::free_swaps),
            tool(words.clear_a_row, Tool::Row, Boosters::rows),
            tool(words.clear_a_column, Tool::Column, Boosters::columns),
        ],
    ];
    let rows: Vec<_> = rows.into_iter().filter(|row| row.iter().any(|it| it.2(&had) > 0)).collect();
    if rows.is_empty() {
        return None;
    }
    let panel = stage.place(910.0, 534.0, 220.0, 53.0 + 60.0 * rows.len() as f32);
    stage.panel(panel);
    let inside = panel.shrink2(vec2(16.0, 12.0));
    let (mut heading, mut chosen) = (words.boosters, None);
    for (row, top) in rows.into_iter().zip([30.0, 92.0]) {
        for ((name, icon, count, command), place) in
            row.into_iter().zip(columns::<3>(band(inside, top, 56.0), 10.0))
        {
            let is_held = matches!(command, Command::Toggle(tool) if Some(tool) == held);
            let button =
                Button::new(name).icon(icon).tone(if is_held { Tone::Gold } else { Tone::Violet });
            let count = count(&left);
            if stage.button(place, button.enabled(can_move && count > 0)) {
                chosen = Some(command);
            }
            if count > 0 {
                badge(
                    stage,
                    place.right_top() + vec2(-5.0, 5.0),
                    &count.to_string(),
                    22.0,
                    theme::GREEN[1],
                );
            }
            if stage.ui.rect_contains_pointer(place) {
                heading = name;
            }
        }
    }
    stage.caption(band(inside, 0.0, 22.0), heading, Type::new(16.0).soft());
    chosen
}
