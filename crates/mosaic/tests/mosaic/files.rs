use boardlens_mosaic::{
    Board, Fault, Game, LoadError, Mosaic, Objective, OutsideSolution, Point, Problem,
    SolutionError, Solver, Target,
};
use serde_json::{Value, json};

use crate::{problem, random_target};

/// The problem that the files in `solutions/` answer. Each was written by the solver it names.
fn small_problem() -> Problem {
    let target = Target::from_rows(&[vec![0.0, 0.2, 0.9], vec![1.0, 0.1, 0.4]]).unwrap();
    problem(target, Game::Gomoku, 2, Some(0), Objective::Cell)
}

#[test]
fn every_solvers_file_gives_the_same_board() {
    for text in [
        include_str!("../solutions/cbc.sol"),
        include_str!("../solutions/gurobi.sol"),
        include_str!("../solutions/highs.sol"),
        include_str!("../solutions/highs-pretty.sol"),
        include_str!("../solutions/scip.sol"),
    ] {
        let solution =
            OutsideSolution::parse(&small_problem(), &text.replace('\n', "\r\n")).unwrap();
        assert_eq!(solution.mosaic.board().shades(), [0, 1, 2, 2, 0, 1]);
        assert_eq!((solution.mosaic.bound(), solution.conflicting_error), (None, None));
    }
}

#[test]
fn a_solution_counts_its_lines_however_they_end() {
    for end in ["\n", "\r\n", "\r"] {
        let text = ["x_1_1_0 1", "", &"0 ".repeat(1000), "x_1_2_0 half"].join(end);
        let error = OutsideSolution::parse(&small_problem(), &text).unwrap_err();
        assert!(matches!(error, SolutionError::NotANumber { line: 4, .. }), "{error}");
    }
}

#[test]
fn a_wrong_solution_is_explained() {
    let edited = |from, to| {
        OutsideSolution::parse(
            &small_problem(),
            &include_str!("../solutions/gurobi.sol").replace(from, to),
        )
    };
    assert!(matches!(
        edited("x_1_1_0 1", "x_1_1_0 0.5"),
        Err(SolutionError::Fractional { line: 4, .. })
    ));
    assert!(matches!(
        edited("x_1_1_0 1", "x_3_1_0 1"),
        Err(SolutionError::Foreign { line: 4, .. })
    ));
    assert!(matches!(
        edited("x_1_1_1 0", "x_1_1_1 1"),
        Err(SolutionError::TwoShades { line: 5, .. })
    ));
    assert!(matches!(
        edited("x_1_1_0 1", ""),
        Err(SolutionError::NoShade(Point { row: 0, col: 0 }))
    ));
    assert!(matches!(edited("x_1_1_0 1", "x_1_1_2 1"), Err(SolutionError::Illegal(_))));
    assert!(matches!(edited("x_", "y_"), Err(SolutionError::NoValues)));
    assert_eq!(edited("= 0.12", "= 0.5").unwrap().conflicting_error, Some(0.5));
}

#[test]
fn a_saved_mosaic_opens_whole() {
    let problem = problem(
        random_target(&mut fastrand::Rng::with_seed(1), 7, 5),
        Game::Knights,
        4,
        None,
        Objective::Cell,
    );
    let mosaic = Solver::new().solve(&problem).unwrap();
    assert!(mosaic.stones().iter().sum::<usize>() > 5 && mosaic.bound() > Some(0.0));
    let opened = Mosaic::from_json(&mosaic.to_json()).unwrap();
    assert_eq!(
        (opened.problem(), opened.board(), opened.bound()),
        (&problem, mosaic.board(), mosaic.bound())
    );
    assert_eq!(opened.to_json(), mosaic.to_json());
}

