//! A first board on which the players' counts are about equal.
//!
//! Given its nearest shade, each cell would leave some players with hardly any pieces. That takes long
//! to repair on a large board, and where rivals may not touch it cannot be done piece by piece. So each
//! shade gets a price at which all are about equally wanted, by Sinkhorn's iteration on a sample.

use super::{Monitor, STEP_WORK, Work};
use crate::{Problem, filter::blur, problem::score::cost_of};

/// On a smaller board, the repair is quick and annealing does the rest.
const LEAST_CELLS: usize = 40_000;
/// Rivals who may not touch need whole regions. For them it pays sooner, and the target is first
/// blurred by this σ.
const LEAST_CELLS_FOR_REGIONS: usize = 1200;
const REGION_BLUR: f64 = 2.5;
const SAMPLES: usize = 2000;
/// The iteration cools from the first of these temperatures, by the second each time.
const HOT: f64 = 0.05;
const COOLING: f64 = 0.94;
const ITERATIONS: i32 = 90;

/// Each cell's shade. `None` where counts need not be equal, this would not pay, or the search was stopped.
pub(super) fn balanced(problem: &Problem, monitor: &Monitor) -> Option<Vec<u8>> {
    let (rules, shape) = (problem.rules, problem.shape());
    let keeps_apart = rules.game().rule().patterns().keeps_rivals_apart();
    // Fitting the tones has already balanced two players.
    let pays = match keeps_apart {
        true => shape.cells() >= LEAST_CELLS_FOR_REGIONS && rules.players() > 1,
        false => shape.cells() >= LEAST_CELLS && rules.players() > 2,
    };
    let handicap = problem.handicap().filter(|&handicap| pays && handicap < shape.cells() / 2)?;
    let plane = |channel: usize| {
        let sharp: Vec<f64> =
            (0..shape.cells()).map(|cell| problem.target.colour(cell)[channel]).collect();
        if keeps_apart { blur(shape, &sharp, REGION_BLUR) } else { sharp }
    };
    let planes: Vec<Vec<f64>> = (0..problem.channels()).map(plane).collect();
    let costs = |cell: usize| {
        let colour = [0, 1, 2].map(|channel| planes.get(channel).map_or(0.0, |plane| plane[cell]));
        problem
            .looks
            .iter()
            .map(move |look| cost_of([0, 1, 2].map(|channel| look[channel] - colour[channel])))
    };
    let mut shades = vec![rules.empty(); shape.cells()];
    let mut rng = fastrand::Rng::with_seed(0);
    for board in 0..problem.layout.count() {
        let cells: Vec<usize> = problem
            .layout
            .cells(shape, board)
            .filter(|&cell| problem.pin(cell).is_none())
            .collect();
        let count = cells.len().min(SAMPLES / problem.layout.count().isqrt());
        let sample =
            (0..count).map(|_| costs(cells[rng.u64(..cells.len() as u64) as usize]).collect());
        monitor.spend(
            STEP_WORK * (rules.shades() * (count * ITERATIONS as usize + cells.len())) as Work,
        )?;
        let lead = handicap as f64 * count as f64 / cells.len().max(1) as f64;
        let prices = prices(problem, &sample.collect::<Vec<_>>(), lead);
        for cell in cells {
            let priced = (0..).zip(costs(cell).zip(&prices).map(|(cost, price)| cost + price));
            shades[cell] = priced.min_by(|a, b| a.1.total_cmp(&b.1))?.0;
        }
    }
    Some(shades)
}

/// Prices at which the players' counts among these cells differ by about `lead` at most.
fn prices(problem: &Problem, costs: &[Vec<f64>], lead: f64) -> Vec<f64> {
    let rules = problem.rules;
    let players = || rules.player_shades().map(usize::from);
    let mut prices = vec![0.0; rules.shades()];
    let mut shares = prices.clone();
    if problem.filled {
        prices[usize::from(rules.empty())] = f64::INFINITY;
    }
    for iteration in 0..ITERATIONS {
        let temperature = HOT * COOLING.powi(iteration);
        // Half a piece each keeps the logarithms finite.
        let mut counts = vec![0.5; rules.shades()];
        for cell in costs {
            let priced = || cell.iter().zip(&prices).map(|(cost, price)| cost + price);
            let least = priced().fold(f64::INFINITY, f64::min);
            for (share, cost) in shares.iter_mut().zip(priced()) {
                *share = libm::exp(((least - cost) / temperature).max(-30.0));
            }
            let total: f64 = shares.iter().sum();
            counts.iter_mut().zip(&shares).for_each(|(count, share)| *count += share / total);
        }
        let mean = players().map(|shade| counts[shade]).sum::<f64>() / rules.players() as f64;
        for shade in players() {
            let wanted = counts[shade].clamp(mean - lead / 2.0, mean + lead / 2.0);
            prices[shade] += temperature * libm::log(counts[shade] / wanted);
        }
        let mean_price = players().map(|shade| prices[shade]).sum::<f64>() / rules.players() as f64;
        players().for_each(|shade| prices[shade] -= mean_price);
    }
    prices
}
