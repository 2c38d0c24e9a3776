//! A puzzle's boosters: a panel or, upright, a row.

use eframe::egui::{Rect, vec2};
use match3_core::{Action, Booster, Boosters, Cell};
use match3_ui::Icon;

use super::Command;
use super::buttons::badge;
use crate::ui::{Button, Stage, Tone, Type, band, cells, theme};
use crate::words::{Words, fill};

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

/// A booster's name, its icon, how many of it there are, and what its button does.
type Entry = (String, Icon, fn(&Boosters) -> u8, Command);

/// Each row of three of which the player `had` any, so that no button moves when another's last is
/// spent.
fn rows(words: &Words, had: Boosters) -> Vec<[Entry; 3]> {
    let tool = |name: &str, tool: Tool, count: fn(&Boosters) -> u8| {
        (name.to_owned(), tool.icon(), count, Command::Toggle(tool))
    };
    let boost = |name: &str, icon, count: fn(&Boosters) -> u8, it| {
        (name.to_owned(), icon, count, Command::Act(Action::Boost(it)))
    };
    let extra_moves = fill(words.extra_moves, Boosters::MOVES_ADDED);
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
    rows.into_iter().filter(|row| row.iter().any(|it| it.2(&had) > 0)).collect()
}

pub fn row_count(stage: &Stage, had: Boosters) -> usize {
    rows(stage.words, had).len()
}

pub fn show(
    stage: &Stage,
    room: Rect,
    [had, left]: [Boosters; 2],
    can_move: bool,
    held: Option<Tool>,
) -> Option<Command> {
    let rows = rows(stage.words, had);
    if rows.is_empty() {
        return None;
    }
    let inside = room.shrink2(vec2(16.0, 12.0));
    let places = if stage.is_portrait() {
        // Three have room for their names. Six are named when they are touched.
        cells(room, [3 * rows.len(), 1], 6.0)
    } else {
        stage.panel(room);
        cells(band(inside, 30.0, 64.0 * rows.len() as f32 - 8.0), [3, rows.len()], 8.0)
    };
    let (mut named, mut chosen) = (None, None);
    for ((name, icon, count, command), place) in rows.into_iter().flatten().zip(places) {
        let is_held = matches!(command, Command::Toggle(tool) if Some(tool) == held);
        let button =
            Button::new(&name).icon(icon).tone(if is_held { Tone::Gold } else { Tone::Violet });
        let count = count(&left);
        if stage.button(place, button.enabled(can_move && count > 0)) {
            chosen = Some(command);
        }
        if count > 0 {
            let centre = place.right_top() + stage.either(vec2(-5.0, 5.0), vec2(-7.0, 2.0));
            badge(stage, centre, &count.to_string(), 22.0, theme::GREEN[1]);
        }
        if stage.points_at(place) {
            named = Some((name, place));
        }
    }
    if !stage.is_portrait() {
        let heading = named.as_ref().map_or(stage.words.boosters, |(name, _)| name);
        stage.caption(band(inside, 0.0, 22.0), heading, Type::new(16.0).soft());
    } else if let Some((name, place)) = named.filter(|(_, place)| place.aspect_ratio() < 2.0) {
        stage.tip(place.center_top() - vec2(0.0, 22.0), &name);
    }
    chosen
}
