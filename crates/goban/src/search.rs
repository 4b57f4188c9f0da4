//! Passes data from `locate` to `observe` to `outline`, and chooses among the lattices.

use boardlens_perception::{Extent, Lattice, Mapping, Pyramid};
use glam::{IVec2, Vec2};

use crate::{
    grid::Size,
    locate,
    observe::{Evidence, Seen, VIEWS, observe},
    outline::{Outline, shapes, total},
    reading::Reading,
    refusal::Refusal,
    workshop::Label,
};

/// How many lines past a lattice are observed, to see where the board ends.
const MARGIN: i32 = 2;
/// The widest part of a lattice that is observed.
const WIDEST: i32 = 36;
/// With fewer points than this in sight, nothing says that there is a board.
const FEWEST_POINTS: f32 = 22.0;
/// So must this share of their rectangle be points, or hidden.
const SOLID: f32 = 0.9;
/// One view is enough if it leaves every point this sure.
const CONCLUSIVE: f32 = 0.99;
/// A board is still where it was if this share of its points is found there.
const LEAST_TRACKED: f32 = 0.5;
/// The user's corners may be this many pitches off.
const ROUGHEST_CORNER: f32 = 1.5;

/// What is looked for, and how hard.
#[derive(Clone, Copy)]
pub(crate) struct Search<'a> {
    pub photo: &'a Pyramid<'a>,
    pub sizes: &'a [Size],
    /// Whether doubts are worth more views. In a video, the next frame is one.
    pub is_patient: bool,
}

/// Why a lattice gave no reading, and how many points it showed.
struct Failure {
    refusal: Refusal,
    points: f32,
}

