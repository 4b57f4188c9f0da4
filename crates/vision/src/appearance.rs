//! The mean colours of a board's holes and frame, for change detection by differencing.
//!
//! Colours are logarithms, so a change of light moves every cell alike, and the median step
//! estimates it. Every distance here is the largest over the three channels.

use boardlens_connect4::{COLUMNS, Cell};
use glam::Vec3;

use crate::{board::PerCell, median::median};

/// A hole or its frame has clearly changed once its colour has moved by more than this.
pub(crate) const CLEAR_CHANGE: f32 = 0.22;
/// Light and shade move the hue of one frame by less than this.
const FOREIGN_HUE: f32 = 0.15;

#[derive(Clone, Debug)]
pub(crate) struct Appearance {
    pub holes: PerCell<Vec3>,
    /// The frame around each hole.
    pub frame: PerCell<Vec3>,
    /// The cell network's probability of a disc in each hole, or one half if it was not asked.
    pub disc_probability: PerCell<f32>,
}

impl Appearance {
    /// Whether the frame of the top or the bottom row has clearly another hue than the rest.
    pub fn has_foreign_row(&self) -> bool {
        let hue =
            |cells: &[Vec3]| median(cells.iter().map(|colour| colour - colour.element_sum() / 3.0));
        let outer_rows = [&self.frame[..COLUMNS], &self.frame[self.frame.len() - COLUMNS..]];
        outer_rows.into_iter().any(|row| distance(hue(row), hue(&self.frame)) > FOREIGN_HUE)
    }

    /// How much each hole has changed since `earlier`, beyond what the light has.
    pub fn hole_changes(&self, earlier: &Self) -> PerCell<f32> {
        // Discs are lit as the frame is, and what shows through the holes may be lit otherwise.
        let steps = steps(&self.holes, &earlier.holes);
        let light_behind = median(steps);
        let light_on_frame = self.light_since(earlier);
        steps.map(|step| distance(step, light_behind).min(distance(step, light_on_frame)))
    }

    /// The same for the frame around each hole.
    pub fn frame_changes(&self, earlier: &Self) -> PerCell<f32> {
        let light = self.light_since(earlier);
        steps(&self.frame, &earlier.frame).map(|step| distance(step, light))
    }

    /// This appearance, but with some holes as they were `earlier`, in the light of now.
    pub fn keeping(mut self, earlier: &Self, is_kept: impl Fn(Cell) -> bool) -> Self {
        let light = self.light_since(earlier);
        for index in Cell::all().filter(|&cell| is_kept(cell)).map(Cell::index) {
            self.holes[index] = earlier.holes[index] + light;
            self.disc_probability[index] = earlier.disc_probability[index];
        }
        self
    }

    /// The largest change anywhere, the light's included.
    pub fn largest_change(&self, earlier: &Self) -> f32 {
        let holes = self.holes.iter().zip(earlier.holes);
        let frame = self.frame.iter().zip(earlier.frame);
        holes.chain(frame).map(|(&now, then)| distance(now, then)).fold(0.0, f32::max)
    }

    /// How far apart two holes are in colour, allowing for one of them lying in shadow.
    pub fn hole_distance(&self, a: Cell, b: Cell) -> f32 {
        let step = self.holes[a.index()] - self.holes[b.index()];
        let shadow = (self.frame[a.index()] - self.frame[b.index()]).element_sum() / 3.0;
        distance(step, Vec3::ZERO).min(distance(step, Vec3::splat(shadow)))
    }

    /// How far the frame at a cell is in hue from the rest of it.
    pub fn frame_hue_offset(&self, cell: Cell) -> f32 {
        let step = self.frame[cell.index()] - median(self.frame);
        step.max_element() - step.min_element()
    }

    /// The change in the light that falls on the frame.
    fn light_since(&self, earlier: &Self) -> Vec3 {
        median(steps(&self.frame, &earlier.frame))
    }
}

fn steps(now: &PerCell<Vec3>, earlier: &PerCell<Vec3>) -> PerCell<Vec3> {
    std::array::from_fn(|cell| now[cell] - earlier[cell])
}

fn distance(a: Vec3, b: Vec3) -> f32 {
    (a - b).abs().max_element()
}
