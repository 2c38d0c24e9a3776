//! `parlor credits`.

use std::collections::BTreeSet;

use anyhow::Result;

use crate::output::Output;

const OPENING: &str = "Parlor is licensed under MIT or Apache-2.0, at your option.
Its word lists and language models are derived, with changes, from the sources below.
Their notices must go with every copy of this program.";

pub fn print(output: &mut Output) -> Result<()> {
    output.line(OPENING)?;
    let notices = [hangman_core::notices(), cryptoquote_core::notices()].concat();
    for (source, notice) in BTreeSet::from_iter(notices) {
        output.line(format_args!("\n== {source}\n\n{}", notice.trim_end()))?;
    }
    Ok(())
}
