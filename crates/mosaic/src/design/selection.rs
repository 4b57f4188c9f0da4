//! The best few of many colours, as a capacitated k-medoids problem in Oklab.
//!
//! The method is Kaufman and Rousseeuw's partitioning around medoids (PAM): colours are added
//! greedily, and then swapped while that helps. A set's cost is that of a greedy transport plan:
//! each patch of the picture takes the best colour, or mixture of two, of which pieces are left.
//! As in Yliluoma's dithering, a mixture also pays for the contrast between its two colours.

use std::ops::RangeInclusive;

use super::demand::{Demand, Lab, Patch, lab};

/// How much of a mixture's variance is seen, along each axis. Specks of hue show more than of grey.
const GRAIN: Lab = [0.15, 0.5, 0.5];
/// The cost of a cell for which no piece is left. It is above that of any piece.
const UNSERVED: f32 = 2.0;
/// The bare board costs this much more than a piece of its colour, so that the piece is preferred.
const BARE: f32 = 0.0025;
/// A cell in a graphic's hollow costs this much more than a piece of the colour that ran out.
const HOLLOW: f32 = 0.06;
/// A slight hollow keeps a shape, but with hardly any pieces there is none: its cells count as
/// unserved by this power of the share that is hollow.
const LOST_SHAPE_POWER: i32 = 8;
/// One more colour must take this share off a dithered picture's cost.
const LEAST_GAIN: f32 = 0.012;
/// Smaller changes of the cost are rounding.
const ROUNDING: f32 = 1e-5;
/// Only so many colours are weighed in full: those that the patches vote for.
const SHORTLIST: usize = 56;
const VOTES: usize = 6;
const MOST_SWAP_ROUNDS: usize = 4;

/// Pieces of one colour that a mosaic may use.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Stock {
    /// In sRGB.
    pub colour: [u8; 3],
    /// How many there are; `None` for plenty.
    pub count: Option<usize>,
    /// Whether it must be chosen, as for a pin.
    pub is_required: bool,
}

impl Stock {
    /// So many pieces, which need not be chosen.
    pub fn new(colour: [u8; 3], count: Option<usize>) -> Self {
        Self { colour, count, is_required: false }
    }

    fn capacity(&self) -> f32 {
        self.count.map_or(f32::INFINITY, |count| count as f32)
    }

    fn lab(&self) -> Lab {
        lab(self.colour.map(|channel| f32::from(channel) / 255.0))
    }
}

/// The colours that were chosen for a picture.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Selection {
    /// Indices into the stock, in rising order.
    pub chosen: Vec<usize>,
    /// How far a cell is from its colour, as a root mean square. From black to white is 1.
    pub error: f64,
    /// Whether a graphic's shapes would be hollow for want of pieces.
    pub has_hollows: bool,
}

impl Demand {
    /// The colours that show this picture best. Their number lies in `colours`, unless the stock has
    /// fewer or requires more. `board` is the colour of a bare cell, if cells may stay bare.
    ///
    /// ```
    /// use boardlens_mosaic::{Design, Game, Rules, Stock};
    /// use boardlens_picture::Picture;
    ///
    /// let flag = Picture::decode(b"P3 2 1 255  200 0 0  250 250 250\n")?;
    /// let demand = Design::new(Rules::new(Game::Free, 2)?).demand(&flag)?;
    /// let stock = [[0, 0, 200], [200, 0, 0], [250; 3]].map(|colour| Stock::new(colour, None));
    /// assert_eq!(demand.choose(&stock, 1..=12, None).chosen, [1, 2]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn choose(
        &self,
        stock: &[Stock],
        colours: RangeInclusive<usize>,
        board: Option<[u8; 3]>,
    ) -> Selection {
        let shortlist = self.shortlist(stock, *colours.end());
        let candidates: Vec<Stock> = shortlist.iter().map(|&index| stock[index]).collect();
        let search = Search::new(self, candidates, board);
        let mut set = search.build(&colours);
        search.swap(&mut set);
        search.prune(&mut set, *colours.start());
        let weight: f32 = self.patches.iter().map(|patch| patch.cells * patch.weight).sum();
        let error = (search.cost(&set) / weight.max(1.0)).sqrt().into();
        let has_hollows = search.plan(&set).hollow_cells > 0.0;
        let mut chosen: Vec<usize> = set.into_iter().map(|index| shortlist[index]).collect();
        chosen.sort_unstable();
        Selection { chosen, error, has_hollows }
    }

    /// The indices of the colours that are required, plentiful, or among the nearest to some patch.
    fn shortlist(&self, stock: &[Stock], most: usize) -> Vec<usize> {
        let colours: Vec<Lab> = stock.iter().map(Stock::lab).collect();
        let mut order: Vec<usize> = (0..stock.len()).collect();
        // Ties are broken by colour, so that the order of the stock does not matter.
        order.sort_by_key(|&index| stock[index].colour);
        let mut votes = vec![0.0; stock.len()];
        for patch in &self.patches {
            let mut nearest: Vec<(f32, usize)> = (order.iter())
                .filter(|&&index| stock[index].count != Some(0))
                .map(|&index| (distance(patch.colour, colours[index]), index))
                .collect();
            nearest.sort_by(|a, b| a.0.total_cmp(&b.0));
            for (rank, &(_, index)) in nearest.iter().take(VOTES).enumerate() {
                // The root gives a small accent a say, and each rank counts half of the one before.
                let served = patch.cells.min(stock[index].capacity());
                votes[index] += (served * patch.weight).sqrt() / (1 << rank) as f32;
            }
        }
        order.sort_by(|&a, &b| votes[b].total_cmp(&votes[a]));
        let mut plentiful = order.clone();
        plentiful.sort_by(|&a, &b| stock[b].capacity().total_cmp(&stock[a].capacity()));
        plentiful.truncate(most);
        let is_listed = |&(rank, index): &(usize, usize)| {
            rank < SHORTLIST || stock[index].is_required || plentiful.contains(&index)
        };
        order.into_iter().enumerate().filter(is_listed).map(|(_, index)| index).collect()
    }
}

