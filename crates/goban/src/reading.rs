//! What comes of reading a picture.

use boardlens_perception::{Extent, Mapping};
use glam::{IVec2, Mat2, Mat3, Vec2};

use crate::{
    grid::{Grid, Point, Size, Stone},
    observe::{Evidence, Seen},
    refusal::Refusal,
    workshop::Label,
};

/// A point with less confidence than this is doubtful.
pub(crate) const SURE: f32 = 0.9;
/// With more doubtful points than this, another photo is less work than checking them.
const MOST_DOUBTFUL: usize = 8;
/// With more hidden points than this, something lies over the board.
const MOST_HIDDEN: usize = 3;

/// A board as seen in a picture.
#[derive(Clone, Debug)]
pub struct Reading {
    grid: Grid,
    /// For each point, row by row, and `None` outside the picture.
    seen: Vec<Option<Seen>>,
    /// From its points to the picture's pixels.
    pub(crate) mapping: Mapping,
}

impl Reading {
    /// The board in the evidence, turned so that its rows run as nearly along `right` as they can.
    pub(crate) fn new(evidence: &Evidence, mapping: &Mapping, board: Extent, right: Vec2) -> Self {
        let middle = (board.low + board.high).as_vec2() / 2.0;
        let in_photo = |axis: IVec2| {
            (mapping.project(middle + axis.as_vec2()) - mapping.project(middle)).normalize_or_zero()
        };
        let fit = |across: &IVec2| {
            in_photo(*across).dot(right) + in_photo(across.perp()).dot(right.perp())
        };
        let axes = [IVec2::X, IVec2::Y, IVec2::NEG_X, IVec2::NEG_Y];
        let across = axes.into_iter().max_by(|a, b| fit(a).total_cmp(&fit(b))).unwrap_or(IVec2::X);
        let down = across.perp();
        let origin = IVec2::select((across + down).cmpgt(IVec2::ZERO), board.low, board.high);
        let lines = |axis: IVec2| board.size().dot(axis.abs()) as usize;
        let size = Size { cols: lines(across), rows: lines(down) };

        let seen_at = |point: Point| evidence.at(origin + across.rotate(point.place()));
        let change = Mat3::from_translation(origin.as_vec2())
            * Mat3::from_mat2(Mat2::from_cols(across.as_vec2(), down.as_vec2()));
        Self {
            grid: Grid::from_fn(size, |point| seen_at(point).and_then(|seen| likeliest(&seen).0)),
            seen: size.points().map(seen_at).collect(),
            mapping: mapping.renumbered(change),
        }
    }

    /// The stones, with the board turned as it is in the picture. Nothing is corrected by the rules.
    pub fn grid(&self) -> &Grid {
        &self.grid
    }

    /// How sure the reader is of a point, from 0 to 1.
    pub fn confidence(&self, point: Point) -> f32 {
        self.seen(point).map_or(0.0, |seen| likeliest(&seen).1)
    }

    /// The points that the grid may have wrong, row by row. Hidden ones are among them.
    pub fn doubtful(&self) -> impl Iterator<Item = Point> {
        self.grid.size().points().filter(|&point| self.confidence(point) < SURE)
    }

    /// Whether something covers a point, or it is outside the picture.
    pub fn is_hidden(&self, point: Point) -> bool {
        self.seen(point).is_none_or(|seen| seen.of(Label::Hidden) > 0.5)
    }

    /// Whether a point is inside the picture.
    pub fn is_in_view(&self, point: Point) -> bool {
        self.seen(point).is_some()
    }

    /// The pixel at which a point's lines cross.
    pub fn pixel(&self, point: Point) -> [f32; 2] {
        self.mapping.project(point.place().as_vec2()).into()
    }

    /// The pixels of the four corner points, clockwise from the top left.
    pub fn corners(&self) -> [[f32; 2]; 4] {
        let (row, col) = (self.grid.size().rows - 1, self.grid.size().cols - 1);
        [(0, 0), (0, col), (row, col), (row, 0)].map(|(row, col)| self.pixel(Point { row, col }))
    }

    /// Why [`Reader::read`](crate::Reader::read) would not give this reading, if it would not.
    pub fn objection(&self) -> Option<Refusal> {
        let hidden = self.grid.size().points().filter(|&point| self.is_hidden(point)).count();
        let doubtful = self.doubtful().count();
        if self.seen.iter().any(Option::is_none) {
            Some(Refusal::CutOff)
        } else if hidden > MOST_HIDDEN {
            Some(Refusal::Covered { points: hidden })
        } else {
            (doubtful > MOST_DOUBTFUL).then_some(Refusal::Unsure { points: doubtful })
        }
    }

    fn seen(&self, point: Point) -> Option<Seen> {
        self.seen[self.grid.size().index(point)]
    }
}

/// What a point most likely holds, and the probability of that, given that it is on the board.
fn likeliest(seen: &Seen) -> (Option<Stone>, f32) {
    let (mut best, mut most) = (None, seen.of(Label::Empty));
    for (stone, label) in [(Stone::Black, Label::Black), (Stone::White, Label::White)] {
        if seen.of(label) > most {
            (best, most) = (Some(stone), seen.of(label));
        }
    }
    // A place that looks like no point at all is still odd, so a little of that counts against it.
    (best, most / (1.0 - 0.9 * seen.of(Label::OffBoard)))
}
