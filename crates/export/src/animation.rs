//! The game as an animated GIF.

use std::borrow::Cow;

use boardlens_canvas::Rgb;
use boardlens_mosaic::{Mosaic, Problem};
use color_quant::NeuQuant;

use crate::{ExportError, Style, geometry::Geometry, mosaic};

const USUAL_PIXELS: f32 = 800.0;
const MOST_PIXELS: f32 = 4096.0;
/// A longer game shows several moves in each frame.
const MOST_FRAMES: usize = 120;
/// The colour index that leaves a pixel as the last frame had it.
const UNCHANGED: u8 = 255;

/// Whether a GIF can hold this problem's boards.
pub fn check_animation(problem: &Problem) -> Result<(), ExportError> {
    pixels_a_column(Geometry::of(problem)).map(drop)
}

fn pixels_a_column(geometry: Geometry) -> Result<f32, ExportError> {
    let longer = geometry.size().into_iter().fold(0.0, f32::max);
    let scale = (USUAL_PIXELS / longer).round().clamp(3.0, 48.0);
    if longer * scale > MOST_PIXELS {
        return Err(ExportError(format!(
            "a GIF of this mosaic would be over {MOST_PIXELS} pixels on a side; write the moves as .txt instead"
        )));
    }
    Ok(scale)
}

/// The bytes of a GIF file in which the pieces are placed in the order of [`Mosaic::games`].
pub fn animation(mosaic: &Mosaic) -> Result<Vec<u8>, ExportError> {
    let geometry = Geometry::new(mosaic);
    let scale = pixels_a_column(geometry)?;
    let [bare, finished] = [crate::boards::bare_boards(mosaic), mosaic::draw(mosaic, Style::Game)]
        .map(|drawing| drawing.to_rgb(scale).map_err(ExportError::raster));
    let (bare, finished) = (bare?, finished?);
    let samples: Vec<u8> = finished
        .bytes
        .chunks(3)
        .chain(bare.bytes.chunks(3).step_by(5))
        .flat_map(|rgb| [rgb[0], rgb[1], rgb[2], 255])
        .collect();
    let colours = NeuQuant::new(10, UNCHANGED.into(), &samples);
    let indexed = |image: &Rgb| -> Vec<u8> {
        image
            .bytes
            .chunks(3)
            .map(|rgb| colours.index_of(&[rgb[0], rgb[1], rgb[2], 255]) as u8)
            .collect()
    };
    let ([width, height], last) = (finished.size.map(|length| length as usize), indexed(&finished));

    // Every board plays at once, each at the pace that ends its game with the last frame.
    let games = mosaic.games();
    let frames = games.iter().map(Vec::len).max().unwrap_or(0).min(MOST_FRAMES);
    let frame = |number: usize| {
        let mut pixels = vec![UNCHANGED; width * height];
        for piece in games.iter().flat_map(|game| {
            &game[game.len() * number / frames..game.len() * (number + 1) / frames]
        }) {
            let centre = geometry.centre(piece.point);
            let [xs, ys] = [0, 1].map(|axis| {
                [-0.5, 0.5].map(|side| {
                    ((centre[axis] + side * geometry.pitch[axis]) * scale).round() as usize
                })
            });
            for row in
                (ys[0]..ys[1].min(height)).map(|y| y * width + xs[0]..y * width + xs[1].min(width))
            {
                pixels[row.clone()].copy_from_slice(&last[row]);
            }
        }
        (pixels, (1200 / frames).clamp(8, 50) as u16)
    };
    let all = [(indexed(&bare), 60)]
        .into_iter()
        .chain((0..frames).map(frame))
        .chain([(last.clone(), 400)]);
    encode([width as u16, height as u16], &colours.color_map_rgb(), all)
        .map_err(|error| ExportError(error.to_string()))
}

/// Frames are colour indices, with hundredths of a second to show them for.
fn encode(
    [width, height]: [u16; 2],
    palette: &[u8],
    frames: impl Iterator<Item = (Vec<u8>, u16)>,
) -> Result<Vec<u8>, gif::EncodingError> {
    let mut encoder = gif::Encoder::new(Vec::new(), width, height, palette)?;
    encoder.set_repeat(gif::Repeat::Infinite)?;
    for (pixels, delay) in frames {
        let (buffer, transparent) = (Cow::Owned(pixels), Some(UNCHANGED));
        encoder.write_frame(&gif::Frame {
            width,
            height,
            buffer,
            delay,
            transparent,
            ..Default::default()
        })?;
    }
    encoder.into_inner()
}
