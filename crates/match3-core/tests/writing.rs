//! Writing a level as a file, and changing a file in place.

use match3_core::{
    Boosters, Cell, Colour, DropRule, Element, FileValue, Generator, GoalKind, Gravity, Level,
    LevelFile, Paint, Pair, Pairing, Palette, Piece, Place, Placed, SpecialKind, SpecialSet,
};

fn cell(text: &str) -> Cell {
    text.parse().unwrap()
}

fn element(name: &str) -> Paint {
    Paint::Element(Placed::new(name.parse().unwrap()))
}

fn changed(text: &str, change: impl FnOnce(&mut LevelFile)) -> String {
    let mut file = LevelFile::new(text).unwrap();
    change(&mut file);
    String::from_utf8(file.to_bytes()).unwrap()
}

#[test]
fn every_shipped_level_round_trips_and_the_first_thirty_stay_at_version_1() {
    for number in 1..=Level::shipped_count() {
        let level = Level::shipped(number).unwrap();
        let text = level.to_toml();
        assert_eq!(Level::from_toml(&text), Ok(level), "{text}");
        assert!(number > 30 || text.starts_with("version = 1\n"), "{text}");
    }
}

#[test]
fn a_level_is_written_as_a_designer_would_write_it() {
    let text = r#"version = 2
name = "Say \"moss\""
seconds = 60
colours = { A = 2, B = 1, C = 1, E = 1 }
specials = "sweet"
stars = { two = 100, three = 200 }
exits = ["a", "b2"]
portals = ["e1 e3"]
conveyors = ["a3 c3 c4"]

board = """
. .* .    . .
L M  T(9) Q .
. .  .    . .
# .  A+X  . 2
"""

jelly = """
.....
.....
12...
#....
"""

[goals]
collect.A = 5
moss = "all"
collect.B = 5
jelly = "all"
made = { bomb = 1, flyer = 2 }

[elements.acorn]
like = "egg"
symbol = "Q"
layers = 2
hurt_by = ["run", "blast"]

[pairs]
"bomb bomb" = "board"

[[drops]]
what = "egg"
total = 2

[refill]
b = "AAB"

[boosters]
row = 1
"#;
    assert_eq!(Level::from_toml(text).unwrap().to_toml(), text);
}

fn pick<T: Clone>(random: &mut Generator, from: &[T]) -> T {
    from[random.below(from.len() as u32) as usize].clone()
}

/// It may have mistakes.
fn random_level(random: &mut Generator) -> Option<Level> {
    let (width, height) = (3 + random.below(6) as u8, 2 + random.below(7) as u8);
    let odd = "# 1 3 L A B! .* $ @ _ S O X(1) C+Y M W T(4) N K P(B) R .+X+R 2+X Q Q(2) .~~ L~";
    let odd: Vec<&str> = odd.split(' ').collect();
    let odd = &odd[..if random.below(3) == 0 { 9 } else { odd.len() }];
    let mut drawing = String::new();
    for _ in 0..height {
        for _ in 0..width {
            drawing += if random.below(7) == 0 { pick(random, odd) } else { "." };
        }
        drawing += "/";
    }
    let mut level = Level::builder(&drawing);
    let keys = [
        ("layers", "3"),
        ("stops_lines", "true"),
        ("looks_like", "nothing"),
        ("looks_like", "dragon"),
        ("hurt_by", "nothing"),
        ("when_gone", "releases 2 egg + fires *.*/.x./*.*"),
        ("after_move", "makes keg"),
    ];
    for _ in 0..random.below(6) + 1 {
        let [a, b] = [(); 2].map(|()| {
            Cell::new(random.below(width.into()) as u8, random.below(height.into()) as u8)
        });
        let (key, value) = pick(random, &keys);
        let sets = [SpecialSet::classic(), SpecialSet::sweet(), SpecialSet::tap()];
        level = match random.below(21) {
            0 => level.name(pick(random, &["a \\ \"b\"", "cafe\u{301}\u{a0}x", "宝石 # 1"])),
            1 => level.seconds(1 + random.below(90)).seed(u64::MAX >> random.below(3)),
            2 => level.palette(Palette::weighted(&[3, 0, 1, 1, random.below(3)]).ok()?),
            3 => level.specials(false),
            4 => level.special_set(pick(random, &sets)),
            5 => {
                let kind = SpecialKind::builder(pick(random, &["star", "bomb"])).twice(true);
                let pair = Pair::new("bomb", "any", Pairing::Turns).ok()?;
                level.special_set(pick(random, &sets).with_kind(kind.build().ok()?).with_pair(pair))
            }
            6 => level.special_set(SpecialSet::empty()),
            7 => level.element(Element::preset("moss")?.change().set(key, value).build().ok()?),
            8 => level.element(Element::preset(pick(random, &["spring", "fuse"]))?),
            9 => level.element(Element::builder("plain").set(key, value).build().ok()?),
            10 => level.sources([a, b]),
            11 => level.portal(a, b),
            12 => level.wall(a, Cell::new(a.column() + 1, a.row())),
            13 => level.conveyor([a, Cell::new(a.column(), b.row()), b]),
            14 if a < b => level.gravity(pick(random, &["up", "left"])),
            14 => {
                let row = format!("{}>/", "v".repeat(usize::from(width) - 1));
                level.gravity(&row.repeat(height.into()))
            }
            15 => level.drop(DropRule::new("egg".parse().ok()?).with_every(2).with_at_most(3)),
            16 => level.exits([a.column()]),
            17 => level.exit_cells([a, b]),
            18 => level.refill(a.column(), [Colour::B; 3]).star_scores(0, 7),
            19 => level.boosters(Boosters::NONE.with_shuffles(2).with_rows(a.row())),
            _ => level.goal(GoalKind::Collect(pick(random, &[Colour::A, Colour::C])), 4),
        };
    }
    if drawing.contains('Q') {
        let like = pick(random, &["egg", "chain", "jelly", "crate"]);
        level = level.element(Element::builder("own").like(like).symbol('Q').build().ok()?);
    }
    let moss = GoalKind::Element("moss".parse().ok()?);
    for (symbol, kind) in [('M', moss), ('~', GoalKind::Jelly), ('3', GoalKind::Crates)] {
        if drawing.contains(symbol) {
            level = if random.below(2) == 0 { level.goal(kind, 1) } else { level.goal_all(kind) };
        }
    }
    level.goal(GoalKind::Collect(Colour::D), 9).build().ok()
}

