//! A drawing as pixels.

use std::{collections::HashMap, fmt, sync::Arc};

use tiny_skia as skia;

use crate::{Drawing, Ink, Mark, Paint, Point, Segment, Shape};

/// The most pixels that a drawing is rendered with.
const MAX_PIXELS: u64 = 250_000_000;
/// A placed drawing up to this many pixels wide is rendered once and then copied.
const LARGEST_STAMP: f32 = 256.0;

/// The picture would have no pixels, or too many.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RasterError([u32; 2]);

impl fmt::Display for RasterError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [width, height] = self.0;
        write!(
            f,
            "the picture would be {width}×{height} pixels, but must have from 1 to {MAX_PIXELS}"
        )
    }
}

impl std::error::Error for RasterError {}

/// Red, green and blue bytes, row by row.
#[derive(Clone, Debug)]
pub struct Rgb {
    /// The width and the height.
    pub size: [u32; 2],
    /// Three bytes a pixel.
    pub bytes: Vec<u8>,
}

impl Rgb {
    /// A PNG file marked as sRGB, and with its resolution if it has one.
    pub fn to_png(&self, pixels_a_metre: Option<u32>) -> Result<Vec<u8>, RasterError> {
        let mut file = Vec::new();
        let mut encoder = png::Encoder::new(&mut file, self.size[0], self.size[1]);
        encoder.set_color(png::ColorType::Rgb);
        encoder.set_source_srgb(png::SrgbRenderingIntent::Perceptual);
        encoder.set_pixel_dims(pixels_a_metre.map(|density| png::PixelDimensions {
            xppu: density,
            yppu: density,
            unit: png::Unit::Meter,
        }));
        // Thorough compression of a wall-sized picture would take longer than finding the mosaic.
        encoder.set_compression(if self.bytes.len() > 30_000_000 {
            png::Compression::Fast
        } else {
            png::Compression::Balanced
        });
        let written = encoder.write_header().and_then(|mut writer| {
            writer.write_image_data(&self.bytes).and_then(|()| writer.finish())
        });
        written.map(|()| file).map_err(|_| RasterError(self.size))
    }
}

impl Drawing {
    /// The width and the height at `scale` pixels to the unit, if it can be rendered so.
    pub fn pixels(&self, scale: f32) -> Result<[u32; 2], RasterError> {
        checked(self.size.map(|length| (length * scale).round() as u32))
    }

    /// The drawing on white, at `scale` pixels to the unit.
    pub fn to_rgb(&self, scale: f32) -> Result<Rgb, RasterError> {
        let size = self.pixels(scale)?;
        let mut pixmap = blank(size[0], size[1])?;
        pixmap.fill(skia::Color::WHITE);
        Painter::default().paint(self, &mut pixmap, [0.0; 2], scale);
        Ok(Rgb { size, bytes: without_alpha(pixmap) })
    }

    /// Paints the drawing over red, green and blue bytes, at one pixel to the unit.
    pub fn paint_over(&self, rgb: &[u8], width: u32, height: u32) -> Result<Vec<u8>, RasterError> {
        let mut pixmap = blank(width, height)?;
        for (pixel, colour) in pixmap.data_mut().chunks_exact_mut(4).zip(rgb.chunks_exact(3)) {
            pixel.copy_from_slice(&[colour[0], colour[1], colour[2], 255]);
        }
        Painter::default().paint(self, &mut pixmap, [0.0; 2], 1.0);
        Ok(without_alpha(pixmap))
    }
}

fn blank(width: u32, height: u32) -> Result<skia::Pixmap, RasterError> {
    let size = checked([width, height])?;
    skia::Pixmap::new(width, height).ok_or(RasterError(size))
}

fn checked(size: [u32; 2]) -> Result<[u32; 2], RasterError> {
    let pixels = u64::from(size[0]) * u64::from(size[1]);
    if (1..=MAX_PIXELS).contains(&pixels) { Ok(size) } else { Err(RasterError(size)) }
}

/// Packs the pixels where they lie, since a wall-sized picture takes hundreds of megabytes.
fn without_alpha(pixmap: skia::Pixmap) -> Vec<u8> {
    let mut bytes = pixmap.take();
    let pixels = bytes.len() / 4;
    for pixel in 0..pixels {
        bytes.copy_within(4 * pixel..4 * pixel + 3, 3 * pixel);
    }
    bytes.truncate(3 * pixels);
    bytes
}

