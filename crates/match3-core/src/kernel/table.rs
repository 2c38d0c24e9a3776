//! A set of specials as the kernel looks it up: by each kind's place in the set.

use crate::definition::words::Choices;
use crate::definition::{CLASSIC_KINDS, CLASSIC_PAIRS};
use crate::{Name, Pair, Pairing, Shape, Spark, SpecialKind, SpecialSet};

const KINDS: usize = SpecialSet::MAX_KINDS;
/// A plain gem's place as a side of a pair.
pub(crate) const GEM: usize = KINDS;

/// The table of a basic board. As a constant, it folds into the code that reads it.
pub(crate) const CLASSIC: &Table = &Table::new(&CLASSIC_KINDS, &CLASSIC_PAIRS);

/// A pair, with its place in the list.
type Rule = Option<(u8, Pairing)>;

/// Each `u16` has a bit for each kind.
#[derive(Clone)]
pub(crate) struct Table {
    kinds: [SpecialKind; KINDS],
    pub all: u16,
    /// By [`Spark`].
    fired_by: [u16; 4],
    /// The kinds that pair with a plain gem.
    pub pair_with_gems: u16,
    /// Whether any two specials make a pair.
    pub all_pair: bool,
    pub squares: bool,
    /// The first pair that has this first side and this second one.
    rules: [[Rule; KINDS + 1]; KINDS],
}

impl Table {
    pub const fn new(kinds: &[SpecialKind], pairs: &[Pair]) -> Self {
        let mut table = Self {
            kinds: [SpecialKind::blank(Name::ANY); KINDS],
            all: (1 << kinds.len()) - 1,
            fired_by: [0; 4],
            pair_with_gems: 0,
            all_pair: true,
            squares: false,
            rules: [[None; KINDS + 1]; KINDS],
        };
        let mut first = 0;
        while first < kinds.len() {
            let kind = &kinds[first];
            table.kinds[first] = *kind;
            table.squares |= kind.earned_by.bits() >> Shape::Square as u8 & 1 == 1;
            let mut spark = 0;
            while spark < table.fired_by.len() {
                table.fired_by[spark] |= (kind.fired_by.bits() as u16 >> spark & 1) << first;
                spark += 1;
            }
            table.rules[first][GEM] = rule(pairs, kind, None);
            table.pair_with_gems |= (table.rules[first][GEM].is_some() as u16) << first;
            let mut second = 0;
            while second <= first {
                let (forth, back) = (
                    rule(pairs, kind, Some(&kinds[second])),
                    rule(pairs, &kinds[second], Some(kind)),
                );
                (table.rules[first][second], table.rules[second][first]) = (forth, back);
                table.all_pair &= forth.is_some() || back.is_some();
                second += 1;
            }
            first += 1;
        }
        table
    }

    #[inline(always)]
    pub fn kind(&self, kind: usize) -> &SpecialKind {
        &self.kinds[kind]
    }

    #[inline(always)]
    pub fn fired_by(&self, spark: Spark) -> u16 {
        self.fired_by[spark as usize]
    }

    /// The first kind that one of these shapes earns.
    #[inline]
    pub fn earned(&self, shapes: Choices<Shape>) -> Option<usize> {
        self.kinds.iter().position(|kind| kind.earned_by.bits() & shapes.bits() != 0)
    }

    /// What a moved piece and another do, and whether the moved one is the pair's first.
    #[inline]
    pub fn pairing(&self, moved: usize, other: usize) -> Option<(Pairing, bool)> {
        let rule = |first: usize, second: usize| self.rules.get(first)?[second];
        match (rule(moved, other), rule(other, moved)) {
            (Some((forth, _)), Some((back, pairing))) if back < forth => Some((pairing, false)),
            (Some((_, pairing)), _) => Some((pairing, true)),
            (None, back) => back.map(|(_, pairing)| (pairing, false)),
        }
    }

    /// Whether a gem that turns into this kind, or into any of its family, has a colour.
    pub fn keeps_colour(&self, kind: usize) -> bool {
        (0..KINDS as u8).all(|place| self.kinds[self.turned(kind, place)].coloured)
    }

    /// The kind that a gem in this column and row turns into: `kind`, or one of its family.
    pub fn turned(&self, kind: usize, column_plus_row: u8) -> usize {
        let Some(family) = self.kinds[kind].family else { return kind };
        let members = || (0..KINDS).filter(|&other| self.kinds[other].family == Some(family));
        members().nth(usize::from(column_plus_row) % members().count()).unwrap_or(kind)
    }
}

/// `None` as the second side is a plain gem.
const fn rule(pairs: &[Pair], first: &SpecialKind, second: Option<&SpecialKind>) -> Rule {
    let mut place = 0;
    while place < pairs.len() {
        let pair = &pairs[place];
        let second_fits = match second {
            Some(kind) => kind.answers_to(&pair.second),
            None => pair.second.is(&Name::GEM),
        };
        if second_fits && first.answers_to(&pair.first) {
            return Some((place as u8, pair.pairing));
        }
        place += 1;
    }
    None
}
