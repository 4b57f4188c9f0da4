//! How large a candidate is.

use boardlens_mosaic::Design;

use super::variation::Variation;
use crate::settings::Setting;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Scale {
    Small,
    Medium,
    Large,
    Larger,
    /// Only to fill a sheet on which the others gave too few.
    Largest,
}

/// What may be varied to make a mosaic larger or smaller.
#[derive(Clone, Copy)]
pub(super) enum Sizing {
    Fixed,
    /// The number of Go sets, for a subject that is so many times as wide as it is high.
    GoSets {
        aspect: f64,
    },
    /// The cells along the longer side, of which a kit file has so many unless they are chosen.
    KitCells {
        usual: usize,
    },
    /// The same without a kit.
    Cells,
}

/// No smaller board than this is offered in place of a larger.
const LEAST_SIDE: usize = 12;
/// Unless a subject is longer than this, it looks well on a square of boards.
const SQUARISH: f64 = 1.6;

impl Sizing {
    /// The scale of the mosaic that the user's own settings give.
    pub fn usual(self) -> Scale {
        match self {
            Self::Fixed | Self::GoSets { .. } => Scale::Small,
            Self::KitCells { .. } => Scale::Large,
            Self::Cells => Scale::Larger,
        }
    }

    pub fn variation(self, scale: Scale) -> Variation {
        let step = scale as usize;
        match self {
            Self::Fixed => Variation::default(),
            Self::GoSets { aspect } => go_sets([1, 4, 6, 9, 12][step], aspect),
            Self::KitCells { usual } => cells(usual, [0.6, 0.8, 1.0, 4.0 / 3.0, 5.0 / 3.0][step]),
            Self::Cells => cells(Design::DEFAULT_SIZE, [0.375, 0.5, 0.75, 1.0, 1.25][step]),
        }
    }
}

fn go_sets(count: usize, aspect: f64) -> Variation {
    if count == 1 {
        return Variation::called("one board");
    }
    let [across, down] = arrangement(count, aspect);
    Variation::called(format!("{across}×{down} boards"))
        .set(Setting::Boards, format!("{across}x{down}"))
}

/// About so many boards, across and down, in about this shape.
fn arrangement(count: usize, aspect: f64) -> [usize; 2] {
    let length = aspect.max(1.0 / aspect);
    let length = if length < SQUARISH { 1.0 } else { length };
    let short = ((count as f64 / length).sqrt().round() as usize).max(1);
    let long = count / short;
    if aspect >= 1.0 { [long, short] } else { [short, long] }
}

fn cells(usual: usize, share: f64) -> Variation {
    let side = ((usual as f64 * share).round() as usize).max(LEAST_SIDE.min(usual));
    if side == usual {
        // No number is named, since a kit's usual size depends on the crop.
        return Variation::called("usual size");
    }
    Variation::called(format!("size {side}")).set(Setting::Size, side)
}

#[cfg(test)]
mod tests {
    use super::arrangement;

    #[test]
    fn boards_are_laid_out_in_the_subjects_shape() {
        let layouts = |aspect| [4, 6, 9, 12].map(|count| arrangement(count, aspect));
        assert_eq!(layouts(1.2), [[2, 2], [3, 2], [3, 3], [4, 3]]);
        assert_eq!(layouts(0.8), [[2, 2], [2, 3], [3, 3], [3, 4]]);
        assert_eq!(layouts(2.0), [[4, 1], [3, 2], [4, 2], [6, 2]]);
        assert_eq!(layouts(0.01), [[1, 4], [1, 6], [1, 9], [1, 12]]);
    }
}
