//! Which candidates are tried, and in what order.

use boardlens_framing::{Rect, Window};
use boardlens_mosaic::Subject;

use super::{
    boards::{Scale, Sizing},
    crops::Framing,
    judging,
    tones::Look,
    variation::{Variation, applied},
};
use crate::{
    error::Result,
    options::{CandidateOptions, DesignOptions, Frame, Framer},
    settings::{Setting, Settings},
};

pub(super) type Wish = (Scale, Framing, Look);

/// A sheet for a photo. A small board needs a close crop, and a large one can afford a wide one.
const FOR_A_PHOTO: &[Wish] = &[
    (Scale::Small, Framing::Close, Look::Bold),
    (Scale::Medium, Framing::Auto, Look::Usual),
    (Scale::Medium, Framing::Close, Look::Light),
    (Scale::Larger, Framing::Auto, Look::Usual),
    (Scale::Medium, Framing::Auto, Look::OtherPieces),
    (Scale::Large, Framing::Auto, Look::Bold),
    (Scale::Larger, Framing::Close, Look::Flat),
    (Scale::Larger, Framing::Wide, Look::Light),
    (Scale::Large, Framing::Close, Look::Dark),
    (Scale::Medium, Framing::Auto, Look::Flat),
];
const PHOTO_LOOKS: &[Look] =
    &[Look::Usual, Look::Bold, Look::Flat, Look::Light, Look::Dark, Look::OtherBoard];

/// A graphic is shown whole, and its flat colours have no tones to adjust.
const FOR_A_GRAPHIC: &[Wish] = &[
    (Scale::Medium, Framing::Auto, Look::Usual),
    (Scale::Larger, Framing::Auto, Look::Usual),
    (Scale::Medium, Framing::Auto, Look::Negative),
    (Scale::Large, Framing::Auto, Look::Usual),
    (Scale::Large, Framing::Auto, Look::OtherPieces),
    (Scale::Larger, Framing::Auto, Look::OtherBoard),
    (Scale::Larger, Framing::Auto, Look::Shaded),
    (Scale::Larger, Framing::Auto, Look::Negative),
    (Scale::Small, Framing::Auto, Look::Usual),
];
const GRAPHIC_LOOKS: &[Look] =
    &[Look::Usual, Look::Negative, Look::OtherBoard, Look::Shaded, Look::OtherPieces];

/// The order in which scales stand in for wishes that came to nothing.
const RESERVE_SCALES: [Scale; 5] =
    [Scale::Large, Scale::Larger, Scale::Medium, Scale::Largest, Scale::Small];
/// A graphic's scale is left out if it keeps less than this share of the detail of a larger one.
const LEAST_DETAIL: f64 = 0.7;
/// The size at which a photo's subject is framed to learn its shape.
const MIDDLING_CELLS: usize = 48;

/// What can be varied for one picture under the user's settings.
pub(super) struct Plan<'a> {
    own: &'a Settings,
    design: DesignOptions,
    pub framer: Framer<'a>,
    is_graphic: bool,
    sizing: Sizing,
}

impl<'a> Plan<'a> {
    pub fn new(own: &'a Settings, design: DesignOptions, framer: Framer<'a>) -> Result<Self> {
        let picture = framer.picture();
        let usual = design.design_with(&framer, None)?;
        let is_graphic = usual.subject_of(picture) == Subject::Graphic;
        let [cols, rows] = usual.board_size(picture)?;
        let sizing = match &design.materials.kit {
            // On another board, a pin would fall on another part of the picture.
            _ if own.has(Setting::Boards) || own.has(Setting::Pin) => Sizing::Fixed,
            Some(kit) if kit.is_go_set() => Sizing::GoSets { aspect: aspect(&design, &framer)? },
            _ if own.has(Setting::Size) => Sizing::Fixed,
            Some(_) => Sizing::KitCells { usual: cols.max(rows) },
            None => Sizing::Cells,
        };
        Ok(Self { own, design, framer, is_graphic, sizing })
    }

    /// The user's own settings come first, then a sheet of wishes, and then all the others.
    pub fn wishes(&self) -> Vec<Wish> {
        let (sheet, looks, framings): (_, _, &[_]) = if self.is_graphic {
            (FOR_A_GRAPHIC, GRAPHIC_LOOKS, &[Framing::Auto])
        } else {
            (FOR_A_PHOTO, PHOTO_LOOKS, &[Framing::Auto, Framing::Close, Framing::Wide])
        };
        let mut wishes = vec![(self.sizing.usual(), Framing::Usual, Look::Usual)];
        wishes.extend(sheet);
        // Each round pairs every look with another scale and another crop.
        for round in 0..RESERVE_SCALES.len() * framings.len() {
            for (index, &look) in looks.iter().enumerate() {
                let scale = RESERVE_SCALES[(round + index) % RESERVE_SCALES.len()];
                wishes.push((scale, framings[(round + index) % framings.len()], look));
            }
        }
        if self.is_graphic {
            let legible = self.legible_scales();
            wishes.retain(|(scale, ..)| legible.contains(scale));
        }
        wishes
    }

    /// What a wish comes to here, if anything.
    pub fn variation(&self, (scale, framing, look): Wish) -> Option<Variation> {
        let look = look.variation(self.own, &self.design)?;
        let boards = self.sizing.variation(scale);
        let crop = if self.is_graphic || self.own.has(Setting::Crop) {
            Variation::default()
        } else {
            framing.variation(&self.framer, &self.design_at(scale)?)?
        };
        Some(boards.and(crop).and(look))
    }

    fn design_at(&self, scale: Scale) -> Option<DesignOptions> {
        let settings = applied(&self.sizing.variation(scale).changes, self.own);
        settings.resolve::<CandidateOptions>().ok().map(|options| options.design)
    }

    /// The scales at which a graphic's letters and strokes survive.
    fn legible_scales(&self) -> Vec<Scale> {
        let detail = |scale| {
            let design = self.design_at(scale)?.design_with(&self.framer, None).ok()?;
            judging::detail_kept(&design, self.framer.picture())
        };
        let least = LEAST_DETAIL * detail(Scale::Larger).unwrap_or(0.0);
        RESERVE_SCALES.into_iter().filter(|&scale| detail(scale).unwrap_or(0.0) >= least).collect()
    }
}

/// How many times as wide as high the part of the picture is that matters.
fn aspect(design: &DesignOptions, framer: &Framer) -> Result<f64> {
    let part = match design.frame() {
        Some(Frame::Wide | Frame::Centre) | None => design.given_crop(framer.picture())?,
        Some(frame) => framer.fractions(frame, Window::free(MIDDLING_CELLS), design.subject),
    };
    Ok(f64::from(Rect::part_of(framer.picture(), part).aspect()))
}
