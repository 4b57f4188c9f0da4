//! How a photo of a board is read.

use boardlens_connect4::Colour;
use boardlens_vision::{Method, Reader};

use crate::{
    error::{Error, Result},
    settings::{Given, Setting, Take},
};

/// What the reader is told about the board. By default it finds out everything for itself.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct ReaderOptions {
    /// Find the board by its holes, or by four green corner markers as in the paper.
    pub method: Method,
    /// The pixels at the centres of the four corner holes, clockwise from the board's top left.
    pub corners: Option<[[f32; 2]; 4]>,
    /// The two disc colours.
    pub colours: Option<[Colour; 2]>,
}

impl Take for ReaderOptions {
    fn take(given: &mut Given) -> Result<Self> {
        Ok(Self {
            method: given.choice(Setting::Method, Method::ALL, Method::name)?.unwrap_or_default(),
            corners: given.one(Setting::Corners, parse_corners)?,
            colours: given.one(Setting::Colours, colours)?,
        })
    }
}

impl ReaderOptions {
    /// Whether frames may be shrunk before they are read. Corners forbid it, since they are in pixels.
    pub fn allows_shrinking(&self) -> bool {
        self.corners.is_none()
    }

    /// A reader that knows these things.
    pub fn reader(&self) -> Result<Reader> {
        let has_hints = self.corners.is_some() || self.colours.is_some();
        if has_hints && self.method != Method::Auto {
            return Err(Error::new(message![
                Setting::Corners,
                " and ",
                Setting::Colours,
                " are for ",
                Setting::Method.set_to(Method::Auto.name()),
                "; leave out one or the other",
            ]));
        }
        let mut reader = Reader::new().method(self.method);
        if let Some(corners) = self.corners {
            reader = reader.corners(corners);
        }
        if let Some([one, other]) = self.colours {
            reader = reader.colours(one, other);
        }
        Ok(reader)
    }
}

/// Four pixels, from eight numbers with commas or spaces between them.
pub fn parse_corners(text: &str) -> Result<[[f32; 2]; 4], &'static str> {
    let words = text.split([',', ';', ' ']).filter(|word| !word.is_empty());
    let numbers: Option<Vec<f32>> = words.map(|word| word.parse().ok()).collect();
    match numbers.as_deref().map(<[f32]>::as_chunks) {
        Some((&[a, b, c, d], [])) => Ok([a, b, c, d]),
        _ => Err("give eight numbers: x and y for each of four corners"),
    }
}

fn colours(text: &str) -> Result<[Colour; 2]> {
    let (one, other) = text
        .split_once(',')
        .ok_or_else(|| Error::new("give two colours with a comma between them"))?;
    let pair = [one.trim().parse()?, other.trim().parse()?];
    if pair[0] == pair[1] {
        return Err(Error::new("give two different colours"));
    }
    Ok(pair)
}
