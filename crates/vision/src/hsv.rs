//! Hue, saturation and value.

use glam::Vec3;

/// Each from 0 to 1, as MATLAB's `rgb2hsv` gives them.
#[derive(Clone, Copy)]
pub(crate) struct Hsv {
    pub hue: f32,
    pub saturation: f32,
    pub value: f32,
}

impl Hsv {
    pub fn from_bytes(rgb: [u8; 3]) -> Self {
        Self::new(Vec3::from(rgb.map(f32::from)) / 255.0)
    }

    pub fn new(rgb: Vec3) -> Self {
        let (value, range) = (rgb.max_element(), rgb.max_element() - rgb.min_element());
        if range <= 0.0 {
            return Self { hue: 0.0, saturation: 0.0, value };
        }
        let sixths = match rgb.max_position() {
            0 => (rgb.y - rgb.z) / range,
            1 => 2.0 + (rgb.z - rgb.x) / range,
            _ => 4.0 + (rgb.x - rgb.y) / range,
        };
        Self { hue: (sixths / 6.0).rem_euclid(1.0), saturation: range / value, value }
    }
}
