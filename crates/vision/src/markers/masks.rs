//! Black-and-white masks, and the paper's operations on them.

use std::collections::BTreeMap;

use glam::{DVec2, Vec2, dvec2};
use image::{GrayImage, Luma, Rgb, RgbImage};
use imageproc::{
    drawing::draw_hollow_circle_mut,
    filter::filter,
    kernel::Kernel,
    map::map_pixels,
    region_labelling::{Connectivity, connected_components},
};

use crate::hsv::Hsv;

const PILLBOX_RADIUS: i32 = 5;
const ON: Luma<u8> = Luma([255]);
const OFF: Luma<u8> = Luma([0]);

fn lit(on: bool) -> Luma<u8> {
    if on { ON } else { OFF }
}

pub(super) fn channel(image: &RgbImage, of: impl Fn(Hsv) -> f32) -> GrayImage {
    map_pixels(image, |Rgb(rgb)| Luma([(of(Hsv::from_bytes(rgb)) * 255.0) as u8]))
}

pub(super) fn select(image: &RgbImage, wanted: impl Fn(Hsv) -> bool) -> GrayImage {
    map_pixels(image, |Rgb(rgb)| lit(wanted(Hsv::from_bytes(rgb))))
}

pub(super) struct Area {
    pub pixels: usize,
    pub centroid: Vec2,
}

/// The connected areas of a mask, the largest first.
pub(super) fn areas(mask: &GrayImage) -> Vec<Area> {
    let mut sums = BTreeMap::<u32, (usize, DVec2)>::new();
    // The labelling cannot take a picture of one pixel, which could hold no marker anyway.
    if mask.len() > 1 {
        for (x, y, &Luma([label])) in
            connected_components(mask, Connectivity::Eight, OFF).enumerate_pixels()
        {
            if label != 0 {
                let (pixels, sum) = sums.entry(label).or_default();
                *pixels += 1;
                *sum += dvec2(x.into(), y.into()) + 0.5;
            }
        }
    }
    let area =
        |(pixels, sum): (usize, DVec2)| Area { pixels, centroid: (sum / pixels as f64).as_vec2() };
    let mut areas: Vec<Area> = sums.into_values().map(area).collect();
    areas.sort_by_key(|area| std::cmp::Reverse(area.pixels));
    areas
}

/// Selects whatever the mask encloses.
pub(super) fn fill_holes(mask: &GrayImage) -> GrayImage {
    let gaps = connected_components(mask, Connectivity::Four, ON);
    let on_edge =
        |x: u32, y: u32| x == 0 || y == 0 || x + 1 == mask.width() || y + 1 == mask.height();
    let mut outside: Vec<u32> = gaps
        .enumerate_pixels()
        .filter(|&(x, y, _)| on_edge(x, y))
        .map(|(.., gap)| gap[0])
        .collect();
    outside.sort_unstable();
    map_pixels(&gaps, |Luma([gap])| lit(gap == 0 || outside.binary_search(&gap).is_err()))
}

/// Averages over a disc ten pixels wide, and keeps what is more than half selected.
pub(super) fn pillbox(mask: &GrayImage) -> GrayImage {
    let reach = -PILLBOX_RADIUS..=PILLBOX_RADIUS;
    let inside = |x: i32, y: i32| i32::from(x * x + y * y <= PILLBOX_RADIUS * PILLBOX_RADIUS);
    let weights: Vec<i32> =
        reach.clone().flat_map(|y| reach.clone().map(move |x| inside(x, y))).collect();
    let (side, half) = (2 * PILLBOX_RADIUS as u32 + 1, 255 * weights.iter().sum::<i32>() / 2);
    filter(mask, Kernel::new(&weights, side, side), |sum| lit(sum > half)[0])
}

pub(super) fn with_rings(image: &RgbImage, centres: &[Vec2]) -> RgbImage {
    let mut marked = image.clone();
    for centre in centres {
        for radius in [1, 2, 12, 13] {
            draw_hollow_circle_mut(
                &mut marked,
                centre.as_ivec2().into(),
                radius,
                Rgb([255, 0, 255]),
            );
        }
    }
    marked
}
