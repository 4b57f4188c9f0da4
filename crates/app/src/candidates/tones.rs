//! How a candidate's tones and colours depart from the usual ones.

use boardlens_mosaic::{Objective, Subject};

use super::variation::Variation;
use crate::{
    options::DesignOptions,
    settings::{Setting, Settings},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Look {
    Usual,
    Bold,
    Light,
    Dark,
    /// Without dithering.
    Flat,
    /// A graphic that is treated as a photo.
    Shaded,
    Negative,
    /// With fewer colours of a kit file, or more of them without a kit.
    OtherPieces,
    OtherBoard,
}

/// Changes that are plain to see, and that clip little.
const CONTRAST: i32 = 40;
const BRIGHTNESS: i32 = 40;
const FEW_COLOURS: usize = 4;

/// The settings that say something about the pieces or the board.
const MATERIALS: &[Setting] = &[
    Setting::Palette,
    Setting::Pieces,
    Setting::BoardColour,
    Setting::Players,
    Setting::Limit,
    Setting::BoardLimit,
    Setting::Pin,
];

impl Look {
    /// `None` if it does not suit these settings.
    pub fn variation(self, own: &Settings, design: &DesignOptions) -> Option<Variation> {
        let called = Variation::called;
        let variation = match self {
            Self::Usual => Variation::default(),
            Self::Bold => called("bold").set(Setting::Contrast, CONTRAST),
            Self::Light => called("light").set(Setting::Brightness, BRIGHTNESS),
            Self::Dark => called("dark").set(Setting::Brightness, -BRIGHTNESS),
            Self::Flat if own.has(Setting::Distance) => return None,
            Self::Flat => called("flat").set(Setting::Objective, Objective::Cell),
            Self::Shaded => called("shaded").set(Setting::Subject, Subject::Photo),
            Self::Negative => called("negative").switch_on(Setting::Invert),
            Self::OtherPieces | Self::OtherBoard => self.other_materials(own, design)?,
        };
        variation.respects(own).then_some(variation)
    }

    /// Nothing is offered that the user has said they do not own.
    fn other_materials(self, own: &Settings, design: &DesignOptions) -> Option<Variation> {
        if MATERIALS.iter().any(|&setting| own.has(setting)) {
            return None;
        }
        let called = Variation::called;
        let variation = match (&design.materials.kit, self) {
            (Some(kit), _) if kit.is_go_set() => return None,
            (Some(_), Self::OtherPieces) => {
                called("few colours").set(Setting::Players, FEW_COLOURS)
            }
            (Some(_), _) => called("on white").set(Setting::BoardColour, "white"),
            (None, Self::OtherPieces) => called("beads").set(Setting::Palette, "beads"),
            (None, _) => called("slate and shell").set(Setting::Palette, "slate-and-shell"),
        };
        // Equal counts would spoil pieces that are not evenly spaced greys.
        let frees_counts = design.handicap.is_some() && !own.has(Setting::Handicap);
        Some(if frees_counts { variation.set(Setting::Handicap, "none") } else { variation })
    }
}
