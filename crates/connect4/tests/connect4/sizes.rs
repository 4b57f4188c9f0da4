use std::collections::HashMap;

use boardlens_connect4::{
    Clock, Colour, Engine, Level, Limit, Outlook, Size, SizeError, Solver,
    sized::{self, Game, Grid, MoveList, Notation, Position, Record},
    workshop,
};

fn solver() -> sized::Solver {
    Solver::settings().table_megabytes(1).build_for(Size::STANDARD).unwrap()
}

fn size(text: &str) -> Size {
    text.parse().unwrap()
}

/// The rules again, on a list of columns and without bitboards.
#[derive(Clone, PartialEq, Eq, Hash)]
struct Plain {
    rows: usize,
    columns: Vec<Vec<bool>>,
}

impl Plain {
    /// Random discs without a four, under so many empty cells in a few columns. The side to move
    /// cannot win at once, so zugzwang mostly decides.
    fn random(rng: &mut fastrand::Rng, size: Size, empty: usize) -> Self {
        'again: loop {
            let (mut heights, first) =
                (vec![size.rows(); size.columns()], rng.usize(..size.columns()));
            while heights.iter().sum::<usize>() + empty > size.cells() {
                let height = &mut heights[(first + rng.usize(..6)) % size.columns()];
                *height = height.saturating_sub(1);
            }
            let mut board = Self { rows: size.rows(), columns: vec![Vec::new(); size.columns()] };
            for (column, &height) in heights.iter().enumerate() {
                for _ in 0..height {
                    let side = rng.bool();
                    match [side, !side].into_iter().find(|&side| !board.wins(column, side)) {
                        Some(side) => board.columns[column].push(side),
                        None => continue 'again,
                    }
                }
            }
            if !board.can_win() {
                return board;
            }
        }
    }

    fn game(&self) -> Game {
        let letter = |disc: Option<&bool>| disc.map_or('.', |&red| if red { 'R' } else { 'Y' });
        let row = |row| self.columns.iter().map(|column| letter(column.get(row))).collect();
        let rows: Vec<String> = (0..self.rows).rev().map(row).collect();
        let size = Size::new(self.columns.len(), self.rows).unwrap();
        let grid = Grid::parse(&rows.join("/"), size).unwrap();
        let sides = [Colour::Red, Colour::Yellow];
        workshop::game(&grid, sides[self.discs() % 2], sides[1 - self.discs() % 2])
    }

    fn can_win(&self) -> bool {
        self.open().into_iter().any(|column| self.wins(column, self.discs().is_multiple_of(2)))
    }

    fn discs(&self) -> usize {
        self.columns.iter().map(Vec::len).sum()
    }

    fn empty(&self) -> i32 {
        (self.rows * self.columns.len() - self.discs()) as i32
    }

    fn open(&self) -> Vec<usize> {
        (0..self.columns.len()).filter(|&column| self.columns[column].len() < self.rows).collect()
    }

    fn wins(&self, column: usize, side: bool) -> bool {
        let row = self.columns[column].len();
        let run = |right: isize, up: isize| {
            let disc = |step: isize| {
                let column = self.columns.get(column.checked_add_signed(right * step)?)?;
                column.get(row.checked_add_signed(up * step)?).copied()
            };
            (1..4).take_while(|&step| disc(step) == Some(side)).count()
        };
        [(1, 0), (0, 1), (1, 1), (1, -1)].iter().any(|&(x, y)| run(x, y) + run(-x, -y) >= 3)
    }

    /// Minimax without pruning. It only remembers the positions that it has scored.
    fn score(&mut self, seen: &mut HashMap<Self, i32>) -> i32 {
        if let Some(&score) = seen.get(self) {
            return score;
        } else if self.can_win() {
            return 1 + (self.empty() - 1) / 2;
        }
        let (side, mut best) = (self.discs().is_multiple_of(2), None);
        for column in self.open() {
            self.columns[column].push(side);
            best = best.max(Some(-self.score(seen)));
            self.columns[column].pop();
        }
        seen.insert(self.clone(), best.unwrap_or(0));
        best.unwrap_or(0)
    }
}

