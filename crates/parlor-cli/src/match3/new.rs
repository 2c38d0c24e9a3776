//! `parlor match3 new`.

use std::io::Write;

use anyhow::{Context, Result};
use match3_core::Level;

use crate::output::Output;

#[derive(Debug, clap::Args)]
pub struct Args {
    /// The number of a built-in level [default: a small level with comments that explain it]
    #[arg(value_name = "N")]
    number: Option<u32>,
}

impl Args {
    pub fn run(self, output: &mut Output) -> Result<()> {
        let file = match self.number {
            None => include_str!("new.toml"),
            Some(number) => Level::shipped_file(number).with_context(|| {
                format!(
                    "there is no built-in level {number}: they are 1 to {}",
                    Level::shipped_count()
                )
            })?,
        };
        Ok(output.write_all(file.as_bytes())?)
    }
}
