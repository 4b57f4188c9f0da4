//! Fits the scoring weights to positions that the solver labels, and prints `weights.rs`.
//!
//!     cargo run --release -p boardlens-connect4 --example fit > weights.rs
//!     gunzip -c uci-connect-4.data.gz | cargo run ... --example fit -- uci > weights.rs
//!
//! With `uci` it also reports how often each scoring predicts the result in the UCI set on standard
//! input. That set has eight discs in every position, and the fitting sees none with fewer than nine.

use std::{env, error::Error, io};

use boardlens_connect4::{
    Colour, Column, Engine, Game, Grid, Limit, Position, Solver,
    workshop::{FEATURE_NAMES, UNIT, features, points, result, stage},
};

const POSITIONS: usize = 50_000;
const FEATURES: usize = FEATURE_NAMES.len();
const STEPS: usize = 1500;

/// A position, and its result for the side to move: -1, 0 or 1.
type Labelled = (Position, i32);

fn main() -> Result<(), Box<dyn Error>> {
    let labelled = label_positions()?;
    let with_mover =
        |parity| labelled.iter().filter(move |(position, _)| position.plies() % 2 == parity);
    let all_features = |position| {
        let (counts, late) = (features(position), stage(position) as f32 / UNIT as f32);
        let scaled =
            |share: f32| counts.as_flattened().iter().map(move |&count| share * count as f32);
        scaled(1.0 - late).chain(scaled(late)).collect()
    };
    let models = [0, 1].map(|parity| Model::fit(with_mover(parity), all_features));
    print_weights(&models);

    if env::args().nth(1).is_some_and(|word| word == "uci") {
        let uci: Vec<Labelled> =
            io::stdin().lines().map(|line| uci_position(&line?)).collect::<Result<_, _>>()?;
        let paper = Model::fit(with_mover(0), |position| {
            let (points, late) = (points(position) as f32, stage(position) as f32 / UNIT as f32);
            vec![1.0 - late, late, points * (1.0 - late), points * late]
        });
        let wins = uci.iter().filter(|(_, result)| *result == 1).count();
        eprintln!("Always a win: {:.1}%", 100.0 * wins as f32 / uci.len() as f32);
        for (name, model) in [("The paper's weights", &paper), ("Learned weights", &models[0])] {
            let right =
                uci.iter().filter(|&&(position, result)| model.predict(position) == result).count();
            eprintln!("{name}: {:.1}%", 100.0 * right as f32 / uci.len() as f32);
        }
    }
    Ok(())
}

/// One position from each of many games, whose players range from random to sensible.
fn label_positions() -> Result<Vec<Labelled>, Box<dyn Error>> {
    let (mut rng, mut solver) =
        (fastrand::Rng::with_seed(1), Solver::settings().book(false).build()?);
    // The learned weights must not choose their own training positions, or no run would repeat.
    let engine = Engine::classic(2);
    let mut labelled = Vec::new();
    while labelled.len() < POSITIONS {
        // The earliest positions are costly to solve, so they are drawn less often.
        let (plies, care) = (9 + rng.usize(..5) + rng.usize(..24), rng.f32());
        let step = |position: Position, _| {
            let column = match rng.f32() < care {
                true => engine.advise(position, &mut solver, &Limit::none())?.column,
                false => Column::ALL[rng.usize(..7)],
            };
            position.play(column).ok().filter(|after| !after.is_over())
        };
        if let Some(position) = (0..plies).try_fold(Position::new(), step) {
            labelled.push((position, result(&mut solver, position)));
        }
    }
    Ok(labelled)
}

/// Ordered logistic regression: a value above `margin` is a win, and one below its negative a loss.
struct Model {
    inputs: fn(Position) -> Vec<f32>,
    weights: Vec<f32>,
    margin: f32,
}

