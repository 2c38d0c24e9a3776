//! All the definitions of one board, checked against one another.

use alloc::format;
use alloc::vec::Vec;

use crate::order::Order;
use crate::{Colour, DefinitionError, Element, Name, Pair, SpecialSet};

/// A wave keeps a set of cells for each.
pub(crate) const MOST_CARRIED: usize = 4;
/// For definitions that name none. There are enough for a kit of any size.
const SPARE_SYMBOLS: &str = "JQZ=<{}ΓΔΘΛΞΠΣΦΨΩαβγδεζηθλμξπσφψω";

/// What a name stands for, where a rule puts something on the board.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Thing {
    Gem(Colour),
    Item,
    Crate,
    Jelly,
    Lock,
    /// By its place in the set.
    Special(usize),
    /// By its place in the kit.
    Element(usize),
}

/// The default has no elements and the classic specials, as every board of format version 1 does.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub(crate) struct Kit {
    /// In the order of their names, each with a symbol.
    elements: Vec<Element>,
    specials: SpecialSet,
}

pub(crate) static BASIC_KIT: Kit = Kit { elements: Vec::new(), specials: SpecialSet::classic() };

impl Kit {
    /// Adds the presets that are `mentioned`, or that these elements mention, and gives a symbol
    /// to whatever lacks one. The kit is of use only if there is no error.
    pub fn new(
        elements: Vec<Element>,
        specials: SpecialSet,
        mentioned: impl IntoIterator<Item = Name>,
    ) -> (Self, Vec<DefinitionError>) {
        let mut kit = Self { elements, specials };
        let mut errors = kit.sizes();
        if errors.is_empty() {
            kit.add_presets(mentioned.into_iter().collect());
            kit.elements.order_by(Element::name);
            errors = kit.sizes();
        }
        if !errors.is_empty() {
            return (Self::default(), errors);
        }
        kit.give_symbols();
        errors.extend(kit.clashes());
        errors.extend(kit.elements.iter().flat_map(|element| kit.wrong_names(element)));
        errors.extend(kit.specials.pairs.iter().filter_map(|pair| kit.wrong_side(pair)));
        (kit, errors)
    }

    /// As [`new`](Self::new), with the first error alone.
    pub fn checked(elements: Vec<Element>, specials: SpecialSet) -> Result<Self, DefinitionError> {
        let (kit, errors) = Self::new(elements, specials, []);
        errors.into_iter().next().map_or(Ok(kit), Err)
    }

    #[inline]
    pub fn elements(&self) -> &[Element] {
        &self.elements
    }

    #[inline]
    pub fn specials(&self) -> &SpecialSet {
        &self.specials
    }

    pub fn is_basic(&self) -> bool {
        *self == BASIC_KIT
    }

    pub fn element(&self, name: Name) -> Option<usize> {
        self.elements.iter().position(|element| element.name == name)
    }

    pub fn special(&self, name: Name) -> Option<usize> {
        self.specials.kinds.iter().position(|kind| kind.name == name)
    }

    pub fn thing(&self, name: Name) -> Option<Thing> {
        match name {
            Name::ITEM => Some(Thing::Item),
            Name::CRATE => Some(Thing::Crate),
            Name::JELLY => Some(Thing::Jelly),
            Name::LOCK => Some(Thing::Lock),
            _ => (self.element(name).map(Thing::Element))
                .or_else(|| self.special(name).map(Thing::Special))
                .or_else(|| Colour::from_letter(name.as_str().parse().ok()?).map(Thing::Gem)),
        }
    }

    /// A bit for each special that answers to a name.
    pub fn specials_called(&self, name: Name) -> u16 {
        let called = (0..).zip(self.specials.kinds()).filter(|(_, kind)| kind.answers_to(&name));
        called.fold(0, |kinds, (place, _)| kinds | 1 << place)
    }

