//! The bit-plane kernel beside the array oracle. Each side's answers are checked against the other's.
//!
//! The oracle plays the whole rules and is written to be read, so a bare array loop is faster.

use std::cell::LazyCell;
use std::hint::black_box;
use std::rc::Rc;
use std::time::Duration;

use criterion::{BatchSize, Bencher, Criterion, criterion_group, criterion_main};
use match3_core::{
    Board, CellSet, Generator, GoalKind, Match3, Mode, Move, SpecialSet, Swap, Swaps,
};
use match3_oracle::{Config, Content, Grid, Input, Kit, Limit, Opening, Oracle, Puzzle, name};

const SIDES: [u8; 3] = [8, 9, 16];
/// The boards or moves that a benchmark goes round: too many for a branch predictor to learn.
const ROUND: usize = 10_000;

/// Holes, crates, locks, jelly and items. Each `A` stands for a random gem.
const OBSTACLES: &str = "
    #   A   A   $   A   $   A   A   #
    A   A   A   A   A   A   A   A   A
    A   A!  A   A   A   A   A   A!  A
    A   A   A   A   #   A   A   A   A
    A   A   A   A   A   A   A   A   A
    A   2   A   A!  A   A!  A   2   A
    A~  A~  3   A~  A~  A~  3   A~  A~
    A~~ A~~ A~~ 1   2   1   A~~ A~~ A~~
    #   A~~ A~~ A~~ A~~ A~~ A~~ A~~ #";

/// Moss, eggs and chains, and three portals from the bottom on the left to the top on the right.
const ELEMENTS: &str = "
    A   A   A   A   A   A   A   A   A
    A   A   A   A   O   A   A   A   A
    A   A+X A   A   A   A   A   A+X A
    A   A   A   O   A   O   A   A   A
    A   A   A   A   A   A   A   A   A
    A   A   A+X A   O   A   A+X A   A
    A   A   A   A   A   A   A   A   A
    A   A   A   O   A   O   A   A   A
    A   A   A   M   M   M   M   M   M
    ; element moss: like moss; element egg: like egg; element chain: like chain
    ; portal a9 g1; portal b9 h1; portal c9 i1";

fn start(config: &Config, seed: u64) -> Match3 {
    Match3::new(config.setup().expect("the settings are valid"), seed)
}

/// The boards of a random game, each with the swap that was played on it.
fn positions(side: u8) -> impl Iterator<Item = (Board, Swap)> {
    let (mut game, mut player) = (start(&Config::classic(side, side, 6), 1), Generator::new(2));
    (0..ROUND).map(move |_| {
        let board = game.view().board().clone();
        let swap = game.view().legal_swaps().choose(&mut player).expect("there is always a move");
        game.swap_quietly(swap).expect("it is legal");
        (board, swap)
    })
}

/// Times `find` on each board in turn. Its answers are counted first, apart from the timing, since
/// counting cells takes nearly as long as finding them.
fn find_each<B, T>(
    bencher: &mut Bencher,
    boards: &[B],
    find: impl Fn(&B) -> T,
    (count, answers): (fn(&T) -> usize, &[usize]),
) {
    assert!(boards.iter().map(|board| count(&find(board))).eq(answers.iter().copied()));
    let mut round = boards.iter().cycle();
    bencher.iter(|| find(black_box(round.next().expect("it goes round"))));
}

fn find_runs(criterion: &mut Criterion) {
    for side in SIDES {
        let swapped = |(mut board, swap): (Board, Swap)| board.exchange(swap).map(|()| board);
        let boards: Vec<Board> = positions(side).flat_map(swapped).collect();
        let grids: Vec<Grid> = boards.iter().map(Grid::from).collect();
        let in_runs = |grid: &Grid| {
            let mut cells: Vec<_> = grid.matches().into_iter().flat_map(|run| run.cells).collect();
            cells.sort_unstable();
            cells.dedup();
            cells.len()
        };
        let gems: Vec<_> = grids.iter().map(in_runs).collect();
        let runs: Vec<_> = boards.iter().map(|board| board.runs().len()).collect();
        criterion
            .benchmark_group(format!("match3/find_runs/{side}x{side}"))
            .bench_function("planes", |b| {
                find_each(b, &boards, Board::cells_in_runs, (CellSet::len, &gems));
            })
            .bench_function("array", |b| find_each(b, &grids, Grid::matches, (Vec::len, &runs)));
    }
}

