use std::sync::{
    Arc,
    atomic::{AtomicBool, Ordering},
};

use boardlens_mosaic::{
    Board, Conflict, Design, Game, Layout, Mosaic, Objective, Palette, Point, Problem,
    ProblemError, Rules, Size, SolveError, Solver, Target, Tone,
};
use boardlens_picture::Picture;

use crate::{oracle, problem, random_target};

fn solve(problem: &Problem) -> Mosaic {
    Solver::new().threads(1).gap(5.0).solve(problem).unwrap()
}

fn flat(cols: usize, rows: usize, grey: f64) -> Target {
    Target::from_rows(&vec![vec![grey; cols]; rows]).unwrap()
}

#[test]
fn limits_and_pins_hold_under_every_objective_and_are_saved() {
    let mut rng = fastrand::Rng::with_seed(1);
    for &objective in Objective::ALL {
        for &game in Game::ALL {
            let pins = [(0, 0, 3), (0, 1, 3), (3, 3, 1), (5, 6, 0)]
                .map(|(row, col, shade)| (Point { row, col }, shade));
            let problem = problem(random_target(&mut rng, 7, 6), game, 3, Some(1), objective);
            let problem = problem
                .with_limits(&[Some(4), None, Some(3)])
                .unwrap()
                .with_weights((0..42).map(|cell| f64::from(1 + cell % 3)).collect());
            let problem = pins.iter().fold(problem.unwrap(), |problem, &(point, shade)| {
                problem.with_pin(point, shade).unwrap()
            });
            let mosaic = Solver::new().threads(1).solve(&problem).unwrap();
            assert!(oracle::is_legal(&problem, mosaic.board().shades()), "{game} {objective}");
            assert!(pins.iter().all(|pin| mosaic.board().points().any(|held| held == *pin)));
            assert_eq!(Mosaic::from_json(&mosaic.to_json()).unwrap().problem(), &problem);
        }
    }
}

/// The least error of all the boards that the checker passes.
fn best_of_all_boards(problem: &Problem) -> f64 {
    let cols = problem.target().cols();
    let cells = problem.target().greys().len() as u32;
    let shades = problem.palette().colours().len();
    let error_of = |number: usize| {
        let digits: Vec<u8> =
            (0..cells).map(|place| (number / shades.pow(place) % shades) as u8).collect();
        let rows: Vec<Vec<u8>> = digits.chunks(cols).map(<[u8]>::to_vec).collect();
        let mosaic = Mosaic::new(problem.clone(), Board::from_rows(&rows).unwrap());
        mosaic.ok().map(|mosaic| mosaic.error())
    };
    (0..shades.pow(cells)).filter_map(error_of).fold(f64::INFINITY, f64::min)
}

#[test]
fn the_best_board_is_found_with_pins_weights_and_real_pieces_on_one_board_or_two() {
    let greys = [vec![0.1, 0.3, 0.95, 0.2], vec![0.9, 0.15, 0.25, 1.0]];
    for &objective in Objective::ALL {
        for &game in Game::ALL {
            for (boards, limits) in [([1, 1], [Some(3), None]), ([2, 1], [None; 2])] {
                let problem =
                    problem(Target::from_rows(&greys).unwrap(), game, 2, Some(1), objective)
                        .with_palette(Palette::preset("slate-and-shell").unwrap())
                        .and_then(|problem| problem.with_layout(Layout::go_boards(boards).unwrap()))
                        .and_then(|problem| problem.with_limits(&limits))
                        .and_then(|problem| problem.with_weights([1.0, 4.0, 2.0, 1.0].repeat(2)))
                        .and_then(|problem| problem.with_pin(Point { row: 0, col: 1 }, 2))
                        .unwrap();
                let mosaic = Solver::new().threads(1).solve(&problem).unwrap();
                let shortfall = mosaic.error() - best_of_all_boards(&problem);
                assert!(shortfall.abs() < 1e-5, "{game} {objective} {boards:?}: {shortfall}");
            }
        }
    }
}

