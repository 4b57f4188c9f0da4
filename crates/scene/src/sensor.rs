//! What a camera does to the light that reaches it.

use glam::{UVec2, Vec2, Vec3, vec3};
use image::{Rgb, Rgb32FImage, RgbImage, codecs::jpeg::JpegEncoder, imageops};

use crate::{Chance, Light, Pixels, paint::GAMMA, texture::hash};

/// Exposure, colour, focus, noise and compression.
#[derive(Clone, Debug)]
pub struct Sensor {
    /// The gain of each channel: exposure and white balance together.
    pub gain: Vec3,
    /// Stray light, which washes the picture out.
    pub veil: f32,
    /// One leaves colours as they are.
    pub saturation: f32,
    /// The exponent of the tone curve; a plain camera has 1/2.2.
    pub gamma: f32,
    /// The standard deviation of the blur, in pixels.
    pub blur: f32,
    /// How far the camera moves during the exposure, in pixels.
    pub shake: Vec2,
    /// How strongly edges are sharpened afterwards.
    pub sharpening: f32,
    /// The spread of the noise, on a scale from 0 to 1.
    pub noise: f32,
    /// Decides the noise, so that the frames of a clip can differ.
    pub noise_seed: i32,
    /// The JPEG quality, if the picture is compressed.
    pub jpeg: Option<u8>,
}

impl Default for Sensor {
    fn default() -> Self {
        Self {
            gain: Vec3::ONE,
            veil: 0.0,
            saturation: 1.0,
            gamma: 1.0 / GAMMA,
            blur: 0.5,
            shake: Vec2::ZERO,
            sharpening: 0.0,
            noise: 0.006,
            noise_seed: 0,
            jpeg: None,
        }
    }
}

impl Sensor {
    /// Anything from a good phone to a poor webcam, for a board of `scale` pixels a pitch.
    pub fn random(chance: &mut Chance, scale: f32, light: &Light) -> Self {
        let exposure =
            if chance.odds(0.18) { chance.scale(0.08..0.5) } else { chance.scale(0.5..1.6) };
        // Cameras open up, so a board that is both backlit and in a dim room is not black.
        let exposure = exposure.max(0.1 / light.on_board.y);
        let warmth = chance.around(0.55);
        let cast = if chance.odds(0.12) { 0.6 } else { 0.12 };
        Self {
            gain: vec3(warmth, 0.0, -warmth).exp() * chance.tint(cast) * exposure,
            veil: chance.sometimes(0.45, 0.0..0.42).powi(2) * exposure,
            saturation: chance.within(0.7..1.25),
            gamma: chance.scale(0.38..0.62),
            blur: 0.35 + scale * chance.sometimes(0.45, 0.0..0.25).powi(2),
            shake: chance.direction() * scale * chance.sometimes(0.1, 0.05..0.25),
            sharpening: chance.sometimes(0.4, 0.0..1.0),
            noise: chance.scale(0.002..0.03),
            noise_seed: chance.seed() as i32,
            jpeg: chance.odds(0.5).then(|| chance.count(40..96) as u8),
        }
    }

    pub(crate) fn develop(&self, light: &Pixels, size: UVec2) -> RgbImage {
        const STEPS: f32 = 1023.0;
        let curve: Vec<f32> =
            (0..=STEPS as usize).map(|step| (step as f32 / STEPS).powf(2.0 * self.gamma)).collect();
        let toned = Rgb32FImage::from_fn(size.x, size.y, |x, y| {
            let exposed = self.gather(light, size, x, y) * self.gain + self.veil;
            // The curve is indexed by the square root, which gives the shadows fine steps.
            Rgb(exposed
                .to_array()
                .map(|value| curve[(value.clamp(0.0, 1.0).sqrt() * STEPS) as usize]))
        });
        let focused = imageops::blur(&toned, self.blur.max(0.1));
        let soft = imageops::blur(&focused, 0.9);
        let luma = |colour: Vec3| boardlens_picture::luma(colour.as_dvec3().into()) as f32;
        let photo = RgbImage::from_fn(size.x, size.y, |x, y| {
            let (sharp, soft) = (luma(focused[(x, y)].0.into()), Vec3::from(soft[(x, y)].0));
            // Cameras keep less detail in colour than in brightness.
            let colour = (soft - luma(soft)) * self.saturation
                + sharp
                + (sharp - luma(soft)) * self.sharpening;
            let grain = |channel: i32| hash((x as i32 * 4 + channel) ^ self.noise_seed, y as i32);
            let noise = (vec3(grain(0), grain(1), grain(2)) + 1.4 * grain(3)) * self.noise;
            Rgb(((colour + noise) * 255.0 + 0.5).to_array().map(|value| value as u8))
        });
        self.jpeg.and_then(|quality| recompress(&photo, quality)).unwrap_or(photo)
    }

    /// The light that reaches a pixel while the camera shakes.
    fn gather(&self, light: &Pixels, size: UVec2, x: u32, y: u32) -> Vec3 {
        if self.shake == Vec2::ZERO {
            return light[(y * size.x + x) as usize];
        }
        let at = |time: f32| {
            let moved =
                (UVec2::new(x, y).as_vec2() + 0.5 + self.shake * time).as_uvec2().min(size - 1);
            light[(moved.y * size.x + moved.x) as usize]
        };
        [-0.5, -0.25, 0.0, 0.25, 0.5].map(at).iter().sum::<Vec3>() / 5.0
    }
}

fn recompress(photo: &RgbImage, quality: u8) -> Option<RgbImage> {
    let mut bytes = Vec::new();
    JpegEncoder::new_with_quality(&mut bytes, quality).encode_image(photo).ok()?;
    Some(image::load_from_memory(&bytes).ok()?.into_rgb8())
}
