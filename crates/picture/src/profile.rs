//! From a colour profile to sRGB.

use std::sync::Arc;

use image::{DynamicImage, ImageBuffer, Pixel};
use moxcms::{CmsError, ColorProfile, DataColorSpace, Layout, TransformExecutor, TransformOptions};

/// Converts the pixels, if the profile can be used. Viewers ignore one that cannot, and so do we.
pub(crate) fn apply_icc(image: DynamicImage, icc: &[u8]) -> DynamicImage {
    match ColorProfile::new_from_slice(icc) {
        Ok(profile) => apply(image, &profile),
        Err(_) => image,
    }
}

pub(crate) fn apply(image: DynamicImage, profile: &ColorProfile) -> DynamicImage {
    let (srgb, options) = (ColorProfile::new_srgb(), TransformOptions::default());
    let narrow = |from, to| profile.create_transform_8bit(from, &srgb, to, options);
    match (profile.color_space, image.has_alpha()) {
        (DataColorSpace::Rgb, _)
            if narrow(Layout::Rgb, Layout::Rgb)
                .is_ok_and(|transform| changes_nothing(&*transform)) =>
        {
            image
        }
        // A linear profile keeps its shadows in the low bits, so those must not be dropped first.
        (DataColorSpace::Rgb, _) if image.color().bits_per_pixel() > 32 => {
            let wide = profile.create_transform_16bit(Layout::Rgba, &srgb, Layout::Rgba, options);
            convert(image.into_rgba16(), wide).into()
        }
        (DataColorSpace::Rgb, false) => {
            convert(image.into_rgb8(), narrow(Layout::Rgb, Layout::Rgb)).into()
        }
        (DataColorSpace::Rgb, true) => {
            convert(image.into_rgba8(), narrow(Layout::Rgba, Layout::Rgba)).into()
        }
        (DataColorSpace::Gray, _) if !image.color().has_color() => {
            let (ramp, mut shown): (Vec<u16>, _) = ((0..=u16::MAX).collect(), vec![0; 3 << 16]);
            let wide = profile.create_transform_16bit(Layout::Gray, &srgb, Layout::Rgb, options);
            if wide.and_then(|transform| transform.transform(&ramp, &mut shown)).is_err() {
                return image;
            }
            let mut greys = image.into_luma_alpha16();
            greys.pixels_mut().for_each(|pixel| pixel[0] = shown[3 * usize::from(pixel[0]) + 1]);
            greys.into()
        }
        _ => image,
    }
}

/// Most profiles are sRGB itself, and then the pixels keep their exact values and their depth.
fn changes_nothing(transform: &dyn TransformExecutor<u8>) -> bool {
    let probes: Vec<u8> = (0..216_u8)
        .flat_map(|index| [index / 36, index / 6 % 6, index % 6].map(|step| 15 + step * 45))
        .collect();
    let mut shown = vec![0; probes.len()];
    transform.transform(&probes, &mut shown).is_ok()
        && probes.iter().zip(shown).all(|(probe, shown)| probe.abs_diff(shown) <= 2)
}

/// Row by row, so that a large photo is not held twice.
fn convert<P: Pixel<Subpixel: Default>>(
    mut image: ImageBuffer<P, Vec<P::Subpixel>>,
    transform: Result<Arc<dyn TransformExecutor<P::Subpixel> + Send + Sync>, CmsError>,
) -> ImageBuffer<P, Vec<P::Subpixel>> {
    let mut shown =
        vec![P::Subpixel::default(); image.width() as usize * usize::from(P::CHANNEL_COUNT)];
    for row in image.chunks_exact_mut(shown.len()) {
        if transform.as_ref().is_ok_and(|transform| transform.transform(row, &mut shown).is_ok()) {
            row.copy_from_slice(&shown);
        }
    }
    image
}