/// Up to so many random moves, of which none wins.
fn random_moves(rng: &mut fastrand::Rng, size: Size, most: usize) -> MoveList {
    let mut moves = MoveList::new(size);
    for _ in 0..most {
        let column = rng.usize(1..=size.columns());
        if moves.position().play(column).is_ok_and(|after| !after.is_won()) {
            moves.push(column).unwrap();
        }
    }
    moves
}

#[test]
fn boards_up_to_five_by_five_agree_with_plain_minimax() {
    let (mut rng, mut solver) = (fastrand::Rng::with_seed(1), solver());
    for (size, most_empty) in [("4x4", 16), ("4x5", 15), ("5x4", 14), ("5x5", 14)] {
        let mut seen = HashMap::new();
        for round in 0..1000 {
            let mut board = Plain::random(&mut rng, self::size(size), 1 + round % most_empty);
            let exact = board.score(&mut seen);
            assert_eq!(solver.score(board.game().position()), exact, "{}", board.game().grid());
        }
    }
}

#[test]
fn endgames_of_every_shape_agree_with_plain_minimax() {
    let (mut rng, mut solver) = (fastrand::Rng::with_seed(2), solver());
    for size in Size::all() {
        for round in 0..60 {
            let mut board = Plain::random(&mut rng, size, 5 + round % 12);
            let exact = board.score(&mut HashMap::new());
            assert_eq!(solver.score(board.game().position()), exact, "{}", board.game().grid());
        }
    }
}

#[test]
fn a_score_is_the_best_of_its_columns_on_threads_and_with_the_smallest_table() {
    let (mut rng, mut solver) = (fastrand::Rng::with_seed(3), solver());
    for size in ["8x7", "9x6", "5x10", "10x6", "7x9", "10x10"].map(size) {
        let mut other = Solver::settings().table_megabytes(0).threads(3).build_for(size).unwrap();
        for _ in 0..10 {
            let position = Plain::random(&mut rng, size, 28).game().position();
            let best = solver.column_scores(position, &Limit::none()).into_iter().max().flatten();
            assert_eq!(Some(other.score(position)), best, "{position:?}");
        }
    }
}

/// After Tromp and Steininger.
#[test]
fn small_empty_boards_have_their_published_scores() {
    let mut solver = solver();
    let draws = ["4x4", "4x5", "4x6", "4x7", "5x4", "5x5", "5x6", "6x5", "7x4"];
    for (text, score) in draws.map(|text| (text, 0)).into_iter().chain([("6x4", -1), ("8x4", -1)]) {
        assert_eq!(solver.score(Position::new(size(text))), score, "{text}");
    }
}

#[test]
fn the_best_line_is_as_long_as_the_outlook_says() {
    let (mut rng, mut solver) = (fastrand::Rng::with_seed(4), solver());
    for size in Size::all() {
        let empty = rng.usize(12..16);
        let game = Plain::random(&mut rng, size, empty).game();
        let line = solver.best_line(game.position(), &Limit::none());
        let end = line.iter().fold(game, |game, &column| game.play(column).unwrap());
        match game.outlook(solver.score(game.position())) {
            Outlook::Wins { winner, moves, .. } => {
                assert_eq!((end.last_mover(), line.len().div_ceil(2)), (winner, moves));
                assert_eq!(end.outcome().unwrap().winner(), Some(winner));
            }
            _ => assert_eq!(end.outcome().unwrap().winner(), None),
        }
    }
}

#[test]
fn out_of_reach_the_move_is_unproven_and_still_sound() {
    let limit = Limit::none().clock(Clock::NONE).nodes(20_000);
    let advise = |moves: &str| {
        let position = MoveList::parse(moves, size("10x10")).unwrap().position();
        let advice = solver().advise(&Engine::PERFECT, position, &limit).unwrap();
        (advice.column, advice.score)
    };
    assert!(matches!(advise(""), (4..=7, None)));
    // Two in the open on the bottom row must be stopped at once.
    assert!(matches!(advise("eef"), (4 | 7, None)));
    assert_eq!(advise("jajaja"), (10, Some(47)));
}