#[test]
fn random_levels_round_trip() {
    let mut random = Generator::new(1);
    let levels: Vec<Level> = (0..4000).filter_map(|_| random_level(&mut random)).collect();
    assert!(levels.len() > 1000, "only {} were valid", levels.len());
    for level in levels {
        let text = level.to_toml();
        assert_eq!(Level::from_toml(&text), Ok(level), "{text}");
    }
}

const COMMENTED: &str = "# The header.
version = 1
moves   = 20 # a guess

# The\u{a0}drawing.
board = '''
. . . .
. . . .
. . . .
'''

[goals] # what to do
score = 900
# The end.
";

#[test]
fn tuning_changes_only_the_limit_and_the_stars() {
    let tuned = Level::from_toml(COMMENTED).unwrap().with_moves(12).unwrap();
    let tuned = tuned.with_star_scores(5, 8).unwrap();
    let expected =
        COMMENTED.replace("20 # a guess", "12 # a guess\nstars = { two = 5, three = 8 }");
    for (mark, end) in [("", "\n"), ("\u{feff}", "\r\n")] {
        let saved = |text: &str| format!("{mark}{}", text.replace('\n', end));
        assert_eq!(changed(&saved(COMMENTED), |_| {}), saved(COMMENTED));
        let text = changed(&saved(COMMENTED), |file| file.set_tuning(&tuned).unwrap());
        assert_eq!(text, saved(&expected));
    }
    let table =
        |two| format!("{}[stars]\ntwo = {two} # easy\nthree = 8\n", COMMENTED.replace("20", "12"));
    assert_eq!(changed(&table(1), |file| file.set_tuning(&tuned).unwrap()), table(5));
}

#[test]
fn a_clock_takes_the_place_and_the_comment_of_the_moves() {
    let timed = Level::from_toml(COMMENTED).unwrap().with_seconds(45).unwrap();
    let text = changed(COMMENTED, |file| file.set_tuning(&timed).unwrap());
    assert_eq!(text, COMMENTED.replace("1\nmoves   = 20", "2\nseconds   = 45"));
}

#[test]
fn new_keys_make_their_tables_and_removing_them_leaves_no_trace() {
    let paths: [&[&str]; 4] = [
        &["goals", "collect", "A"],
        &["boosters", "row"],
        &["drops", "0", "total"],
        &["elements", "acorn", "layers"],
    ];
    let mut file = LevelFile::new(COMMENTED).unwrap();
    paths.iter().for_each(|path| file.set(path, 2_u32).unwrap());
    for part in
        ["collect = { A = 2 }", "[boosters]\nrow", "[[drops]]\ntotal", "[elements.acorn]\nla"]
    {
        assert!(file.text().contains(part), "{}", file.text());
    }
    paths.iter().for_each(|path| file.remove(path).unwrap());
    file.remove(&["elements", "acorn"]).unwrap();
    assert_eq!(file.text(), COMMENTED);
    assert!(file.set(&["moves", "deep"], true).is_err());
    assert_eq!(file.text(), COMMENTED);
}

