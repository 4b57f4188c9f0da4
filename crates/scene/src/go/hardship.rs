//! The ways in which a photo of a Go board can be hard, so that a scene can have just one.

use super::Scene;
use crate::{Chance, Sensor, paint::hsv};

/// What makes a photo hard.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Hardship {
    /// The camera is more than 25° off the vertical.
    Steep,
    /// A lamp is mirrored in the board.
    Glare,
    /// Shadows, or patches of sun.
    Shade,
    /// Any exposure, tint, blur and noise.
    Camera,
    /// Stones lie well off their points.
    Sloppy,
    /// The board is of any colour, not a usual wood.
    Vinyl,
    /// Bowls and loose stones lie around.
    Bowls,
    /// Other boards touch it.
    Neighbours,
}

impl Hardship {
    /// Every hardship.
    pub const ALL: [Self; 8] = [
        Self::Steep,
        Self::Glare,
        Self::Shade,
        Self::Camera,
        Self::Sloppy,
        Self::Vinyl,
        Self::Bowls,
        Self::Neighbours,
    ];
}

impl Scene {
    /// Gives a [photo](Self::photo) this hardship, and takes the others away. The make of the set,
    /// the lamps and the room stay as they were drawn.
    pub fn keep_only(&mut self, hardship: Hardship, chance: &mut Chance) {
        let tilts = if hardship == Hardship::Steep { 25.0..50.0 } else { 0.0..25.0 };
        self.camera.elevation = -chance.within(tilts);
        if hardship != Hardship::Shade {
            self.light.even_out();
            self.lamps.clear_dapple();
        }
        self.light.glare.clear();
        if hardship != Hardship::Camera {
            let gain = chance.tint(0.15) * chance.within(0.6..1.0);
            self.sensor = Sensor { gain, jpeg: Some(85), ..Sensor::default() };
        }
        let slips = if hardship == Hardship::Sloppy { 0.08..0.15 } else { 0.02..0.08 };
        self.stones.sloppiness = chance.within(slips);
        if hardship != Hardship::Vinyl {
            self.goban.colour = hsv(chance, 26.0..44.0, 0.35..0.7, 0.65..0.9);
            self.goban.ink = self.goban.colour * chance.scale(0.02..0.3);
        }
        (self.stones.bowls, self.stones.loose) = (0, 0);
        match hardship {
            Hardship::Glare => {
                let centre = chance.offset(self.goban.half_size().x);
                self.light.glare.push((centre, chance.within(3.0..10.0), chance.within(0.15..0.6)));
            }
            Hardship::Bowls => (self.stones.bowls, self.stones.loose) = (4, 30),
            Hardship::Neighbours => self.add_neighbours(chance),
            _ => {}
        }
    }
}
