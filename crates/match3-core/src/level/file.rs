//! Level files. `docs/match3-levels.md` describes the format.

#[cfg(feature = "edit")]
mod canvas;
mod definitions;
#[cfg(feature = "edit")]
mod edit;
mod goals;
mod keys;
mod lines;
#[cfg(feature = "edit")]
mod orphans;
#[cfg(feature = "edit")]
mod paint;
mod reader;
#[cfg(feature = "edit")]
mod splice;
mod tree;
mod values;
mod write;

use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec::Vec;

use toml::de::DeTable;

use self::reader::{Reader, Table};
use crate::{Level, LevelError, LevelFault};

#[cfg(feature = "edit")]
pub use self::{
    edit::LevelFile,
    paint::{Paint, Sketch},
    tree::FileValue,
};

impl Level {
    /// The size of the largest level file, in bytes.
    pub const MAX_FILE_BYTES: usize = 256 << 10;

    /// Reads a level file, in any encoding and with any line ends that a text editor saves.
    ///
    /// ```
    /// let level = match3_core::Level::from_toml(r#"
    ///     version = 2
    ///     moves = 15
    ///     board = """
    ///     ......
    ///     ..LL..
    ///     ......
    ///     #.MM.#
    ///     """
    ///     goals = { moss = "all", collect = { A = 20 } }
    /// "#)?;
    /// assert_eq!(level.moves(), 15);
    /// # Ok::<(), match3_core::LevelError>(())
    /// ```
    ///
    /// # Errors
    /// The first mistake, with its line. [`LevelError::all`] has the others too.
    pub fn from_toml(file: impl AsRef<[u8]>) -> Result<Self, LevelError> {
        let text = decode(file.as_ref())?;
        let (root, syntax_errors) = DeTable::parse_recoverable(&text);
        let mut reader = Reader::new(&text, &syntax_errors);
        let level = reader.level(&Table::new(root.get_ref()));
        match (LevelError::of(reader.into_errors()), level) {
            (None, Some(level)) => Ok(level),
            (error, _) => Err(error.unwrap_or_else(|| refusal("this is no level file"))),
        }
    }
}

fn refusal(message: impl ToString) -> LevelError {
    LevelError::new(LevelFault::File { message: message.to_string() }, None)
}

fn decode(file: &[u8]) -> Result<String, LevelError> {
    if file.len() > Level::MAX_FILE_BYTES {
        let most = Level::MAX_FILE_BYTES >> 10;
        return Err(refusal(format!("a level file is at most {most} KiB")));
    }
    parlor_text::decode(file).map_err(refusal)
}

/// Where each goal, script and drop rule was given, in the order that the builder has them.
#[derive(Default)]
struct Places<'a> {
    goals: Vec<usize>,
    refills: Vec<usize>,
    drops: Vec<Table<'a>>,
}
