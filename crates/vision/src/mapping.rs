//! From the board's lattice to the photo: a perspective view through a lens that may bend lines.
//!
//! In the lattice, holes lie at whole numbers: (0, 0) at the top left and (6, 5) at the bottom right.

use boardlens_connect4::{COLUMNS, Cell, ROWS};
use glam::{IVec2, Mat3, Vec2, Vec3Swizzles, ivec2};

use crate::cholesky;

/// The board's columns and rows.
pub(crate) const BOARD: IVec2 = ivec2(COLUMNS as i32, ROWS as i32);

/// A cell's place in the lattice.
pub(crate) fn node(cell: Cell) -> IVec2 {
    ivec2(cell.column().index() as i32, BOARD.y - 1 - cell.row() as i32)
}

/// A place in the lattice, and the pixel at which it was seen.
pub(crate) type Pair = (Vec2, Vec2);

#[derive(Clone, Copy, Debug)]
pub(crate) struct Mapping {
    /// To the view that a perfect lens would give, in half-diagonals from the photo's centre.
    homography: Mat3,
    /// The coefficient of the division model of barrel distortion.
    barrel: f32,
    centre: Vec2,
    radius: f32,
}

impl Mapping {
    /// The best plain perspective for four or more pairs, in a photo of this size.
    pub fn perspective(pairs: &[Pair], photo: Vec2) -> Option<Self> {
        Self::with_barrel(pairs, photo, 0.0)
    }

    /// The best view through any lens. The lens is only taken to bend where that clearly helps.
    pub fn fit(pairs: &[Pair], photo: Vec2) -> Option<Self> {
        let cost = |mapping: &Self| {
            let misses =
                pairs.iter().map(|&(lattice, pixel)| mapping.miss(lattice, pixel).length_squared());
            misses.sum::<f32>() + 0.03 * mapping.barrel.abs()
        };
        let mut best = Self::perspective(pairs, photo)?;
        for step in [0.32, 0.16, 0.08, 0.04, 0.02, 0.01] {
            for barrel in [best.barrel + step, best.barrel - step]
                .into_iter()
                .filter(|&barrel| barrel > -0.12)
            {
                best = Self::with_barrel(pairs, photo, barrel)
                    .filter(|other| cost(other) < cost(&best))
                    .unwrap_or(best);
            }
        }
        Some(best)
    }

    fn with_barrel(pairs: &[Pair], photo: Vec2, barrel: f32) -> Option<Self> {
        let lens = Self {
            homography: Mat3::IDENTITY,
            barrel,
            centre: photo / 2.0,
            radius: photo.length() / 2.0,
        };
        let middle = pairs.iter().map(|pair| pair.0).sum::<Vec2>() / pairs.len() as f32;
        let mut normal = [[0.0; 8]; 8];
        let mut right = [0.0; 8];
        for &(lattice, pixel) in pairs {
            let ([u, v], [x, y]) =
                ((lattice - middle).as_dvec2().into(), lens.straighten(pixel).as_dvec2().into());
            let rows = [
                ([u, v, 1.0, 0.0, 0.0, 0.0, -u * x, -v * x], x),
                ([0.0, 0.0, 0.0, u, v, 1.0, -u * y, -v * y], y),
            ];
            for (row, seen) in rows {
                for i in 0..8 {
                    for j in 0..8 {
                        normal[i][j] += row[i] * row[j];
                    }
                    right[i] += row[i] * seen;
                }
            }
        }
        let h = cholesky::solve(normal, right)?.map(|entry| entry as f32);
        let centred = Mat3::from_cols_array(&[h[0], h[3], h[6], h[1], h[4], h[7], h[2], h[5], 1.0]);
        let usable = centred.is_finite() && centred.determinant().abs() > 1e-9;
        usable.then(|| Self { homography: centred * Mat3::from_translation(-middle), ..lens })
    }

    fn straighten(&self, pixel: Vec2) -> Vec2 {
        let bent = (pixel - self.centre) / self.radius;
        bent / (1.0 - self.barrel * bent.length_squared()).max(0.05)
    }

    #[inline]
    pub fn project(&self, lattice: Vec2) -> Vec2 {
        let view = self.homography * lattice.extend(1.0);
        let straight = view.xy() / view.z.max(1e-3);
        let root = (1.0 + 4.0 * self.barrel * straight.length_squared()).max(0.0).sqrt();
        self.centre + straight * (2.0 * self.radius / (1.0 + root))
    }

    pub fn hole(&self, cell: Cell) -> Vec2 {
        self.project(node(cell).as_vec2())
    }

    /// The place in the lattice that a pixel shows.
    pub fn unproject(&self, pixel: Vec2) -> Vec2 {
        let lattice = self.homography.inverse() * self.straighten(pixel).extend(1.0);
        lattice.xy() / lattice.z
    }

    /// How far, in the lattice, a pixel lies from where it should.
    pub fn miss(&self, lattice: Vec2, pixel: Vec2) -> Vec2 {
        self.unproject(pixel) - lattice
    }

    /// The same view, with the lattice renumbered: the new `at` is the old `change * at`.
    pub fn renumbered(&self, change: Mat3) -> Self {
        Self { homography: self.homography * change, ..*self }
    }

    /// The same view of the board, turned upside down.
    pub fn half_turned(&self) -> Self {
        self.renumbered(
            Mat3::from_translation((BOARD - 1).as_vec2()) * Mat3::from_scale(Vec2::NEG_ONE),
        )
    }

    /// This view or the half-turned one, whichever is more upright.
    pub fn upright(self) -> Self {
        if self.uprightness() < 0.0 { self.half_turned() } else { self }
    }

    /// How nearly the board's columns point down the photo: 1 if upright, -1 if upside down.
    pub fn uprightness(&self) -> f32 {
        let [top, bottom] = [0.0, 5.0].map(|row| self.project(Vec2::new(3.0, row)));
        (bottom - top).normalize_or_zero().y
    }
}

/// Whether four points go clockwise around a convex shape.
pub(crate) fn is_clockwise(corners: &[Vec2; 4]) -> bool {
    let edge = |index: usize| corners[(index + 1) % 4] - corners[index % 4];
    (0..4).all(|index| edge(index).perp_dot(edge(index + 1)) > 0.0)
}

/// Pairs corners, clockwise from the top left, with places this far outside the corner holes.
pub(crate) fn corner_pairs(corners: [Vec2; 4], outside: f32) -> [Pair; 4] {
    let (low, high) = (Vec2::splat(-outside), (BOARD - 1).as_vec2() + outside);
    let lattice = [low, high.with_y(low.y), high, low.with_y(high.y)];
    std::array::from_fn(|index| (lattice[index], corners[index]))
}
