//! Random elements, specials and pairs.

use match3_core::{
    AfterMove, Blast, Count, Element, ElementBuilder, Generator, Hurt, Motion, Name, Pair, Pairing,
    Place, Reaction, Shape, Spark, SpecialKind, SpecialSet, Strike,
};

use super::Dice;
use crate::{Kit, name};

/// None is a preset's or a shipped special's.
const ELEMENT_SYMBOLS: &str = "ΓΔΘΛΞΠΣΦΨΩЖЗИЛЦЧ";
const SPECIAL_SYMBOLS: &str = "ШЩЪЫЭЮЯБГДЙФ";

impl Kit {
    /// The presets, or random elements, or none; and a shipped set of specials, changed or not.
    pub fn sample(dice: &mut Generator) -> Self {
        let specials = specials(dice);
        match dice.one_of(&[None, Some(0), Some(1), Some(2), Some(3), Some(5), Some(8), Some(16)]) {
            Some(count) => Self::new(elements(count, &specials, dice), specials),
            None => Self::new(Element::presets(), specials),
        }
    }
}

pub(super) fn blast(dice: &mut Generator) -> Blast {
    use Blast::{BigBomb, Bomb, Column, Cross, Row, Spot, WideCross};
    match dice.below(20) {
        0 => Blast::Board,
        1..3 => Blast::Colour(dice.colour(8)),
        3..8 => {
            let (across, down) = (dice.small(4) as i8, dice.small(4) as i8);
            let mut mark = |x: i8, y: i8| match x.abs().max(y.abs()) {
                1 => dice.one_of(&['.', 'x', '*']),
                _ => dice.one_of(&['.', '.', 'x']),
            };
            let rows =
                (-down..=down).map(|y| String::from_iter((-across..=across).map(|x| mark(x, y))));
            Blast::Pattern(Vec::from_iter(rows).join("/").parse().expect("it is a pattern"))
        }
        _ => dice.one_of(&[Spot, Row, Column, Bomb, Cross, WideCross, BigBomb]),
    }
}

fn strike(dice: &mut Generator) -> Strike {
    match dice.below(10) {
        0 => Strike::Colour,
        1..4 => Strike::flight(dice.one_of(&[1, 1, 2, 3, 9])),
        _ => Strike::Blast(blast(dice)),
    }
}

fn specials(dice: &mut Generator) -> SpecialSet {
    let shipped = [SpecialSet::classic, SpecialSet::sweet, SpecialSet::tap, SpecialSet::empty];
    let mut set = dice.one_of(&shipped)();
    if dice.chance(40) {
        return set;
    }
    let room = SpecialSet::MAX_KINDS - set.kinds().len();
    for (nth, symbol) in SPECIAL_SYMBOLS.chars().take(dice.one_of(&[1, 2, 4, room])).enumerate() {
        let shapes =
            [Shape::FourAcross, Shape::FourDown, Shape::Five, Shape::Corner, Shape::Square];
        let kind = SpecialKind::builder(&format!("own{nth}"))
            .symbol(symbol)
            .family(dice.one_of(&["none", "none", "line", "rocket", "clan"]))
            .coloured(dice.chance(60))
            .earned_by(dice.some_of(shapes, 25))
            .fired_by(dice.some_of([Spark::Match, Spark::Hit, Spark::Tap, Spark::Swap], 55))
            .blast(strike(dice))
            .twice(dice.chance(25));
        set = set.with_kind(kind.build().expect("any keys of a special fit"));
    }
    let sides = special_names(&set);
    for _ in 0..dice.one_of(&[0, 2, 6, 20]) {
        let [first, second] = [(); 2].map(|()| dice.one_of(&sides));
        let (second, pairing) = match dice.below(10) {
            0..2 => (second, Pairing::Turns),
            2..4 => (second, Pairing::Carries),
            4 => (name("gem"), Pairing::Fires(strike(dice))),
            _ => (second, Pairing::Fires(strike(dice))),
        };
        let pair = Pair::new(first.as_str(), second.as_str(), pairing);
        set = set.with_pair(pair.expect("it has a special where it needs one"));
    }
    set
}

/// Each kind, each family, and `any`.
pub(super) fn special_names(set: &SpecialSet) -> Vec<Name> {
    let names = set.kinds().iter().flat_map(|kind| [Some(kind.name()), kind.family()]).flatten();
    names.chain([name("any")]).collect()
}

