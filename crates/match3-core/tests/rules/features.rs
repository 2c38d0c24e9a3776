use match3_core::{
    ActionError, Board, Colour, DropRule, Event, Generator, GoalKind, GreedyBot, Level, Loss,
    Match3, Palette, Piece, Setup, Status,
};

use crate::{board, cell, drawing, name, puzzle, swap, unwinnable};

fn fallen(text: &str) -> String {
    let (mut board, mut shown) = (board(text), board(text));
    board.fall().iter().for_each(|event| shown.apply(event));
    assert_eq!(shown, board);
    drawing(&board)
}

#[test]
fn pieces_fall_the_way_that_each_cell_says() {
    assert_eq!(fallen("___/___/ABC; gravity up"), "ABC/___/___");
    assert_eq!(fallen("AB_/##_/##_; gravity >>v/##v/##v"), "___/##A/##B");
}

#[test]
fn a_piece_that_would_leave_a_portal_arrives_at_its_far_end() {
    assert_eq!(fallen("A#_/B#_/C#_; portal a3 c1"), "_#A/_#B/_#C");
    let portals = board("A#B/B#C/C#A; portal a3 c1");
    assert!(portals.sources().iter().eq([cell("a1")]) && portals.exits().iter().eq([cell("c3")]));
}

#[test]
fn a_loop_of_portals_is_refused() {
    let error = "ABC/BCA/CAB; portal a3 b1; portal b3 a1".parse::<Board>().unwrap_err();
    assert!(error.to_string().contains("would fall for ever"), "{error}");
}

#[test]
fn a_wall_stops_a_fall_and_a_swap() {
    assert_eq!(fallen("A#/_#/_#; wall a2 a3"), "_#/A#/_#");
    let mut game = puzzle(unwinnable("AABA/CDAE/EFGH").wall(cell("c1"), cell("c2")));
    assert!(matches!(game.swap(swap("c2 c1")), Err(ActionError::Wall { .. })));
}

#[test]
fn new_gems_enter_only_at_the_sources_and_slide_from_there() {
    let mut board = board("___/___/___; sources b1");
    board.refill(&Palette::new(5).unwrap(), &mut Generator::new(1));
    assert_eq!(drawing(&board).replace(|it: char| it.is_ascii_uppercase(), "x"), "_x_/xxx/xxx");
}

#[test]
fn a_conveyor_steps_after_each_move_and_its_matches_go_on_with_the_waves() {
    let level = unwinnable("AABD/CDAE/EFGH/FFHF").conveyor([cell("a4"), cell("d4")]);
    let level = level.refill(0, [Colour::H]).refill(1, [Colour::G]).refill(2, [Colour::H]);
    let outcome = puzzle(level).swap(swap("c1 c2")).unwrap();
    let after = outcome.events().iter().skip_while(|it| !matches!(it, Event::Conveyed { .. }));
    let next: Vec<&Event> = after.skip(1).take(2).collect();
    assert!(
        matches!(next[..], [Event::WaveStarted { wave: 2, .. }, Event::Matched { run, .. }] if run.colour() == Colour::F)
    );
}

#[test]
fn drops_keep_to_their_total_their_most_and_their_sources() {
    let rule = DropRule::new(name("item")).with_total(3).with_at_most(1).with_sources([cell("c1")]);
    let level = unwinnable("...../...../...../.....").moves(300).drop(rule);
    let (mut game, mut player, mut entered) = (puzzle(level), Generator::new(1), 0);
    while !game.is_over() {
        for event in
            game.swap(game.view().legal_swaps().choose(&mut player).unwrap()).unwrap().events()
        {
            if let Event::Entered { piece: Piece::Item, path, .. } = event {
                assert_eq!(path[0].cell, cell("c1"));
                entered += 1;
            }
        }
        assert!(game.view().board().items().len() <= 1);
    }
    assert_eq!(entered, 3);
}

#[test]
fn a_goal_does_not_wait_out_a_drop_that_it_needs() {
    let rule = DropRule::new(name("item")).with_total(3).with_every(1000);
    let level = Level::builder("...../...../.....").moves(100).drop(rule).goal_all(GoalKind::Items);
    assert!(level.build().unwrap().playtest(&GreedyBot, 0..20).unwrap().win_rate().wins() >= 15);
}

#[test]
fn a_clock_takes_the_place_of_the_move_limit() {
    let level = unwinnable("....../....../....../......").seconds(10).build().unwrap();
    assert_eq!((level.moves(), level.clone().with_moves(7).unwrap().seconds()), (4, Some(21)));
    assert_eq!(
        level.playtest(&GreedyBot, 0..5).unwrap().moves().iter().collect::<Vec<_>>(),
        [(4, 5)]
    );
    let mut game = Match3::new(Setup::puzzle(level), 1);
    game.tick(9999).unwrap();
    assert_eq!((game.view().moves_left(), game.view().millis_left()), (None, Some(1)));
    game.tick(1).unwrap();
    assert_eq!(game.status(), Status::Lost(Loss::OutOfTime));
}

#[test]
fn a_level_with_a_seed_is_the_same_game_for_every_seed() {
    let setup = Setup::puzzle(unwinnable("...../...../.....").seed(7).build().unwrap());
    assert_eq!(Match3::new(setup.clone(), 1), Match3::new(setup, 2));
}

#[test]
fn a_board_can_be_two_cells_high_or_wide() {
    for (width, height) in [(3, 2), (2, 3), (16, 2), (2, 16)] {
        let mut game = Match3::new(Setup::endless().with_size(width, height).unwrap(), 1);
        for _ in 0..50 {
            game.swap(game.view().legal_swaps().get(0).unwrap()).unwrap();
        }
        assert_eq!(game.view().board().cells().len(), usize::from(width * height));
    }
}