#[test]
fn a_palette_that_comes_after_limits_or_pins_is_refused() {
    let plain = problem(flat(2, 2, 0.5), Game::Gomoku, 2, None, Objective::Cell);
    let limited = plain.clone().with_limits(&[Some(1), None]);
    let pinned = plain.with_pin(Point { row: 0, col: 0 }, 0);
    for problem in [limited, pinned] {
        let late = problem.unwrap().with_palette(Palette::preset("walnut").unwrap());
        assert_eq!(late, Err(ProblemError::LatePalette));
    }
}

#[test]
fn conflicts_name_the_settings() {
    let conflict = |limits: [Option<usize>; 2], cols: usize, pinned: usize| {
        let problem = problem(flat(cols, 1, 0.5), Game::Gomoku, 2, Some(0), Objective::Cell)
            .with_limits(&limits)
            .unwrap();
        let problem = (0..pinned)
            .fold(problem, |problem, col| problem.with_pin(Point { row: 0, col }, 0).unwrap());
        let Err(SolveError::Conflict(conflict)) = Solver::new().solve(&problem) else {
            panic!("no conflict")
        };
        conflict
    };
    assert!(matches!(conflict([None; 2], 12, 5), Conflict::PinsAndRule(_)));
    assert!(matches!(
        conflict([Some(2), None], 12, 3),
        Conflict::PinsAndLimit { pinned: 3, limit: 2, .. }
    ));
    assert!(matches!(
        conflict([None, Some(2)], 12, 3),
        Conflict::BalanceAndLimit { needed: 3, limit: 2, .. }
    ));
    assert!(matches!(
        conflict([None; 2], 5, 3),
        Conflict::BalanceAndRoom { needed: 3, free: 2, .. }
    ));
}

#[test]
fn scarce_pieces_go_where_the_weights_are() {
    let problem = problem(flat(8, 1, 0.0), Game::Gomoku, 2, None, Objective::Cell)
        .with_limits(&[Some(2), None])
        .unwrap();
    let mosaic = Solver::new()
        .solve(&problem.with_weights(vec![1.0, 1.0, 5.0, 1.0, 1.0, 1.0, 5.0, 1.0]).unwrap())
        .unwrap();
    assert_eq!((mosaic.board().shades(), mosaic.error()), (&[1, 1, 0, 1, 1, 1, 0, 1][..], 1.5));
}

#[test]
fn colours_of_equal_brightness_are_told_apart() {
    let (red, green) = ([200, 40, 40], [20, 136, 20]);
    let picture = Picture::from_rgb8(2, 1, [red, green].concat()).unwrap();
    let palette = Palette::new([88; 3], &[red, green]).unwrap();
    let design = Design::new(Rules::new(Game::Go, 2).unwrap())
        .palette(palette.clone())
        .size(Size::Longer(12));
    let mosaic = solve(&design.problem(&picture).unwrap());
    let pieces: Vec<_> =
        mosaic.board().points().filter(|&(_, shade)| shade != palette.empty()).collect();
    assert!(pieces.len() > 36);
    assert!(pieces.iter().all(|&(point, shade)| palette.colours()[usize::from(shade)]
        == if point.col < 6 { red } else { green }));
    assert_eq!(Mosaic::from_json(&mosaic.to_json()).unwrap().problem(), mosaic.problem());
}

#[test]
fn each_of_several_boards_is_a_game_and_they_share_the_limit() {
    let layout = Layout::go_boards([2, 2]).unwrap();
    let two_boards = |rows: &[Vec<u8>]| {
        let problem = problem(flat(8, 2, 0.5), Game::Gomoku, 2, Some(0), Objective::Cell)
            .with_layout(Layout::go_boards([2, 1]).unwrap());
        Mosaic::new(problem.unwrap(), Board::from_rows(rows).unwrap())
    };
    assert!(two_boards(&[vec![0; 8], vec![2; 8]]).is_ok());
    assert!(two_boards(&[vec![0, 1, 1, 1, 2, 1, 1, 1], vec![1; 8]]).is_err());

    let free = problem(
        random_target(&mut fastrand::Rng::with_seed(2), 12, 12),
        Game::Gomoku,
        2,
        Some(2),
        Objective::Cell,
    )
    .with_layout(layout)
    .unwrap();
    let (unlimited, limited) =
        (solve(&free), solve(&free.clone().with_limits(&[Some(9), Some(11)]).unwrap()));
    assert!(
        unlimited.stones().iter().any(|&count| count > 11)
            && limited.stones().iter().sum::<usize>() > 9
    );
    assert!(limited.stones()[0] <= 9 && limited.stones()[1] <= 11 && limited.spread() <= 2);
}

