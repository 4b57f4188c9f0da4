//! The plain colours of a board's holes and frame, for telling cheaply what has changed.

use boardlens_connect4::{COLUMNS, Cell};
use glam::Vec3;

use crate::{mapping::Mapping, median::median, photo::Photo, reader::PerCell};

/// Pixels a cell. The middle four lie in the hole, and the four corners on the frame.
const CELL: u32 = 4;
/// Added before taking logarithms, so that noise in the shadows counts for little.
const FLOOR: f32 = 24.0;

/// Logarithms of colours, in which a change of exposure moves every cell alike.
#[derive(Clone, Debug)]
pub(crate) struct Appearance {
    holes: PerCell<Vec3>,
    frame: PerCell<Vec3>,
    /// The reader's probability of a disc in each hole before memory had its say, or else one half.
    pub seemed_filled: PerCell<f32>,
}

impl Appearance {
    pub fn new(photo: &Photo, mapping: &Mapping) -> Self {
        let view = photo.straightened(mapping, CELL);
        let means = |offsets: [u32; 2]| {
            std::array::from_fn(|cell| {
                let (left, top) = ((cell % COLUMNS) as u32 * CELL, (cell / COLUMNS) as u32 * CELL);
                let pixels =
                    offsets.iter().flat_map(|y| offsets.map(|x| view[(left + x, top + y)].0));
                let sum: Vec3 = pixels.map(|pixel| Vec3::from(pixel.map(f32::from))).sum();
                (sum / 4.0 + FLOOR).map(f32::ln)
            })
        };
        Self { holes: means([1, 2]), frame: means([0, CELL - 1]), seemed_filled: [0.5; _] }
    }

    /// How much each hole has changed since `earlier`, beyond what the light has.
    pub fn hole_changes(&self, earlier: &Self) -> PerCell<f32> {
        // Discs are lit as the frame is, and what shows through the holes may be lit otherwise.
        let steps = steps(&self.holes, &earlier.holes);
        let lights = [median(steps), median(self.frame_steps(earlier))];
        steps.map(|step| {
            (step - lights[0]).abs().max_element().min((step - lights[1]).abs().max_element())
        })
    }

    /// The same for the frame around each hole.
    pub fn frame_changes(&self, earlier: &Self) -> PerCell<f32> {
        let steps = self.frame_steps(earlier);
        let light = median(steps);
        steps.map(|step| (step - light).abs().max_element())
    }

    fn frame_steps(&self, earlier: &Self) -> PerCell<Vec3> {
        steps(&self.frame, &earlier.frame)
    }

    /// This look, but with some holes as they were `earlier`, in the light of now.
    pub fn keeping(mut self, earlier: &Self, is_kept: impl Fn(Cell) -> bool) -> Self {
        let light = median(self.frame_steps(earlier));
        for cell in Cell::all().filter(|&cell| is_kept(cell)) {
            self.holes[cell.index()] = earlier.holes[cell.index()] + light;
            self.seemed_filled[cell.index()] = earlier.seemed_filled[cell.index()];
        }
        self
    }

    /// The largest change anywhere, the light's included.
    pub fn distance(&self, other: &Self) -> f32 {
        let pairs = self.holes.iter().zip(&other.holes).chain(self.frame.iter().zip(&other.frame));
        pairs.map(|(a, b)| (a - b).abs().max_element()).fold(0.0, f32::max)
    }

    /// How unlike two holes are, allowing for one of them lying in shadow.
    pub fn unlikeness(&self, a: Cell, b: Cell) -> f32 {
        let step = self.holes[a.index()] - self.holes[b.index()];
        let shadow = (self.frame[a.index()] - self.frame[b.index()]).element_sum() / 3.0;
        step.abs().max_element().min((step - shadow).abs().max_element())
    }

    /// How far the frame at a cell is in hue from the rest of it.
    pub fn frame_oddness(&self, cell: Cell) -> f32 {
        let step = self.frame[cell.index()] - median(self.frame);
        step.max_element() - step.min_element()
    }
}

fn steps(now: &PerCell<Vec3>, earlier: &PerCell<Vec3>) -> PerCell<Vec3> {
    std::array::from_fn(|cell| now[cell] - earlier[cell])
}
