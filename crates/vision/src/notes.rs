//! What a method notes down as it goes.

use glam::Vec2;
use image::RgbImage;

use crate::{Reading, Stage};

#[derive(Default)]
pub(crate) struct Notes {
    /// `None` unless someone will look at them.
    pub stages: Option<Vec<Stage>>,
    /// Holes or markers, in the photo's pixels.
    pub landmarks: Vec<Vec2>,
    /// The best guess, even where it was too doubtful to give.
    pub guess: Option<Reading>,
}

impl Notes {
    pub fn with_stages() -> Self {
        Self { stages: Some(Vec::new()), ..Self::default() }
    }

    /// Keeps a picture, which is only made if someone will see it.
    pub fn stage(&mut self, name: &str, image: impl FnOnce() -> RgbImage) {
        if let Some(stages) = &mut self.stages {
            stages.push(Stage { name: name.to_owned(), image: image() });
        }
    }
}
