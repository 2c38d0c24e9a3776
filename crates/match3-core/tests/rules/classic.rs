use match3_core::{
    ActionError, Board, Colour, Event, Generator, Match3, Palette, Piece, Scoring, Setup,
    SetupError,
};

use crate::{board, cell, on_board, swap};

fn first_wave(setup: Setup, drawing: &str, played: &str) -> u64 {
    on_board(setup, drawing).swap(swap(played)).unwrap().wave_points().next().unwrap()
}

#[test]
fn runs_score_by_length_and_number() {
    for (drawing, played, points) in [
        ("BCD/CDA/AAB", "c2 c3", 100),
        ("AABA/CDAC/DCEB", "c1 c2", 300),
        ("AABAA/CDACD/DCEBC", "c1 c2", 500),
        ("AABABB/CDECDE/DECDEC", "c1 d1", 300),
        ("BACD/ABAA/CADB/DABC", "a2 b2", 500),
    ] {
        assert_eq!(first_wave(Setup::normal(), drawing, played), points, "{drawing}");
    }
}

#[test]
fn the_base_rises_by_fifty_at_each_level() {
    let level = |level| Setup::normal().with_level(level).unwrap();
    assert_eq!(first_wave(level(2), "AABA/CDAC/DCEB", "c1 c2"), 450);
    assert_eq!(first_wave(level(5), "BCD/CDA/AAB", "c2 c3"), 300);
}

#[test]
fn the_nth_wave_is_multiplied_by_n() {
    // The A's go, and the C at a2 drops into line with the two on the bottom row.
    let outcome = on_board(Setup::endless(), "HGHG/FCGH/GAHG/HBAH/GACC").swap(swap("b4 c4"));
    assert_eq!(outcome.unwrap().wave_points().take(2).collect::<Vec<_>>(), [100, 200]);
}

#[test]
fn every_part_of_the_scoring_can_be_changed() -> Result<(), SetupError> {
    let scored = |scoring| {
        first_wave(Setup::endless().with_scoring(scoring), "AABABB/CDECDE/DECDEC", "c1 d1")
    };
    let default = Scoring::default();
    assert_eq!(scored(default.with_base(7, 0)?), 21);
    assert_eq!(scored(default.with_runs(2, 3, 5)?), 500);
    assert_eq!(scored(default.with_extra_run(0)?), 200);
    assert_eq!(scored(default.with_colour_percent(Colour::B, 250)?), 450);
    assert!(default.with_wave_step(11).is_err());
    Ok(())
}

#[test]
fn a_refused_swap_says_why() {
    let mut game = on_board(Setup::normal(), "AABC/DEAD/EFCA");
    for (played, reason) in [
        ("c1 d3", "c1 and d3 are not adjacent"),
        ("c1 d2", "c1 and d2 are not adjacent"),
        ("a1 a1", "a1 and a1 are not adjacent"),
        ("a2 b2", "swapping a2 and b2 makes no run of three"),
        ("d1 e1", "e1 is not on the board"),
        ("a3 a4", "a4 is not on the board"),
        ("z256 z255", "z256 is not on the board"),
    ] {
        assert_eq!(game.swap(swap(played)).unwrap_err().to_string(), reason);
    }
}

#[test]
fn a_starting_board_with_a_run_is_refused() {
    let error = Setup::normal().with_board(board("BCD/CDB/AAA")).unwrap_err();
    assert_eq!(error.to_string(), "the board already holds a run, at a3");
}

#[test]
fn a_board_without_a_move_is_shuffled_and_keeps_its_gems() {
    assert!(board("ABC/BCA/CAB").legal_swaps().is_empty());
    let game = on_board(Setup::normal(), "ABC/BCA/CAB");
    let mut gems: Vec<char> = game.view().board().to_string().chars().collect();
    gems.sort_unstable();
    assert_eq!(String::from_iter(gems), "//AAABBBCCC");
    assert_eq!(game.view().shuffles(), 1);
    assert!(!game.view().legal_swaps().is_empty());
}

#[test]
fn a_board_that_no_shuffle_helps_is_dealt_afresh() {
    let mut stuck = board("ABC/DEF/GHA");
    let event = stuck.shuffle(&Palette::new(8).unwrap(), &mut Generator::new(1));
    assert!(matches!(event, Some(Event::Dealt { .. })));
    assert!(!stuck.legal_swaps().is_empty() && stuck.cells_in_runs().is_empty());
}

#[test]
fn columns_draw_new_gems_in_rounds_from_the_left() {
    let palette = Palette::new(8).unwrap();
    let mut gaps = board("_A_/_BC/DEF");
    gaps.refill(&palette, &mut Generator::new(5));
    let mut draws = Generator::new(5);
    for place in ["a2", "c1", "a1"] {
        let drawn = Colour::from_index(draws.below(8) as u8).map(Piece::Gem);
        assert_eq!(gaps.piece(cell(place)), drawn, "{place}");
    }
}

#[test]
fn sizes_and_colours_out_of_range_are_refused() {
    let palette = Palette::new(3).unwrap();
    let refusal = Board::deal(17, 8, &palette, &mut Generator::new(0)).unwrap_err();
    assert_eq!(refusal.to_string(), "the board's width must be from 2 to 16, not 17");
    assert!(Setup::normal().with_size(2, 2).is_err());
    assert!(Setup::normal().with_colours(2).is_err() && Setup::normal().with_colours(9).is_err());
    assert!(Setup::normal().with_level(0).is_err() && Setup::normal().with_level(1000).is_err());
    assert!(Palette::weighted(&[1, 1, 0, 0]).is_err());
}

#[test]
fn the_wildest_scoring_does_not_overflow() -> Result<(), Box<dyn std::error::Error>> {
    let scoring = Scoring::default()
        .with_base(100_000, 100_000)?
        .with_runs(100, 100, 100)?
        .with_extra_run(100)?
        .with_wave_step(10)?
        .with_blast_percent(1000)?;
    let scoring =
        Colour::all().try_fold(scoring, |s, colour| s.with_colour_percent(colour, 1000))?;
    let setup = Setup::endless().with_size(16, 16)?.with_colours(3)?.with_level(999)?;
    let mut game = Match3::new(setup.with_scoring(scoring).with_specials(true), 1);
    for _ in 0..200 {
        game.swap_quietly(game.view().legal_swaps().get(0).ok_or(ActionError::GameOver)?)?;
    }
    assert_eq!(game.view().score(), match3_core::MAX_SCORE);
    Ok(())
}

#[test]
fn a_move_stops_after_wave_100_and_the_runs_that_are_left_are_shuffled_away()
-> Result<(), Box<dyn std::error::Error>> {
    for (side, weights, specials, seed) in
        [(16, [1000, 1000, 1], false, 47), (9, [1000, 1, 1], true, 1875)]
    {
        let setup = Setup::endless().with_size(side, side)?.with_specials(specials);
        let mut game = Match3::new(setup.with_palette(Palette::weighted(&weights)?)?, seed);
        let mut shown = game.view().board().clone();
        let outcome = game.swap(game.view().legal_swaps().get(0).unwrap())?;
        assert_eq!((outcome.summary().waves(), game.view().shuffles()), (100, 1));

        let (last, waves) = outcome.events().split_last().unwrap();
        waves.iter().for_each(|event| shown.apply(event));
        assert!(!shown.cells_in_runs().is_empty());
        shown.apply(last);
        assert_eq!(&shown, game.view().board());
        assert!(shown.cells_in_runs().is_empty() && !shown.legal_swaps().is_empty());
    }
    Ok(())
}
