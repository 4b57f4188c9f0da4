//! Filled boards, and limits for each board, against brute force.

use boardlens_mosaic::{
    Board, Conflict, Fault, Game, Layout, Mosaic, Objective, Point, Problem, SolveError, Solver,
    Status, Target,
};
use fastrand::Rng;

use crate::{oracle, problem, random_target};

/// A small problem, with the pins that it does not show.
struct Case {
    problem: Problem,
    pins: Vec<(usize, u8)>,
}

impl Case {
    fn random(rng: &mut Rng, filled: bool) -> Self {
        let players = rng.usize(1..=3);
        let boards = rng.usize(1..=2);
        let [cols, rows] = match (boards, players) {
            (1, 1 | 2) => rng.choice([[3, 3], [7, 1], [4, 2]]).unwrap(),
            (1, _) => [3, 2],
            (_, 3) => [6, 1],
            _ => [4, 2],
        };
        let game = *rng.choice(Game::ALL).unwrap();
        let game = if rng.bool() { Game::Free } else { game };
        let handicap = rng.choice([None, None, Some(0), Some(1), Some(2)]).unwrap();
        let objective = *rng.choice(Objective::ALL).unwrap();
        let mut limits = |most: usize| -> Vec<_> {
            (0..players).map(|_| rng.bool().then(|| rng.usize(1..=most))).collect()
        };
        let shared = limits(6);
        let on_each = limits(6 / boards);
        let mut problem =
            problem(random_target(rng, cols, rows), game, players, handicap, objective)
                .with_layout(Layout::new([boards, 1], [24.0; 2], 24.0).unwrap())
                .and_then(|problem| problem.with_limits(&shared))
                .and_then(|problem| problem.with_board_limits(&on_each))
                .unwrap()
                .with_fill(filled);
        let mut pins = Vec::new();
        for cell in 0..cols * rows {
            if rng.u8(..7) == 0 {
                let shade = rng.u8(..=players as u8);
                problem =
                    problem.with_pin(Point { row: cell / cols, col: cell % cols }, shade).unwrap();
                pins.push((cell, shade));
            }
        }
        Self { problem, pins }
    }

    /// The error of a board, if it is legal, by the oracle alone.
    fn error(&self, parts: &[Problem], shades: &[u8]) -> Option<f64> {
        let problem = &self.problem;
        let count = |shade: u8| shades.iter().filter(|&&held| held == shade).count();
        let empty = problem.palette().empty();
        let pinned_bare = self.pins.iter().filter(|&&(_, shade)| shade == empty).count();
        let mut limits = problem.palette().player_shades().zip(problem.limits());
        let is_legal = self.pins.iter().all(|&(cell, shade)| shades[cell] == shade)
            && (!problem.is_filled() || count(empty) == pinned_bare)
            && limits.all(|(shade, limit)| limit.is_none_or(|limit| count(shade) <= limit));
        if !is_legal {
            return None;
        }
        let of_part = |(board, part): (usize, &Problem)| {
            let own = self.rows_on(board, shades).concat();
            oracle::is_legal(part, &own).then(|| oracle::error(part, &own))
        };
        let apart: f64 = parts.iter().enumerate().map(of_part).sum::<Option<_>>()?;
        // The eye looks across the seams.
        Some(if problem.objective() == Objective::Eye {
            oracle::error(problem, shades)
        } else {
            apart
        })
    }

    fn rows_on<T: Clone>(&self, board: usize, cells: &[T]) -> Vec<Vec<T>> {
        let [cols, _] = self.problem.board_lines();
        let rows = cells.chunks(self.problem.target().cols());
        rows.map(|row| row[board * cols..][..cols].to_vec()).collect()
    }

    /// Each board as a problem of its own, whose limits are those for each board.
    fn parts(&self) -> Vec<Problem> {
        let whole = &self.problem;
        let part = |board| {
            let target = Target::from_rows(&self.rows_on(board, whole.target().greys())).unwrap();
            Problem::new(target, *whole.rules(), whole.objective())
                .with_limits(&whole.board_limits())
                .unwrap()
        };
        (0..whole.layout().count()).map(part).collect()
    }

    fn all_boards(&self) -> impl Iterator<Item = Vec<u8>> {
        let cells = self.problem.target().greys().len() as u32;
        let shades = self.problem.palette().colours().len();
        (0..shades.pow(cells)).map(move |number| {
            (0..cells).map(|place| (number / shades.pow(place) % shades) as u8).collect()
        })
    }

    fn check(&self, shades: &[u8]) -> bool {
        let rows: Vec<_> =
            shades.chunks(self.problem.target().cols()).map(<[u8]>::to_vec).collect();
        Mosaic::new(self.problem.clone(), Board::from_rows(&rows).unwrap()).is_ok()
    }
}

