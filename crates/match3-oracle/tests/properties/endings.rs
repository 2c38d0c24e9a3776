//! Every move ends, even under definitions that are written to keep it going.

use match3_core::{Blast, Board, Cell, Colour, Effect, Generator, Gravity};
use match3_oracle::{Config, Content, Grid, Scope, Seen, Square, Turn, compare};
use proptest::prelude::*;

use crate::{cases, legal_turns, size, unwinnable};

/// Plays a board whose gems are dealt again, from two blasts that hit all of it.
fn played(text: &str) -> Seen {
    let mut grid = Grid::from(&text.parse::<Board>().unwrap());
    for cell in grid.cells_where(Square::has_plain_gem) {
        grid[cell].content = Content::Unpainted(None);
    }
    let config = Config { effects: true, weights: vec![1; 3], ..unwinnable(grid) };
    let blast = Turn::from(Effect::fire(Cell::new(0, 0), Blast::Board));
    compare(&config, 1, [blast; 2].into_iter().chain(legal_turns(1, 6)))
}

const SPRINGS: &str = "AAAAAAA/AAAAAAA/AAAAAAA/AAAJAAA/AAAAAAA/AAAAAAA; element j: symbol J, \
                       layers endless, hurt_by beside + blast";

#[test]
fn kegs_that_release_kegs_end() {
    let seen = played(
        "AAAAA/AKAKA/AAAAA/AKAKA/AAAAA; element keg: like keg, when_gone fires bomb + releases 2 keg",
    );
    assert_eq!(seen.missing("Reaction::Fires, Reaction::Releases"), [""; 0]);
}

#[test]
fn an_element_that_releases_a_match_at_every_hit_is_stopped_after_wave_100() {
    assert_eq!(played(&format!("{SPRINGS}, when_hit releases 16 a")).longest, 100);
}

#[test]
fn bombs_that_go_off_twice_and_are_released_again_are_stopped_after_wave_100() {
    let mine =
        "special mine: symbol Q, coloured false, fired_by match + hit, blast board, twice true";
    let seen = played(&format!("{SPRINGS}, when_hit releases 1 mine; specials own; {mine}"));
    assert_eq!((seen.longest, seen.missing("primed")), (100, vec![]));
}

#[test]
fn a_run_that_its_covers_shelter_for_good_is_stopped_after_wave_100() {
    let text = "ABCD/BCDA/A+Q B+Q C+Q A/DABC; element cage: symbol Q, lies over";
    let config =
        Config { effects: true, ..unwinnable(Grid::from(&text.parse::<Board>().unwrap())) };
    let caged = (0..3).map(|column| Cell::new(column, 2)).collect();
    assert_eq!(compare(&config, 1, [Effect::convert(caged, Colour::E).into()]).longest, 100);
}

#[test]
fn a_conveyor_that_steps_after_wave_100_starts_no_more_waves() {
    let seen = played(&format!("{SPRINGS}, when_hit releases 16 a; conveyor a1 g1"));
    assert_eq!((seen.longest, seen.missing("Event::Conveyed")), (100, vec![]));
}

proptest! {
    #![proptest_config(cases(96))]

    #[test]
    fn a_board_is_refused_just_when_its_next_cells_form_a_loop(size in size(), seed: u64) {
        let mut dice = Generator::new(seed);
        let mut grid = Grid::sample(Scope::Extended, size.0, size.1, &mut dice);
        let cells = grid.cells_where(|_| true);
        let cell = *dice.choose(&cells).unwrap();
        let way = *dice.choose(&[Gravity::Down, Gravity::Up, Gravity::Left, Gravity::Right]).unwrap();
        std::rc::Rc::make_mut(&mut grid.features).gravity.insert(cell, way);
        cells.into_iter().for_each(|cell| grid[cell] = Square { exit: true, ..Square::of(Content::Empty) });
        prop_assert_eq!(grid.to_string().parse::<Board>().is_err(), grid.has_loop());
    }
}