#[derive(Default)]
struct Painter {
    /// By drawing, scale, and position within a pixel.
    stamps: HashMap<(*const Drawing, u32, [u8; 2]), skia::Pixmap>,
}

impl Painter {
    fn paint(&mut self, drawing: &Drawing, pixmap: &mut skia::Pixmap, origin: Point, scale: f32) {
        let transform =
            skia::Transform::from_scale(scale, scale).post_translate(origin[0], origin[1]);
        let fill = |pixmap: &mut skia::Pixmap, path: Option<skia::Path>, paint: &Paint| {
            if let Some(path) = path {
                pixmap.fill_path(
                    &path,
                    &skia_paint(paint),
                    skia::FillRule::Winding,
                    transform,
                    None,
                );
            }
        };
        for mark in &drawing.marks {
            match mark {
                Mark::Fill(shape, paint) => fill(pixmap, skia_path(shape), paint),
                Mark::Text(text) => fill(pixmap, text.outline(), &text.ink.into()),
                Mark::Stroke(shape, ink, width) => {
                    let (line_cap, line_join) = (skia::LineCap::Round, skia::LineJoin::Round);
                    let stroke =
                        skia::Stroke { width: *width, line_cap, line_join, ..Default::default() };
                    if let Some(path) = skia_path(shape) {
                        pixmap.stroke_path(
                            &path,
                            &skia_paint(&(*ink).into()),
                            &stroke,
                            transform,
                            None,
                        );
                    }
                }
                Mark::Place { drawing, at, scale: own_scale } => {
                    let at = [0, 1].map(|axis| origin[axis] + at[axis] * scale);
                    self.place(drawing, pixmap, at, scale * own_scale);
                }
            }
        }
    }

    fn place(&mut self, drawing: &Arc<Drawing>, pixmap: &mut skia::Pixmap, at: Point, scale: f32) {
        let [width, height] = drawing.size.map(|length| length * scale);
        if width.max(height) > LARGEST_STAMP {
            return self.paint(drawing, pixmap, at, scale);
        }
        let eighths = at.map(|position| (position * 8.0).round() as i32);
        let key = (
            Arc::as_ptr(drawing),
            scale.to_bits(),
            eighths.map(|eighths| eighths.rem_euclid(8) as u8),
        );
        if !self.stamps.contains_key(&key) {
            let Ok(mut stamp) = blank(width as u32 + 2, height as u32 + 2) else { return };
            self.paint(drawing, &mut stamp, key.2.map(|eighths| f32::from(eighths) / 8.0), scale);
            self.stamps.insert(key, stamp);
        }
        let [x, y] = eighths.map(|eighths| eighths.div_euclid(8));
        let (paint, identity) = (skia::PixmapPaint::default(), skia::Transform::identity());
        pixmap.draw_pixmap(x, y, self.stamps[&key].as_ref(), &paint, identity, None);
    }
}

fn skia_path(shape: &Shape) -> Option<skia::Path> {
    let mut path = skia::PathBuilder::new();
    crate::shape::trace!(shape, path);
    path.finish()
}

fn skia_paint(paint: &Paint) -> skia::Paint<'static> {
    let colour = |Ink { rgb: [red, green, blue], opacity }| {
        skia::Color::from_rgba8(red, green, blue, (opacity * 255.0).round() as u8)
    };
    let shader = match paint {
        Paint::Flat(ink) => Some(skia::Shader::SolidColor(colour(*ink))),
        Paint::Radial { centre: [x, y], radius, stops } => {
            let centre = skia::Point::from_xy(*x, *y);
            let stops = stops
                .iter()
                .map(|&(share, ink)| skia::GradientStop::new(share, colour(ink)))
                .collect();
            skia::RadialGradient::new(
                centre,
                0.0,
                centre,
                *radius,
                stops,
                skia::SpreadMode::Pad,
                skia::Transform::identity(),
            )
        }
    };
    let shader = shader.unwrap_or(skia::Shader::SolidColor(skia::Color::TRANSPARENT));
    skia::Paint { shader, ..Default::default() }
}