impl Model {
    /// Adam on the whole set, with a little weight decay for features that decide a game alone.
    fn fit<'a>(
        labelled: impl Iterator<Item = &'a Labelled>,
        inputs: fn(Position) -> Vec<f32>,
    ) -> Self {
        let samples: Vec<_> =
            labelled.map(|&(position, result)| (inputs(position), result)).collect();
        let count = samples[0].0.len();
        let mut model = Self { inputs, weights: vec![0.0; count], margin: 0.5 };
        let mut moments = vec![[0.0_f32; 2]; count + 1];
        for step in 0..STEPS {
            let mut gradient: Vec<f32> = model.weights.iter().copied().chain([0.0]).collect();
            for (inputs, result) in &samples {
                let [by_value, by_margin] = model.slopes(inputs, *result);
                gradient.iter_mut().zip(inputs).for_each(|(sum, input)| *sum += by_value * input);
                gradient[count] += by_margin;
            }
            let rate = 0.03 * (1.0 - step as f32 / STEPS as f32);
            let parameters = model.weights.iter_mut().chain([&mut model.margin]);
            for ((parameter, [mean, square]), slope) in parameters.zip(&mut moments).zip(gradient) {
                (*mean, *square) =
                    (0.9 * *mean + 0.1 * slope, 0.99 * *square + 0.01 * slope * slope);
                *parameter -= rate * *mean / (square.sqrt() + 1e-3);
            }
            model.margin = model.margin.max(0.02);
        }
        model
    }

    /// The chances of a loss and of a win.
    fn chances(&self, inputs: &[f32]) -> [f32; 2] {
        let value: f32 =
            self.weights.iter().zip(inputs).map(|(weight, input)| weight * input).sum();
        [-value, value].map(|value| 1.0 / (1.0 + (self.margin - value).exp()))
    }

    /// How one sample's log loss changes with the value, and with the margin.
    fn slopes(&self, inputs: &[f32], result: i32) -> [f32; 2] {
        let [loss, win] = self.chances(inputs);
        match result {
            1 => [win - 1.0, 1.0 - win],
            -1 => [1.0 - loss, 1.0 - loss],
            _ => [win - loss, -win - loss - 2.0 / (2.0 * self.margin).exp_m1()],
        }
    }

    fn predict(&self, position: Position) -> i32 {
        let [loss, win] = self.chances(&(self.inputs)(position));
        let options = [(loss, -1), (1.0 - loss - win, 0), (win, 1)];
        options.into_iter().max_by(|a, b| a.0.total_cmp(&b.0)).map_or(0, |likeliest| likeliest.1)
    }
}

fn print_weights(models: &[Model; 2]) {
    println!("//! Written by `examples/fit.rs`.\n");
    println!(
        "/// Each feature's points. The first half of a row applies when the player who began is to"
    );
    println!(
        "/// move. Within a half: early in the game, the mover's and the other side's; then late."
    );
    println!("#[rustfmt::skip]\npub const WEIGHTS: [[[i32; 4]; 2]; {FEATURES}] = [");
    for (feature, name) in FEATURE_NAMES.iter().enumerate() {
        let points = |model: &Model| {
            [0, 1, 2, 3]
                .map(|part| (model.weights[part * FEATURES + feature] * UNIT as f32).round() as i32)
        };
        println!("    {:4?}, // {name}", models.each_ref().map(points));
    }
    println!("];");
}

/// A line of the UCI set: the cells column by column from the bottom, then the first player's result.
fn uci_position(line: &str) -> Result<Labelled, Box<dyn Error>> {
    let (mut grid, mut words) = (Grid::EMPTY, line.trim().split(','));
    for (cell, word) in Column::ALL.into_iter().flat_map(Column::cells).zip(&mut words) {
        grid[cell] = [("x", Colour::Red), ("o", Colour::Yellow)]
            .iter()
            .find(|disc| disc.0 == word)
            .map(|disc| disc.1);
    }
    let result =
        ["loss", "draw", "win"].iter().position(|&name| Some(name) == words.clone().next());
    Ok((
        Game::from_grid(&grid, Some(Colour::Red))?.position(),
        result.ok_or("a line has no result")? as i32 - 1,
    ))
}
