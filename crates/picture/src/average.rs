//! Exact area averages: a pixel counts for the share of it that lies in a cell.

use image::{DynamicImage, ImageBuffer, Pixel, Primitive};

use crate::picture::Picture;

/// A rectangle of a picture, in pixels and their fractions.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Region {
    left: f64,
    top: f64,
    width: f64,
    height: f64,
}

impl Region {
    /// All of a picture.
    pub fn whole(picture: &Picture) -> Self {
        Self { left: 0.0, top: 0.0, width: picture.width().into(), height: picture.height().into() }
    }

    /// A part of this region: its left, top, width and height, as fractions.
    #[must_use]
    pub fn part(self, [left, top, width, height]: [f64; 4]) -> Self {
        Self {
            left: self.left + left * self.width,
            top: self.top + top * self.height,
            width: width * self.width,
            height: height * self.height,
        }
    }
}

/// The brightness of gamma-encoded red, green and blue, by the weights of Rec. 601.
pub fn luma([red, green, blue]: [f64; 3]) -> f64 {
    // In this form a grey keeps its value to the last bit.
    green + 0.299 * (red - green) + 0.114 * (blue - green)
}

/// The average of the gamma-encoded values in one cell.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Mean {
    /// Red, green and blue, each multiplied by opacity; then opacity.
    sums: [f64; 4],
}

impl Mean {
    /// From 0 where the cell is transparent to 1 where it is opaque.
    pub fn opacity(self) -> f64 {
        self.sums[3].min(1.0)
    }

    /// The red, green and blue of what is visible, from 0 to 1.
    pub fn rgb(self) -> [f64; 3] {
        let [rgb @ .., opacity] = self.sums;
        rgb.map(|sum| if opacity > 0.0 { (sum / opacity).clamp(0.0, 1.0) } else { 0.0 })
    }

    /// The brightness of what is visible, from 0 to 1, as [`luma`] weighs it.
    pub fn grey(self) -> f64 {
        let [rgb @ .., opacity] = self.sums;
        if opacity > 0.0 { (luma(rgb) / opacity).clamp(0.0, 1.0) } else { 0.0 }
    }

    fn add(&mut self, sums: [f64; 4], weight: f64) {
        self.sums.iter_mut().zip(sums).for_each(|(total, value)| *total += weight * value);
    }
}

impl Picture {
    /// Cuts `region` into `cols` by `rows` equal cells and averages each, top row first.
    ///
    /// # Panics
    ///
    /// If there is no memory for so many cells, at 32 bytes each.
    pub fn cell_means(&self, region: Region, cols: usize, rows: usize) -> Vec<Mean> {
        let cut = Cut {
            across: shares(region.left, region.width, cols, self.width()),
            down: shares(region.top, region.height, rows, self.height()),
            file_maximum: self.file_maximum.map(f64::from),
        };
        match &self.image {
            DynamicImage::ImageLuma8(pixels) => cut.average(pixels),
            DynamicImage::ImageLuma16(pixels) => cut.average(pixels),
            DynamicImage::ImageLumaA8(pixels) => cut.average(pixels),
            DynamicImage::ImageLumaA16(pixels) => cut.average(pixels),
            DynamicImage::ImageRgba16(pixels) => cut.average(pixels),
            DynamicImage::ImageRgb8(pixels) => cut.average(pixels),
            DynamicImage::ImageRgba8(pixels) => cut.average(pixels),
            DynamicImage::ImageRgb16(pixels) => cut.average(pixels),
            other => cut.average(&other.to_rgba16()),
        }
    }
}

/// For each cell along one axis, its pixels and the share of the cell that each fills.
type Shares = Vec<Vec<(u32, f64)>>;

fn shares(start: f64, length: f64, cells: usize, pixels: u32) -> Shares {
    let edge = |cell: usize| start + length * cell as f64 / cells as f64;
    let of_cell = |cell: usize| {
        let (from, to) = (edge(cell), edge(cell + 1));
        let overlap = |pixel: u32| to.min(f64::from(pixel) + 1.0) - from.max(pixel.into());
        let touched = from as u32..(to.ceil() as u32).min(pixels);
        touched.map(|pixel| (pixel, overlap(pixel) / (to - from))).collect()
    };
    (0..cells).map(of_cell).collect()
}

struct Cut {
    across: Shares,
    down: Shares,
    file_maximum: Option<f64>,
}

impl Cut {
    fn average<P>(&self, image: &ImageBuffer<P, Vec<P::Subpixel>>) -> Vec<Mean>
    where
        P: Pixel<Subpixel: Into<usize>>,
    {
        let white: usize = P::Subpixel::DEFAULT_MAX_VALUE.into();
        let maximum = self.file_maximum.unwrap_or(white as f64);
        let levels: Vec<f64> = (0..=white)
            .map(|sample| (sample as f64 * maximum / white as f64).round() / maximum)
            .collect();
        let mut means = vec![Mean::default(); self.across.len() * self.down.len()];
        for (row, down) in means.chunks_mut(self.across.len().max(1)).zip(&self.down) {
            for &(y, height) in down {
                for (mean, across) in row.iter_mut().zip(&self.across) {
                    for &(x, width) in across {
                        let [red, green, blue, opacity] = image[(x, y)]
                            .to_rgba()
                            .0
                            .map(|sample| levels[Into::<usize>::into(sample)]);
                        mean.add([red, green, blue, 1.0], opacity * width * height);
                    }
                }
            }
        }
        means
    }
}
