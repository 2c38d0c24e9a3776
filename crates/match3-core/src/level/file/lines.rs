//! Finding the line of a file that a level's fault is on.

use alloc::format;
use alloc::vec::Vec;

use super::Places;
use super::reader::{Reader, Table};
use crate::board::text::{clauses, comments, rows};
use crate::level::check::Flaw;
use crate::level::error::Part;
use crate::{DefinitionError, LevelFault, Name, ParseBoardError};

impl<'a> Reader<'a> {
    pub(super) fn place_flaws(&mut self, root: &Table<'a>, places: &Places<'a>, flaws: Vec<Flaw>) {
        let is_comment =
            |flaw: &Flaw| matches!(flaw.1, LevelFault::Board(ParseBoardError::Comment { .. }));
        let has_comments = flaws.iter().any(is_comment);
        for (part, fault) in flaws {
            let at = match part {
                Part::Key(key) => root.get(key).map(|entry| entry.at),
                Part::Goal(nth) => places.goals.get(nth).copied(),
                Part::Refill(nth) => places.refills.get(nth).copied(),
                Part::Drop(nth, key) => {
                    places.drops.get(nth).and_then(|rule| rule.get(key)).map(|it| it.at)
                }
                Part::Board | Part::Jelly(_) => place_outside_drawing(root, &fault),
            };
            let line = match (at, part) {
                (Some(at), _) => self.line(at),
                (None, Part::Jelly(row)) => self.line_of_row(root, "jelly", row, false),
                (None, _) => self.line_in_board(root, &fault, has_comments),
            };
            self.fault_on(line, fault);
        }
    }

    fn line_in_board(&self, root: &Table<'a>, fault: &LevelFault, has_comments: bool) -> usize {
        let row = match *fault {
            LevelFault::Board(ParseBoardError::Comment { line, .. }) => {
                let (first, written) = self.drawing(root, "board");
                // A line break right after the opening quotes is no part of the text.
                return first + usize::from(written.starts_with('\n')) + line;
            }
            LevelFault::Board(
                ParseBoardError::Width { row, .. } | ParseBoardError::Ragged { row, .. },
            ) => Some(row),
            _ => fault.cell().map(|cell| cell.row()),
        };
        self.line_of_row(root, "board", row, has_comments)
    }

    /// The line that a drawing begins on, and the drawing as it is written.
    fn drawing(&self, root: &Table<'a>, key: &str) -> (usize, &'a str) {
        let span = root.get(key).map_or(0..0, |entry| entry.value.span());
        (self.line(span.start), self.text.get(span).unwrap_or_default().trim_matches(['"', '\'']))
    }

    fn line_of_row(
        &self,
        root: &Table<'a>,
        key: &str,
        row: Option<u8>,
        has_comments: bool,
    ) -> usize {
        let (first, written) = self.drawing(root, key);
        let written = if has_comments { comments::without(written) } else { written.into() };
        let mut lines =
            written.split('\n').enumerate().flat_map(|(line, text)| rows(text).map(move |_| line));
        first + row.and_then(|row| lines.nth(row.into())).unwrap_or(0)
    }
}

/// Where a fault of the board is written, if that is under another key.
fn place_outside_drawing(root: &Table<'_>, fault: &LevelFault) -> Option<usize> {
    match fault {
        LevelFault::Board(ParseBoardError::Feature { feature, cell, .. }) => {
            let entry = root.get(feature)?;
            let names_it =
                |text: &str| clauses::cells(text).is_ok_and(|cells| cells.contains(cell));
            let items = entry.value.get_ref().as_array().into_iter().flatten();
            let last = items.rev().find(|item| item.get_ref().as_str().is_some_and(names_it));
            Some(last.map_or(entry.at, |item| item.span().start))
        }
        LevelFault::Board(ParseBoardError::Clause { expected: clauses::GRAVITY, .. }) => {
            Some(root.get("gravity")?.at)
        }
        LevelFault::Definition(error) => place_of_definition(root, error),
        _ => None,
    }
}

fn place_of_definition(root: &Table<'_>, error: &DefinitionError) -> Option<usize> {
    let defining = |name: &Name, key: &str| {
        ["elements", "special"].into_iter().find_map(|group| {
            let group = root.under(group);
            let entry = group.0.iter().rfind(|entry| entry.key.parse() == Ok(*name))?;
            Some(group.under(entry.key).get(key).unwrap_or(*entry).at)
        })
    };
    match error {
        DefinitionError::Conflict { name, key, .. } => defining(name, key),
        DefinitionError::NameTaken { name } => defining(name, ""),
        DefinitionError::Pair { first, second, .. } => {
            Some(root.under("pairs").get(&format!("{first} {second}")).or(root.get("pairs"))?.at)
        }
        DefinitionError::TooMany { what, .. } => {
            let group =
                ["element", "special", "pairs"].into_iter().position(|word| what.contains(word))?;
            Some(root.get(["elements", "special", "pairs"][group])?.at)
        }
        DefinitionError::Name { .. }
        | DefinitionError::Key { .. }
        | DefinitionError::Value { .. } => None,
    }
}