    /// Each definition's name and symbol.
    pub fn symbols(&self) -> impl Iterator<Item = (Name, Option<char>)> {
        let specials = self.specials.kinds.iter().map(|kind| (kind.name, kind.symbol));
        specials.chain(self.elements.iter().map(|element| (element.name, element.symbol)))
    }

    fn sizes(&self) -> Vec<DefinitionError> {
        let carried = self.elements.iter().filter(|element| element.carried).count();
        [
            (self.elements.len(), Element::MAX_KINDS, "kinds of element"),
            (carried, MOST_CARRIED, "kinds of element that are carried"),
            (self.specials.kinds.len(), SpecialSet::MAX_KINDS, "kinds of special"),
            (self.specials.pairs.len(), SpecialSet::MAX_PAIRS, "pairs"),
        ]
        .into_iter()
        .filter(|&(count, most, _)| count > most)
        .map(|(_, most, what)| DefinitionError::TooMany { what, most })
        .collect()
    }

    fn add_presets(&mut self, mut wanted: Vec<Name>) {
        let names = |it: &Element| it.products().chain(it.successors()).map(|(_, name)| name);
        wanted.extend(self.elements.iter().flat_map(names));
        while let Some(name) = wanted.pop() {
            if self.thing(name).is_none()
                && let Some(mut preset) = Element::preset(name.as_str())
            {
                wanted.extend(names(&preset));
                preset.symbol.take_if(|&mut own| self.symbols().any(|(_, it)| it == Some(own)));
                self.elements.push(preset);
            }
        }
    }

    fn give_symbols(&mut self) {
        let taken: Vec<char> = self.symbols().filter_map(|(_, symbol)| symbol).collect();
        let mut spare = SPARE_SYMBOLS.chars().filter(|symbol| !taken.contains(symbol));
        for element in &mut self.elements {
            element.symbol = element.symbol.or_else(|| spare.next());
        }
        if self.specials.kinds.iter().any(|kind| kind.symbol.is_none()) {
            for kind in self.specials.kinds.to_mut() {
                kind.symbol = kind.symbol.or_else(|| spare.next());
            }
        }
    }

    fn clashes(&self) -> impl Iterator<Item = DefinitionError> {
        self.symbols().enumerate().filter_map(|(place, (name, symbol))| {
            let earlier = || self.symbols().take(place);
            if earlier().any(|(other, _)| other == name) {
                return Some(DefinitionError::NameTaken { name });
            }
            let (other, _) = earlier().find(|&(_, other)| other == symbol)?;
            Some(DefinitionError::conflict(name, "symbol", format!("is that of `{other}` too")))
        })
    }

    fn wrong_names(&self, element: &Element) -> impl Iterator<Item = DefinitionError> {
        let products = element.products().filter_map(|(key, name)| {
            let reason = match self.thing(name) {
                None => "which is no element, special, colour or `item`",
                Some(Thing::Gem(_)) if key == "after_move" => "but a plain gem cannot be made",
                Some(Thing::Element(kind)) if self.elements[kind].is_large() => {
                    "but only an element of one cell can appear during play"
                }
                Some(_) => return None,
            };
            Some((key, name, reason))
        });
        let successors = element.successors().filter_map(|(key, name)| {
            let reason = match self.element(name).map(|kind| &self.elements[kind]) {
                None => "which is no preset and is not defined; for a crate, jelly or a lock, define one `like` it",
                Some(next) if (next.place, next.size) != (element.place, element.size) => {
                    "which lies elsewhere or has another size"
                }
                Some(_) => return None,
            };
            Some((key, name, reason))
        });
        products.chain(successors).map(|(key, name, reason)| {
            DefinitionError::conflict(element.name, key, format!("names `{name}`, {reason}"))
        })
    }

    fn wrong_side(&self, pair: &Pair) -> Option<DefinitionError> {
        let is_unknown = |&side: &Name| side != Name::GEM && self.specials_called(side) == 0;
        let side = [pair.first, pair.second].into_iter().find(is_unknown)?;
        Some(pair.fault(format!("names `{side}`, which is no special or family in the set")))
    }
}
