//! Whole games between the engines. Name some of `perfect`, `weights`, `levels` and `book`, or none
//! for all. It fails if the perfect engine slips, or a match goes the wrong way.

use std::{collections::HashMap, env};

use boardlens_connect4::{
    Column, Engine, Level, Limit, Position, Solver,
    workshop::{self, Book, Classic},
};
use fastrand::Rng;

const GAMES: usize = 1000;

fn main() {
    let asked: Vec<String> = env::args().skip(1).filter(|word| !word.starts_with('-')).collect();
    let parts: [(&str, fn()); 4] =
        [("perfect", perfect), ("weights", weights), ("levels", levels), ("book", book)];
    for (name, part) in parts {
        if asked.is_empty() || asked.iter().any(|word| word == name) {
            part();
        }
    }
}

fn solver(book: bool, megabytes: usize) -> Solver {
    Solver::settings().book(book).table_megabytes(megabytes).build().unwrap()
}

fn column(engine: Engine, position: Position, solver: &mut Solver) -> Column {
    engine.advise(position, solver, &Limit::none()).unwrap().column
}

fn random_column(rng: &mut Rng, position: Position) -> Column {
    rng.choice(position.legal_moves().collect::<Vec<_>>()).unwrap()
}

/// Plays to the end. Returns 1 if the side to move won, -1 if it lost, and 0 for a draw.
fn play_out(start: Position, mut choose: impl FnMut(Position, bool) -> Column) -> i32 {
    let (mut position, is_ours) =
        (start, |position: Position| position.plies() % 2 == start.plies() % 2);
    while !position.is_over() {
        position = position.play(choose(position, is_ours(position))).unwrap();
    }
    i32::from(position.is_won()) * if is_ours(position) { -1 } else { 1 }
}

fn tally(results: &[i32]) -> [usize; 3] {
    [1, 0, -1].map(|result| results.iter().filter(|&&other| other == result).count())
}

/// The perfect engine against random, classic and perfect opponents, and a blend of the three. A
/// solver without the book judges each of its moves, and each is costed with an empty table.
fn perfect() {
    let (mut engine, mut opponent, mut judge) =
        (solver(true, 8), solver(true, 64), solver(false, 512));
    let (mut rng, mut moves) = (Rng::with_seed(1), HashMap::new());
    for (seat, we_begin) in [("first", true), ("second", false)] {
        let mut game = |number: usize| {
            let result = play_out(Position::new(), |position, begun| {
                if begun == we_begin {
                    let decide = || {
                        engine.clear();
                        let before = engine.nodes();
                        (column(Engine::PERFECT, position, &mut engine), engine.nodes() - before)
                    };
                    return moves.entry(position).or_insert_with(decide).0;
                }
                match if number % 4 == 3 { rng.usize(..3) } else { number % 4 } {
                    0 => random_column(&mut rng, position),
                    1 => column(Engine::classic(rng.usize(2..=8)), position, &mut opponent),
                    _ => {
                        let scores = opponent.column_scores(position, &Limit::none());
                        let best =
                            |column: &Column| scores.iter().max() == Some(&scores[column.index()]);
                        rng.choice(position.legal_moves().filter(best).collect::<Vec<_>>()).unwrap()
                    }
                }
            });
            if we_begin { result } else { -result }
        };
        let [won, drawn, lost] = tally(&(0..GAMES).map(&mut game).collect::<Vec<_>>());
        println!("Moving {seat}: {won} won, {drawn} drawn, {lost} lost");
        assert!(!we_begin || won == GAMES);
    }
    let mut deepest_first: Vec<_> = moves.into_iter().collect();
    deepest_first.sort_by_key(|(position, _)| std::cmp::Reverse(position.plies()));
    for &(position, (column, _)) in &deepest_first {
        let score = judge.score(position);
        assert!(score < 0 || -judge.score(position.play(column).unwrap()) == score, "{position:?}");
    }
    let most = deepest_first.iter().map(|(_, (_, nodes))| nodes).max().unwrap();
    println!(
        "No slip in {} distinct positions; the costliest move took {most} nodes",
        deepest_first.len()
    );
}

/// Each opening of four random moves is played twice, with the colours swapped.
fn weights() {
    println!("| Depth | Learned wins | Draws | Paper's wins |\n|---|---|---|---|");
    let mut solver = solver(false, 0);
    for depth in [2, 4, 6, 8] {
        let paper = Classic::new().depth(depth);
        let engines = [paper, paper.learned_weights()].map(workshop::engine);
        let (mut rng, mut openings) = (Rng::with_seed(2), Vec::new());
        while openings.len() < GAMES / 2 {
            let opening = (0..4).fold(Position::new(), |position, _| {
                position.play(random_column(&mut rng, position)).unwrap()
            });
            if !openings.contains(&opening) {
                openings.push(opening);
            }
        }
        let games = openings.into_iter().flat_map(|opening| [(opening, 1), (opening, -1)]);
        let game = |(opening, sign): (Position, i32)| {
            sign * play_out(opening, |position, begun| {
                column(engines[usize::from(begun == (sign == 1))], position, &mut solver)
            })
        };
        let [won, drawn, lost] = tally(&games.map(game).collect::<Vec<_>>());
        println!("| {depth} | {won} | {drawn} | {lost} |");
        assert!(won > lost);
    }
}

fn levels() {
    println!("| Level | Against | Won | Drawn | Lost |\n|---|---|---|---|---|");
    let mut solver = solver(true, 64);
    for pair in Level::ALL.windows(2) {
        let game = |seed: u64| {
            let sign = if seed.is_multiple_of(2) { 1 } else { -1 };
            sign * play_out(Position::new(), |position, begun| {
                column(
                    Engine::level(pair[usize::from(begun == (sign == 1))], seed),
                    position,
                    &mut solver,
                )
            })
        };
        let [won, drawn, lost] = tally(&(0..200).map(game).collect::<Vec<_>>());
        println!("| {} | {} | {won} | {drawn} | {lost} |", pair[1].name(), pair[0].name());
        assert!(won > lost);
    }
}

fn book() {
    let (mut entries, mut fresh) =
        (Book::embedded().entries().collect::<Vec<_>>(), solver(false, 256));
    Rng::with_seed(3).shuffle(&mut entries);
    for &(position, entry) in &entries[..200] {
        assert_eq!(fresh.score(position), entry.score);
    }
    println!("200 of the book's {} entries agree with fresh search", entries.len());
}
