//! The viewpoint and the lens.
//!
//! The board's face is the plane z = 0, with x to the right, y down and z away from the camera.

use std::ops::Range;

use glam::{Mat3, UVec2, Vec2, Vec3, Vec3Swizzles, uvec2, vec2};

use crate::{Board, Chance};

/// Where the board is seen from, and through what lens.
#[derive(Clone, Debug)]
pub struct Camera {
    /// The photo's width and height.
    pub size: UVec2,
    /// Degrees to the side of the board.
    pub yaw: f32,
    /// Degrees above the board.
    pub elevation: f32,
    /// Degrees about the line of sight; 180 is upside down.
    pub roll: f32,
    /// From the camera to the board's centre. Near means wide-angle.
    pub distance: f32,
    /// Pixels a pitch, at the board's centre.
    pub scale: f32,
    /// From the photo's centre to the board's, in pixels.
    pub shift: Vec2,
    /// Barrel distortion: the share by which the lens pulls in the photo's corners.
    pub fisheye: f32,
    /// How much wider than true the pixels were made by resizing.
    pub stretch: f32,
}

impl Default for Camera {
    fn default() -> Self {
        Self {
            size: uvec2(640, 480),
            yaw: 0.0,
            elevation: 0.0,
            roll: 0.0,
            distance: 18.0,
            scale: 48.0,
            shift: Vec2::ZERO,
            fisheye: 0.0,
            stretch: 1.0,
        }
    }
}

impl Camera {
    /// Any viewpoint up to these angles, through any lens.
    pub fn random(chance: &mut Chance, yaw: f32, elevation: f32) -> Self {
        let mut camera = Self {
            yaw: chance.within(-yaw..yaw),
            elevation: chance.within(-0.4 * elevation..elevation),
            roll: if chance.odds(0.15) { chance.within(-50.0..50.0) } else { chance.around(8.0) },
            distance: chance.scale(7.0..40.0),
            fisheye: chance.sometimes(0.2, 0.05..0.45),
            ..Self::default()
        };
        if chance.odds(0.12) && camera.obliquity() < 55.0 {
            camera.stretch = chance.scale(0.56..1.78);
        }
        camera
    }

    /// Degrees between the line of sight and the board's normal.
    pub fn obliquity(&self) -> f32 {
        (self.yaw.to_radians().cos() * self.elevation.to_radians().cos()).acos().to_degrees()
    }

    /// Zooms to a random scale in the range and pans, keeping every hole in view and, however
    /// steep the view, a few pixels wide.
    pub(crate) fn frame(&mut self, board: &Board, scales: Range<f32>, chance: &mut Chance) {
        let smallest = scales.start.max(7.0 / self.obliquity().to_radians().cos());
        self.scale = chance.scale(smallest..smallest.max(scales.end));
        let size = self.size.as_vec2();
        for attempt in 1.. {
            self.shift = chance.offset(0.5 / (attempt as f32).sqrt()) * size;
            let (lens, half) = (self.lens(), board.lattice_size() / 2.0);
            let in_view = [-1.0, 0.0, 1.0].iter().all(|&x| {
                [-1.0, 0.0, 1.0].iter().all(|&y| {
                    let pixel = lens.project(half * vec2(x, y));
                    pixel.cmpgt(Vec2::ZERO).all() && pixel.cmplt(size).all()
                })
            });
            if in_view {
                break;
            }
            self.scale *= 0.985;
        }
    }

    /// The pixel at which a point of the board's face appears.
    pub fn projector(&self) -> impl Fn(Vec2) -> Vec2 + use<> {
        let lens = self.lens();
        move |point| lens.project(point)
    }

    pub(crate) fn lens(&self) -> Lens {
        let to_world = Mat3::from_rotation_y(-self.yaw.to_radians())
            * Mat3::from_rotation_x(-self.elevation.to_radians())
            * Mat3::from_rotation_z(self.roll.to_radians());
        let centre = self.size.as_vec2() / 2.0;
        Lens {
            to_world,
            eye: to_world * Vec3::NEG_Z * self.distance,
            focal: self.scale
                * self.distance
                * vec2(self.stretch.sqrt(), self.stretch.sqrt().recip()),
            centre,
            shift: self.shift,
            barrel: self.fisheye / centre.length_squared(),
        }
    }
}

/// A [`Camera`], ready to map pixels to rays and back.
pub(crate) struct Lens {
    to_world: Mat3,
    pub eye: Vec3,
    focal: Vec2,
    centre: Vec2,
    shift: Vec2,
    barrel: f32,
}

impl Lens {
    pub fn ray(&self, pixel: Vec2) -> Vec3 {
        let bent = pixel - self.centre;
        let straight = bent / (1.0 - self.barrel * bent.length_squared());
        self.to_world * ((straight - self.shift) / self.focal).extend(1.0)
    }

    pub fn project(&self, point: Vec2) -> Vec2 {
        let seen = self.to_world.transpose() * (point.extend(0.0) - self.eye);
        let straight = seen.xy() / seen.z.max(1e-3) * self.focal + self.shift;
        let root = (1.0 + 4.0 * self.barrel * straight.length_squared()).sqrt();
        self.centre + straight * 2.0 / (1.0 + root)
    }
}
