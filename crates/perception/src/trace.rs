//! Pictures of a reader at work.

use image::RgbImage;

/// A log of named pictures. Stages only write to it, so it cannot change a result.
#[derive(Debug)]
pub struct Trace(Option<Vec<(String, RgbImage)>>);

impl Trace {
    /// A log that keeps its pictures.
    pub fn on() -> Self {
        Self(Some(Vec::new()))
    }

    /// A log that keeps nothing, and costs nothing.
    pub fn off() -> Self {
        Self(None)
    }

    /// Adds a picture, which is only drawn if it will be kept.
    pub fn record(&mut self, name: &str, draw: impl FnOnce() -> RgbImage) {
        if let Some(pictures) = &mut self.0 {
            pictures.push((name.to_owned(), draw()));
        }
    }

    /// The pictures with their names, in order.
    pub fn into_pictures(self) -> Vec<(String, RgbImage)> {
        self.0.unwrap_or_default()
    }
}
