//! The definitions of a board.

use std::collections::BTreeMap;

use match3_core::{
    Colour, Count, Element, Hurt, Name, Piece, Place, Placed, Shape, SpecialKind, SpecialSet,
};

use crate::Obstacle;

/// The elements that every board has, without defining them.
const BASICS: [(&str, Place, Hurt, Count); 3] = [
    ("crate", Place::In, Hurt::Beside, Count::Gone),
    ("jelly", Place::Under, Hurt::Run, Count::Hits),
    ("lock", Place::Over, Hurt::Run, Count::Gone),
];

/// The definitions of a board's elements and specials.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Kit {
    /// In kind order, with crates, jelly and locks.
    elements: BTreeMap<Name, Element>,
    specials: SpecialSet,
}

/// What a name stands for, where a rule puts something on the board.
#[derive(Debug, Clone, Copy)]
pub(crate) enum Thing<'a> {
    Piece(Piece),
    ColouredSpecial(&'a SpecialKind),
    Element(Obstacle),
}

/// Text that is known to be a name.
pub fn name(text: &str) -> Name {
    text.parse().expect("it is a name")
}

pub(crate) fn is_basic(name: Name) -> bool {
    BASICS.iter().any(|&(basic, ..)| name == basic)
}

/// Whether a pair or a goal that gives this name means this kind.
pub(crate) fn answers_to(kind: &SpecialKind, name: Name) -> bool {
    name == kind.name() || Some(name) == kind.family() || name == "any"
}

/// Whether enough hits take it off the board.
pub(crate) fn can_go(element: &Element) -> bool {
    let hurts = [Hurt::Run, Hurt::Beside, Hurt::Blast];
    element.layers().is_some() && hurts.into_iter().any(|hurt| element.is_hurt_by(hurt))
}

impl Default for Kit {
    fn default() -> Self {
        Self::new([], SpecialSet::classic())
    }
}

impl Kit {
    /// These definitions, which must include each element that they name.
    pub fn new(elements: impl IntoIterator<Item = Element>, specials: SpecialSet) -> Self {
        let basics = BASICS.map(|(basic, place, hurt, count)| {
            let element = Element::builder("basic").lies(place).hurt_by([hurt, Hurt::Blast]);
            (name(basic), element.counts(count).build().expect("its keys fit"))
        });
        let elements = elements.into_iter().map(|element| (element.name(), element));
        Self { elements: elements.chain(basics).collect(), specials }
    }

    /// The elements that are not crates, jelly or locks, in kind order.
    pub fn own_elements(&self) -> impl Iterator<Item = &Element> {
        self.elements.iter().filter(|&(&name, _)| !is_basic(name)).map(|(_, element)| element)
    }

    /// The names of all the elements, in kind order.
    pub fn names(&self) -> impl Iterator<Item = Name> {
        self.elements.keys().copied()
    }

    /// The specials.
    pub fn specials(&self) -> &SpecialSet {
        &self.specials
    }

    /// The definition of an element, if the board has it.
    pub fn find(&self, name: Name) -> Option<&Element> {
        self.elements.get(&name)
    }

    pub(crate) fn element(&self, name: Name) -> &Element {
        &self.elements[&name]
    }

    pub(crate) fn special(&self, name: Name) -> &SpecialKind {
        self.specials.kind(name).expect("a board defines its specials")
    }

    pub(crate) fn has_squares(&self) -> bool {
        self.specials.kinds().iter().any(|kind| kind.is_earned_by(Shape::Square))
    }

    /// An element as its definition has it.
    pub fn fresh(&self, name: Name) -> Obstacle {
        let it = self.element(name);
        let (layers, colour, counter) = (it.layers(), it.colour(), it.counter());
        Obstacle { name, motion: it.moves(), layers, colour, counter, part: (0, 0) }
    }

    /// An element with what it is given, and the rest as its definition has it.
    pub(crate) fn completed(&self, placed: Placed) -> Obstacle {
        let fresh = self.fresh(placed.name());
        Obstacle {
            layers: placed.layers().or(fresh.layers),
            colour: placed.colour().or(fresh.colour),
            counter: placed.counter().or(fresh.counter),
            part: placed.part(),
            ..fresh
        }
    }

    pub(crate) fn thing(&self, name: Name) -> Thing<'_> {
        let colour = name.as_str().parse().ok().and_then(Colour::from_letter);
        match (self.specials.kind(name), colour) {
            (Some(kind), _) if kind.is_coloured() => Thing::ColouredSpecial(kind),
            (Some(kind), _) => Thing::Piece(kind.piece(Colour::A)),
            (None, Some(colour)) => Thing::Piece(Piece::Gem(colour)),
            (None, None) if name == "item" => Thing::Piece(Piece::Item),
            (None, None) => Thing::Element(self.fresh(name)),
        }
    }

    /// A gem of a colour: plain, or a special of the named kind.
    pub fn gem(&self, kind: Option<Name>, colour: Colour) -> Piece {
        kind.map_or(Piece::Gem(colour), |kind| self.special(kind).piece(colour))
    }
}
