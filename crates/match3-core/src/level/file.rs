//! Level files. `docs/match3-levels.md` describes the format.

mod definitions;
mod goals;
mod keys;
mod lines;
mod reader;
mod values;

use alloc::format;
use alloc::string::ToString;
use alloc::vec::Vec;

use toml::de::DeTable;

use self::reader::{Reader, Table};
use crate::{Level, LevelError, LevelFault};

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
        let unreadable = |message| LevelError::new(LevelFault::File { message }, None);
        if file.as_ref().len() > Self::MAX_FILE_BYTES {
            return Err(unreadable(format!(
                "a level file is at most {} KiB",
                Self::MAX_FILE_BYTES >> 10
            )));
        }
        let text = parlor_text::decode(file).map_err(|error| unreadable(error.to_string()))?;
        let (root, syntax_errors) = DeTable::parse_recoverable(&text);
        let mut reader = Reader::new(&text, &syntax_errors);
        let level = reader.level(&Table::new(root.get_ref()));
        match (LevelError::of(reader.into_errors()), level) {
            (None, Some(level)) => Ok(level),
            (error, _) => Err(error.unwrap_or_else(|| unreadable("this is no level file".into()))),
        }
    }
}

/// Where each goal, script and drop rule was given, in the order that the builder has them.
#[derive(Default)]
struct Places<'a> {
    goals: Vec<usize>,
    refills: Vec<usize>,
    drops: Vec<Table<'a>>,
}