#[test]
fn boards_bounds_and_refusals_agree_with_brute_force() {
    let mut solved = 0;
    let mut refused = 0;
    for seed in 0..300 {
        let case = Case::random(&mut Rng::with_seed(seed), seed % 4 != 0);
        let parts = case.parts();
        let best =
            case.all_boards().filter_map(|shades| case.error(&parts, &shades)).reduce(f64::min);
        match (Solver::new().threads(1).solve(&case.problem), best) {
            (Ok(mosaic), Some(best)) => {
                let error = case.error(&parts, mosaic.board().shades()).expect("a legal board");
                assert!(mosaic.bound().is_none_or(|bound| bound <= best + 1e-6), "seed {seed}");
                // The eye objective and a shared box have no proof, so there the search may fall just short.
                let shares = parts.len() > 1 && case.problem.limits().iter().any(Option::is_some);
                let is_exact =
                    mosaic.bound().is_some() && !shares || mosaic.status() == Status::Optimal;
                let slack = if is_exact { 1e-5 } else { 0.01 * best + 1e-5 };
                // With both at once it is only a local search.
                if !shares || mosaic.bound().is_some() {
                    assert!(error < best + slack, "seed {seed}: {error} for {best}");
                }
                assert_eq!(Mosaic::from_json(&mosaic.to_json()).unwrap().problem(), &case.problem);
                solved += 1;
            }
            (Err(SolveError::Conflict(_) | SolveError::NotFound | SolveError::NotFilled), None) => {
                refused += 1;
            }
            (answer, best) => panic!("seed {seed}: {answer:?}, but the best is {best:?}"),
        }
    }
    assert!(solved > 100 && refused > 30, "{solved} and {refused}");
}

#[test]
fn the_checker_passes_just_the_boards_that_the_oracle_does() {
    for seed in 0..20 {
        let case = Case::random(&mut Rng::with_seed(seed), seed % 2 == 0);
        let parts = case.parts();
        for shades in case.all_boards() {
            assert_eq!(case.check(&shades), case.error(&parts, &shades).is_some(), "{shades:?}");
        }
    }
}

fn filled(game: Game, players: usize, handicap: Option<usize>, side: usize) -> Problem {
    let target = random_target(&mut Rng::with_seed(3), side, side);
    problem(target, game, players, handicap, Objective::Eye).with_fill(true)
}

#[test]
fn what_cannot_be_filled_is_refused_before_the_search() {
    let conflict = |problem: Problem| match Solver::new().solve(&problem) {
        Err(SolveError::Conflict(conflict)) => conflict,
        other => panic!("{other:?}"),
    };
    for (game, players) in
        [(Game::Go, 2), (Game::Gomoku, 1), (Game::Knights, 2), (Game::KnightsAltered, 1)]
    {
        let found = conflict(filled(game, players, Some(0), 8));
        assert!(matches!(found, Conflict::FillAndRule { .. }), "{game}");
    }
    let odd = conflict(filled(Game::Free, 2, Some(0), 7));
    assert!(matches!(odd, Conflict::FillAndBalance { needed: 49, .. }));
    let scarce = filled(Game::Free, 2, None, 8).with_limits(&[Some(40), Some(23)]).unwrap();
    assert!(matches!(conflict(scarce), Conflict::FillAndLimits { needed: 64, allowed: 63, .. }));
}

#[test]
fn a_box_that_just_suffices_is_used_up_on_one_board_or_several() {
    for boards in [[1, 1], [3, 2]] {
        let owned: Vec<usize> = (0..12).map(|colour| 4 + 8 * colour).collect();
        let limits: Vec<_> = owned.iter().copied().map(Some).collect();
        let problem = filled(Game::Free, 12, None, 24)
            .with_layout(Layout::go_boards(boards).unwrap())
            .and_then(|problem| problem.with_limits(&limits))
            .unwrap();
        // Even a search that is given no time has a full board.
        let solver = Solver::new().threads(1).time_limit(std::time::Duration::ZERO);
        assert_eq!(solver.solve(&problem).unwrap().stones(), owned);
    }
}

#[test]
fn games_with_a_rule_are_filled_too() {
    for (game, players) in [(Game::Gomoku, 2), (Game::Gomoku, 3), (Game::KnightsAltered, 6)] {
        let problem = filled(game, players, Some(0), 12);
        let mosaic = Solver::new().threads(1).solve(&problem).unwrap();
        assert!(oracle::is_legal(&problem, mosaic.board().shades()), "{game}");
        assert_eq!(mosaic.stones().iter().sum::<usize>(), 144, "{game}");
    }
}

#[test]
fn a_hole_is_named_by_its_cell() {
    let board = Board::from_rows(&[vec![0, 2], vec![1, 2]]).unwrap();
    let faults = Mosaic::new(filled(Game::Free, 2, None, 2), board).unwrap_err();
    assert!(matches!(faults.all(), [Fault::Bare { point: Point { row: 1, col: 0 }, .. }]));
}