#[test]
fn a_list_keeps_the_comments_between_its_items() {
    let text = "portals = [\n    \"a1 a3\", # left\n    \"b1 b3\", # right\n]\n";
    let list = FileValue::List(vec!["a1 a3".into(), "c1 c3".into()]);
    assert_eq!(
        changed(text, |file| file.set(&["portals"], list).unwrap()),
        "portals = [\n    \"a1 a3\", # left\n # right\n    \"c1 c3\",\n]\n"
    );
}

#[test]
fn painting_changes_its_cells_alone_even_beside_a_mistake() {
    let text = changed("# Mine.\nboard = '.?.. / .... / a.+Z.. ; wall a1 a2'\n", |file| {
        file.paint([cell("c1"), cell("p9")], element("chain")).unwrap();
        file.paint([cell("c1")], Paint::Piece(Piece::Gem(Colour::B))).unwrap();
        file.paint([cell("d3")], element("jelly")).unwrap();
        file.paint([cell("d3")], element("lock")).unwrap();
    });
    let board = ". ?   B+X .\n. .   .   .\na .+Z .   L\n; wall a1 a2";
    let jelly = "....\n....\n...1\n";
    assert_eq!(
        text,
        format!("# Mine.\nboard = \"\"\"\n{board}\"\"\"\n\njelly = \"\"\"\n{jelly}\"\"\"\n")
    );
}

#[test]
fn a_large_element_comes_and_goes_whole() {
    let mut file = LevelFile::new("board = '..../..../....'").unwrap();
    file.paint([cell("b1"), cell("d1")], element("cupboard")).unwrap();
    assert!(file.text().contains(".UU.\n.UU.\n....\n"));
    file.paint([cell("c2")], Paint::Hole).unwrap();
    assert!(file.text().contains("....\n..#.\n....\n"), "{}", file.text());
    file.paint([cell("c1")], element("cupboard")).unwrap();
    file.resize(3, 4).unwrap();
    assert!(file.text().contains("\n...\n...\n...\n...\n"), "{}", file.text());
}

#[test]
fn a_drawing_that_is_no_longer_needed_is_removed() {
    let mut file = LevelFile::new(COMMENTED).unwrap();
    file.paint([cell("a2")], Paint::Gravity(Gravity::Up)).unwrap();
    file.paint([cell("a2")], element("jelly")).unwrap();
    assert_eq!(file.sketch().unwrap().gravity(cell("a2")), Gravity::Up);
    file.paint([cell("a2")], Paint::Gravity(Gravity::Down)).unwrap();
    file.paint([cell("a2")], Paint::Lift(Place::Under)).unwrap();
    assert_eq!(file.text(), COMMENTED);
}

#[test]
fn a_preset_whose_symbol_is_taken_gets_another() {
    let mut file = LevelFile::new("board = 'M../.../...'\n[elements.mud]\nsymbol = 'M'").unwrap();
    file.paint([cell("c3")], element("moss")).unwrap();
    let sketch = file.sketch().unwrap();
    let name = |at| sketch.board().tile(cell(at)).unwrap().inside().unwrap().name();
    assert!(name("a1") == "mud" && name("c3") == "moss");
}

#[test]
fn a_drawing_that_painting_would_cut_is_refused() {
    for board in
        ["'..../.../....'", "'''\n... # the top\n...\n...'''", "'.../.../...'\njelly = '1'", "["]
    {
        let text = format!("version = 1\nboard = {board}\n");
        assert_eq!(
            changed(&text, |file| assert!(file.paint([cell("a1")], Paint::Hole).is_err())),
            text
        );
    }
}

#[test]
fn the_comments_of_a_key_that_is_removed_stay_where_it_was() {
    let text = "# Top.\nname = 'x' # mine\nboard = '''\n...\n...\n...\n'''\n# Sticky.\njelly = '1../.../...'\n\
                [boosters] # help\nrow = 1 # one\n[goals]\nscore = 1\n";
    let text = changed(text, |file| {
        file.remove(&["name"]).unwrap();
        file.remove(&["boosters", "row"]).unwrap();
        file.paint([cell("a1")], Paint::Hole).unwrap();
    });
    let board = "board = \"\"\"\n#..\n...\n...\n\"\"\"";
    assert_eq!(
        text,
        format!("# Top.\n# mine\n# Sticky.\n{board}\n# help\n# one\n[goals]\nscore = 1\n")
    );
}
