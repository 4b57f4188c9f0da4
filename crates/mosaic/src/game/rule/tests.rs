//! What every game's rule must satisfy, tried on seeded random boards.

use fastrand::Rng;

use super::{FractionalBoard, PaddedBoard, Rule};
use crate::{Game, Point, Rules, board::Shape};

/// A legal board. It has too few cells for the local test of liberties to cut a search short.
#[derive(Clone, Debug)]
struct Sample {
    rules: Rules,
    shape: Shape,
    shades: Vec<u8>,
}

impl Sample {
    /// Crowded, since a rule binds only where pieces meet.
    fn random(game: Game, rng: &mut Rng) -> Self {
        let rules = Rules::new(game, rng.usize(1..=3)).unwrap();
        let shape = Shape { cols: rng.usize(1..=6), rows: rng.usize(1..=5) };
        let mut sample = Self { rules, shape, shades: vec![rules.empty(); shape.cells()] };
        let players: Vec<u8> = rules.player_shades().collect();
        for _ in 0..2 * shape.cells() {
            let shade = players[rng.usize(..players.len())];
            let next = sample.with(rng.usize(..shape.cells()), shade);
            if next.is_legal() {
                sample = next;
            }
        }
        sample
    }

    fn with(&self, cell: usize, shade: u8) -> Self {
        let mut changed = self.clone();
        changed.shades[cell] = shade;
        changed
    }

    fn rule(&self) -> Rule {
        self.rules.game().rule()
    }

    fn is_legal(&self) -> bool {
        let mut is_legal = true;
        self.rule().breaches(self.shape, &self.shades, self.rules.empty(), |_| is_legal = false);
        is_legal
    }

    /// Every cell with every shade.
    fn changes(&self) -> impl Iterator<Item = (usize, u8)> {
        let shades = self.rules.shades() as u8;
        (0..self.shape.cells()).flat_map(move |cell| (0..shades).map(move |shade| (cell, shade)))
    }
}

fn samples() -> impl Iterator<Item = Sample> {
    Game::ALL.iter().flat_map(|&game| {
        let mut rng = Rng::with_seed(1);
        (0..200).map(move |_| Sample::random(game, &mut rng))
    })
}

#[test]
fn taking_pieces_off_a_legal_board_leaves_a_legal_board() {
    let mut rng = Rng::with_seed(2);
    let mut removals = 0;
    for mut sample in samples() {
        let empty = sample.rules.empty();
        let mut pieces: Vec<usize> =
            (0..sample.shades.len()).filter(|&cell| sample.shades[cell] != empty).collect();
        rng.shuffle(&mut pieces);
        removals += pieces.len();
        assert!(sample.is_legal(), "{sample:?}");
        for cell in pieces {
            sample = sample.with(cell, empty);
            assert!(sample.is_legal(), "cell {cell} was taken off {sample:?}");
        }
    }
    assert!(removals > 1000 * Game::ALL.len(), "the samples are too bare to show anything");
}

/// A sample in the middle of a larger, empty board.
struct Padded<'a> {
    sample: &'a Sample,
    steps: Vec<usize>,
}

impl<'a> Padded<'a> {
    const BORDER: usize = 20;
    const STRIDE: usize = 3 * Self::BORDER;

    fn new(sample: &'a Sample) -> Self {
        let difference = |&(down, right)| (down * Self::STRIDE as isize + right) as usize;
        let steps: &[(isize, isize)] = sample.rule().steps();
        Self { sample, steps: steps.iter().map(difference).collect() }
    }

    fn site(&self, cell: usize) -> usize {
        let Point { row, col } = self.sample.shape.point(cell);
        (row + Self::BORDER) * Self::STRIDE + col + Self::BORDER
    }

    fn cell(&self, site: usize) -> Option<usize> {
        (0..self.sample.shades.len()).find(|&cell| self.site(cell) == site)
    }
}

impl PaddedBoard for Padded<'_> {
    fn shade(&self, site: usize) -> u8 {
        self.cell(site).map_or(self.empty(), |cell| self.sample.shades[cell])
    }

    fn empty(&self) -> u8 {
        self.sample.rules.empty()
    }

    fn steps(&self) -> &[usize] {
        &self.steps
    }

    fn neighbours(&self, site: usize) -> impl Iterator<Item = usize> {
        let around = [site - 1, site + 1, site - Self::STRIDE, site + Self::STRIDE];
        around.into_iter().filter(|&other| self.cell(other).is_some())
    }
}

#[test]
fn the_local_test_agrees_with_the_checker() {
    for sample in samples() {
        let padded = Padded::new(&sample);
        for (cell, shade) in sample.changes() {
            let obstacle = sample.rule().obstacle(&padded, padded.site(cell), shade);
            let changed = sample.with(cell, shade);
            assert_eq!(obstacle.is_none(), changed.is_legal(), "cell {cell} of {changed:?}");
        }
    }
}

#[test]
fn the_inequalities_agree_with_the_checker() {
    for sample in samples().filter(|sample| sample.rule().is_linear()) {
        let patterns = sample.rule().patterns();
        let fillings = patterns.fillings(&sample.rules);
        for (cell, shade) in sample.changes() {
            let board = sample.with(cell, shade);
            let shares: Vec<f64> =
                board.changes().map(|(cell, shade)| (board.shades[cell] == shade).into()).collect();
            let fractional = FractionalBoard::new(&board.rules, &shares, 0.0);
            let mut breaks_a_row = false;
            let mut is_cut_off = false;
            for run in patterns.runs(board.shape, |_| true) {
                let filling: Vec<u8> = run.cells().map(|cell| board.shades[cell]).collect();
                breaks_a_row |= fillings.contains(&filling);
                patterns.separate(&fractional, run, |_, _| is_cut_off = true);
            }
            assert_eq!([breaks_a_row, is_cut_off], [!board.is_legal(); 2], "{board:?}");
        }
    }
}
