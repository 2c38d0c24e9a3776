use alloc::format;

use super::element::{KEYS, Layers, Size};
use super::{presets, words};
use crate::{
    AfterMove, Colour, Count, DefinitionError, Element, Hurt, Motion, Name, Place, Reaction,
};

/// An element that has not been checked yet. [`Element::builder`] begins one.
///
/// Each method sets the key of its name in a level file, and [`Element`] says what each means.
#[derive(Debug, Clone)]
#[must_use]
pub struct ElementBuilder(pub(crate) Result<Element, DefinitionError>);

impl ElementBuilder {
    pub(super) fn new(name: &str) -> Self {
        Self(Name::claim(name).map(Element::blank))
    }

    fn with(self, change: impl FnOnce(&mut Element)) -> Self {
        Self(self.0.map(|mut element| {
            change(&mut element);
            element
        }))
    }

    /// Starts again from a preset, or from `crate`, `jelly` or `lock`, so call it first. The
    /// element keeps its own name, and takes the preset's symbol only if that is the preset's name.
    pub fn like(self, preset: &str) -> Self {
        Self(self.0.and_then(|Element { name, .. }| {
            let like = preset.parse().ok().and_then(presets::any).ok_or_else(|| {
                let names = words::quoted(presets::all().map(|preset| preset.name));
                DefinitionError::value("like", preset, format!("one of {names}"))
            })?;
            Ok(Element { name, symbol: like.symbol.filter(|_| like.name == name), ..like })
        }))
    }

    /// Sets any key in the words of a level file. A list has `+` between its items.
    ///
    /// ```
    /// let nest = match3_core::Element::builder("nest")
    ///     .set("hurt_by", "beside + blast")
    ///     .set("when_gone", "releases 3 egg")
    ///     .build()?;
    /// assert_eq!(nest.when_gone().count(), 1);
    /// # Ok::<(), match3_core::DefinitionError>(())
    /// ```
    pub fn set(self, key: &str, value: &str) -> Self {
        if key == "like" {
            return self.like(value);
        }
        Self(self.0.and_then(|mut it| words::set(KEYS, &mut it, key, value).map(|()| it)))
    }

    /// Its character in a drawing: any that means nothing else there.
    pub fn symbol(self, symbol: char) -> Self {
        self.set("symbol", symbol.encode_utf8(&mut [0; 4]))
    }

    /// Where in a cell it lies.
    pub fn lies(self, place: Place) -> Self {
        self.with(|element| element.place = place)
    }

    /// The hits that a new one can take, from 1 to 7.
    pub fn layers(self, layers: u8) -> Self {
        self.with(|element| element.layers = Layers(Some(layers)))
    }

    /// Its layers never run out.
    pub fn endless(self) -> Self {
        self.with(|element| element.layers = Layers(None))
    }

    /// Its columns and rows, each from 1 to 4.
    pub fn size(self, columns: u8, rows: u8) -> Self {
        self.with(|element| element.size = Size(columns, rows))
    }

    /// Each one has a colour, which is this unless it is placed with another.
    pub fn colour(self, colour: Colour) -> Self {
        self.with(|element| element.colour = Some(colour))
    }

    /// Each one has a counter, which starts at this, from 1 to 99, unless it is placed with another.
    pub fn counter(self, counter: u8) -> Self {
        self.with(|element| element.counter = Some(counter))
    }

    /// How it moves.
    pub fn moves(self, motion: Motion) -> Self {
        self.with(|element| element.motion = motion)
    }

    /// Whether a gem that it lies over can match. By default it can.
    pub fn gem_matches(self, matches: bool) -> Self {
        self.with(|element| element.gem_matches = matches)
    }

    /// Whether what it lies over outlives it. By default the two go together.
    pub fn gem_survives(self, survives: bool) -> Self {
        self.with(|element| element.gem_survives = survives)
    }

    /// What takes a layer from it.
    pub fn hurt_by(self, hurts: impl IntoIterator<Item = Hurt>) -> Self {
        self.with(|element| element.hurt_by = hurts.into_iter().collect())
    }

    /// Whether only matches of its own colour hurt it.
    pub fn own_colour(self, only: bool) -> Self {
        self.with(|element| element.own_colour = only)
    }

    /// Whether a line blast ends at it.
    pub fn stops_lines(self, stops: bool) -> Self {
        self.with(|element| element.stops_lines = stops)
    }

    /// What it does after each move.
    pub fn after_move(self, act: AfterMove) -> Self {
        self.with(|element| element.after_move = Some(act))
    }

    /// Adds to what it does at each hit, in place of a reaction of the same sort.
    pub fn when_hit(self, reaction: Reaction) -> Self {
        self.with(|element| _ = element.when_hit.add(reaction))
    }

    /// Adds to what it does when it is gone, in place of a reaction of the same sort.
    pub fn when_gone(self, reaction: Reaction) -> Self {
        self.with(|element| _ = element.when_gone.add(reaction))
    }

    /// Whether a match or a blast that touches it lays it in all its cells.
    pub fn carried(self, carried: bool) -> Self {
        self.with(|element| element.carried = carried)
    }

    /// What its goal counts.
    pub fn counts(self, count: Count) -> Self {
        self.with(|element| element.counts = count)
    }

    /// Checks the element. The names that it mentions are checked when a level takes it.
    ///
    /// # Errors
    /// The first key whose value is out of range, or does not fit the others.
    pub fn build(self) -> Result<Element, DefinitionError> {
        let element = self.0?;
        words::check(KEYS, &element)?;
        let conflict = conflicts(&element).next();
        conflict.map_or(Ok(element), Err)
    }
}

/// Each way in which an element's keys do not fit one another.
pub(crate) fn conflicts(it: &Element) -> impl Iterator<Item = DefinitionError> + use<> {
    let (name, lies_in, over) = (it.name, it.place == Place::In, it.place == Place::Over);
    let is_classic_mark = it.symbol.is_some_and(|symbol| "-|*@".contains(symbol));
    let counts_moves = matches!(it.after_move, Some(AfterMove::CountsDown | AfterMove::Makes(_)));
    let (only_over, only_under) = ("needs `lies = \"over\"`", "needs `lies = \"under\"`");
    [
        (is_classic_mark, "symbol", "is kept for specials"),
        (it.motion == Motion::Falls && !lies_in, "moves", "can be `falls` only if it lies `in`"),
        (it.motion == Motion::Rides && !over, "moves", "can be `rides` only if it lies `over`"),
        (
            it.is_large() && (!lies_in || it.motion != Motion::Fixed),
            "size",
            "can be above 1x1 only if it lies `in` and is `fixed`",
        ),
        (!it.gem_matches && !over, "gem_matches", only_over),
        (it.gem_survives && !over, "gem_survives", only_over),
        (it.carried && it.place != Place::Under, "carried", only_under),
        (it.counts == Count::Cells && it.place != Place::Under, "counts", only_under),
        (it.own_colour && it.colour.is_none(), "own_colour", "needs a `colour`"),
        (
            it.after_move == Some(AfterMove::CountsDown) && it.counter.is_none(),
            "after_move",
            "needs a `counter` to count down",
        ),
        (
            it.counter.is_some() && !counts_moves,
            "counter",
            "needs `after_move` to be `counts_down` or `makes`",
        ),
    ]
    .into_iter()
    .filter(|&(holds, ..)| holds)
    .map(move |(_, key, reason)| DefinitionError::conflict(name, key, reason))
}
