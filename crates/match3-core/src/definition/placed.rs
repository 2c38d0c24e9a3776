use crate::{Colour, Name};

/// One element on a board, with what it carries.
///
/// To put one there, start from [`new`](Self::new): what is not given comes from its definition.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Placed {
    pub(crate) name: Name,
    pub(crate) layers: Option<u8>,
    pub(crate) colour: Option<Colour>,
    pub(crate) counter: Option<u8>,
    #[cfg_attr(feature = "serde", serde(default))]
    pub(crate) part: (u8, u8),
}

impl Placed {
    /// The element of this name, which may also be `crate`, `jelly` or `lock`.
    pub const fn new(name: Name) -> Self {
        Self { name, layers: None, colour: None, counter: None, part: (0, 0) }
    }

    /// With so many layers.
    pub const fn with_layers(self, layers: u8) -> Self {
        Self { layers: Some(layers), ..self }
    }

    /// With this colour.
    pub const fn with_colour(self, colour: Colour) -> Self {
        Self { colour: Some(colour), ..self }
    }

    /// With its counter at this.
    pub const fn with_counter(self, counter: u8) -> Self {
        Self { counter: Some(counter), ..self }
    }

    /// The name of its [definition](crate::Board::element).
    pub const fn name(self) -> Name {
        self.name
    }

    /// The layers that it has left, unless they never run out.
    pub const fn layers(self) -> Option<u8> {
        self.layers
    }

    /// Its colour, if it has one.
    pub const fn colour(self) -> Option<Colour> {
        self.colour
    }

    /// Its counter, if it has one.
    pub const fn counter(self) -> Option<u8> {
        self.counter
    }

    /// How many columns and rows this cell is from the element's top left one.
    pub const fn part(self) -> (u8, u8) {
        self.part
    }
}
