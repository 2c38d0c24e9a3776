use core::fmt;

/// How a [`Key`](crate::Key) is built. It prints as setters name it: `Caesar`, `K2`.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
#[non_exhaustive]
pub enum KeyKind {
    /// With no structure, as by [`Key::random`](crate::Key::random).
    #[default]
    Random,
    /// By [`Key::caesar`](crate::Key::caesar).
    Caesar,
    /// By [`Key::atbash`](crate::Key::atbash).
    Atbash,
    /// By [`Key::affine`](crate::Key::affine).
    Affine,
    /// By [`Key::k1`](crate::Key::k1).
    K1,
    /// By [`Key::k2`](crate::Key::k2).
    K2,
    /// By [`Key::k3`](crate::Key::k3).
    K3,
    /// By [`Key::k4`](crate::Key::k4).
    K4,
}

impl KeyKind {
    /// How many keywords a key of this kind is built from.
    pub(crate) fn keywords(self) -> usize {
        match self {
            Self::Random | Self::Caesar | Self::Atbash | Self::Affine => 0,
            Self::K1 | Self::K2 | Self::K3 => 1,
            Self::K4 => 2,
        }
    }

    /// Whether two letters give the whole key, so that no second reading can fit it.
    #[cfg(any(feature = "csv", feature = "sheets"))]
    pub(crate) fn is_arithmetic(self) -> bool {
        matches!(self, Self::Caesar | Self::Atbash | Self::Affine)
    }

    /// How much of a puzzle is left to do once its kind of key is told. This is a judgement.
    #[cfg(feature = "sheets")]
    pub(crate) fn percent_of_the_work(self) -> u32 {
        match self {
            Self::Atbash => 20,
            Self::Caesar => 30,
            Self::Affine => 60,
            Self::Random | Self::K1 | Self::K2 | Self::K3 | Self::K4 => 100,
        }
    }
}

impl fmt::Display for KeyKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Random => "random",
            Self::Caesar => "Caesar",
            Self::Atbash => "Atbash",
            Self::Affine => "affine",
            Self::K1 => "K1",
            Self::K2 => "K2",
            Self::K3 => "K3",
            Self::K4 => "K4",
        })
    }
}
