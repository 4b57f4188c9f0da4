//! Which of a kit's colours a picture gets, how large it can be, and whether it can be filled.

use std::ops::RangeInclusive;

use boardlens_mosaic::{Demand, Selection, Stock, Subject};

/// The cells along the longer side, if there are pieces enough.
pub(crate) const USUAL_SIDE: usize = 48;
/// Smaller sides, which are tried in turn while the counts harm the colours.
const SMALLER_SIDES: [usize; 4] = [40, 34, 29, 24];
/// These lose so much detail that they are taken only if the pieces cannot cover a larger one.
const SMALLEST_SIDES: [usize; 4] = [20, 16, 12, 8];
/// An error in colour that can hardly be seen, where from black to white is 1.
const HARMLESS: f64 = 0.02;
/// Past this error, a bare cell is better than a wrong piece.
const BEARABLE: f64 = 0.08;
/// Unbroken strokes take more cells than their area, so a graphic is taken to need this many times as many.
const ROOM_IN_A_GRAPHIC: f64 = 1.2;

pub(crate) struct Chooser {
    pub stock: Vec<Stock>,
    /// How many colours there may be.
    pub colours: RangeInclusive<usize>,
    /// The bare board's colour.
    pub board: [u8; 3],
    pub filling: Filling,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Filling {
    Always,
    /// Unless the pieces are too few.
    IfPossible,
    Never,
}

pub(crate) struct Choice {
    /// Indices into the stock.
    pub chosen: Vec<usize>,
    pub is_filled: bool,
}

impl Chooser {
    /// The longer side that the counts allow. `demand` is the picture's at the usual side.
    pub fn side(&self, demand: &Demand) -> usize {
        if !self.is_limited() {
            return USUAL_SIDE;
        }
        let room = if demand.subject() == Subject::Graphic { ROOM_IN_A_GRAPHIC } else { 1.0 };
        let at = |side: usize| demand.scaled(room * (side as f64 / USUAL_SIDE as f64).powi(2));
        let tolerable = self.least_error(demand) + HARMLESS;
        let mut side = USUAL_SIDE;
        for smaller in SMALLER_SIDES {
            let selection = self.select(&at(side), &self.stock);
            if selection.error <= tolerable && !selection.has_hollows {
                return side;
            }
            side = smaller;
        }
        for smaller in SMALLEST_SIDES {
            let demand = at(side);
            if self.filling == Filling::Never
                || self.covers(&self.select(&demand, &self.stock), &demand)
            {
                return side;
            }
            side = smaller;
        }
        side
    }

    pub fn choose(&self, demand: &Demand) -> Choice {
        let selection = self.select(demand, &self.stock);
        let runs_short = self.filling == Filling::IfPossible
            && self.is_limited()
            && (!self.covers(&selection, demand)
                || selection.error > self.least_error(demand) + BEARABLE);
        if runs_short {
            let with_gaps = demand.choose(&self.stock, self.colours.clone(), Some(self.board));
            return Choice { chosen: with_gaps.chosen, is_filled: false };
        }
        Choice { chosen: selection.chosen, is_filled: self.filling != Filling::Never }
    }

    fn select(&self, demand: &Demand, stock: &[Stock]) -> Selection {
        let board = (self.filling == Filling::Never).then_some(self.board);
        demand.choose(stock, self.colours.clone(), board)
    }

    /// The error if there were plenty of every colour that is owned.
    fn least_error(&self, demand: &Demand) -> f64 {
        let mut plenty = self.stock.clone();
        for stock in &mut plenty {
            stock.count = stock.count.filter(|&count| count == 0);
        }
        self.select(demand, &plenty).error
    }

    fn is_limited(&self) -> bool {
        self.stock.iter().any(|stock| stock.count.is_some())
    }

    /// Whether there is a piece for each cell.
    fn covers(&self, selection: &Selection, demand: &Demand) -> bool {
        let counts = selection.chosen.iter().map(|&index| self.stock[index].count);
        let pieces = counts.map(|count| count.unwrap_or(usize::MAX)).fold(0, usize::saturating_add);
        pieces >= demand.cells()
    }
}
