//! From a flat lattice to the photo: a homography, then Fitzgibbon's one-term division model of
//! lens distortion.
//!
//! The homography is fitted by the direct linear transform, in its inhomogeneous least-squares
//! form. The distortion is found by a line search around that.

use glam::{Mat3, Vec2, Vec3Swizzles};

use crate::cholesky;

/// The steps of the line search for the distortion coefficient.
const DISTORTION_STEPS: [f32; 6] = [0.32, 0.16, 0.08, 0.04, 0.02, 0.01];
/// Lenses have little pincushion distortion, which is what a negative coefficient means.
const LEAST_DISTORTION: f32 = -0.12;
/// The L1 penalty on the coefficient, in squared pitches, so that noise is not taken for a lens.
const DISTORTION_PENALTY: f32 = 0.03;
/// A homography with a smaller determinant is degenerate.
const LEAST_DETERMINANT: f32 = 1e-9;
/// Floors that keep points behind the camera, or outside the lens's circle, at a finite place.
const LEAST_DEPTH: f32 = 1e-3;
const LEAST_DIVISOR: f32 = 0.05;

/// A place in the lattice, and the pixel at which it was seen.
#[derive(Clone, Copy, Debug)]
pub struct Correspondence {
    /// In pitches. Nodes lie at whole numbers.
    pub place: Vec2,
    /// In the full photo.
    pub pixel: Vec2,
}

/// A perspective view of a lattice, through a lens that may bend lines.
#[derive(Clone, Copy, Debug)]
pub struct Mapping {
    /// To the view that a perfect lens would give, in half-diagonals from the photo's centre.
    homography: Mat3,
    lens: Lens,
}

#[derive(Clone, Copy, Debug)]
struct Lens {
    /// The division model's coefficient. It is positive for barrel distortion.
    distortion: f32,
    centre: Vec2,
    half_diagonal: f32,
}

impl Lens {
    fn new(photo_size: Vec2, distortion: f32) -> Self {
        Self { distortion, centre: photo_size / 2.0, half_diagonal: photo_size.length() / 2.0 }
    }

    fn undistort(&self, pixel: Vec2) -> Vec2 {
        let bent = (pixel - self.centre) / self.half_diagonal;
        bent / (1.0 - self.distortion * bent.length_squared()).max(LEAST_DIVISOR)
    }

    #[inline]
    fn distort(&self, straight: Vec2) -> Vec2 {
        let root = (1.0 + 4.0 * self.distortion * straight.length_squared()).max(0.0).sqrt();
        self.centre + straight * (2.0 * self.half_diagonal / (1.0 + root))
    }
}

impl Mapping {
    /// The best view through a perfect lens, for four or more points that fix one.
    pub fn perspective(points: &[Correspondence], photo_size: Vec2) -> Option<Self> {
        Self::through(Lens::new(photo_size, 0.0), points)
    }

    /// The best view through any lens. The lens is only taken to bend where that clearly helps.
    pub fn fit(points: &[Correspondence], photo_size: Vec2) -> Option<Self> {
        let cost = |mapping: &Self| {
            let squares = points.iter().map(|&point| mapping.residual(point).length_squared());
            squares.sum::<f32>() + DISTORTION_PENALTY * mapping.lens.distortion.abs()
        };
        let mut best = Self::perspective(points, photo_size)?;
        for step in DISTORTION_STEPS {
            for distortion in [best.lens.distortion + step, best.lens.distortion - step] {
                if distortion > LEAST_DISTORTION
                    && let Some(other) = Self::through(Lens::new(photo_size, distortion), points)
                    && cost(&other) < cost(&best)
                {
                    best = other;
                }
            }
        }
        Some(best)
    }

