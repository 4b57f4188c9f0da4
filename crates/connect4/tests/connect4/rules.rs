use std::collections::HashSet;

use boardlens_connect4::{
    Cell, Colour, Column, Game, Grid, IllegalGrid, IllegalMove, MoveListError, Outcome,
    ParseGridError, Position,
};

/// A game from its lowest rows; the rest are empty.
fn game(rows: &str, first: Option<Colour>) -> Result<Game, IllegalGrid> {
    let text = "......./".repeat(6 - rows.split('/').count()) + rows;
    Game::from_grid(&text.parse().unwrap(), first)
}

#[test]
fn position_counts_match_oeis_a212693() {
    let mut positions = HashSet::from([Position::new()]);
    for published in [7, 49, 238, 1120, 4263, 16422, 54859, 184_275, 558_186, 1_662_623] {
        positions = positions
            .iter()
            .flat_map(|position| Column::ALL.map(|column| position.play(column)))
            .flatten()
            .collect();
        assert_eq!(positions.len(), published);
    }
}

#[test]
fn random_games_agree_with_a_scan_of_the_grid() {
    let lines = crate::lines(4);
    assert_eq!(lines.len(), 69);
    let mut rng = fastrand::Rng::with_seed(1);
    for _ in 0..300 {
        let mut game = Game::new(Position::new(), Colour::Red);
        while let Some(column) = rng.choice(game.position().legal_moves().collect::<Vec<_>>()) {
            let (landing, mover) = (game.grid().landing_cell(column).unwrap(), game.to_move());
            game = game.play(column).unwrap();
            let grid = game.grid();
            assert_eq!(grid[landing], Some(mover));
            let fours = lines.iter().filter(|line| line.iter().all(|&c| grid[c] == Some(mover)));
            let winning: HashSet<Cell> = fours.flatten().copied().collect();
            assert_eq!(winning, game.winning_discs().into_iter().collect());
            assert_eq!(game.outcome() == Some(Outcome::Won(mover)), !winning.is_empty());
            assert_eq!(Game::from_grid(&grid.to_string().parse().unwrap(), None), Ok(game));
        }
    }
}

#[test]
fn counts_then_red_then_darkness_decide_who_began() {
    let to_move = |rows, first| game(rows, first).unwrap().to_move();
    assert_eq!(to_move(".......", None), Colour::Red);
    assert_eq!(to_move("...Y...", None), Colour::Red);
    assert_eq!(to_move("..RYY..", None), Colour::Red);
    assert_eq!(to_move("..RY...", None), Colour::Red);
    assert_eq!(to_move("..RK...", None), Colour::Red);
    assert_eq!(to_move("..WK...", None), Colour::Black);
    assert_eq!(to_move("...K...", None), Colour::White);
    assert_eq!(to_move("..RY...", Some(Colour::Yellow)), Colour::Yellow);
}

#[test]
fn illegal_grids_are_explained() {
    let message = |rows, first| game(rows, first).unwrap_err().to_string();
    assert!(message("..Y..../...R...", None).contains("column 3, row 2 from the bottom floats"));
    assert!(message("RRR.Y..", None).contains("3 red and 1 yellow"));
    assert!(message("...R...", Some(Colour::Yellow)).contains("0 yellow and 1 red"));
    assert_eq!(game("RYG....", None), Err(IllegalGrid::TooManyColours(3)));
    assert_eq!(game("KW.....", Some(Colour::Red)), Err(IllegalGrid::FirstIsAbsent(Colour::Red)));
    assert_eq!(game("YYYY.../RRRR...", None), Err(IllegalGrid::TwoWinners));
    let late = Err(IllegalGrid::PlayAfterWin(Colour::Red));
    assert_eq!(game("YYY..../RRRR..Y", None), late);
    // The counts fit a red win, but each winning disc has since been covered.
    assert_eq!(game("YYYR.../RRRR..Y", None), late);
}

#[test]
fn figure_16_is_a_win_for_yellow() {
    let game = game("Y..R.../RRYY.../RYYRY../YRRYR../YYYRR.R/YYRRY.R", None).unwrap();
    assert_eq!(game.outcome(), Some(Outcome::Won(Colour::Yellow)));
}

#[test]
fn bad_text_is_located() {
    assert_eq!("......./.......".parse::<Grid>(), Err(ParseGridError::RowCount(2)));
    let with_last_row = |row: &str| ("......./".repeat(5) + row).parse::<Grid>();
    assert!(matches!(with_last_row("RY"), Err(ParseGridError::RowLength { row: 6, cells: 2, .. })));
    assert!(matches!(
        with_last_row("é......"),
        Err(ParseGridError::Letter { row: 6, letter: 'é', .. })
    ));
    let error = |moves: &str| moves.parse::<Position>().unwrap_err();
    assert!(matches!(error("448"), MoveListError::NotAColumn { number: 3, found: '8', .. }));
    let full = IllegalMove::ColumnFull(Column::ALL[0]);
    for (moves, expected) in [("1111111", (7, full)), ("12121212", (8, IllegalMove::AlreadyWon))] {
        assert!(
            matches!(error(moves), MoveListError::Illegal { number, reason, .. } if (number, reason) == expected)
        );
    }
}