fn list_swaps(criterion: &mut Criterion) {
    for side in SIDES {
        let boards: Vec<Board> = positions(side).map(|(board, _)| board).collect();
        let grids: Vec<Grid> = boards.iter().map(Grid::from).collect();
        let on_array = |grid: &Grid| grid.legal_swaps().count();
        let swaps: Vec<_> = grids.iter().map(on_array).collect();
        criterion
            .benchmark_group(format!("match3/list_swaps/{side}x{side}"))
            .bench_function("planes", |b| {
                find_each(b, &boards, Board::legal_swaps, (Swaps::len, &swaps));
            })
            .bench_function("array", |b| find_each(b, &grids, on_array, (usize::clone, &swaps)));
    }
}

/// A uniformly random legal swap or tap.
fn choose(game: &Match3, player: &mut Generator) -> Move {
    let (swaps, taps) = (game.view().legal_swaps(), game.view().legal_taps());
    let place = player.below((swaps.len() + taps.len()) as u32) as usize;
    let tap = || taps.iter().nth(place - swaps.len()).map(Move::Tap);
    swaps.get(place).map(Move::Swap).or_else(tap).expect("there is a move")
}

// Each of these plays a uniformly random legal move, and returns its points.

fn quiet_swap(game: &mut Match3, player: &mut Generator) -> u64 {
    let swap = game.view().legal_swaps().choose(player).expect("there is a move");
    game.swap_quietly(swap).expect("it is legal").points()
}

fn quiet_swap_or_tap(game: &mut Match3, player: &mut Generator) -> u64 {
    game.play_quietly(choose(game, player)).expect("it is legal").points()
}

fn move_with_events(game: &mut Match3, player: &mut Generator) -> u64 {
    black_box(game.apply(choose(game, player).into())).expect("it is legal").summary().points()
}

fn array_move(game: &mut Oracle, player: &mut Generator) -> u64 {
    let (swaps, taps) = (game.grid().legal_swaps(), game.grid().legal_taps());
    let moves: Vec<Move> = swaps.map(Move::Swap).chain(taps.map(Move::Tap)).collect();
    array_play(game, *player.choose(&moves).expect("there is a move"))
}

fn array_play(game: &mut Oracle, play: Move) -> u64 {
    let waves = game.apply(Input::Action(play.into())).expect("it is legal");
    waves.iter().map(|wave| wave.points).sum()
}

/// Goes round some games, each from its start, a move at a time. Copying a start is timed too.
struct Tour<'a, G> {
    starts: &'a [G],
    game: G,
    player: Generator,
    number: usize,
    moves: usize,
}

impl<'a, G: Clone> Tour<'a, G> {
    fn new(starts: &'a [G]) -> Self {
        let (game, player) = (starts[0].clone(), Generator::new(0));
        Self { starts, game, player, number: 0, moves: 0 }
    }

    /// `points` are those of each move of each game.
    fn time(
        &mut self,
        bencher: &mut Bencher,
        points: &[Vec<u64>],
        play: impl Fn(&mut G, &mut Generator) -> u64,
    ) {
        bencher.iter(|| self.step(points, &play));
    }

    fn step(&mut self, points: &[Vec<u64>], play: impl Fn(&mut G, &mut Generator) -> u64) {
        if self.moves == points[self.number].len() {
            (self.number, self.moves) = ((self.number + 1) % self.starts.len(), 0);
            self.game.clone_from(&self.starts[self.number]);
            if self.number == 0 {
                self.player = Generator::new(0);
            }
        }
        assert_eq!(play(&mut self.game, &mut self.player), points[self.number][self.moves]);
        self.moves += 1;
    }
}

fn random_moves(
    criterion: &mut Criterion,
    name: &str,
    config: &Config,
    moves_a_game: usize,
    quiet_move: impl Fn(&mut Match3, &mut Generator) -> u64 + Copy,
) {
    let seeds = 1..=(ROUND / moves_a_game) as u64;
    let games: Vec<_> = seeds.clone().map(|seed| start(config, seed)).collect();
    let oracles: Vec<_> = seeds.map(|seed| Oracle::new(config, seed)).collect();
    // The oracle takes seconds over this, which a run that filters these out is spared.
    let points = LazyCell::new(|| {
        let mut player = Generator::new(0);
        let play =
            |mut oracle| (0..moves_a_game).map(|_| array_move(&mut oracle, &mut player)).collect();
        oracles.iter().cloned().map(play).collect::<Vec<Vec<u64>>>()
    });

    let (mut quiet, mut told) = (Tour::new(&games), Tour::new(&games));
    let mut array = Tour::new(&oracles);
    criterion
        .benchmark_group(format!("match3/move/{name}"))
        .bench_function("planes", |b| quiet.time(b, &points, quiet_move))
        .bench_function("planes_with_events", |b| told.time(b, &points, move_with_events))
        .bench_function("array", |b| array.time(b, &points, array_move));
}

