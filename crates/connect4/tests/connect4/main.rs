//! The rules and engines, against published values and plain reimplementations.

mod book;
mod classic;
mod engines;
mod limits;
mod notation;
mod referee;
mod rules;
mod sizes;
mod solver;
mod tactics;

use boardlens_connect4::{Cell, Column, Position, Solver};

/// A small solver without the book.
fn solver() -> Solver {
    Solver::settings().book(false).table_megabytes(8).build().unwrap()
}

/// An unfinished position after `plies` random moves.
fn random_position(rng: &mut fastrand::Rng, plies: usize) -> Position {
    loop {
        let step = |position: Position, _| {
            let next = position.legal_moves().map(|column| position.play(column).unwrap());
            rng.choice(next.filter(|next| !next.is_over()).collect::<Vec<_>>())
        };
        if let Some(position) = (0..plies).try_fold(Position::new(), step) {
            return position;
        }
    }
}

/// Every straight line of `length` cells, found without bitboards.
fn lines(length: i32) -> Vec<Vec<Cell>> {
    let mut found = Vec::new();
    for start in Cell::all() {
        for (right, up) in [(1, 0), (0, 1), (1, 1), (1, -1)] {
            let cell = |along: i32| {
                let column = *Column::ALL.get(start.column().index() + (right * along) as usize)?;
                Cell::new(column, usize::try_from(start.row() as i32 + up * along).ok()?)
            };
            found.extend((0..length).map(cell).collect::<Option<Vec<_>>>());
        }
    }
    found
}
