use boardlens_mosaic::{
    Board, Fault, Faults, Game, LoadError, Mosaic, Objective, Point, Problem, Target,
};
use serde_json::{Value, json};

use crate::problem;

fn square(game: Game, side: usize) -> Problem {
    let target = Target::from_rows(&vec![vec![0.5; side]; side]).unwrap();
    problem(target, game, 2, Some(0), Objective::Cell)
}

fn filled(problem: Problem, shade: u8) -> Result<Mosaic, Faults> {
    let side = problem.target().cols();
    Mosaic::new(problem, Board::from_rows(&vec![vec![shade; side]; side]).unwrap())
}

/// The rows of five on a square board: across, down, and along both diagonals.
fn fives(side: usize) -> usize {
    2 * side * (side - 4) + 2 * (side - 4) * (side - 4)
}

#[test]
fn a_few_faults_are_all_listed() {
    let faults = filled(square(Game::Gomoku, 15), 0).unwrap_err();
    assert_eq!([faults.all().len(), faults.count()], [fives(15) + 1; 2]);
}

#[test]
fn many_faults_are_counted_and_those_of_the_whole_board_stay_listed() {
    let faults = filled(square(Game::Gomoku, 100), 0).unwrap_err();
    assert_eq!((faults.all().len(), faults.count()), (1001, fives(100) + 1));
    assert!(matches!(faults.all()[1000], Fault::Counts { .. }));
    assert!(faults.to_string().ends_with(&format!("and {} more", fives(100))));

    let unknown = filled(square(Game::Gomoku, 100), 9).unwrap_err();
    assert_eq!((unknown.all().len(), unknown.count()), (1000, 10_000));

    let mut pinned = square(Game::Gomoku, 100);
    for cell in 0..2000 {
        pinned = pinned.with_pin(Point { row: cell / 100, col: cell % 100 }, 0).unwrap();
    }
    let unpinned = filled(pinned, 1).unwrap_err();
    assert_eq!((unpinned.all().len(), unpinned.count()), (1000, 2000));
}

#[test]
fn a_huge_group_lists_its_first_stones() {
    let group = |side| filled(square(Game::Go, side), 0).unwrap_err().all()[0].clone();
    assert_eq!((group(19).points().len(), group(19).cell_count()), (361, 361));
    assert_eq!((group(100).points().len(), group(100).cell_count()), (400, 10_000));
    assert!(group(100).to_string().ends_with(", and 9600 more"));
}

#[test]
fn every_list_of_a_saved_mosaic_is_measured_before_it_is_read() {
    let saved = filled(square(Game::Gomoku, 3), 1).unwrap().to_json();
    assert!(Mosaic::from_json_at_most(&saved, 9).is_ok());
    let with = |field: &str, value: Value| {
        let mut document: Value = serde_json::from_str(&saved).unwrap();
        document[field] = value;
        Mosaic::from_json_at_most(&document.to_string(), 9).unwrap_err()
    };
    for field in ["board", "target", "chroma", "weights", "pins"] {
        // Reading these cells would have failed in another way.
        for rows in [json!([vec!["?"; 10]]), json!(vec![json!([]); 10])] {
            let error = with(field, rows);
            assert!(matches!(error, LoadError::TooLarge { cells: 10, most: 9, .. }), "{field}");
        }
    }
    for field in ["palette", "limits"] {
        assert!(with(field, json!(vec![true; 300])).to_string().contains("lists 300"), "{field}");
    }
}
