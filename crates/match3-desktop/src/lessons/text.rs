//! Puts a definition into words.

use match3_core::{
    AfterMove, Blast, Board, Count, Element, Hurt, Motion, Pairing, Place, Reaction, Shape, Spark,
    SpecialKind, Strike,
};
use match3_ui::Feature;

use super::Lesson;
use crate::words::{Teaching, Words, fill};

impl Lesson {
    /// Its heading, and what it says.
    pub fn text(self, words: &Words, board: &Board) -> (String, String) {
        let says = words.teaching;
        let (title, text) = match self {
            Self::Element(name) => {
                let sentences = board.element(name).map(|it| element(words, &it));
                return (words.thing(name), sentences.unwrap_or_default().join(" "));
            }
            Self::Special(name) => {
                let sentences = board.specials().kind(name).map(|it| special(says, board, it));
                return (words.thing(name), sentences.unwrap_or_default().join(" "));
            }
            Self::Feature(Feature::Sources) => (says.sources, says.about_sources),
            Self::Feature(Feature::Portals) => (says.portals, says.about_portals),
            Self::Feature(Feature::Walls) => (says.walls, says.about_walls),
            Self::Feature(Feature::Gravity) => (says.gravity, says.about_gravity),
            Self::Feature(Feature::Conveyors) => (says.conveyors, says.about_conveyors),
            Self::Feature(other) => return (format!("{other:?}"), String::new()),
            Self::Drops(_) => (says.drops, says.about_drops),
            Self::Clock => (says.clock, says.about_clock),
        };
        (title.to_owned(), text.to_owned())
    }
}

/// The phrases that hold, as "a, b or c".
fn any_of<const COUNT: usize>(says: &Teaching, phrases: [(bool, &str); COUNT]) -> Option<String> {
    let holding: Vec<_> = phrases.iter().filter(|it| it.0).map(|it| it.1).collect();
    Some(match holding.split_last()? {
        (only, []) => (*only).to_owned(),
        (last, rest) => fill(&fill(says.or, rest.join(", ")), last),
    })
}

fn element(words: &Words, it: &Element) -> Vec<String> {
    let says = words.teaching;
    let hurts =
        [(Hurt::Run, says.by_run), (Hurt::Beside, says.by_beside), (Hurt::Blast, says.by_blast)]
            .map(|(hurt, phrase)| (it.is_hurt_by(hurt), phrase));
    let ways = hurts.iter().filter(|hurt| hurt.0).count();
    let hurt = any_of(says, hurts)
        .map(|list| fill(if ways == 1 { says.hurt_only_by } else { says.hurt_by }, list));
    let after_move = it.after_move().and_then(|act| match act {
        AfterMove::Spreads => Some(says.spreads.to_owned()),
        AfterMove::CountsDown => Some(says.counts_down.to_owned()),
        AfterMove::Makes(name) => {
            let sentence = if it.counter().is_some() { says.makes_in_time } else { says.makes };
            Some(fill(sentence, words.thing(name).to_lowercase()))
        }
        _ => None,
    });
    let (place, is_fixed) = (it.lies(), it.moves() == Motion::Fixed);
    let holding = |facts: &[(bool, &'static str)]| {
        Vec::from_iter(facts.iter().filter(|fact| fact.0).map(|fact| fact.1.to_owned()))
    };
    let mut sentences = holding(&[
        (place == Place::Under, says.lies_under),
        (place == Place::In && is_fixed, says.stands),
        (it.moves() == Motion::Falls, says.falls),
        (place == Place::Over && is_fixed, says.pins),
        (it.moves() == Motion::Rides, says.rides),
        (place == Place::Over && is_fixed && it.gem_matches(), says.gem_matches),
        (!it.gem_matches(), says.gem_cannot_match),
    ]);
    sentences.extend(hurt);
    sentences.extend(holding(&[
        (ways == 0 && !it.is_carried(), says.unhurt),
        (it.own_colour(), says.own_colour),
        (ways > 0 && it.layers() > Some(1), says.layers),
        (ways > 0 && it.layers().is_none(), says.endless),
        (ways > 0 && it.counts() == Count::Hits, says.hits_count),
        (it.stops_lines(), says.stops_lines),
        (it.is_carried(), says.carried),
    ]));
    sentences.extend(after_move);
    let reactions = (it.when_hit().map(|it| (says.when_hit, it)))
        .chain(it.when_gone().map(|it| (says.when_gone, it)));
    sentences.extend(reactions.filter_map(|(when, it)| Some(fill(when, reaction(words, it)?))));
    sentences
}

fn reaction(words: &Words, reaction: Reaction) -> Option<String> {
    let says = words.teaching;
    match reaction {
        Reaction::Fires(what) => Some(strike(says, what)),
        Reaction::Releases { count, name, .. } => {
            Some(fill(says.releases, format!("{count} × {}", words.thing(name).to_lowercase())))
        }
        Reaction::Becomes(name) => Some(fill(says.becomes, words.thing(name).to_lowercase())),
        _ => None,
    }
}

fn special(says: &Teaching, board: &Board, it: &SpecialKind) -> Vec<String> {
    let shapes = [
        (Shape::FourAcross, says.four_across),
        (Shape::FourDown, says.four_down),
        (Shape::Five, says.five),
        (Shape::Corner, says.corner),
        (Shape::Square, says.square),
    ];
    let pairs = || board.specials().pairs().iter().filter(|pair| pair.first() == it.name());
    let sparks = [
        (it.is_fired_by(Spark::Tap), says.by_tap),
        (it.is_fired_by(Spark::Swap), says.by_swap),
        (it.is_fired_by(Spark::Match) && it.is_coloured(), says.by_match),
        (it.is_fired_by(Spark::Hit), says.by_blast),
    ];
    let shapes = shapes.map(|(shape, phrase)| (it.is_earned_by(shape), phrase));
    [
        any_of(says, shapes).map(|list| fill(says.earned_by, list)),
        any_of(says, sparks).map(|list| fill(says.fired_by, list)),
        Some(fill(says.it_does, strike(says, it.blast()))),
        it.fires_twice().then(|| says.twice.to_owned()),
        pairs().any(|pair| pair.pairing() == Pairing::Carries).then(|| says.carries.to_owned()),
    ]
    .into_iter()
    .flatten()
    .collect()
}

fn strike(says: &Teaching, strike: Strike) -> String {
    let phrase = match strike {
        Strike::Blast(Blast::Spot) => says.spot,
        Strike::Blast(Blast::Row) => says.row,
        Strike::Blast(Blast::Column) => says.column,
        Strike::Blast(Blast::Cross) => says.cross,
        Strike::Blast(Blast::WideCross) => says.wide_cross,
        Strike::Blast(Blast::Bomb) => says.bomb,
        Strike::Blast(Blast::BigBomb) => says.big_bomb,
        Strike::Blast(Blast::Board) => says.board,
        Strike::Blast(Blast::Pattern(_)) => says.pattern,
        Strike::Blast(Blast::Colour(_)) | Strike::Colour => says.colour,
        Strike::Flight { targets: 1, .. } => says.flight,
        Strike::Flight { targets, .. } => return fill(says.flights, targets),
        _ => says.blast,
    };
    phrase.to_owned()
}
