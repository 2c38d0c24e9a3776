//! Generated levels: what they have, how they look and how hard they are.

use match3_core::{
    Cell, DesignError, Designer, Element, GoalKind, GreedyBot, Level, Placed, RandomBot, Recipe,
    Tuned,
};

fn recipe(win_rate: f64, ingredients: &[&str]) -> Recipe {
    let recipe = Recipe::new(win_rate).unwrap().with_size(8, 8).unwrap().with_games(80).unwrap();
    ingredients.iter().fold(recipe, |recipe, name| recipe.with(name).unwrap())
}

fn finish(mut designer: Designer, games_in_a_step: u64) -> Result<Tuned, DesignError> {
    loop {
        let before = designer.progress();
        let step = designer.step(&GreedyBot, games_in_a_step)?;
        assert!((before..=1.0).contains(&designer.progress()));
        assert_eq!(step.is_some(), designer.progress() == 1.0);
        if let Some(tuned) = step {
            return Ok(tuned);
        }
    }
}

fn design(recipe: &Recipe, seed: u64) -> Level {
    finish(Designer::new(recipe, seed), u64::MAX).unwrap().into_level()
}

/// Each cell's elements, or `None` for a hole.
fn look(level: &Level, cell: Cell) -> Option<Vec<Placed>> {
    Some(level.board().tile(cell)?.elements().collect())
}

#[test]
fn the_ingredients_are_the_basic_ones_and_every_preset() {
    let presets = Element::presets().map(|preset| preset.name().to_string());
    let basics = ["jelly", "crates", "locks", "items", "portals"].map(String::from);
    let mut expected: Vec<_> = presets.chain(basics).collect();
    let mut found: Vec<_> = Recipe::ingredients().collect();
    expected.sort();
    found.sort();
    assert_eq!(found, expected);
    assert_eq!(
        recipe(0.5, &["Crate", " mailboxes", "eggs"]),
        recipe(0.5, &["egg", "mailbox", "crates"])
    );
}

#[test]
fn each_ingredient_is_on_the_board_and_has_a_goal_in_15_to_40_moves() {
    for (seed, name) in (0..).zip(Recipe::ingredients()) {
        let level = design(&recipe(0.5, &[name]), seed);
        let has = |name: &str| !level.board().cells_with(name.parse().unwrap()).is_empty();
        let element = |name: &str| GoalKind::Element(name.parse().unwrap());
        let (is_there, goal) = match name {
            "jelly" => (has("jelly"), GoalKind::Jelly),
            "crates" => (has("crate"), GoalKind::Crates),
            "locks" => (has("lock"), GoalKind::Jelly),
            "items" => (!level.board().items().is_empty(), GoalKind::Items),
            "portals" => (!level.board().portals().is_empty(), GoalKind::Items),
            "spring" => (has("spring"), element("moss")),
            preset => (has(preset), element(preset)),
        };
        assert!(is_there && level.goals().iter().any(|it| it.kind() == goal), "{name}");
        assert!((15..=40).contains(&level.moves()), "{name}");
        assert_eq!(Level::from_toml(level.to_toml()).unwrap(), level);
    }
}

#[test]
fn the_win_rate_holds_on_seeds_that_the_search_never_played() {
    let recipe = recipe(0.4, &["crates", "jelly"]).with_games(1200).unwrap();
    let mut designer = Designer::new(&recipe, 1);
    let play = |level: &Level, seeds: std::ops::Range<u64>| {
        assert!(seeds.start >= 1 << 63);
        level.playtest(&GreedyBot, seeds)
    };
    let tuned = std::iter::repeat_with(|| designer.step_with(&GreedyBot, 500, play).unwrap());
    let level = tuned.flatten().next().unwrap().into_level();
    let rate = level.playtest(&GreedyBot, 0..2000).unwrap().win_rate().share();
    assert!((rate - 0.4).abs() < 0.05, "{rate}");
}

#[test]
fn the_length_of_a_step_changes_nothing() {
    let recipe = recipe(0.6, &["moss", "jelly"]);
    assert_eq!(finish(Designer::new(&recipe, 3), 7).unwrap().into_level(), design(&recipe, 3));
}

#[test]
fn the_levels_of_a_run_differ_and_most_are_mirror_images() {
    let mut levels: Vec<Level> = Vec::new();
    for recipe in recipe(0.4, &["crates"]).run(8) {
        // One seed for all, so that only the levels before keep each from being the same.
        let level = finish(Designer::new(&recipe, 0).unlike(&levels), 500).unwrap().into_level();
        let cells = || (0..64).map(|place| Cell::new(place % 8, place / 8));
        for other in &levels {
            let changed = cells().filter(|&cell| look(&level, cell) != look(other, cell));
            assert!(changed.count() >= 6 && level.name() != other.name());
        }
        levels.push(level);
    }
    let is_mirrored = |level: &&Level| {
        let mut cells = level.board().cells().iter();
        cells.all(|it| look(level, it) == look(level, Cell::new(7 - it.column(), it.row())))
    };
    assert!(levels.iter().filter(is_mirrored).count() >= 5);
}

#[test]
fn a_run_rises_to_its_win_rate_with_a_rest_after_each_peak() {
    let rates: Vec<_> = recipe(0.3, &[]).run(30).map(|recipe| recipe.win_rate()).collect();
    let waves: Vec<_> = rates.chunks(5).collect();
    assert!(waves.iter().all(|wave| wave.is_sorted_by(|a, b| a > b)));
    assert!(waves.windows(2).all(|it| it[1][0] > it[0][4] + 0.15 && it[1][4] < it[0][4]));
    assert!(rates[0] < 1.0 && rates[29] == 0.3);
    assert_eq!(recipe(0.3, &[]).run(1).collect::<Vec<_>>(), [recipe(0.3, &[])]);
}

#[test]
fn a_recipe_that_cannot_be_met_says_why() {
    let plain = || recipe(0.5, &[]);
    assert!(Recipe::new(0.0).is_err());
    assert_eq!(plain().with_size(4, 9), Err(DesignError::Size));
    assert_eq!(plain().with_games(39), Err(DesignError::Games));
    assert!(plain().with("lava").unwrap_err().to_string().contains("choose from portals, items"));
    let six = ["cupboard", "crates", "stone", "keg", "moss", "honey"];
    assert_eq!(recipe(0.5, &six).with("egg"), Err(DesignError::TooManyIngredients));

    let crowded = recipe(0.5, &six).with_size(5, 5).unwrap();
    assert!(matches!(finish(Designer::new(&crowded, 0), 500), Err(DesignError::NoRoom { .. })));
    let mut hopeless = Designer::new(&recipe(1.0, &["stone", "paintbox", "fuse", "items"]), 0);
    let end = std::iter::repeat_with(|| hopeless.step(&RandomBot, 500)).find_map(Result::transpose);
    assert!(matches!(end, Some(Err(DesignError::TooHard { .. }))), "{end:?}");
}
