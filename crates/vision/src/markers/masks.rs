//! Binary masks, and the paper's operations on them: majority filters, connected components by
//! flood fill, and hole filling.

use glam::{DVec2, IVec2, Vec2, ivec2};
use image::{Rgb, RgbImage};

const PILLBOX_RADIUS: i32 = 5;
/// The steps to a pixel's neighbours: first the four that share a side, then the diagonal ones.
const NEIGHBOURS: [IVec2; 8] = [
    IVec2::X,
    IVec2::Y,
    IVec2::NEG_X,
    IVec2::NEG_Y,
    ivec2(1, 1),
    ivec2(1, -1),
    ivec2(-1, 1),
    ivec2(-1, -1),
];

/// Which pixels of a picture are selected.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Mask {
    size: IVec2,
    /// Row by row.
    selected: Vec<bool>,
}

/// An 8-connected component of a mask.
pub(super) struct Component {
    pub pixels: usize,
    pub centroid: Vec2,
}

impl Mask {
    pub fn select(image: &RgbImage, wanted: impl Fn([u8; 3]) -> bool) -> Self {
        Self {
            size: ivec2(image.width() as i32, image.height() as i32),
            selected: image.pixels().map(|pixel| wanted(pixel.0)).collect(),
        }
    }

    /// Nothing outside the picture is selected.
    pub fn contains(&self, pixel: IVec2) -> bool {
        pixel.cmpge(IVec2::ZERO).all()
            && pixel.cmplt(self.size).all()
            && self.selected[self.index(pixel)]
    }

    /// White where selected, and black elsewhere.
    pub fn to_image(&self) -> RgbImage {
        RgbImage::from_fn(self.size.x as u32, self.size.y as u32, |x, y| {
            Rgb([if self.contains(ivec2(x as i32, y as i32)) { 255 } else { 0 }; 3])
        })
    }

    /// The 3×3 median filter.
    pub fn median(&self) -> Self {
        self.majority(&[1, 1, 1])
    }

    /// Averages over a disc ten pixels wide, and keeps what is more than half selected.
    pub fn pillbox(&self) -> Self {
        let half_widths: Vec<usize> = (-PILLBOX_RADIUS..=PILLBOX_RADIUS)
            .map(|y| (PILLBOX_RADIUS * PILLBOX_RADIUS - y * y).isqrt() as usize)
            .collect();
        self.majority(&half_widths)
    }

    /// The components, the largest first.
    pub fn components(&self) -> Vec<Component> {
        let mut unvisited = self.clone();
        let mut components = Vec::new();
        for seed in self.pixels() {
            let pixels = unvisited.erase_from(seed, &NEIGHBOURS);
            if !pixels.is_empty() {
                let sum: DVec2 = pixels.iter().map(|pixel| pixel.as_dvec2() + 0.5).sum();
                let centroid = (sum / pixels.len() as f64).as_vec2();
                components.push(Component { pixels: pixels.len(), centroid });
            }
        }
        components.sort_by_key(|component| std::cmp::Reverse(component.pixels));
        components
    }

    /// Also selects the gaps that have no 4-connected path to the picture's edge.
    pub fn with_holes_filled(&self) -> Self {
        let mut holes = self.clone();
        holes.selected.iter_mut().for_each(|selected| *selected = !*selected);
        for pixel in self.pixels() {
            if pixel.min_element() == 0 || (pixel + 1).cmpeq(self.size).any() {
                holes.erase_from(pixel, &NEIGHBOURS[..4]);
            }
        }
        let selected = self.selected.iter().zip(holes.selected).map(|(&own, hole)| own || hole);
        Self { size: self.size, selected: selected.collect() }
    }

