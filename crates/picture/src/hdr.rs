//! Tone mapping from the HDR of ITU-R BT.2100 to sRGB. Shadows and mid-tones keep their light, and
//! highlights are compressed by the extended Reinhard operator, so that the brightest is white.

use image::DynamicImage;

/// The light of a white page in an HDR picture by ITU-R BT.2408, in cd/m². It is the unit here.
const REFERENCE_WHITE: f32 = 203.0;
const PQ_PEAK: f32 = 10_000.0;
/// The screen that HLG is rendered for, and that screen's system gamma.
const HLG_PEAK: f32 = 1_000.0;
const HLG_GAMMA: f32 = 1.2;
/// The shares of BT.2020's red, green and blue in luminance.
const LUMINANCE: [f32; 3] = [0.2627, 0.6780, 0.0593];
/// Light above this is compressed.
const KNEE: f32 = 0.5;
const WHITE: f32 = u16::MAX as f32;

#[derive(Clone, Copy)]
pub(crate) enum Curve {
    /// The perceptual quantiser.
    Pq,
    /// Hybrid log-gamma.
    Hlg,
}

/// `to_srgb` takes light from the picture's primaries to sRGB's.
pub(crate) fn tone_map(image: DynamicImage, curve: Curve, to_srgb: [[f32; 3]; 3]) -> DynamicImage {
    if image.has_alpha() {
        let mut pixels = image.into_rgba16();
        map_samples(&mut pixels, 4, curve, to_srgb);
        pixels.into()
    } else {
        let mut pixels = image.into_rgb16();
        map_samples(&mut pixels, 3, curve, to_srgb);
        pixels.into()
    }
}

fn map_samples(samples: &mut [u16], channels: usize, curve: Curve, to_srgb: [[f32; 3]; 3]) {
    let levels = || (0..=u16::MAX).map(|level| f32::from(level) / WHITE);
    let linear: Vec<f32> = levels().map(|signal| curve.linear(signal)).collect();
    let encoded: Vec<u16> = levels().map(|light| (srgb(light) * WHITE).round() as u16).collect();
    let light_of = |pixel: &[u16]| {
        let light = curve.displayed([0, 1, 2].map(|channel| linear[usize::from(pixel[channel])]));
        to_srgb.map(|row| dot(row, light).max(0.0))
    };
    let peak = samples.chunks_exact(channels).flat_map(light_of).fold(1.0, f32::max);
    for pixel in samples.chunks_exact_mut(channels) {
        let light = light_of(pixel);
        // Each channel is compressed alone, so that bright colours pale, as they do on film.
        for (sample, light) in pixel.iter_mut().zip(light) {
            *sample = encoded[usize::from((compressed(light, peak) * WHITE).round() as u16)];
        }
    }
}

/// Brings the `peak` down to 1. If it is 1 already, nothing changes.
fn compressed(light: f32, peak: f32) -> f32 {
    if light <= KNEE {
        return light;
    }
    let room = 1.0 - KNEE;
    let excess = (light - KNEE) / room;
    let most_excess = (peak - KNEE) / room;
    KNEE + room * excess * (1.0 + excess / most_excess.powi(2)) / (1.0 + excess)
}

impl Curve {
    /// PQ's EOTF or HLG's inverse OETF, from 0 to 1, with the constants as BT.2100 names them.
    fn linear(self, signal: f32) -> f32 {
        const M1: f32 = 2610.0 / 16384.0;
        const M2: f32 = 2523.0 / 32.0;
        const C1: f32 = 3424.0 / 4096.0;
        const C2: f32 = 2413.0 / 128.0;
        const C3: f32 = 2392.0 / 128.0;
        const A: f32 = 0.178_832_77;
        const B: f32 = 1.0 - 4.0 * A;
        const C: f32 = 0.559_910_7;
        match self {
            Self::Pq => {
                let power = signal.powf(M2.recip());
                ((power - C1).max(0.0) / (C2 - C3 * power)).powf(M1.recip())
            }
            Self::Hlg if signal <= 0.5 => signal * signal / 3.0,
            Self::Hlg => (((signal - C) / A).exp() + B) / 12.0,
        }
    }

    /// The light that a screen gives for those values.
    fn displayed(self, linear: [f32; 3]) -> [f32; 3] {
        let scale = match self {
            Self::Pq => PQ_PEAK,
            Self::Hlg => HLG_PEAK * dot(LUMINANCE, linear).powf(HLG_GAMMA - 1.0),
        };
        linear.map(|value| value * scale / REFERENCE_WHITE)
    }
}

fn srgb(light: f32) -> f32 {
    if light <= 0.003_130_8 { 12.92 * light } else { 1.055 * light.powf(1.0 / 2.4) - 0.055 }
}

fn dot(a: [f32; 3], b: [f32; 3]) -> f32 {
    a[0] * b[0] + a[1] * b[1] + a[2] * b[2]
}
