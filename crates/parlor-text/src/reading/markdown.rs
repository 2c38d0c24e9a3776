//! Markdown's tables.

use alloc::string::String;

use super::sheet::{Header, Sheet};
use super::without_emphasis;
use crate::{Table, TableError};

/// The rows of the text's tables, if that is most of what it has. The first header counts for all.
pub(super) fn table(text: &str) -> Result<Option<Sheet>, TableError> {
    let rows = || (1..).zip(text.lines()).filter(|(_, line)| line.contains('|'));
    let filled = || text.lines().filter(|line| !line.trim().is_empty() && !line.starts_with('#'));
    if !rows().nth(1).is_some_and(|(_, line)| is_rule(line))
        || 2 * rows().count() < filled().count()
    {
        return Ok(None);
    }
    let mut sheet = Sheet::new(Header::FirstRow);
    let below = rows().skip(1).map(|(_, line)| line).chain([""]);
    for (index, ((line, row), below)) in rows().zip(below).enumerate() {
        if !is_rule(row) && (index == 0 || !is_rule(below)) {
            let row = row.trim().replace("\\|", "\0");
            let cells = row.strip_prefix('|').unwrap_or(&row).split('|');
            let cell = |text: &str| -> String { without_emphasis(text.trim()).replace('\0', "|") };
            sheet.push(line, cells.take(Table::MAX_COLUMNS + 1).map(cell).collect())?;
        }
    }
    Ok(Some(sheet))
}

fn is_rule(line: &str) -> bool {
    line.contains('-') && line.chars().all(|c| "|-:+ \t".contains(c))
}