/// A level of 25 moves on a drawing whose gems are dealt again. Its score is out of reach, and it
/// starts again before its obstacles are gone.
fn level(drawing: &str, goals: &[(GoalKind, Option<u32>)]) -> Config {
    let mut grid = Grid::from(&drawing.parse::<Board>().expect("it is a board"));
    for cell in grid.cells_where(|square| square.colour().is_some()) {
        grid[cell].content = Content::Unpainted(None);
    }
    let goals = [&[(GoalKind::Score, Some(1 << 30))], goals].concat();
    let puzzle = Puzzle { limit: Some(Limit::Moves(25)), goals, ..Puzzle::default() };
    let (mode, opening) = (Mode::Puzzle, Opening::Drawn(grid));
    Config { mode, opening, puzzle, specials: true, ..Config::classic(9, 9, 6) }
}

fn whole_moves(criterion: &mut Criterion) {
    for side in SIDES {
        let config = Config::classic(side, side, 6);
        random_moves(criterion, &format!("{side}x{side}"), &config, ROUND, quiet_swap);
    }
    let with = |set| {
        let opening = Opening::Dealt(9, 9, Rc::new(Kit::new([], set)));
        Config { opening, specials: true, ..Config::classic(9, 9, 6) }
    };
    random_moves(criterion, "9x9_specials", &with(SpecialSet::classic()), ROUND, quiet_swap);
    random_moves(criterion, "9x9_sweet", &with(SpecialSet::sweet()), ROUND, quiet_swap);
    random_moves(criterion, "9x9_tap", &with(SpecialSet::tap()), ROUND, quiet_swap_or_tap);

    let goals = [(GoalKind::Jelly, Some(30)), (GoalKind::Items, Some(2))];
    random_moves(criterion, "9x9_obstacles", &level(OBSTACLES, &goals), 25, quiet_swap);
    let goals = ["moss", "egg", "chain"].map(|it| (GoalKind::Element(name(it)), None));
    random_moves(criterion, "9x9_elements", &level(ELEMENTS, &goals), 25, quiet_swap);
}

/// One move of ten waves, with four colours.
fn deep_cascade(criterion: &mut Criterion) {
    for side in SIDES {
        let config = Config::classic(side, side, 4);
        let deep = |seed| {
            let game = start(&config, seed);
            let is_deep =
                |&swap: &Swap| game.clone().swap_quietly(swap).is_ok_and(|s| s.waves() == 10);
            game.view().legal_swaps().iter().find(is_deep).map(|swap| (seed, swap))
        };
        let (seed, swap) = (0..10_000).find_map(deep).expect("some move has ten waves");
        let (game, oracle) = (start(&config, seed), Oracle::new(&config, seed));
        let points = array_play(&mut oracle.clone(), Move::Swap(swap));
        let quiet = |game: &mut Match3| game.swap_quietly(swap).expect("it is legal").points();
        let told = |game: &mut Match3| game.swap(swap).expect("it is legal").summary().points();
        criterion
            .benchmark_group(format!("match3/deep_cascade/{side}x{side}"))
            .bench_function("planes", |b| from_a_copy(b, &game, points, quiet))
            .bench_function("planes_with_events", |b| from_a_copy(b, &game, points, told))
            .bench_function("array", |b| {
                from_a_copy(b, &oracle, points, |o| array_play(o, Move::Swap(swap)));
            });
    }
}

fn from_a_copy<G: Clone>(
    bencher: &mut Bencher,
    game: &G,
    points: u64,
    play: impl Fn(&mut G) -> u64,
) {
    let check = |copy: &mut G| assert_eq!(play(copy), points);
    bencher.iter_batched_ref(|| game.clone(), check, BatchSize::NumIterations(64));
}

criterion_group! {
    name = match3;
    config = Criterion::default()
        .warm_up_time(Duration::from_millis(150))
        .measurement_time(Duration::from_millis(500))
        .sample_size(30)
        .nresamples(5000);
    targets = find_runs, list_swaps, whole_moves, deep_cascade
}
criterion_main!(match3);