impl Search<'_> {
    /// From coarse to fine, so that the largest board is found first, and cheaply.
    pub fn anywhere(self) -> Result<Reading, Refusal> {
        let mut failure = Failure { refusal: Refusal::NoBoard, points: 0.0 };
        let mut cut_off: Option<Reading> = None;
        for lattice in locate::anywhere(self.photo) {
            match self.settle(&lattice, Vec2::X) {
                // It may be a neighbour of the board that is meant.
                Ok(reading) if reading.objection() == Some(Refusal::CutOff) => {
                    cut_off = cut_off.or(Some(reading))
                }
                Ok(reading) => return Ok(reading),
                Err(other) if other.points > failure.points => failure = other,
                Err(_) => {}
            }
        }
        cut_off.ok_or(failure.refusal)
    }

    /// The board whose corner points are roughly at these pixels, clockwise from its top left.
    pub fn between(self, corners: [Vec2; 4]) -> Result<Reading, Refusal> {
        let right = (corners[1] + corners[2] - corners[0] - corners[3]).normalize_or_zero();
        let is_framed = |reading: &Reading| {
            let mut pairs = reading.corners().into_iter().zip(corners);
            let place = |pixel| reading.mapping.unproject(pixel);
            pairs.all(|(found, given)| place(found.into()).distance(place(given)) < ROUGHEST_CORNER)
        };
        let mut refusal = Refusal::Corners;
        for lattice in self
            .views(corners)
            .filter_map(|(rough, board)| locate::around(self.photo, &rough, board))
        {
            match self.settle(&lattice, right) {
                Ok(reading) if is_framed(&reading) => return Ok(reading),
                Err(Failure {
                    refusal: better @ (Refusal::OtherSize { .. } | Refusal::Covered { .. }),
                    ..
                }) => refusal = better,
                _ => {}
            }
        }
        if matches!(refusal, Refusal::OtherSize { .. }) {
            return Err(refusal);
        }
        // Where no lattice shows, as under glare, the corners are taken as they are.
        let mut as_given = self
            .views(corners)
            .filter_map(|(mapping, board)| self.conclude(&mapping, board, right));
        as_given.find(is_framed).ok_or(refusal)
    }

    /// The board that had these corners a moment ago, if it has hardly moved.
    pub fn follow(self, corners: [Vec2; 4]) -> Option<Reading> {
        self.views(corners).find_map(|(last, board)| {
            let lattice = locate::refit(self.photo, &last, board)?;
            let is_there =
                lattice.nodes.len() as f32 > LEAST_TRACKED * board.size().element_product() as f32;
            is_there.then(|| self.conclude(&lattice.mapping, board, Vec2::X))?
        })
    }

    /// Each way in which a board of one of the sizes could have these corners.
    fn views(self, corners: [Vec2; 4]) -> impl Iterator<Item = (Mapping, Extent)> {
        shapes(self.sizes).into_iter().filter_map(move |lines| {
            Some((locate::between(self.photo, corners, lines)?, Extent::new(IVec2::ZERO, lines)))
        })
    }

    /// Outlines the board roughly, fits the view to it alone, and then reads it.
    fn settle(self, lattice: &Lattice, right: Vec2) -> Result<Reading, Failure> {
        let mut extent = lattice.extent().grown(MARGIN + 1);
        extent.high = extent.high.min(extent.low + WIDEST);
        let evidence = observe(self.photo, &lattice.mapping, extent, 1);
        if total(&evidence, extent, Seen::on_board) < FEWEST_POINTS {
            return Err(Failure { refusal: Refusal::NoBoard, points: 0.0 });
        }
        // A lattice may run on over several boards of a mosaic. The one in the middle is meant.
        let middle = locate::middle(self.photo, lattice);
        let likeliest = Outline::of_sizes(&evidence, self.sizes).board;
        let central = shapes(self.sizes)
            .into_iter()
            .map(|lines| Outline::holding(&evidence, lines, middle))
            .filter(|outline| outline.board != likeliest && outline.is_plain(&evidence));
        let mut boards: Vec<Extent> = central.map(|outline| outline.board).collect();
        boards.insert(if likeliest.contains(middle) { 0 } else { boards.len() }, likeliest);

        let read = |board| {
            let refitted = locate::refit(self.photo, &lattice.mapping, board);
            self.conclude(&refitted.map_or(lattice.mapping, |own| own.mapping), board, right)
        };
        let mut cut_off = None;
        for reading in boards.into_iter().filter_map(read) {
            if reading.objection() != Some(Refusal::CutOff) {
                return Ok(reading);
            }
            cut_off = cut_off.or(Some(reading));
        }
        cut_off.ok_or_else(|| self.diagnose(&evidence))
    }

    fn conclude(self, mapping: &Mapping, rough: Extent, right: Vec2) -> Option<Reading> {
        let read = |views| {
            let evidence = observe(self.photo, mapping, rough.grown(MARGIN), views);
            let outline = Outline::of_sizes(&evidence, self.sizes);
            let is_observed = [outline.board.low, outline.board.high]
                .map(|place| evidence.extent.contains(place));
            let is_board = is_observed == [true; 2] && outline.is_plain(&evidence);
            is_board.then(|| Reading::new(&evidence, mapping, outline.board, right))
        };
        let first = read(1)?;
        let is_conclusive =
            first.grid().size().points().all(|point| first.confidence(point) > CONCLUSIVE);
        if is_conclusive || !self.is_patient { Some(first) } else { read(VIEWS) }
    }

    fn diagnose(self, evidence: &Evidence) -> Failure {
        let outline = Outline::of_any_size(evidence);
        let points = total(evidence, outline.board, Seen::on_board);
        let hidden = total(evidence, outline.board.grown(1), |seen| seen.of(Label::Hidden));
        let lines = outline.board.size().as_usizevec2();
        let seen = Size { cols: lines.max_element(), rows: lines.min_element() };
        let is_sought = self.sizes.iter().any(|&size| size == seen || size.turned(1) == seen);
        // The grain of a plank makes a patchy lattice, where a board's is solid.
        let area = total(evidence, outline.board, |_| 1.0);
        let is_solid = points > FEWEST_POINTS
            && seen.rows >= *Size::READABLE.start()
            && points + hidden > SOLID * area;
        let refusal = if !is_solid {
            Refusal::NoBoard
        } else if hidden > 0.1 * points {
            Refusal::Covered { points: hidden as usize }
        } else if outline.leaves_photo(evidence) {
            Refusal::CutOff
        } else if outline.is_plain(evidence) && !is_sought {
            let expected: Vec<String> = self.sizes.iter().map(Size::to_string).collect();
            Refusal::OtherSize { seen, expected: expected.join(" or ") }
        } else {
            Refusal::NoEdges
        };
        let weight = match refusal {
            Refusal::NoBoard => 0.0,
            // A whole board says more than a patchy lattice at half its pitch, with twice the points.
            Refusal::OtherSize { .. } => 2.0,
            _ => 1.0,
        };
        Failure { refusal, points: weight * points }
    }
}
