//! What an element does by itself, and the words for it.

use alloc::format;
use alloc::string::{String, ToString};
use core::fmt;

use super::words::{self, Value, first_word, number};
use crate::{Name, Strike};

/// What an [`Element`](crate::Element) does after each move.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum AfterMove {
    /// If none of its kind was hit, one more appears beside one of them.
    Spreads,
    /// It makes this beside it: after each move, or as often as its counter says.
    Makes(Name),
    /// Its counter goes down by one. At zero the game is lost.
    CountsDown,
}

/// What an [`Element`](crate::Element) does when it is hit, or gone.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Reaction {
    /// It fires, as a special does.
    Fires(Strike),
    /// It puts so many of something, up to 16, in the nearest cells that can take it.
    /// Make it with [`releases`](Self::releases).
    #[non_exhaustive]
    Releases {
        /// How many.
        count: u8,
        /// What it releases.
        name: Name,
    },
    /// Another element takes its place.
    Becomes(Name),
}

impl Reaction {
    /// Makes [`Reaction::Releases`].
    pub const fn releases(count: u8, name: Name) -> Self {
        Self::Releases { count, name }
    }
}

/// At most one [`Reaction`] of each sort.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Default)]
pub(crate) struct Reactions {
    pub fires: Option<Strike>,
    pub releases: Option<(u8, Name)>,
    pub becomes: Option<Name>,
}

impl Value for AfterMove {
    fn expected() -> String {
        "`spreads`, `counts_down`, or `makes` and a name".into()
    }

    fn read(text: &str) -> Option<Self> {
        match first_word(&text.to_ascii_lowercase()) {
            ("spreads", "") => Some(Self::Spreads),
            ("counts_down", "") | ("counts", "down") => Some(Self::CountsDown),
            ("makes", name) => Name::read(name).ok().map(Self::Makes),
            _ => None,
        }
    }

    fn write(&self) -> String {
        match self {
            Self::Spreads => "spreads".into(),
            Self::Makes(name) => format!("makes {name}"),
            Self::CountsDown => "counts_down".into(),
        }
    }
}

/// Its words in a level file.
impl fmt::Display for Reaction {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Fires(strike) => write!(f, "fires {strike}"),
            Self::Releases { count, name } => write!(f, "releases {count} {name}"),
            Self::Becomes(name) => write!(f, "becomes {name}"),
        }
    }
}

impl Reactions {
    const MOST_RELEASED: u8 = 16;

    /// Returns whether it had none of that sort.
    pub(super) fn add(&mut self, reaction: Reaction) -> bool {
        match reaction {
            Reaction::Fires(strike) => self.fires.replace(strike).is_none(),
            Reaction::Releases { count, name } => self.releases.replace((count, name)).is_none(),
            Reaction::Becomes(name) => self.becomes.replace(name).is_none(),
        }
    }

    pub(super) fn iter(self) -> impl Iterator<Item = Reaction> {
        let releases = self.releases.map(|(count, name)| Reaction::releases(count, name));
        [self.fires.map(Reaction::Fires), releases, self.becomes.map(Reaction::Becomes)]
            .into_iter()
            .flatten()
    }

    fn read_one(text: &str) -> Option<Reaction> {
        match first_word(&text.to_ascii_lowercase()) {
            ("fires", strike) => Strike::read(strike).map(Reaction::Fires),
            ("becomes", name) => name.parse().ok().map(Reaction::Becomes),
            ("releases", what) => {
                let (count, name) = match first_word(what) {
                    (name, "") => (1, name),
                    (count, name) => (number(count, 1..=Self::MOST_RELEASED)?, name),
                };
                Some(Reaction::releases(count, name.parse().ok()?))
            }
            _ => None,
        }
    }
}

impl Value for Reactions {
    fn expected() -> String {
        "a list with at most one each of `fires` and a blast, `releases` and a number up to 16 and \
         a name, and `becomes` and a name"
            .into()
    }

    fn read(text: &str) -> Option<Self> {
        let mut reactions = Self::default();
        words::items(text)
            .all(|item| Self::read_one(item).is_some_and(|reaction| reactions.add(reaction)))
            .then_some(reactions)
    }

    fn write(&self) -> String {
        words::list(self.iter().map(|reaction| reaction.to_string()))
    }
}
