//! Pictures of what the reader saw.

use boardlens_canvas::Rgb;
use boardlens_perception::{Pyramid, Trace};
use image::RgbImage;

use crate::{
    overlay,
    reading::{Outcome, Reading},
    refusal::Refusal,
};

/// A reading, with pictures that show how it came about.
#[derive(Clone, Debug)]
pub struct Inspection {
    result: Result<Reading, Refusal>,
    stages: Vec<Stage>,
    overlay: Stage,
}

/// One picture of the reader at work.
#[derive(Clone, Debug)]
pub struct Stage {
    name: String,
    image: RgbImage,
}

impl Inspection {
    pub(crate) fn new(photo: &Pyramid, outcome: Outcome, trace: Trace) -> Self {
        let stages = trace.into_pictures().into_iter().map(|(name, image)| Stage { name, image });
        let overlay = Stage { name: "overlay".into(), image: overlay::draw(photo, &outcome) };
        Self { result: outcome.into_result(), stages: stages.collect(), overlay }
    }

    /// What `Reader::read` would have answered.
    pub fn result(&self) -> &Result<Reading, Refusal> {
        &self.result
    }

    /// Every stage of the method, in order.
    pub fn stages(&self) -> &[Stage] {
        &self.stages
    }

    /// The photo, marked with what was found and where the reader is unsure.
    pub fn overlay(&self) -> &Stage {
        &self.overlay
    }
}

impl Stage {
    /// A few words joined by hyphens, fit for a file name.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The bytes of a PNG file.
    pub fn to_png(&self) -> Vec<u8> {
        let pixels = Rgb { size: self.image.dimensions().into(), bytes: self.image.to_vec() };
        pixels.to_png(None).expect("a stage has pixels")
    }
}