/// One way to show a patch: by two colours, which may be the same.
#[derive(Clone, Copy)]
struct Mixture {
    /// For each cell.
    cost: f32,
    /// Of the second colour.
    share: f32,
}

impl Mixture {
    fn new(wanted: Lab, first: Lab, second: Lab, is_dithered: bool) -> Self {
        let span = distance(first, second);
        if span == 0.0 || !is_dithered {
            let cost = if span == 0.0 { distance(wanted, first) } else { f32::INFINITY };
            return Self { cost, share: 0.0 };
        }
        let along: f32 = (0..3).map(|i| (wanted[i] - first[i]) * (second[i] - first[i])).sum();
        let grain: f32 = (0..3).map(|i| GRAIN[i] * (second[i] - first[i]).powi(2)).sum();
        // The cost is a parabola in the share, and this is its lowest point.
        let share = ((along - grain / 2.0) / (span - grain)).clamp(0.0, 1.0);
        let blend = [0, 1, 2].map(|i| first[i] + share * (second[i] - first[i]));
        Self { cost: distance(wanted, blend) + share * (1.0 - share) * grain, share }
    }
}

/// A set of colours is a list of indices into `candidates`.
struct Search<'a> {
    demand: &'a Demand,
    candidates: Vec<Stock>,
    /// The bare board's index, just past the candidates, if cells may stay bare.
    board: Option<usize>,
    /// For each patch, each first colour and each second colour.
    mixtures: Vec<Vec<Vec<Mixture>>>,
}

impl<'a> Search<'a> {
    fn new(demand: &'a Demand, candidates: Vec<Stock>, board: Option<[u8; 3]>) -> Self {
        let mut colours: Vec<Lab> = candidates.iter().map(Stock::lab).collect();
        colours.extend(board.map(|colour| Stock::new(colour, None).lab()));
        let mixtures_of = |patch: &Patch| {
            let with = |first: Lab| {
                let mix = |&second| Mixture::new(patch.colour, first, second, demand.is_dithered);
                colours.iter().map(mix).collect()
            };
            colours.iter().copied().map(with).collect()
        };
        Self {
            demand,
            board: board.map(|_| candidates.len()),
            mixtures: demand.patches.iter().map(mixtures_of).collect(),
            candidates,
        }
    }

    /// Adds the most useful colour, for as long as one is needed or worth having.
    fn build(&self, colours: &RangeInclusive<usize>) -> Vec<usize> {
        let mut set: Vec<usize> =
            (0..self.candidates.len()).filter(|&one| self.candidates[one].is_required).collect();
        while set.len() < *colours.end()
            && let Some((best, cost)) = self.best_addition(&set)
            && (set.len() < *colours.start() || self.is_worthwhile(self.cost(&set), cost))
        {
            set.push(best);
        }
        set
    }

    /// Replaces each colour in turn by the best one for its place.
    fn swap(&self, set: &mut [usize]) {
        for _ in 0..MOST_SWAP_ROUNDS {
            let before = set.to_vec();
            for place in 0..set.len() {
                if !self.candidates[set[place]].is_required
                    && let Some((best, cost)) = self.best_addition(&without(set, place))
                    && cost < (1.0 - ROUNDING) * self.cost(set)
                {
                    set[place] = best;
                }
            }
            if *set == before {
                break;
            }
        }
    }

    /// Drops the colours that later ones have made needless.
    fn prune(&self, set: &mut Vec<usize>, least: usize) {
        for place in (0..set.len()).rev() {
            let rest = without(set, place);
            if rest.len() >= least
                && !self.candidates[set[place]].is_required
                && !self.is_worthwhile(self.cost(&rest), self.cost(set))
            {
                *set = rest;
            }
        }
    }

