//! The third stage: which rectangle of a lattice is the board, by maximum likelihood. Summed-area
//! tables make each rectangle's likelihood a few lookups.

use boardlens_perception::Extent;
use glam::{IVec2, Vec2Swizzles, ivec2};

use crate::{
    grid::Size,
    observe::{Evidence, Seen},
    workshop::Label,
};

/// No one place counts for more than these log odds, since neighbours err together.
const MOST_ODDS: f32 = 3.0;
/// The best rectangle must beat every other by these log odds.
const LEAST_LEAD: f32 = 10.0;
/// At most this share of a board's points may look like none.
const MOST_OFF_BOARD: f32 = 0.06;
/// A side goes on if less than this share of it looks like an outer line. Stones hide that line, and
/// a board that touches it looks like more of the same, so the share is low.
const LEAST_EDGE: f32 = 0.25;

/// The likeliest of some rectangles.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Outline {
    pub board: Extent,
    /// Its log odds against the next best.
    lead: f32,
}

impl Outline {
    /// Of the boards of these sizes, either way round. They may reach past the evidence.
    pub fn of_sizes(evidence: &Evidence, sizes: &[Size]) -> Self {
        let Extent { low, high } = evidence.extent;
        let placings = |shape| {
            Extent { low: low + 1 - shape, high }.places().map(move |low| Extent::new(low, shape))
        };
        Self::best(evidence, shapes(sizes).into_iter().flat_map(placings))
    }

    /// Of the boards with so many lines that hold a place.
    pub fn holding(evidence: &Evidence, lines: IVec2, place: IVec2) -> Self {
        let lows = Extent { low: place + 1 - lines, high: place }.places();
        Self::best(evidence, lows.map(|low| Extent::new(low, lines)))
    }

    /// Of all the rectangles within the evidence.
    pub fn of_any_size(evidence: &Evidence) -> Self {
        let all = evidence.extent;
        let from =
            |low| Extent { low: low + 1, ..all }.places().map(move |high| Extent { low, high });
        Self::best(evidence, all.places().flat_map(from))
    }

    fn best(evidence: &Evidence, boards: impl Iterator<Item = Extent>) -> Self {
        let bounded = |probability: f32| probability.ln().max(-MOST_ODDS);
        let as_point = |seen: &Seen, on_this_line: f32| {
            let (on, hidden) = (seen.on_board(), seen.of(Label::Hidden));
            bounded(on + hidden) - bounded(1.0 - on.min(1.0)) + on * bounded(on_this_line.max(0.0))
        };
        let inner = Sums::new(evidence, |seen| as_point(seen, 1.0 - seen.edge));
        let outer = Sums::new(evidence, |seen| as_point(seen, seen.edge));
        let (mut best, mut most, mut second) = (evidence.extent, f32::MIN, f32::MIN);
        for board in boards {
            let within = board.grown(-1);
            let odds = outer.within(board) - outer.within(within) + inner.within(within);
            if odds > most {
                (best, second, most) = (board, most, odds);
            } else {
                second = second.max(odds);
            }
        }
        Self { board: best, lead: most - second }
    }

    /// Whether it is plainly a board: it is made of points, and no side is seen to go on.
    pub fn is_plain(&self, evidence: &Evidence) -> bool {
        let off_board = total(evidence, self.board, |seen| seen.of(Label::OffBoard));
        let goes_on = |(side, outwards): (Extent, IVec2)| {
            let beyond = Extent { low: side.low + outwards, high: side.high + outwards };
            let shown = total(evidence, side, Seen::on_board);
            let ends = total(evidence, side, |seen| seen.on_board() * seen.edge);
            let is_past = total(evidence, beyond, |seen| seen.of(Label::OffBoard));
            let is_missing = total(evidence, side, |seen| seen.of(Label::OffBoard));
            let is_seen = shown + is_missing > 2.0;
            is_seen
                && (is_missing > 0.5 * shown || ends < LEAST_EDGE * shown && is_past < 0.8 * shown)
        };
        self.lead > LEAST_LEAD
            && off_board < MOST_OFF_BOARD * self.board.size().element_product() as f32
            && !self.sides().into_iter().any(goes_on)
    }

    /// Whether the points on one of its sides run out of the photo, instead of ending.
    pub fn leaves_photo(&self, evidence: &Evidence) -> bool {
        let is_unseen = |place| evidence.extent.contains(place) && evidence.at(place).is_none();
        let runs_out = |place: IVec2| {
            evidence.at(place).is_some_and(|seen| seen.on_board() * (1.0 - seen.edge) > 0.5)
                && self.sides().iter().any(|&(_, outwards)| is_unseen(place + outwards))
        };
        self.board.places().filter(|&place| runs_out(place)).count() > 2
    }

