/// What stands on the page for each cipher letter.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
#[non_exhaustive]
pub enum Notation {
    /// The letter itself.
    #[default]
    Letters,
    /// Its place in the alphabet, from 1.
    Numbers,
    /// A symbol such as `★`.
    Symbols,
}
