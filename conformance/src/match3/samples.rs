//! Set-ups that between them use every mode and every sort of rule.

use std::error::Error;

use match3_core::{
    Blast, Boosters, Colour, Curve, DropRule, Element, GoalKind, Level, LevelBuilder, Pair,
    Pairing, Palette, Setup, Shape, Spark, SpecialKind, SpecialSet, Stage, Strike,
};
use parlor_core::Generator;

pub(super) type Made<T> = Result<T, Box<dyn Error>>;

const SCRIPT: [Colour; 4] = [Colour::B, Colour::A, Colour::B, Colour::D];
pub(super) const NEW_BOOSTERS: Boosters =
    Boosters::NONE.with_removes(1).with_free_swaps(3).with_rows(2).with_columns(2);

/// A script that no sample game uses up, and that no board spells by chance.
pub(super) fn long_script() -> Vec<Colour> {
    let (mut generator, colours) =
        (Generator::new(4), [Colour::A, Colour::B, Colour::C, Colour::D]);
    (0..200).map(|_| colours[generator.below(4) as usize]).collect()
}

/// The first eight need only format version 1.
pub(super) fn sample(number: u64) -> Made<Setup> {
    let curve = Curve::new(&[Stage::new(900, 5, 20_000)?, Stage::new(2500, 6, 15_000)?])?;
    let boosters = Boosters::default().with_removes(2).with_shuffles(1).with_extra_moves(1);
    let cellar = Level::builder("#.$.#/.@.-../.L.*../..2../.....")
        .name("The cellar")
        .jelly("#...#/...../...../1...1/12.21")
        .palette(Palette::weighted(&[3, 3, 2, 2, 1])?)
        .refill(1, SCRIPT)
        .moves(6)
        .goal_all(GoalKind::Jelly)
        .goal_all(GoalKind::Items)
        .goal(GoalKind::Collect(Colour::A), 8)
        .star_scores(3000, 6000)
        .boosters(boosters);
    Ok(match number % 14 {
        0 => Setup::normal().with_curve(curve)?.with_board("ABCD/BCDA/CDAB".parse()?)?,
        1 => Setup::time_trial().with_curve(curve)?.with_size(5, 4)?.with_specials(true),
        2 => Setup::puzzle(cellar.build()?),
        3 => Setup::endless().with_size(9, 3)?.with_colours(7)?.with_boosters(boosters),
        4 => Setup::puzzle(cellar.moves(40).refill(3, long_script()).build()?).with_level(7)?,
        5 => Setup::normal().with_curve(curve)?.with_level(4)?.with_colours(4)?,
        6 => Setup::endless().with_size(12, 16)?.with_specials(true),
        7 => Setup::endless(),
        8 => Setup::puzzle(presets()?.build()?),
        9 => Setup::puzzle(features()?.refill(3, long_script()).build()?),
        10 => Setup::puzzle(own_rules()?.build()?).with_effects(true),
        11 => Setup::time_trial().with_curve(curve)?.with_special_set(SpecialSet::tap())?,
        12 => Setup::endless().with_size(13, 2)?.with_boosters(NEW_BOOSTERS),
        _ => Setup::normal()
            .with_curve(curve)?
            .with_board("ABMD/BCDA/CDAB; element moss: like moss; wall a1 a2".parse()?)?
            .with_special_set(SpecialSet::sweet())?,
    })
}

/// A level with every preset.
pub(super) fn presets() -> Made<LevelBuilder> {
    let level = Level::builder(
        "........
         ..O..I..
         .X....Y.
         ...T(40)....
         .RR..K..
         S.....UU
         N.P(B)...UU
         ....MW..",
    );
    let all = ["moss", "egg", "chain", "cupboard", "carpet"];
    let level =
        level.moves(30).boosters(NEW_BOOSTERS).goal(GoalKind::Element("mailbox".parse()?), 4);
    all.into_iter().try_fold(level, |it, name| Ok(it.goal_all(GoalKind::Element(name.parse()?))))
}

/// A level against the clock, with every board feature and with drops.
pub(super) fn features() -> Made<LevelBuilder> {
    let sources = ["a1", "b1", "c1", "d1", "f6", "g6", "a7"].map(str::parse);
    Ok(Level::builder("......./......./......./..#..../......./......./.......")
        .gravity("vvvvv^^/vvvvv^^/vvvvv^^/vvvvv^^/vvvvv^^/vvvvv^^/>>>>>>>")
        .sources(sources.into_iter().collect::<Result<Vec<_>, _>>()?)
        .portal("a6".parse()?, "e1".parse()?)
        .wall("b2".parse()?, "b3".parse()?)
        .wall("d4".parse()?, "e4".parse()?)
        .conveyor(["a5".parse()?, "e5".parse()?])
        .drop(DropRule::new("item".parse()?).with_total(3).with_at_most(2).with_every(2))
        .drop(DropRule::new("fuse".parse()?).with_every(5))
        .drop(DropRule::new("bomb".parse()?).with_at_most(1))
        .seconds(40)
        .boosters(NEW_BOOSTERS)
        .goal(GoalKind::Items, 3)
        .goal(GoalKind::Fired("bomb".parse()?), 30))
}

/// A level whose element and special are no preset and in no set.
pub(super) fn own_rules() -> Made<LevelBuilder> {
    let nest = Element::builder("nest")
        .symbol('Q')
        .set("layers", "2")
        .set("hurt_by", "beside + blast")
        .set("when_hit", "fires flight")
        .set("when_gone", "releases 2 star + becomes egg");
    let star = SpecialKind::builder("star")
        .symbol('Z')
        .earned_by([Shape::FourAcross, Shape::Corner])
        .fired_by([Spark::Match, Spark::Hit, Spark::Tap])
        .blast(Strike::Blast(Blast::Pattern("*.*/.x./*.*".parse()?)));
    let set = SpecialSet::tap().with_kind(star.build()?);
    Ok(Level::builder("....../.Q..Q./...Z.../....../.Q..Q./......")
        .element(nest.build()?)
        .special_set(set.with_pair(Pair::new("star", "any", Pairing::Turns)?))
        .seed(7)
        .boosters(NEW_BOOSTERS)
        .goal_all(GoalKind::Element("nest".parse()?))
        .goal(GoalKind::Made("star".parse()?), 8)
        .goal(GoalKind::Pairs, 3))
}
