//! What a level has that needs explaining. Crates, jelly, locks, crowns and the classic specials
//! are in How to play.

mod card;
mod text;

use match3_core::{Name, SpecialSet, View};
use match3_ui::Feature;

pub use card::Cards;

use crate::words::LANGUAGES;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Lesson {
    Element(Name),
    Special(Name),
    Feature(Feature),
    /// With one of the things that drop.
    Drops(Name),
    Clock,
}

impl Lesson {
    /// Those that the game calls for as it stands.
    pub fn all(view: &View) -> Vec<Self> {
        let board = view.board();
        let dropped = || view.drops().map(|it| it.rule().what());
        let is_there = |name: &Name| {
            !board.cells_with(*name).is_empty() || dropped().any(|what| what == *name)
        };
        let elements = board.elements().iter().map(|element| element.name()).filter(is_there);
        // A player must know what earns a special before there is one to see.
        let classic = SpecialSet::classic();
        let specials = board.specials().kinds().iter().filter(|it| !classic.kinds().contains(it));
        let has_clock = view.millis_left().is_some() && !view.goals().is_empty();
        (elements.map(Self::Element))
            .chain(specials.map(|kind| Self::Special(kind.name())))
            .chain(Feature::of(board).map(Self::Feature))
            .chain(dropped().next().map(Self::Drops))
            .chain(has_clock.then_some(Self::Clock))
            .collect()
    }

    /// What it is remembered by. Two levels may give one name to things that behave differently,
    /// so it has a hash of the explanation too.
    pub fn key(self, view: &View) -> String {
        let (title, text) = self.text(LANGUAGES[0], view.board());
        format!("{title} {:08x}", crate::store::hash(&text) as u32)
    }
}
