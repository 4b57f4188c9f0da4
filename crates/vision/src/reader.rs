//! The reader's settings and its answer.

use boardlens_connect4::{COLUMNS, Cell, Colour, Grid, ROWS};
use boardlens_picture::Picture;
use glam::Vec2;

use crate::{Inspection, Refusal, auto, mapping::Mapping, markers, notes::Notes, photo::Photo};

/// One value for each cell, in the order of [`Cell::all`].
pub(crate) type PerCell<T> = [T; COLUMNS * ROWS];

/// How the board is found and read.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Method {
    /// By its lattice of holes, whatever its colours.
    #[default]
    Auto,
    /// As in Cao's paper: a blue board with red and yellow discs, and a green marker on each corner.
    Markers,
}

boardlens_names::choices!(Method, { Auto => "auto", Markers => "markers" });

/// Reads boards. It keeps nothing from one photo to the next.
#[derive(Clone, Debug, Default)]
pub struct Reader {
    pub(crate) method: Method,
    pub(crate) corners: Option<[Vec2; 4]>,
    pub(crate) colours: Option<[Colour; 2]>,
}

impl Reader {
    /// A reader that is told nothing about the board.
    pub fn new() -> Self {
        Self::default()
    }

    /// Chooses the method.
    #[must_use]
    pub fn method(self, method: Method) -> Self {
        Self { method, ..self }
    }

    /// Tells the auto method where the board is: the pixels at the centres of its four corner
    /// holes, clockwise from the board's top left.
    #[must_use]
    pub fn corners(self, corners: [[f32; 2]; 4]) -> Self {
        Self { corners: Some(corners.map(Vec2::from)), ..self }
    }

    /// Tells the auto method the colours of the discs. Two that are the same tell it nothing.
    #[must_use]
    pub fn colours(self, one: Colour, other: Colour) -> Self {
        Self { colours: (one != other).then_some([one, other]), ..self }
    }

    /// What the board in the picture holds. No disc in the answer floats, but its counts are
    /// reported as seen, whether or not a game can reach them.
    pub fn read(&self, picture: &Picture) -> Result<Reading, Refusal> {
        self.run(&Photo::new(picture), &mut Notes::default())
    }

    /// Reads the board, and keeps pictures of how that went.
    pub fn inspect(&self, picture: &Picture) -> Inspection {
        let (photo, mut notes) = (Photo::new(picture), Notes::with_stages());
        let result = self.run(&photo, &mut notes);
        Inspection::new(&photo, notes, result)
    }

    fn run(&self, photo: &Photo, notes: &mut Notes) -> Result<Reading, Refusal> {
        match self.method {
            Method::Auto => auto::read(photo, self, notes),
            Method::Markers => markers::read(photo, notes),
        }
    }
}

/// A board as seen in a photo.
#[derive(Clone, Debug)]
pub struct Reading {
    pub(crate) grid: Grid,
    pub(crate) confidence: PerCell<f32>,
    pub(crate) mapping: Mapping,
    /// The probability of a disc in each hole, by its look alone.
    pub(crate) seemed_filled: PerCell<f32>,
}

impl Reading {
    /// The discs, with the board standing upright.
    pub fn grid(&self) -> &Grid {
        &self.grid
    }

    /// How sure the reader is of a cell, from 0 to 1. The marker method has no doubts, and gives 1.
    pub fn confidence(&self, cell: Cell) -> f32 {
        self.confidence[cell.index()]
    }

    /// The pixel at the centre of a cell's hole.
    pub fn centre(&self, cell: Cell) -> [f32; 2] {
        self.mapping.hole(cell).into()
    }
}