#[test]
fn a_stronger_level_wins_on_other_boards() {
    let mut solver = solver();
    for size in ["9x5", "8x7", "10x10"].map(size) {
        let mut wins = 0;
        for seed in 0..6 {
            let engines = [Level::Child, Level::Medium].map(|level| Engine::level(level, seed));
            let (mut position, mut side) = (Position::new(size), seed as usize % 2);
            while let Some(advice) = solver.advise(&engines[side], position, &Limit::none()) {
                (position, side) = (position.play(advice.column).unwrap(), 1 - side);
            }
            wins += usize::from(position.is_won() && side == 0);
        }
        assert!(wins >= 5, "{wins} wins on {size}");
    }
}

#[test]
fn sizes_are_read_as_people_type_them_and_refused_past_the_limits() {
    for text in ["9x5", "9X5", "9×5", " 9 x 5 "] {
        assert_eq!(text.parse(), Size::new(9, 5));
    }
    for text in ["3x4", "4x3", "11x4", "4x11", "0x0", "99999999999999999999999x4"] {
        assert_eq!(text.parse::<Size>(), Err(SizeError::Limits));
    }
    for text in ["", "9", "9x", "x5", "9x5x4", "-9x5", "9.5x5"] {
        assert_eq!(text.parse::<Size>(), Err(SizeError::Form));
    }
}

#[test]
fn the_tenth_column_is_j_or_10() {
    let parse = |text| MoveList::parse(text, size("10x4")).map(|moves| moves.columns().to_vec());
    for text in ["jaje", "J A J E", "10 1 10 5", "10,1,10,5", "101105"] {
        assert_eq!(parse(text), Ok(vec![10, 1, 10, 5]), "{text}");
    }
    assert_eq!(parse("10 5"), Ok(vec![10, 5]));
    assert!(MoveList::parse("44 33", size("10x10")).is_ok());
    assert!(parse("50").is_err() && parse("5 11").is_err() && parse("k").is_err());
    assert!(MoveList::parse("10", size("9x4")).is_err());
}

#[test]
fn a_game_of_any_size_reads_back_as_its_record_its_grid_and_its_diagram() {
    let mut rng = fastrand::Rng::with_seed(5);
    for size in Size::all().flat_map(|size| [size; 10]) {
        let most = rng.usize(..=size.cells());
        let moves = random_moves(&mut rng, size, most);
        let game = Game::new(moves.position(), Colour::Red);
        let record = Record::of(&moves.clone().into(), None).unwrap();
        assert_eq!(Notation::parse(&record.to_string(), None).unwrap().moves(), Some(&moves));
        let diagram = game.grid().diagram(Some(size.columns()), &[], |_, disc| disc.to_owned());
        for text in [moves.to_string(), game.grid().to_string(), diagram] {
            assert_eq!(Notation::parse(&text, Some(size)).unwrap().game(None), Ok(game), "{text}");
        }
    }
}

#[test]
fn a_stated_size_is_never_overruled_in_silence() {
    let text = "# size: 6x5\n3344";
    assert_eq!(Notation::parse(text, None).unwrap().size(), size("6x5"));
    assert!(Notation::parse(text, Some(size("5x6"))).is_err());
    assert!(text.parse::<boardlens_connect4::Notation>().is_err());
    assert!(Notation::parse("# size: 12x12\n44", None).is_err());
    assert_eq!(Notation::parse("# size: 10 x 10 board\n44", None).unwrap().size(), size("10x10"));
    for other in ["the big one", "1920x1080", "640 x 480 photo"] {
        assert!(format!("# size: {other}\n44").parse::<boardlens_connect4::Notation>().is_ok());
    }
}
