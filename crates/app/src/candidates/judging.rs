//! Whether a mosaic is ruined, and whether two look alike.

use boardlens_mosaic::{Design, Mosaic};
use boardlens_picture::{Mean, Picture, Region};

/// A board is blank if one shade has this share of it.
const BLANK: f64 = 0.98;
/// Mosaics are compared in so many patches each way.
const PATCHES: usize = 12;
/// They look alike if their patches differ by less than this, as a root mean square where from
/// black to white is 1, and if neither side of one is this many times as long as the other's.
const LEAST_DIFFERENCE: f64 = 0.06;
const LEAST_ENLARGEMENT: f64 = 1.15;
/// A picture's detail is measured on a grid that has at most so many points along its longer side.
const FINE_SIDE: f64 = 400.0;

pub(super) fn is_blank(mosaic: &Mosaic) -> bool {
    let (cells, counts) = (mosaic.board().shades().len(), mosaic.stones());
    let bare = cells - counts.iter().sum::<usize>();
    let commonest = counts.into_iter().fold(bare, usize::max);
    mosaic.placed_nothing_in_time() || commonest as f64 >= BLANK * cells as f64
}

/// A mosaic as it looks from across a room.
pub(super) struct Glance {
    sides: [usize; 2],
    patches: Vec<[f64; 3]>,
}

impl Glance {
    pub fn of(mosaic: &Mosaic) -> Self {
        let (board, colours) = (mosaic.board(), mosaic.problem().palette().colours());
        let bytes = board.shades().iter().flat_map(|&shade| colours[usize::from(shade)]).collect();
        let flat = Picture::from_rgb8(board.cols() as u32, board.rows() as u32, bytes)
            .expect("a board has a colour for each of its cells");
        let patches = flat.cell_means(Region::whole(&flat), PATCHES, PATCHES);
        Self {
            sides: [board.cols(), board.rows()],
            patches: patches.into_iter().map(Mean::rgb).collect(),
        }
    }

    pub fn is_like(&self, other: &Self) -> bool {
        let is_same_size = self.sides.into_iter().zip(other.sides).all(|(own, other)| {
            (own.max(other) as f64) < LEAST_ENLARGEMENT * own.min(other) as f64
        });
        let [own, other] = [self, other].map(|glance| glance.patches.as_flattened());
        let squares: f64 = own.iter().zip(other).map(|(own, other)| (own - other).powi(2)).sum();
        is_same_size && (squares / own.len() as f64).sqrt() < LEAST_DIFFERENCE
    }
}

/// The share of the variance in the shown part of a picture that is left once each cell is
/// averaged. Strokes that are much thinner than a cell leave little. `None` for a flat picture.
pub(super) fn detail_kept(design: &Design, picture: &Picture) -> Option<f64> {
    let [cols, rows] = design.board_size(picture).ok()?;
    let region = Region::whole(picture).part(design.shown_part(picture).ok()?);
    let zoom = (FINE_SIDE / cols.max(rows) as f64).max(1.0) as usize;
    let variance_at = |zoom: usize| variance(&picture.cell_means(region, zoom * cols, zoom * rows));
    let fine = variance_at(zoom);
    (fine > 0.0).then(|| variance_at(1) / fine)
}

/// Summed over opacity and the three colours, each of those multiplied by opacity.
fn variance(means: &[Mean]) -> f64 {
    let channels = |mean: &Mean| {
        let [red, green, blue] = mean.rgb().map(|value| value * mean.opacity());
        [red, green, blue, mean.opacity()]
    };
    let of_channel = |channel: usize| {
        let values = || means.iter().map(|mean| channels(mean)[channel]);
        let average = values().sum::<f64>() / means.len() as f64;
        values().map(|value| (value - average).powi(2)).sum::<f64>() / means.len() as f64
    };
    (0..4).map(of_channel).sum()
}
