//! What a picture is framed for.

use glam::Vec2;

/// A board's cells, and its shape if that is fixed.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Window {
    /// Along the longer side.
    cells: f32,
    aspect: Option<f32>,
}

impl Window {
    /// So many columns and rows, whose width in all is `aspect` times their height.
    pub fn fixed([cols, rows]: [usize; 2], aspect: f32) -> Self {
        let cells = if aspect > 1.0 { cols } else { rows };
        Self { cells: cells as f32, aspect: Some(aspect) }
    }

    /// A board that takes the frame's shape, with so many cells along its longer side.
    pub fn free(cells: usize) -> Self {
        Self { cells: cells as f32, aspect: None }
    }

    /// The least size of this shape that holds another.
    pub(crate) fn around(self, size: Vec2) -> Vec2 {
        self.aspect.map_or(size, |aspect| size.max(Vec2::new(size.y * aspect, size.x / aspect)))
    }

    /// The largest size of this shape that another holds.
    pub(crate) fn within(self, size: Vec2) -> Vec2 {
        self.aspect.map_or(size, |aspect| size.min(Vec2::new(size.y * aspect, size.x / aspect)))
    }

    /// The side of a cell, in a frame of this size.
    pub(crate) fn cell(self, size: Vec2) -> f32 {
        size.max_element() / self.cells
    }
}