/// What must be known of an element before another can name it.
#[derive(Clone, Copy)]
struct Outline {
    name: Name,
    place: Place,
    size: (u8, u8),
}

fn elements(count: u8, specials: &SpecialSet, dice: &mut Generator) -> Vec<Element> {
    let outline = |nth| {
        let place = dice.one_of(&[Place::Under, Place::In, Place::In, Place::Over, Place::Over]);
        let is_large = place == Place::In && dice.chance(25);
        let size =
            if is_large { dice.one_of(&[(2, 2), (2, 2), (1, 2), (3, 1), (4, 4)]) } else { (1, 1) };
        // The letter mixes up kind order, and puts crates, jelly and locks anywhere in it.
        Outline { name: name(&format!("{}{nth}", char::from(b'a' + dice.small(26)))), place, size }
    };
    let outlines: Vec<Outline> = (0..count).map(outline).collect();
    let mut products = Vec::from(["item", "crate", "jelly", "lock"].map(name));
    products.extend(specials.kinds().iter().map(SpecialKind::name).take(4));
    products.extend(outlines.iter().filter(|it| it.size == (1, 1)).flat_map(|it| [it.name; 2]));

    let mut carried = 0;
    let define = |(outline, symbol): (&Outline, char)| {
        let mut element = body(*outline, dice).symbol(symbol);
        if outline.place == Place::Under && carried < 4 && dice.chance(50) {
            (element, carried) = (element.carried(true), carried + 1);
        }
        element = after_move(element, *outline, &products, dice);
        let alike =
            outlines.iter().filter(|it| (it.place, it.size) == (outline.place, outline.size));
        let successors: Vec<Name> = alike.map(|it| it.name).collect();
        let element =
            reactions(&products, &successors, 10, dice).fold(element, ElementBuilder::when_hit);
        let element =
            reactions(&products, &successors, 25, dice).fold(element, ElementBuilder::when_gone);
        element.build().expect("its keys fit")
    };
    outlines.iter().zip(ELEMENT_SYMBOLS.chars()).map(define).collect()
}

/// How an element lies, moves and is hurt.
fn body(Outline { name, place, size }: Outline, dice: &mut Generator) -> ElementBuilder {
    let mut element = Element::builder(name.as_str())
        .lies(place)
        .size(size.0, size.1)
        .layers(dice.one_of(&[1, 1, 1, 2, 3, 7]))
        .hurt_by(dice.some_of([Hurt::Run, Hurt::Beside, Hurt::Blast], 65))
        .stops_lines(dice.chance(20))
        .counts(dice.one_of(&[Count::Gone, Count::Hits]));
    if dice.chance(15) {
        element = element.endless();
    }
    if dice.chance(25) {
        element = element.colour(dice.colour(4)).own_colour(dice.chance(80));
    }
    match place {
        Place::Under if dice.chance(40) => element.counts(Count::Cells),
        Place::In if size == (1, 1) && dice.chance(50) => element.moves(Motion::Falls),
        Place::Over => element
            .moves(dice.one_of(&[Motion::Fixed, Motion::Rides]))
            .gem_matches(dice.chance(65))
            .gem_survives(dice.chance(50)),
        _ => element,
    }
}

fn after_move(
    element: ElementBuilder,
    outline: Outline,
    products: &[Name],
    dice: &mut Generator,
) -> ElementBuilder {
    let makes = AfterMove::Makes(dice.one_of(products));
    match dice.below(10) {
        0 if outline.size == (1, 1) => element.after_move(AfterMove::Spreads),
        1 => element.after_move(makes),
        2 => element.after_move(makes).counter(1 + dice.small(4)),
        3 => element.after_move(AfterMove::CountsDown).counter(dice.one_of(&[4, 12, 30, 99])),
        _ => element,
    }
}

fn reactions(
    products: &[Name],
    successors: &[Name],
    percent: u32,
    dice: &mut Generator,
) -> impl Iterator<Item = Reaction> + use<> {
    let released = if dice.chance(15) { name("b") } else { dice.one_of(products) };
    let all = [
        Reaction::Fires(strike(dice)),
        Reaction::releases(dice.one_of(&[1, 1, 2, 3, 16]), released),
        Reaction::Becomes(dice.one_of(successors)),
    ];
    dice.some_of(all, percent).into_iter()
}