#[test]
fn a_stop_on_the_first_of_several_boards_leaves_none_blank() {
    let stripes: Vec<f64> = (0..20).map(|col| f64::from(col / 5 % 2)).collect();
    let problem = problem(
        Target::from_rows(&vec![stripes; 20]).unwrap(),
        Game::Gomoku,
        2,
        Some(0),
        Objective::Eye,
    )
    .with_layout(Layout::go_boards([2, 2]).unwrap())
    .and_then(|problem| problem.with_pin(Point { row: 19, col: 19 }, 2))
    .unwrap();
    let stop = Arc::new(AtomicBool::new(false));
    let solver = Solver::new().stop_flag(Arc::clone(&stop));
    let mosaic = solver.solve_watching(&problem, |_| stop.store(true, Ordering::Relaxed)).unwrap();
    assert!(mosaic.games().iter().all(|moves| moves.len() > 50));
}

#[test]
fn players_take_turns_after_the_handicap_and_every_step_is_legal() {
    let mut rng = fastrand::Rng::with_seed(3);
    for &game in Game::ALL {
        let target = random_target(&mut rng, 8, 7);
        let mosaic = solve(&problem(target.clone(), game, 3, Some(4), Objective::Eye));
        let ([moves], uncounted) =
            (&mosaic.games()[..], problem(target, game, 3, None, Objective::Cell))
        else {
            panic!("one board")
        };
        assert!(moves.len() > 5, "{game} has only {} moves", moves.len());
        let mut shades = vec![1; 56];
        for piece in moves {
            assert_eq!(
                std::mem::replace(&mut shades[piece.point.row * 8 + piece.point.col], piece.shade),
                1
            );
            assert!(oracle::is_legal(&uncounted, &shades));
        }
        assert_eq!(shades, mosaic.board().shades());
        let turns: Vec<u8> =
            moves.iter().skip_while(|piece| piece.handicap).map(|piece| piece.shade).collect();
        assert_eq!(turns, [0, 2, 3].repeat(*mosaic.stones().iter().min().unwrap()));
    }
}

#[test]
fn transparent_cells_stay_empty() {
    let picture = Picture::decode(b"P7\nWIDTH 2\nHEIGHT 1\nDEPTH 2\nMAXVAL 255\nTUPLTYPE GRAYSCALE_ALPHA\nENDHDR\n\x00\x00\x80\xff").unwrap();
    for &tone in Tone::ALL {
        let design =
            Design::new(Rules::new(Game::Gomoku, 2).unwrap()).size(Size::Longer(24)).tone(tone);
        let mosaic = solve(&design.problem(&picture).unwrap());
        assert!(mosaic.board().points().all(|(point, shade)| point.col >= 12 || shade == 1));
        // The subject is the board's own grey, and only fitting makes it show.
        assert_eq!(mosaic.stones()[0] > 5, tone == Tone::Fit);
    }
}

#[test]
fn a_transparent_board_leaves_the_tones_of_its_neighbour_alone() {
    // Bands of dark and light run across the right board, so each of its rows should stay even.
    let pixel = |index: usize| {
        [if index / 38 % 8 < 4 { 60 } else { 200 }, if index % 38 < 19 { 0 } else { 255 }]
    };
    let header =
        b"P7\nWIDTH 38\nHEIGHT 19\nDEPTH 2\nMAXVAL 255\nTUPLTYPE GRAYSCALE_ALPHA\nENDHDR\n";
    let file: Vec<u8> = header.iter().copied().chain((0..38 * 19).flat_map(pixel)).collect();
    let layout = Layout::new([2, 1], [24.0; 2], 12.0).unwrap();
    let design = Design::new(Rules::new(Game::Go, 2).unwrap()).layout(layout);
    let problem = design.problem(&Picture::decode(&file).unwrap()).unwrap();
    for row in problem.target().greys().chunks(38) {
        assert!((row[22] - row[36]).abs() < 0.2, "{row:?}");
    }
}
