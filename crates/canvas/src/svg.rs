//! A drawing as SVG.

use std::{
    collections::HashMap,
    fmt::{self, Display, Write},
    sync::Arc,
};

use crate::{Align, Drawing, Ink, Mark, Paint, Point, Segment, Shape};

impl Drawing {
    /// An SVG file, shown by default at `scale` of `unit`, such as `mm`, to the drawing's unit.
    pub fn to_svg(&self, scale: f32, unit: &str) -> String {
        let (mut writer, mut body) = (Writer::default(), String::new());
        writer.marks(self, &mut body).expect("writing to a string cannot fail");
        let [width, height] = self.size.map(|length| Number(length * scale));
        format!(
            "<svg xmlns=\"http://www.w3.org/2000/svg\" xmlns:xlink=\"http://www.w3.org/1999/xlink\" \
             width=\"{width}{unit}\" height=\"{height}{unit}\" viewBox=\"0 0 {}\" stroke-linecap=\"round\" \
             stroke-linejoin=\"round\" font-family=\"DejaVu Sans, Verdana, sans-serif\">\n\
             <defs>\n{}</defs>\n{body}</svg>\n",
            Pair(self.size),
            writer.definitions,
        )
    }
}

#[derive(Default)]
struct Writer {
    definitions: String,
    gradients: usize,
    placed: HashMap<*const Drawing, usize>,
}

impl Writer {
    fn marks(&mut self, drawing: &Drawing, out: &mut String) -> fmt::Result {
        for mark in &drawing.marks {
            match mark {
                Mark::Fill(shape, paint) => {
                    writeln!(out, r#"<path d="{shape}" {}/>"#, self.fill(paint)?)?
                }
                Mark::Stroke(shape, ink, width) => {
                    let (stroke, width) =
                        (colour("stroke", "stroke-opacity", *ink), Number(*width));
                    writeln!(
                        out,
                        r#"<path d="{shape}" fill="none" {stroke} stroke-width="{width}"/>"#
                    )?;
                }
                Mark::Text(text) => {
                    let ([x, y], size) = (text.at.map(Number), Number(text.size));
                    let anchor = if text.align == Align::Middle { "middle" } else { "start" };
                    let (fill, words) = (self.fill(&text.ink.into())?, escape(&text.words));
                    writeln!(
                        out,
                        r#"<text x="{x}" y="{y}" font-size="{size}" text-anchor="{anchor}" {fill}>{words}</text>"#
                    )?;
                }
                Mark::Place { drawing, at, scale } => {
                    write!(out, r##"<use xlink:href="#d{}" "##, self.define(drawing)?)?;
                    if *scale == 1.0 {
                        writeln!(out, r#"x="{}" y="{}"/>"#, Number(at[0]), Number(at[1]))?;
                    } else {
                        writeln!(out, r#"transform="translate({}) scale({scale})"/>"#, Pair(*at))?;
                    }
                }
            }
        }
        Ok(())
    }

    fn define(&mut self, drawing: &Arc<Drawing>) -> Result<usize, fmt::Error> {
        if let Some(&id) = self.placed.get(&Arc::as_ptr(drawing)) {
            return Ok(id);
        }
        let (id, mut marks) = (self.placed.len(), String::new());
        self.placed.insert(Arc::as_ptr(drawing), id);
        self.marks(drawing, &mut marks)?;
        writeln!(self.definitions, "<g id=\"d{id}\">\n{marks}</g>")?;
        Ok(id)
    }

    fn fill(&mut self, paint: &Paint) -> Result<String, fmt::Error> {
        match paint {
            Paint::Flat(ink) => Ok(colour("fill", "fill-opacity", *ink)),
            Paint::Radial { centre, radius, stops } => {
                self.gradients += 1;
                let (id, [x, y], radius) = (self.gradients, centre.map(Number), Number(*radius));
                let out = &mut self.definitions;
                write!(
                    out,
                    r#"<radialGradient id="g{id}" gradientUnits="userSpaceOnUse" cx="{x}" cy="{y}" r="{radius}">"#
                )?;
                for &(share, ink) in stops {
                    write!(
                        out,
                        r#"<stop offset="{share}" {}/>"#,
                        colour("stop-color", "stop-opacity", ink)
                    )?;
                }
                writeln!(out, "</radialGradient>")?;
                Ok(format!(r#"fill="url(#g{id})""#))
            }
        }
    }
}

fn colour(name: &str, opacity_name: &str, Ink { rgb: [red, green, blue], opacity }: Ink) -> String {
    let colour = format!(r##"{name}="#{red:02x}{green:02x}{blue:02x}""##);
    if opacity < 1.0 { format!(r#"{colour} {opacity_name}="{}""#, Number(opacity)) } else { colour }
}

/// XML has no way to write most control characters, so they become spaces.
fn escape(words: &str) -> String {
    words
        .replace('&', "&amp;")
        .replace('<', "&lt;")
        .replace('>', "&gt;")
        .replace(char::is_control, " ")
}

struct Number(f32);

impl Display for Number {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", (f64::from(self.0) * 1e3).round() / 1e3)
    }
}

struct Pair(Point);

impl Display for Pair {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", Number(self.0[0]), Number(self.0[1]))
    }
}

/// SVG path data.
impl Display for Shape {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.iter().try_for_each(|&segment| match segment {
            Segment::Move(to) => write!(f, "M{}", Pair(to)),
            Segment::Line(to) => write!(f, "L{}", Pair(to)),
            Segment::Curve(a, b, to) => write!(f, "C{} {} {}", Pair(a), Pair(b), Pair(to)),
            Segment::Close => f.write_char('Z'),
        })
    }
}

#[cfg(test)]
mod tests {
    use crate::{Align, Drawing, Ink};

    #[test]
    fn words_stay_text() {
        let mut drawing = Drawing::new(10.0, 10.0);
        drawing.write("<b>R&D\u{7}</b>", [0.0; 2], 1.0, Align::Start, Ink::BLACK);
        assert!(drawing.to_svg(1.0, "px").contains(">&lt;b&gt;R&amp;D &lt;/b&gt;</text>"));
    }
}
