//! The part of a picture that a user names.

use crate::{
    error::{Error, Result},
    settings::{Setting, units::amount},
};

/// The left, top, width and height, as fractions of a picture with these sides.
pub(super) fn fractions(text: &str, sides: [u32; 2]) -> Result<[f64; 4]> {
    let [width, height] = sides.map(f64::from);
    let Some(crop) = parse(text, width, height) else {
        return Err(Error::new(message![
            Setting::Crop,
            " takes auto, close-up, wide or centre, or four numbers: left, top, width and height, \
             such as 100,50,400,400 or 25%,0,50%,60%; with decimal commas, put ; between them",
        ]));
    };
    let is_under_a_pixel = crop[2] * width < 1.0 || crop[3] * height < 1.0;
    if is_under_a_pixel && !text.contains('%') {
        return Err(Error::new(message![
            Setting::Crop,
            " is smaller than a pixel; for shares of the picture, write 10%,10%,80%,80%",
        ]));
    }
    Ok(crop)
}

fn parse(text: &str, width: f64, height: f64) -> Option<[f64; 4]> {
    let separator = if text.contains(';') { ';' } else { ',' };
    let words: Vec<&str> = text.split(separator).collect();
    let [left, top, across, down] = words[..] else { return None };
    let fraction = |word: &str, side: f64| {
        let whole = if word.trim().ends_with('%') { 100.0 } else { side };
        Some(amount(word).ok()? / whole)
    };
    Some([
        fraction(left, width)?,
        fraction(top, height)?,
        fraction(across, width)?,
        fraction(down, height)?,
    ])
}
