//! The reader's settings.

use boardlens_perception::Pyramid;
use boardlens_picture::Picture;
use glam::Vec2;

use crate::{grid::Size, reading::Reading, refusal::Refusal, search::Search};

/// The boards of Go and gomoku, the commonest first.
const USUAL_SIZES: [Size; 4] =
    [Size::square(19), Size::square(13), Size::square(9), Size::square(15)];

/// Reads boards. It keeps nothing from one picture to the next.
#[derive(Clone, Debug, Default)]
pub struct Reader {
    size: Option<Size>,
    corners: Option<[Vec2; 4]>,
}

impl Reader {
    /// A reader that finds a board of 9, 13, 15 or 19 lines anywhere in a picture.
    pub fn new() -> Self {
        Self::default()
    }

    /// Looks for a board of this size alone, either way round. None is found of a size that is not
    /// [readable](Size::is_readable).
    #[must_use]
    pub fn size(self, size: Size) -> Self {
        Self { size: Some(size), ..self }
    }

    /// Tells it roughly where the board is: the pixels of its four corner points, clockwise from
    /// the one that is to be the top left.
    #[must_use]
    pub fn corners(self, corners: [[f32; 2]; 4]) -> Self {
        Self { corners: Some(corners.map(Vec2::from)), ..self }
    }

    /// What the board in the picture holds. At most eight points of the answer are doubtful.
    pub fn read(&self, picture: &Picture) -> Result<Reading, Refusal> {
        let photo = Pyramid::new(picture);
        let search = self.search(&photo)?;
        let found = match self.corners {
            Some(corners) if !corners.iter().all(|&corner| photo.contains(corner)) => {
                Err(Refusal::Corners)
            }
            Some(corners) => search.between(corners),
            None => search.anywhere(),
        };
        found
            .and_then(|reading| reading.objection().map_or(Ok(reading), Err))
            .map_err(|why| blame(&photo, why))
    }

    /// Reads a frame of a video, in which any number of points may be hidden or doubtful. It is
    /// quicker if given the [corners](Reading::corners) that the board had in the last frame.
    pub fn glance(&self, frame: &Picture, last: Option<[[f32; 2]; 4]>) -> Result<Reading, Refusal> {
        let photo = Pyramid::new(frame);
        let search = Search { is_patient: false, ..self.search(&photo)? };
        let followed = last.and_then(|corners| search.follow(corners.map(Vec2::from)));
        followed.map_or_else(|| search.anywhere(), Ok).map_err(|why| blame(&photo, why))
    }

    fn search<'a>(&'a self, photo: &'a Pyramid) -> Result<Search<'a>, Refusal> {
        let sizes = match &self.size {
            Some(size) if !size.is_readable() => return Err(Refusal::NoBoard),
            Some(size) => std::slice::from_ref(size),
            None => &USUAL_SIZES,
        };
        Ok(Search { photo, sizes, is_patient: true })
    }
}

/// In a dark photo, the darkness is the reason that the user can act on.
fn blame(photo: &Pyramid, refusal: Refusal) -> Refusal {
    let is_vague = matches!(refusal, Refusal::NoBoard | Refusal::NoEdges | Refusal::Unsure { .. });
    if is_vague && photo.is_dark() { Refusal::TooDark } else { refusal }
}