    /// Solves the normal equations for the homography's first eight entries. The ninth is one.
    fn through(lens: Lens, points: &[Correspondence]) -> Option<Self> {
        // Centring the places keeps the equations well conditioned.
        let middle = points.iter().map(|point| point.place).sum::<Vec2>() / points.len() as f32;
        let mut normal = [[0.0; 8]; 8];
        let mut right = [0.0; 8];
        for point in points {
            let [u, v] = (point.place - middle).as_dvec2().to_array();
            let [x, y] = lens.undistort(point.pixel).as_dvec2().to_array();
            let equations = [
                ([u, v, 1.0, 0.0, 0.0, 0.0, -u * x, -v * x], x),
                ([0.0, 0.0, 0.0, u, v, 1.0, -u * y, -v * y], y),
            ];
            for (row, seen) in equations {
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
        let is_usable = centred.is_finite() && centred.determinant().abs() > LEAST_DETERMINANT;
        is_usable.then(|| Self { homography: centred * Mat3::from_translation(-middle), lens })
    }

    /// The pixel that shows a place in the lattice.
    #[inline]
    pub fn project(&self, place: Vec2) -> Vec2 {
        let view = self.homography * place.extend(1.0);
        self.lens.distort(view.xy() / view.z.max(LEAST_DEPTH))
    }

    /// The place in the lattice that a pixel shows.
    pub fn unproject(&self, pixel: Vec2) -> Vec2 {
        let place = self.homography.inverse() * self.lens.undistort(pixel).extend(1.0);
        place.xy() / place.z
    }

    /// How far a point was seen from where this view puts it, in pitches.
    pub fn residual(&self, point: Correspondence) -> Vec2 {
        self.unproject(point.pixel) - point.place
    }

    /// The same view, with the lattice renumbered: the new `place` is the old `change * place`.
    #[must_use]
    pub fn renumbered(&self, change: Mat3) -> Self {
        Self { homography: self.homography * change, ..*self }
    }
}

/// Whether four pixels go clockwise around a convex shape.
pub fn is_clockwise(corners: &[Vec2; 4]) -> bool {
    let edge = |index: usize| corners[(index + 1) % 4] - corners[index % 4];
    (0..4).all(|index| edge(index).perp_dot(edge(index + 1)) > 0.0)
}

#[cfg(test)]
mod tests {
    use glam::vec2;

    use super::*;

    const PHOTO: Vec2 = vec2(640.0, 480.0);

    /// A pinhole camera's view of a tilted 9×9 lattice. The lens is inverted by iteration.
    fn seen(distortion: f32) -> Vec<Correspondence> {
        let places = (0..81).map(|index| vec2((index % 9) as f32, (index / 9) as f32));
        let see = |place: Vec2| {
            let point = Mat3::from_rotation_y(0.6) * (place - 4.0).extend(0.0);
            let straight = 1.6 * point.xy() / (point.z + 14.0);
            let mut bent = straight;
            for _ in 0..50 {
                bent = straight * (1.0 - distortion * bent.length_squared());
            }
            Correspondence { place, pixel: PHOTO / 2.0 + 400.0 * bent }
        };
        places.map(see).collect()
    }

    fn worst_error(mapping: &Mapping, points: &[Correspondence]) -> f32 {
        let errors = points.iter().map(|point| mapping.project(point.place).distance(point.pixel));
        errors.fold(0.0, f32::max)
    }

    #[test]
    fn four_corners_fix_a_perspective() {
        let points = seen(0.0);
        let mapping = Mapping::perspective(&[0, 8, 72, 80].map(|at| points[at]), PHOTO).unwrap();
        assert!(worst_error(&mapping, &points) < 0.01);
        assert!(points.iter().all(|&point| mapping.residual(point).length() < 1e-3));
    }

    #[test]
    fn barrel_distortion_is_recovered() {
        let points = seen(0.3);
        assert!(worst_error(&Mapping::perspective(&points, PHOTO).unwrap(), &points) > 5.0);
        assert!(worst_error(&Mapping::fit(&points, PHOTO).unwrap(), &points) < 1.0);
    }

    #[test]
    fn points_on_one_line_fix_nothing() {
        assert!(Mapping::fit(&seen(0.0)[..9], PHOTO).is_none());
    }
}