    /// Selects each pixel around which most of a window is selected. The window's rows reach
    /// `half_widths` to either side. Past the picture's edge, the edge is repeated.
    fn majority(&self, half_widths: &[usize]) -> Self {
        let width = self.size.x as usize;
        let radius = half_widths.len() / 2;
        // With a running total along each padded row, a row of the window costs one subtraction.
        let running_total = |row: &[bool]| {
            let mut totals = vec![0_u32];
            for x in 0..width + 2 * radius {
                totals.push(totals[x] + u32::from(row[x.saturating_sub(radius).min(width - 1)]));
            }
            totals
        };
        let rows: Vec<Vec<u32>> = self.selected.chunks(width).map(running_total).collect();
        let area: usize = half_widths.iter().map(|half| 2 * half + 1).sum();
        let mut selected = Vec::with_capacity(self.selected.len());
        for y in 0..rows.len() {
            let mut counts = vec![0; width];
            for (offset, half) in half_widths.iter().enumerate() {
                let totals = &rows[(y + offset).saturating_sub(radius).min(rows.len() - 1)];
                for (x, count) in counts.iter_mut().enumerate() {
                    *count += totals[x + radius + half + 1] - totals[x + radius - half];
                }
            }
            selected.extend(counts.into_iter().map(|count| 2 * count as usize > area));
        }
        Self { size: self.size, selected }
    }

    /// Deselects the pixels that are joined to `seed` by these steps, and returns them.
    fn erase_from(&mut self, seed: IVec2, steps: &[IVec2]) -> Vec<IVec2> {
        let mut erased = Vec::new();
        self.erase(seed, &mut erased);
        let mut next = 0;
        while let Some(&pixel) = erased.get(next) {
            for step in steps {
                self.erase(pixel + step, &mut erased);
            }
            next += 1;
        }
        erased
    }

    fn erase(&mut self, pixel: IVec2, erased: &mut Vec<IVec2>) {
        if self.contains(pixel) {
            let index = self.index(pixel);
            self.selected[index] = false;
            erased.push(pixel);
        }
    }

    fn index(&self, pixel: IVec2) -> usize {
        (pixel.y * self.size.x + pixel.x) as usize
    }

    fn pixels(&self) -> impl Iterator<Item = IVec2> {
        (0..self.size.y).flat_map(|y| (0..self.size.x).map(move |x| ivec2(x, y)))
    }
}

#[cfg(test)]
mod tests {
    use glam::vec2;

    use super::*;

    fn mask(rows: &[&str]) -> Mask {
        Mask {
            size: ivec2(rows[0].len() as i32, rows.len() as i32),
            selected: rows.concat().chars().map(|mark| mark == '#').collect(),
        }
    }

    #[test]
    fn the_filters_match_a_plain_count() {
        let mut rng = fastrand::Rng::with_seed(1);
        for size in [ivec2(1, 1), ivec2(2, 9), ivec2(23, 17)] {
            let selected = (0..size.element_product()).map(|_| rng.bool()).collect();
            let mask = Mask { size, selected };
            for (filtered, squared_radius) in [(mask.median(), 2), (mask.pillbox(), 25)] {
                let square = (-5..=5).flat_map(|y| (-5..=5).map(move |x| ivec2(x, y)));
                let window: Vec<IVec2> =
                    square.filter(|step| step.length_squared() <= squared_radius).collect();
                for pixel in mask.pixels() {
                    let near =
                        window.iter().map(|step| (pixel + step).clamp(IVec2::ZERO, size - 1));
                    let count = near.filter(|&near| mask.contains(near)).count();
                    assert_eq!(filtered.contains(pixel), 2 * count > window.len());
                }
            }
        }
    }

    #[test]
    fn components_join_at_corners() {
        let components = mask(&["#..#.", "....#", "...#."]).components();
        let found: Vec<_> = components.iter().map(|part| (part.pixels, part.centroid)).collect();
        assert_eq!(found, [(3, vec2(11.5 / 3.0, 1.5)), (1, vec2(0.5, 0.5))]);
    }

    #[test]
    fn only_enclosed_gaps_are_filled() {
        let filled = mask(&[".#..###", "#.#.#..", ".#..###"]).with_holes_filled();
        assert_eq!(filled, mask(&[".#..###", "###.#..", ".#..###"]));
    }
}
