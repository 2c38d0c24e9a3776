use core::fmt;
use core::str::FromStr;

/// The name of an element, of a special or of a family of specials.
///
/// It is a letter and then up to 19 letters, digits and underscores, kept in lower case.
///
/// ```
/// let name: match3_core::Name = "Moss".parse()?;
/// assert_eq!(name, "moss");
/// # Ok::<(), match3_core::ParseNameError>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Name([u8; Name::MAX_CHARS]);

/// Text that is not a [`Name`].
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("a name is a letter from a to z and then up to 19 letters, digits and underscores")]
#[non_exhaustive]
pub struct ParseNameError;

impl Name {
    /// The most characters in a name.
    pub const MAX_CHARS: usize = 20;

    /// Any special, in a pair or a goal.
    pub const ANY: Self = Self::known("any");
    /// A plain gem, in a pair.
    pub const GEM: Self = Self::known("gem");
    /// An item, in a drop rule or a reaction.
    pub const ITEM: Self = Self::known("item");
    /// A crate, as an element.
    pub const CRATE: Self = Self::known("crate");
    /// Jelly, as an element.
    pub const JELLY: Self = Self::known("jelly");
    /// A lock, as an element.
    pub const LOCK: Self = Self::known("lock");
    pub(crate) const ROW: Self = Self::known("row");
    pub(crate) const COLUMN: Self = Self::known("column");
    pub(crate) const BOMB: Self = Self::known("bomb");
    pub(crate) const COLOUR_BOMB: Self = Self::known("colour_bomb");

    /// A name that this crate spells out.
    pub(crate) const fn known(text: &str) -> Self {
        let mut bytes = [0; Self::MAX_CHARS];
        bytes.split_at_mut(text.len()).0.copy_from_slice(text.as_bytes());
        Self(bytes)
    }

    /// `==`, for constants.
    pub(crate) const fn is(&self, other: &Self) -> bool {
        let mut place = 0;
        while place < Self::MAX_CHARS && self.0[place] == other.0[place] {
            place += 1;
        }
        place == Self::MAX_CHARS
    }

    /// The name as text.
    pub fn as_str(&self) -> &str {
        let letters = self.0.split(|&byte| byte == 0).next().unwrap_or_default();
        core::str::from_utf8(letters).unwrap_or_default()
    }

    /// Whether it already means something in a level file.
    pub(crate) fn is_reserved(&self) -> bool {
        let words = "a b c d e f g h any gem item items crate crates jelly lock score collect \
                     made fired pairs";
        words.split(' ').any(|word| self == word)
    }
}

impl FromStr for Name {
    type Err = ParseNameError;

    fn from_str(text: &str) -> Result<Self, ParseNameError> {
        let fits = text.len() <= Self::MAX_CHARS
            && text.starts_with(|first: char| first.is_ascii_alphabetic())
            && text.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'_');
        let Self(bytes) = fits.then(|| Self::known(text)).ok_or(ParseNameError)?;
        Ok(Self(bytes.map(|byte| byte.to_ascii_lowercase())))
    }
}

impl PartialEq<str> for Name {
    fn eq(&self, text: &str) -> bool {
        self.as_str() == text
    }
}

impl PartialEq<&str> for Name {
    fn eq(&self, text: &&str) -> bool {
        self == *text
    }
}

impl fmt::Display for Name {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.as_str())
    }
}

impl fmt::Debug for Name {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
