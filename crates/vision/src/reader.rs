//! The reader's settings, and the choice of method.

use boardlens_connect4::Colour;
use boardlens_perception::{Pyramid, Trace};
use boardlens_picture::Picture;
use glam::Vec2;

use crate::{
    auto,
    inspection::Inspection,
    markers,
    prior::Prior,
    reading::{Outcome, Reading},
    refusal::Refusal,
};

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
        self.run(&Pyramid::new(picture), &mut Trace::off()).into_result()
    }

    /// Reads the board, and keeps pictures of how that went.
    pub fn inspect(&self, picture: &Picture) -> Inspection {
        let photo = Pyramid::new(picture);
        let mut trace = Trace::on();
        let outcome = self.run(&photo, &mut trace);
        Inspection::new(&photo, outcome, trace)
    }

    fn run(&self, photo: &Pyramid, trace: &mut Trace) -> Outcome {
        match self.method {
            Method::Auto => {
                let prior = Prior { colours: self.colours, memory: None };
                auto::search(photo, self.corners, prior, trace)
            }
            Method::Markers => markers::read(photo, trace),
        }
    }
}
