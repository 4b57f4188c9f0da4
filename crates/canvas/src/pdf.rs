//! Drawings as the pages of a PDF file.

use std::{collections::HashMap, sync::Arc};

use krilla::{
    Document,
    color::rgb,
    geom::{Path, PathBuilder, Point, Transform},
    graphic::Graphic,
    metadata::Metadata,
    num::NormalizedF32,
    page::PageSettings,
    paint::{self, Fill, LineCap, LineJoin, RadialGradient, SpreadMethod, Stop, Stroke},
    surface::Surface,
    text::{Font, TextDirection},
};

use crate::{Drawing, Ink, Mark, Paint, Segment, Shape, text};

/// Stored drawings are enlarged by this much, since readers round their bounds to whole units.
const ENLARGEMENT: f32 = 64.0;

/// A PDF file with a page for each drawing, at `scale` points to the unit.
pub fn to_pdf(title: &str, pages: &[Drawing], scale: f32) -> Result<Vec<u8>, String> {
    let font = Font::new(text::font_file().into(), 0).ok_or("the embedded font cannot be read")?;
    let (mut document, mut writer) = (Document::new(), Writer { font, placed: HashMap::new() });
    document.set_metadata(Metadata::new().title(title.to_owned()).creator("boardlens".to_owned()));
    for drawing in pages {
        let settings = PageSettings::from_wh(drawing.size[0] * scale, drawing.size[1] * scale);
        let mut page = document.start_page_with(settings.ok_or("a page has no size")?);
        writer.draw(drawing, &mut page.surface(), scale);
    }
    document.finish().map_err(|error| format!("the PDF could not be made: {error:?}"))
}

struct Writer {
    font: Font,
    placed: HashMap<*const Drawing, Graphic>,
}

impl Writer {
    fn draw(&mut self, drawing: &Drawing, surface: &mut Surface, scale: f32) {
        surface.push_transform(&Transform::from_scale(scale, scale));
        for mark in &drawing.marks {
            let (fill, stroke) = match mark {
                Mark::Fill(_, paint) => (Some(fill(paint)), None),
                Mark::Text(text) => (Some(fill(&text.ink.into())), None),
                Mark::Stroke(_, ink, width) => (None, Some(stroke(*ink, *width))),
                Mark::Place { .. } => (None, None),
            };
            surface.set_fill(fill);
            surface.set_stroke(stroke);
            match mark {
                Mark::Fill(shape, _) | Mark::Stroke(shape, ..) => {
                    path(shape).iter().for_each(|path| surface.draw_path(path))
                }
                Mark::Text(text) => {
                    let [x, y] = text.start();
                    surface.draw_text(
                        Point::from_xy(x, y),
                        self.font.clone(),
                        text.size,
                        &text.words,
                        false,
                        TextDirection::Auto,
                    );
                }
                Mark::Place { drawing, at: [x, y], scale } => {
                    let (graphic, scale) = (self.graphic(drawing, surface), scale / ENLARGEMENT);
                    surface.push_transform(&Transform::from_row(scale, 0.0, 0.0, scale, *x, *y));
                    surface.draw_graphic(graphic);
                    surface.pop();
                }
            }
        }
        surface.pop();
    }

    fn graphic(&mut self, drawing: &Arc<Drawing>, surface: &mut Surface) -> Graphic {
        if !self.placed.contains_key(&Arc::as_ptr(drawing)) {
            let mut builder = surface.stream_builder();
            self.draw(drawing, &mut builder.surface(), ENLARGEMENT);
            self.placed.insert(Arc::as_ptr(drawing), Graphic::new(builder.finish(), false));
        }
        self.placed[&Arc::as_ptr(drawing)].clone()
    }
}

fn path(shape: &Shape) -> Option<Path> {
    let mut path = PathBuilder::new();
    crate::shape::trace!(shape, path);
    path.finish()
}

fn colour(Ink { rgb: [red, green, blue], .. }: Ink) -> rgb::Color {
    rgb::Color::new(red, green, blue)
}

fn share(value: f32) -> NormalizedF32 {
    NormalizedF32::new(value).unwrap_or(NormalizedF32::ONE)
}

fn fill(paint: &Paint) -> Fill {
    let (paint, opacity): (paint::Paint, f32) = match *paint {
        Paint::Flat(ink) => (colour(ink).into(), ink.opacity),
        Paint::Radial { centre: [x, y], radius, ref stops } => {
            let stop = |&(offset, ink): &(f32, Ink)| Stop {
                offset: share(offset),
                color: colour(ink).into(),
                opacity: share(ink.opacity),
            };
            let (transform, spread_method, stops) =
                (Transform::identity(), SpreadMethod::Pad, stops.iter().map(stop).collect());
            (
                RadialGradient {
                    fx: x,
                    fy: y,
                    fr: 0.0,
                    cx: x,
                    cy: y,
                    cr: radius,
                    transform,
                    spread_method,
                    stops,
                    anti_alias: false,
                }
                .into(),
                1.0,
            )
        }
    };
    Fill { paint, opacity: share(opacity), ..Fill::default() }
}

fn stroke(ink: Ink, width: f32) -> Stroke {
    let (line_cap, line_join) = (LineCap::Round, LineJoin::Round);
    Stroke {
        paint: colour(ink).into(),
        width,
        line_cap,
        line_join,
        opacity: share(ink.opacity),
        ..Stroke::default()
    }
}
