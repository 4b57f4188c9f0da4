//! The mosaic library, against an independent statement of the rules and against brute force.

#![allow(clippy::disallowed_methods, reason = "test pictures need not match to the last bit")]

mod boards;
mod files;
mod filling;
mod fitting;
mod graphics;
mod limits;
mod materials;
mod oracle;
mod solving;
mod steering;
mod targets;

use boardlens_mosaic::{Game, Objective, Problem, Rules, Target};

fn random_target(rng: &mut fastrand::Rng, cols: usize, rows: usize) -> Target {
    // Dark, bright and coarse targets make the rules bind, and make ties.
    let (power, levels) =
        (rng.choice([0.25, 1.0, 4.0]).unwrap(), rng.choice([4.0, 255.0, 1e9]).unwrap());
    let mut grey = || (rng.f64().powf(power) * levels).round() / levels;
    let greys: Vec<Vec<f64>> = (0..rows).map(|_| (0..cols).map(|_| grey()).collect()).collect();
    Target::from_rows(&greys).unwrap()
}

fn problem(
    target: Target,
    game: Game,
    players: usize,
    handicap: Option<usize>,
    objective: Objective,
) -> Problem {
    Problem::new(target, Rules::new(game, players).unwrap().with_handicap(handicap), objective)
}
