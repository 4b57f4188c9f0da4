//! A phone stores its photo as a grid of tiles, so a small copy needs only one tile in memory.

use heifer::heifer_isobmff::boxes::Property;
use image::{DynamicImage, ImageBuffer, Rgb};

use super::container::{Heif, explain, missing_pixels};
use crate::error::PictureError;

/// The stored pixels, averaged down to `longer_side`. `None` if the picture is that small already,
/// or is more than a plain grid of opaque tiles.
pub(super) fn shrunk(heif: &Heif, longer_side: u32) -> Result<Option<DynamicImage>, PictureError> {
    let (file, primary) = (&heif.file, heif.file.primary_id);
    let Ok(grid) = file.grid(primary) else { return Ok(None) };
    let size = [grid.output_width, grid.output_height];
    let tiles = file.referenced_items(primary, b"dimg");
    let is_cropped =
        heif.properties(primary).any(|property| matches!(property, Property::CleanAperture { .. }));
    let is_plain = !is_cropped
        && !heif.has_alpha()
        && tiles.len() == usize::from(grid.rows) * usize::from(grid.columns)
        && heif.size() == Some(size.into());
    if !is_plain || size[0].max(size[1]) <= longer_side {
        return Ok(None);
    }

    let mut averages = Averages::new(size, longer_side);
    let mut tile_size = None;
    for (index, &item) in tiles.iter().enumerate() {
        let tile = heifer::decode_item(file, item, 1).map_err(explain)?;
        let own_size = [tile.width as usize, tile.height as usize];
        if tile.has_alpha || *tile_size.get_or_insert(own_size) != own_size {
            return Ok(None);
        }
        let columns = usize::from(grid.columns);
        averages.add(&tile, [index % columns * own_size[0], index / columns * own_size[1]]);
    }
    averages.into_image().map(Some)
}

/// A small picture, each of whose pixels collects a block of a large one's.
struct Averages {
    size: [u32; 2],
    /// For each column and each row of the large picture, that of the small one.
    places: [Vec<usize>; 2],
    /// Red, green, blue, and what each would be for white.
    sums: Vec<[u64; 4]>,
}

impl Averages {
    fn new(large: [u32; 2], longer_side: u32) -> Self {
        let scale = f64::from(longer_side) / f64::from(large[0].max(large[1]));
        let size = large.map(|side| (f64::from(side) * scale).round().max(1.0) as u32);
        let places = [0, 1].map(|axis| {
            let [from, to] = [large[axis], size[axis]].map(u64::from);
            (0..from).map(|at| ((2 * at + 1) * to / (2 * from)) as usize).collect()
        });
        Self { size, places, sums: vec![[0; 4]; size[0] as usize * size[1] as usize] }
    }

    /// What juts out of the large picture is left out.
    fn add(&mut self, tile: &heifer::Image, [left, top]: [usize; 2]) {
        let [columns, rows] = &self.places;
        let pixels = tile.data.as_chunks::<4>().0;
        for (line, row) in pixels.chunks(tile.width.max(1) as usize).zip(rows.iter().skip(top)) {
            let sums = &mut self.sums[row * self.size[0] as usize..];
            for (&[red, green, blue, _], &column) in line.iter().zip(columns.iter().skip(left)) {
                for (sum, value) in
                    sums[column].iter_mut().zip([red, green, blue, tile.max_value()])
                {
                    *sum += u64::from(value);
                }
            }
        }
    }

    fn into_image(self) -> Result<DynamicImage, PictureError> {
        if self.sums.iter().any(|&[.., white]| white == 0) {
            return Err(missing_pixels());
        }
        let mean = |&[red, green, blue, white]: &[u64; 4]| {
            [red, green, blue].map(|sum| (sum * u64::from(u16::MAX) / white) as u16)
        };
        let samples = self.sums.iter().flat_map(mean).collect::<Vec<u16>>();
        let pixels = ImageBuffer::<Rgb<u16>, _>::from_raw(self.size[0], self.size[1], samples);
        pixels.map(DynamicImage::from).ok_or_else(missing_pixels)
    }
}
