//! What there is to choose from, so that the page repeats no list and no default.

use std::collections::BTreeMap;

use boardlens_connect4::{Colour, Level};
use boardlens_export::piece_outline;
use boardlens_mosaic::{Design, Game, MAX_PLAYERS, Objective, Palette, Piece, Tone};
use boardlens_vision::Tracker;
use serde::Serialize;

use super::limits::{MOST_CELLS, MOST_PHOTO_BYTES, MOST_PRINT_PIXELS, WORKING_SIDE};
use crate::{
    format::Format,
    options::{DesignOptions, Goal, Pdf},
    settings::Setting,
};

/// The choices, defaults and limits of this boardlens. Colours are written `#rrggbb`.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[non_exhaustive]
pub struct About {
    /// Its version.
    pub version: &'static str,
    /// The ready-made boards and pieces.
    pub palettes: Vec<Preset>,
    /// The colours that a Connect Four disc may have.
    pub discs: Vec<DiscColour>,
    /// Each colour of a mosaic that has a name.
    #[cfg_attr(test, ts(type = "Record<string, string>"))]
    pub colours: BTreeMap<&'static str, String>,
    /// The games of a mosaic.
    pub games: Vec<GameChoice>,
    /// The measures of likeness.
    pub objectives: Vec<ObjectiveChoice>,
    /// The ways to adjust a picture's greys.
    pub tones: Vec<Named>,
    /// The value of each setting that has one when it is left out.
    #[cfg_attr(test, ts(type = "Record<string, string>"))]
    pub defaults: BTreeMap<&'static str, String>,
    /// How many of a camera's frames are looked at.
    pub frames_per_second: u32,
    /// The files that a mosaic can be saved as.
    pub downloads: Vec<Download>,
    /// The computer's strengths, from the weakest.
    pub levels: Vec<&'static str>,
    /// How much may be asked for.
    pub limits: Limits,
}

/// A ready-made board and pieces.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Preset {
    /// Its value as a setting.
    pub name: &'static str,
    /// Each shade's colour, from the darkest.
    pub palette: Vec<String>,
    /// The shade of the bare board.
    pub empty: u8,
}

/// A colour of Connect Four discs.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[non_exhaustive]
pub struct DiscColour {
    /// What stands for it in a grid.
    pub letter: char,
    /// What it is called.
    pub name: &'static str,
    /// How it looks.
    pub colour: String,
    /// Whether a mark on it is better white than black.
    pub dark: bool,
}

/// A game, and how to draw it.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[non_exhaustive]
pub struct GameChoice {
    /// Its value as a setting.
    pub name: &'static str,
    /// Whether its pieces stand on squares, and not where lines cross.
    pub chess: bool,
    /// The outline of a piece, as an SVG path in the unit square.
    pub piece: String,
    /// Whether its pieces are beads on a pegboard, which nearly fill their cells.
    pub beads: bool,
}

/// A measure of likeness.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[non_exhaustive]
pub struct ObjectiveChoice {
    /// Its value as a setting.
    pub name: &'static str,
    /// Whether it has a lower bound.
    pub provable: bool,
}

/// A choice of which there is no more to say.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Named {
    /// Its value as a setting.
    pub name: &'static str,
}

/// A file that a mosaic can be saved as.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Download {
    /// Its extension.
    pub format: &'static str,
    /// For a PDF, the value of the setting `pdf`.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    pub pdf: Option<&'static str>,
}

/// The limits that a page should know before it asks.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Limits {
    /// The size of a photo's file.
    pub photo_bytes: usize,
    /// The longer side of a working copy, in pixels.
    pub working_side: u32,
    /// The cells of a mosaic.
    pub cells: usize,
    /// The players of a mosaic.
    pub players: usize,
    /// Brightness and contrast, either way.
    pub adjustment: f64,
    /// The pixels of a print as PNG.
    pub print_pixels: u64,
}

impl Limits {
    /// Those of this boardlens.
    pub const CURRENT: Self = Self {
        photo_bytes: MOST_PHOTO_BYTES,
        working_side: WORKING_SIDE,
        cells: MOST_CELLS,
        players: MAX_PLAYERS,
        adjustment: Design::MOST_ADJUSTMENT,
        print_pixels: MOST_PRINT_PIXELS,
    };
}

impl About {
    /// What this boardlens offers.
    pub fn current() -> Self {
        let named_colour = |&(name, colour)| (name, Palette::code(colour));
        let game = |&game: &Game| GameChoice {
            name: game.name(),
            chess: game.is_chess(),
            piece: piece_outline(game),
            beads: game.look().piece == Piece::Bead,
        };
        let objective =
            |one: &Objective| ObjectiveChoice { name: one.name(), provable: one.has_bound() };
        Self {
            version: env!("CARGO_PKG_VERSION"),
            palettes: Palette::PRESETS.iter().copied().filter_map(preset).collect(),
            discs: Colour::ALL.iter().copied().map(disc_colour).collect(),
            colours: Palette::NAMED_COLOURS.iter().map(named_colour).collect(),
            games: Game::ALL.iter().map(game).collect(),
            objectives: Objective::ALL.iter().map(objective).collect(),
            tones: Tone::ALL.iter().map(|tone| Named { name: tone.name() }).collect(),
            defaults: defaults(),
            frames_per_second: Tracker::FRAMES_PER_SECOND,
            downloads: files().map(Download::new).collect(),
            levels: Level::ALL.iter().map(|level| level.name()).collect(),
            limits: Limits::CURRENT,
        }
    }
}

pub(super) fn colour_codes(palette: &Palette) -> Vec<String> {
    palette.colours().iter().copied().map(Palette::code).collect()
}

fn preset(name: &'static str) -> Option<Preset> {
    let palette = Palette::preset(name).ok()?;
    Some(Preset { name, palette: colour_codes(&palette), empty: palette.empty() })
}

fn disc_colour(colour: Colour) -> DiscColour {
    DiscColour {
        letter: colour.letter(),
        name: colour.name(),
        colour: Palette::code(colour.srgb()),
        dark: colour.is_dark(),
    }
}

/// Each format, and for a PDF each of its kinds.
pub(super) fn files() -> impl Iterator<Item = (Format, Option<Pdf>)> {
    Format::ALL.iter().flat_map(|&format| match format {
        Format::Pdf => Pdf::ALL.iter().map(|&kind| (format, Some(kind))).collect(),
        _ => vec![(format, None)],
    })
}

impl Download {
    pub(super) fn new((format, pdf): (Format, Option<Pdf>)) -> Self {
        Self { format: format.name(), pdf: pdf.map(Pdf::name) }
    }
}

fn defaults() -> BTreeMap<&'static str, String> {
    let design = DesignOptions::default();
    let defaults = [
        (Setting::Game, design.game.to_string()),
        (Setting::Players, DesignOptions::USUAL_PLAYERS.to_string()),
        (Setting::Handicap, design.handicap_text()),
        (Setting::Size, Design::DEFAULT_SIZE.to_string()),
        (Setting::Objective, design.objective.to_string()),
        (Setting::Tone, design.tone.to_string()),
        (Setting::Brightness, design.brightness.to_string()),
        (Setting::Contrast, design.contrast.to_string()),
        (Setting::Seed, Goal::default().seed.to_string()),
        (Setting::Human, Colour::USUAL_FIRST.to_string()),
    ];
    defaults.into_iter().map(|(setting, value)| (setting.name(), value)).collect()
}