    fn sides(&self) -> [(Extent, IVec2); 4] {
        let Extent { low, high } = self.board;
        [
            (Extent { low, high: high.with_x(low.x) }, IVec2::NEG_X),
            (Extent { low, high: high.with_y(low.y) }, IVec2::NEG_Y),
            (Extent { low: low.with_x(high.x), high }, IVec2::X),
            (Extent { low: low.with_y(high.y), high }, IVec2::Y),
        ]
    }
}

/// The lines of boards of these sizes, either way round.
pub(crate) fn shapes(sizes: &[Size]) -> Vec<IVec2> {
    let mut shapes: Vec<IVec2> =
        sizes.iter().flat_map(|size| [size.lines(), size.lines().yx()]).collect();
    shapes.dedup();
    shapes
}

/// The sum of something over those places of a part that have evidence.
pub(crate) fn total(evidence: &Evidence, part: Extent, value: impl Fn(&Seen) -> f32) -> f32 {
    part.places().filter_map(|place| evidence.at(place)).map(|seen| value(&seen)).sum()
}

/// A summed-area table.
struct Sums {
    extent: Extent,
    /// With one more row and column, of zeros, at the top left.
    table: Vec<f32>,
}

impl Sums {
    fn new(evidence: &Evidence, value: impl Fn(&Seen) -> f32) -> Self {
        let extent = evidence.extent;
        let stride = extent.size().x as usize + 1;
        let mut table = vec![0.0; (extent.size() + 1).element_product() as usize];
        for place in extent.places() {
            let offset = (place - extent.low + 1).as_usizevec2();
            let at = offset.y * stride + offset.x;
            let own = evidence.at(place).map_or(0.0, |seen| value(&seen));
            table[at] = own + table[at - 1] + table[at - stride] - table[at - stride - 1];
        }
        Self { extent, table }
    }

    fn within(&self, part: Extent) -> f32 {
        let size = self.extent.size();
        let [low, high] = [part.low, part.high + 1]
            .map(|place| (place - self.extent.low).clamp(IVec2::ZERO, size));
        let before = |at: IVec2| self.table[(at.y * (size.x + 1) + at.x) as usize];
        before(high) - before(ivec2(low.x, high.y)) - before(ivec2(high.x, low.y)) + before(low)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// A clear view of an empty board, of which the photo shows a part.
    fn evidence(board: Extent, photo: Extent) -> Evidence {
        Evidence::from_fn(board.grown(3), |place| {
            let mut seen =
                Seen { edge: f32::from(!board.grown(-1).contains(place)), ..Seen::default() };
            let label = if board.contains(place) { Label::Empty } else { Label::OffBoard };
            seen.labels[label as usize] = 1.0;
            photo.contains(place).then_some(seen)
        })
    }

    const SIZES: [Size; 3] = [Size::square(9), Size::square(13), Size::square(19)];

    #[test]
    fn each_size_is_told_apart_even_with_no_margin_in_view() {
        for size in SIZES {
            let board = Extent::new(ivec2(-4, 2), size.lines());
            for seen in [evidence(board, board.grown(3)), evidence(board, board)] {
                let outline = Outline::of_sizes(&seen, &SIZES);
                assert_eq!(outline.board, board);
                assert!(outline.is_plain(&seen) && !outline.leaves_photo(&seen));
            }
        }
    }

    #[test]
    fn a_corner_of_a_large_board_is_no_small_board() {
        let seen = evidence(
            Extent::new(IVec2::ZERO, IVec2::splat(19)),
            Extent::new(IVec2::NEG_ONE, IVec2::splat(10)),
        );
        let outline = Outline::of_sizes(&seen, &SIZES[..1]);
        assert!(!outline.is_plain(&seen) && outline.leaves_photo(&seen));
    }

    #[test]
    fn a_board_of_another_size_is_measured() {
        for lines in [ivec2(9, 10), ivec2(18, 19), ivec2(11, 11)] {
            let board = Extent::new(IVec2::ZERO, lines);
            let seen = evidence(board, board.grown(3));
            assert!(!Outline::of_sizes(&seen, &SIZES).is_plain(&seen), "{lines}");
            assert_eq!(Outline::of_any_size(&seen).board, board);
        }
    }
}