fn open_edited(edit: impl FnOnce(&mut Value)) -> Result<Mosaic, LoadError> {
    let problem = problem(
        Target::from_rows(&[vec![0.5; 6]]).unwrap(),
        Game::Gomoku,
        2,
        Some(0),
        Objective::Cell,
    );
    let mosaic = Mosaic::new(problem, Board::from_rows(&[vec![1; 6]]).unwrap()).unwrap();
    let mut document: Value = serde_json::from_str(&mosaic.to_json()).unwrap();
    edit(&mut document);
    Mosaic::from_json(&document.to_string())
}

#[test]
fn every_fault_is_named_with_its_cells() {
    let Err(LoadError::Illegal(faults)) = open_edited(|document| {
        document["board"] = json!([[0, 0, 0, 0, 0, 0]]);
        document["status"] = json!("optimal");
    }) else {
        panic!("the board is illegal");
    };
    let [first, second, Fault::Counts { .. }, Fault::Error { actual: 1.5, .. }, Fault::Unproven] =
        faults.all()
    else {
        panic!("{faults:?}");
    };
    let columns = |fault: &Fault| fault.points().iter().map(|point| point.col).collect::<Vec<_>>();
    assert_eq!((columns(first), columns(second)), (vec![0, 1, 2, 3, 4], vec![1, 2, 3, 4, 5]));
}

#[test]
fn damaged_documents_are_refused() {
    let with = |field: &'static str, value: Value| {
        open_edited(|document| document[field] = value).unwrap_err()
    };
    assert_eq!(with("version", json!(2)), LoadError::Newer(2));
    assert!(matches!(with("format", json!("other")), LoadError::NotAMosaic(_)));
    for (field, value) in
        [("bound", json!(0.1)), ("board", json!([[1, 1]])), ("board", json!([[1, 1, 1, 1, 1, 3]]))]
    {
        assert!(matches!(with(field, value), LoadError::Illegal(_)), "{field}");
    }
    for (field, value) in [
        ("players", json!(3)),
        ("weights", json!([[1.0]])),
        ("pins", json!([[9, 9, 9, 9, 9, 9]])),
        ("layout", json!({"boards": [4, 1], "spacing": [24, 24], "margin": 24})),
        ("game", json!("chess")),
        ("palette", json!(["#000000", "\"/><script>", "#ffffff"])),
        ("target", json!([[2.0]])),
        ("board", json!([])),
        ("seconds", json!(-1)),
    ] {
        assert!(matches!(with(field, value), LoadError::Damaged(_)), "{field}");
    }
    let without_handicap =
        open_edited(|document| drop(document.as_object_mut().unwrap().remove("handicap")));
    assert!(matches!(without_handicap, Err(LoadError::Damaged(_))));
}

#[test]
fn a_solution_survives_editors_and_spreadsheets() {
    let text = include_str!("../solutions/gurobi.sol");
    let read =
        |text: &str| OutsideSolution::parse(&small_problem(), text).unwrap().mosaic.board().clone();
    for resaved in [
        text.replace('\n', "\r"),
        text.replace(' ', ",").replace('\n', ",,\r\n"),
        text.replace(" 1\n", " 0,9999999\n").replace(' ', ";"),
        text.lines().map(|line| format!("\"{}\"\n", line.replace(' ', "\",\""))).collect(),
    ] {
        assert_eq!(read(&resaved), read(text), "{resaved}");
    }
}

/// The files in `saved/` were written by the first release, and are never to be edited.
#[test]
fn mosaics_of_version_1_open_with_every_field() {
    for text in
        [include_str!("../saved/v1-plain.json"), include_str!("../saved/v1-everything.json")]
    {
        let reopened: Value =
            serde_json::from_str(&Mosaic::from_json(text).unwrap().to_json()).unwrap();
        for (name, value) in serde_json::from_str::<Value>(text).unwrap().as_object().unwrap() {
            match value.as_f64().zip(reopened[name].as_f64()) {
                Some((saved, read)) => assert!((saved - read).abs() < 1e-6, "{name}"),
                None => assert_eq!(value, &reopened[name], "{name}"),
            }
        }
    }
}
