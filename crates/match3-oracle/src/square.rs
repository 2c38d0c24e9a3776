//! What one cell holds.

use match3_core::{Colour, Motion, Name, Piece, Place};

/// One element on the board. Crates, jelly and locks are elements like any other.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Obstacle {
    /// The name of its definition.
    pub name: Name,
    /// How its definition says that it moves.
    pub motion: Motion,
    /// The layers that it has left, unless they never run out.
    pub layers: Option<u8>,
    /// Its colour.
    pub colour: Option<Colour>,
    /// Its counter.
    pub counter: Option<u8>,
    /// How many columns and rows this cell is from its top left one.
    pub part: (u8, u8),
}

/// What is in a square.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Content {
    /// It is not part of the board.
    Hole,
    /// It waits for a gem.
    Empty,
    /// An element, fixed or falling.
    Element(Obstacle),
    /// A gem or an item.
    Piece(Piece),
    /// A gem that waits for a colour, and its kind if it is special.
    Unpainted(Option<Name>),
}

/// One cell of a [`Grid`](crate::Grid).
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Square {
    /// What is in it.
    pub content: Content,
    /// What lies under that.
    pub under: Option<Obstacle>,
    /// What lies over that.
    pub over: Option<Obstacle>,
    /// Whether items leave here.
    pub exit: bool,
}

impl Square {
    /// A square with this in it, and nothing else.
    pub const fn of(content: Content) -> Self {
        Self { content, under: None, over: None, exit: false }
    }

    /// Its gem, its item or its element that falls.
    pub fn piece(&self) -> Option<Piece> {
        match self.content {
            Content::Piece(piece) => Some(piece),
            Content::Element(it) if it.motion == Motion::Falls => Some(Piece::Element(it.name)),
            _ => None,
        }
    }

    /// Its gem, special or not.
    pub fn gem(&self) -> Option<Piece> {
        match self.content {
            Content::Piece(piece) if piece != Piece::Item => Some(piece),
            _ => None,
        }
    }

    /// The colour of its gem, covered or not.
    pub fn colour(&self) -> Option<Colour> {
        if let Content::Piece(piece) = &self.content { piece.colour() } else { None }
    }

    /// The name of its special's kind.
    pub fn special(&self) -> Option<Name> {
        self.gem()?.special()
    }

    /// Whether it holds something that can swap and fall.
    pub fn is_loose(&self) -> bool {
        (self.piece().is_some() || matches!(self.content, Content::Unpainted(_)))
            && self.over.is_none_or(|cover| cover.motion == Motion::Rides)
    }

    /// What lies over it, unless that is a lock.
    pub fn cover(&self) -> Option<Obstacle> {
        self.over.filter(|over| over.name != "lock")
    }

    /// Whether it holds a plain gem, covered or not.
    pub fn has_plain_gem(&self) -> bool {
        matches!(self.content, Content::Piece(Piece::Gem(_)))
    }

    /// Whether it holds a plain gem with nothing over it.
    pub fn has_free_gem(&self) -> bool {
        self.has_plain_gem() && self.over.is_none()
    }

    /// Whether it holds a crate or another fixed element.
    pub fn is_blocked(&self) -> bool {
        matches!(self.content, Content::Element(it) if it.motion == Motion::Fixed)
    }

    /// The element in one place.
    pub fn element(&self, place: Place) -> Option<Obstacle> {
        match (place, self.content) {
            (Place::Under, _) => self.under,
            (Place::Over, _) => self.over,
            (_, Content::Element(it)) => Some(it),
            _ => None,
        }
    }

    /// Changes what lies in one place, and nothing else.
    pub fn set_element(&mut self, place: Place, element: Option<Obstacle>) {
        match place {
            Place::Under => self.under = element,
            Place::Over => self.over = element,
            _ => self.content = element.map_or(Content::Empty, Content::Element),
        }
    }

    /// The elements under, in and over it.
    pub fn elements(&self) -> impl Iterator<Item = Obstacle> + use<> {
        [self.under, self.element(Place::In), self.over].into_iter().flatten()
    }
}