    /// Whether one more colour, which lowers the cost so, earns its place.
    fn is_worthwhile(&self, before: f32, after: f32) -> bool {
        let least_gain = if self.demand.is_dithered { LEAST_GAIN } else { ROUNDING };
        // Until there are pieces for all cells, their lack drowns any gain.
        after < (1.0 - least_gain) * before || before - after >= UNSERVED
    }

    /// The colour that lowers this set's cost most, and the cost with it.
    fn best_addition(&self, set: &[usize]) -> Option<(usize, f32)> {
        (0..self.candidates.len())
            .filter(|one| !set.contains(one))
            .map(|one| (one, self.cost(&[set, &[one]].concat())))
            .min_by(|a, b| a.1.total_cmp(&b.1))
    }

    fn cost(&self, set: &[usize]) -> f32 {
        self.plan(set).cost
    }

    fn plan(&self, set: &[usize]) -> Plan {
        let mut supplies: Vec<Supply> = (set.iter())
            .map(|&colour| Supply { colour, left: self.candidates[colour].capacity() })
            .chain(self.board.map(|colour| Supply { colour, left: f32::INFINITY }))
            .collect();
        let mut plan = Plan { cost: 0.0, hollow_cells: 0.0 };
        // Small patches are served first, so that a scarce colour goes to the details.
        for (patch, mixtures) in self.demand.patches.iter().zip(&self.mixtures).rev() {
            if self.demand.is_dithered || self.board.is_none() {
                plan.cost += patch.weight * self.serve(patch.cells, mixtures, &mut supplies);
            } else {
                let ink = self.serve_ink(patch.cells, mixtures, &mut supplies);
                plan.cost += patch.weight * ink.cost;
                plan.hollow_cells += ink.hollow_cells;
            }
        }
        plan
    }

    /// An ink is laid in one colour, and is hollow where that runs out. The board is among the supplies.
    fn serve_ink(&self, cells: f32, mixtures: &[Vec<Mixture>], supplies: &mut [Supply]) -> Plan {
        let plan_with = |supply: &Supply| {
            let bare = if Some(supply.colour) == self.board { BARE } else { 0.0 };
            let hollow_cells = (cells - supply.left).max(0.0);
            let misfit = mixtures[supply.colour][supply.colour].cost + bare;
            let hollow_share = hollow_cells / cells.max(ROUNDING);
            let lack = HOLLOW + UNSERVED * hollow_share.powi(LOST_SHAPE_POWER);
            Plan { cost: cells * misfit + hollow_cells * lack, hollow_cells }
        };
        let plans = supplies.iter_mut().map(|supply| (plan_with(supply), supply));
        let (plan, supply) = plans.min_by(|a, b| a.0.cost.total_cmp(&b.0.cost)).expect("the board");
        supply.left = (supply.left - cells).max(0.0);
        plan
    }

    /// The cost of so many cells of one patch, whose pieces are taken from the supplies.
    fn serve(&self, mut cells: f32, mixtures: &[Vec<Mixture>], supplies: &mut Vec<Supply>) -> f32 {
        let mut total = 0.0;
        while cells > 0.0 {
            supplies.retain(|supply| supply.left > ROUNDING);
            let Some((places, mixture)) = self.cheapest(mixtures, supplies) else {
                return total + cells * UNSERVED;
            };
            let uses = [(places[0], 1.0 - mixture.share), (places[1], mixture.share)];
            let lasts_for = uses.map(|(place, share)| supplies[place].left / share);
            let served = cells.min(lasts_for[0]).min(lasts_for[1]);
            for (place, share) in uses {
                supplies[place].left -= served * share;
            }
            total += served * mixture.cost;
            cells -= served;
        }
        total
    }

    /// The best mixture, and the places of its two colours among the supplies.
    fn cheapest(
        &self,
        mixtures: &[Vec<Mixture>],
        supplies: &[Supply],
    ) -> Option<([usize; 2], Mixture)> {
        let mut best: Option<([usize; 2], Mixture)> = None;
        for (i, first) in supplies.iter().enumerate() {
            let row = &mixtures[first.colour];
            for (j, second) in supplies.iter().enumerate().skip(i) {
                let mut mixture = row[second.colour];
                if Some(second.colour) == self.board {
                    mixture.cost += BARE;
                }
                if best.is_none_or(|(_, best)| mixture.cost < best.cost) {
                    best = Some(([i, j], mixture));
                }
            }
        }
        best
    }
}

/// How well a set of colours serves the picture, or one of its patches.
struct Plan {
    cost: f32,
    hollow_cells: f32,
}

/// What is left of one colour.
struct Supply {
    colour: usize,
    left: f32,
}

fn without(set: &[usize], place: usize) -> Vec<usize> {
    [&set[..place], &set[place + 1..]].concat()
}

/// Squared.
fn distance(a: Lab, b: Lab) -> f32 {
    (0..3).map(|axis| (a[axis] - b[axis]).powi(2)).sum()
}
