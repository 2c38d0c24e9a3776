//! The steps of a move that `Board` makes public.

use std::rc::Rc;

use match3_core::{Board, Cell, Colour, Generator, Palette, Swap};
use match3_oracle::{Content, Grid, Match, Routes, Supply, follow_events};
use proptest::prelude::*;

use crate::{scope, size};

/// Any board at all: it may hold runs and gaps, and have no move.
fn any_grid(obstacles: bool, gap_percent: u32) -> impl Strategy<Value = Grid> {
    (scope(), size(), 2..=8u32, any::<u64>()).prop_map(
        move |(scope, (width, height), colours, seed)| {
            let mut dice = Generator::new(seed);
            let mut grid = match obstacles {
                true => Grid::sample(scope, width, height, &mut dice),
                false => Grid::filled(width, height, Content::Unpainted(None), Rc::default()),
            };
            for cell in grid.cells() {
                if let Content::Unpainted(kind) = grid[cell].content {
                    let colour = Colour::from_index(dice.below(colours) as u8).unwrap();
                    grid[cell].content = Content::Piece(grid.kit.gem(kind, colour));
                    if dice.below(100) < gap_percent {
                        grid.clear(cell);
                    }
                }
            }
            grid
        },
    )
}

fn without_matches(mut grid: Grid) -> Grid {
    for found in grid.matches() {
        found.cells.into_iter().for_each(|cell| grid.clear(cell));
    }
    grid
}

fn board(grid: &Grid) -> Board {
    grid.to_string().parse().unwrap()
}

fn weights() -> impl Strategy<Value = Vec<u32>> {
    prop_oneof![(3..=8usize).prop_map(|n| vec![1; n]), prop::collection::vec(1..=1000u32, 3..=8)]
}

proptest! {
    #[test]
    fn a_board_reads_back_from_its_text(grid in any_grid(true, 10)) {
        let board = board(&grid);
        prop_assert_eq!(Grid::from(&board), grid);
        prop_assert_eq!(board.to_string().parse(), Ok(board.clone()));
        prop_assert_eq!(format!("{board:#}").parse(), Ok(board));
    }

    #[test]
    fn the_matches_agree_and_clearing_takes_just_them(grid in any_grid(true, 5)) {
        let mut board = board(&grid);
        let (runs, squares): (Vec<_>, Vec<_>) = grid.matches().into_iter().partition(|it| it.direction.is_some());
        prop_assert_eq!(board.runs().into_iter().map(Match::from).collect::<Vec<_>>(), runs);
        prop_assert!(board.squares().iter().eq(squares.iter().map(|square| square.cells[0])));
        board.clear(board.cells_in_runs());
        prop_assert_eq!(Grid::from(&board), without_matches(grid));
    }

    #[test]
    fn the_legal_swaps_agree_however_they_are_read(grid in any_grid(true, 5).prop_map(without_matches)) {
        let (swaps, expected) = (board(&grid).legal_swaps(), Vec::from_iter(grid.legal_swaps()));
        prop_assert_eq!(&Vec::from_iter(swaps), &expected);
        prop_assert_eq!(swaps.len(), expected.len());
        for place in 0..=expected.len() {
            prop_assert_eq!(swaps.get(place), expected.get(place).copied());
        }
        for from in Grid::filled(17, 17, Content::Empty, Rc::default()).cells() {
            for (right, down) in [(0, 0), (0, 1), (1, 0), (1, 1), (0, 2), (1, 249), (0, 255), (255, 0)] {
                let to = Cell::new(from.column().wrapping_add(right), from.row().wrapping_add(down));
                let swap = Swap::new(from, to);
                prop_assert_eq!(swaps.contains(swap), grid.is_legal(swap), "{}", swap);
            }
        }
    }

    #[test]
    fn a_plain_swap_is_legal_just_when_it_makes_a_run(grid in any_grid(false, 0).prop_map(without_matches)) {
        let board = board(&grid);
        for from in grid.cells() {
            for to in [(0, 1), (1, 0)].into_iter().filter_map(|way| grid.step(from, way)) {
                let (swap, mut after) = (Swap::new(from, to), board.clone());
                let makes_run = after.exchange(swap).is_ok() && !after.cells_in_runs().is_empty();
                prop_assert_eq!(board.legal_swaps().contains(swap), makes_run, "{}", swap);
            }
        }
    }

    #[test]
    fn falling_keeps_a_columns_order(grid in any_grid(false, 40), seed: u64) {
        let mut board = board(&grid);
        board.refill(&Palette::new(5).unwrap(), &mut Generator::new(seed));
        let full = Grid::from(&board);
        for column in 0..grid.width() {
            let pieces = |grid: &Grid| {
                Vec::from_iter(grid.column(column).filter_map(|cell| grid[cell].piece()))
            };
            prop_assert_eq!(pieces(&full).len(), usize::from(grid.height()));
            prop_assert!(pieces(&full).ends_with(&pieces(&grid)));
        }
    }

    #[test]
    fn falling_agrees(mut grid in any_grid(true, 30)) {
        let (mut board, mut shown) = (board(&grid), grid.clone());
        let routes = Routes::of(&grid);
        follow_events(&mut shown, &routes, &board.fall());
        grid.settle(&routes, |_, _| None);
        prop_assert_eq!(&Grid::from(&board), &grid);
        prop_assert_eq!(shown, grid);
    }

    #[test]
    fn refilling_agrees(mut grid in any_grid(true, 40), weights in weights(), seed: u64) {
        let (mut board, mut shown) = (board(&grid), grid.clone());
        let (mut generator, mut supply) = (Generator::new(seed), Supply::new(seed, &weights));
        let routes = Routes::of(&grid);
        follow_events(&mut shown, &routes, &board.refill(&Palette::weighted(&weights)?, &mut generator));
        grid.settle(&routes, |_, source| Some(supply.new_gem(source)));
        prop_assert_eq!(&Grid::from(&board), &grid);
        prop_assert_eq!((shown, generator), (grid, supply.generator));
    }

    #[test]
    fn dealing_agrees((width, height) in size(), weights in weights(), seed: u64) {
        let (mut generator, mut supply) = (Generator::new(seed), Supply::new(seed, &weights));
        let board = Board::deal(width, height, &Palette::weighted(&weights)?, &mut generator)?;
        prop_assert_eq!(Grid::from(&board), Grid::rectangle(width, height, &Rc::default(), &mut supply));
        prop_assert_eq!(generator, supply.generator);
    }

    #[test]
    fn shuffling_agrees(grid in any_grid(true, 10).prop_map(without_matches), weights in weights(), seed: u64) {
        let mut board = board(&grid);
        let (mut generator, mut supply) = (Generator::new(seed), Supply::new(seed, &weights));
        let event = board.shuffle(&Palette::weighted(&weights)?, &mut generator);
        let expected = grid.shuffled(&mut supply);
        prop_assert_eq!(event.is_some(), expected.is_some());
        prop_assert_eq!(Grid::from(&board), expected.unwrap_or(grid));
        prop_assert_eq!(generator, supply.generator);
    }
}
