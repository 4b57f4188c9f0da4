//! Where a board lies in a picture.

use boardlens_connect4::{COLUMNS, Cell, Column};
use serde::Serialize;

/// The pixels that a robot aims by. Each is `[x, y]`, from 0 at the picture's top left.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Placement {
    /// The centre of each hole, in six rows of seven, the top row first.
    pub holes: Vec<Vec<[i32; 2]>>,
    /// Where a disc enters each column. That may be outside the picture.
    pub mouths: Vec<[i32; 2]>,
}

impl Placement {
    /// `None` if any of the places is unknown.
    pub(crate) fn new(
        hole: impl Fn(Cell) -> Option<[f32; 2]>,
        mouth: impl Fn(Column) -> Option<[f32; 2]>,
    ) -> Option<Self> {
        let pixel = |place: Option<[f32; 2]>| Some(place?.map(|along| along.floor() as i32));
        let holes: Vec<_> = Cell::all().map(hole).map(pixel).collect::<Option<_>>()?;
        Some(Self {
            holes: holes.chunks(COLUMNS).map(<[_]>::to_vec).collect(),
            mouths: Column::ALL.map(mouth).into_iter().map(pixel).collect::<Option<_>>()?,
        })
    }

    /// How far the farthest hole has moved since `earlier`, in pitches.
    pub(crate) fn shift_from(&self, earlier: &Self) -> f64 {
        let distance = |a: &[i32; 2], b: &[i32; 2]| {
            (f64::from(a[0]) - f64::from(b[0])).hypot(f64::from(a[1]) - f64::from(b[1]))
        };
        let pitch = distance(&self.mouths[0], &self.mouths[COLUMNS - 1]) / (COLUMNS - 1) as f64;
        let pairs = self.holes.iter().flatten().zip(earlier.holes.iter().flatten());
        pairs.map(|(now, then)| distance(now, then)).fold(0.0, f64::max) / pitch
    }
}
