//! What the user owns: real Go sets, or a list of beads, bricks or counters.

mod chooser;
mod count;
mod file;
mod item;

use boardlens_mosaic::{Label, Palette};

pub(crate) use self::{
    chooser::{Chooser, Filling, USUAL_SIDE},
    item::Item,
};
use crate::{
    error::{Error, Result},
    settings::{Given, Setting},
    text,
};

const GO_SET: &str = "go-set";
const GO_PALETTE: &str = "slate-and-shell";
/// Black's and White's in one set: a stone for each point of the board.
const GO_STONES: [usize; 2] = [181, 180];

/// The pieces that a mosaic may be built from.
///
/// ```
/// use boardlens_app::{Kit, options::DesignOptions, picture::Picture};
///
/// let kit = Kit::from_csv(b"name,code,colour,count\nCoal,01,black,\nLime,02,lime,\nSnow,03,white,")?;
/// let problem = DesignOptions::for_kit(kit).problem(&Picture::decode(b"P2 2 1 1  0 1\n")?, None)?;
/// let palette = problem.palette();
/// let names: Vec<_> = palette.player_shades().map(|shade| palette.name(shade)).collect();
/// assert_eq!(names, ["Coal (01)", "Snow (03)"]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Kit {
    /// No two have the same colour.
    items: Vec<Item>,
    /// The board's colour, in a kit of Go sets. Its counts are then for each board.
    go_board: Option<[u8; 3]>,
}

impl Kit {
    /// The names of the ready-made kits.
    pub const PRESETS: &[&str] = &[GO_SET];
    /// The largest kit file.
    pub const MOST_BYTES: usize = file::MOST_BYTES;
    /// The most colours in a kit file.
    pub const MOST_COLOURS: usize = file::MOST_COLOURS;

    /// One of [`PRESETS`](Self::PRESETS).
    pub fn preset(name: &str) -> Result<Self> {
        if !name.trim().eq_ignore_ascii_case(GO_SET) {
            let names = Self::PRESETS.join(", ");
            return Err(Error::new(format!("choose {names}, or give a kit file's contents")));
        }
        let palette = Palette::preset(GO_PALETTE)?;
        let item = |(colour, count)| Item { label: Label::default(), colour, count: Some(count) };
        Ok(Self {
            items: palette.pieces().zip(GO_STONES).map(item).collect(),
            go_board: Some(palette.board()),
        })
    }

    /// The kit in a file with the columns `name`, `code`, `colour` and `count`, as a spreadsheet
    /// saves it.
    pub fn from_csv(bytes: &[u8]) -> Result<Self> {
        file::check_length(bytes.len()).map_err(unreadable)?;
        Self::from_text(&text::decode(bytes))
    }

    /// Kept apart from the decoder, which is large, so that the site's studio can do without it.
    fn from_text(text: &str) -> Result<Self> {
        Ok(Self { items: file::items(text).map_err(unreadable)?, go_board: None })
    }

    pub(crate) fn take(given: &mut Given) -> Result<Option<Self>> {
        match (given.one(Setting::Kit, Self::preset)?, given.text(Setting::KitText)?) {
            (preset, None) => Ok(preset),
            (None, Some(text)) => {
                file::check_length(text.len()).map_err(unreadable)?;
                Self::from_text(&text).map(Some)
            }
            (Some(_), Some(_)) => Err(Error::new(message![
                "give ",
                Setting::Kit,
                " or ",
                Setting::KitText,
                ", not both"
            ])),
        }
    }

    pub(crate) fn go_board(&self) -> Option<[u8; 3]> {
        self.go_board
    }

    pub(crate) fn is_go_set(&self) -> bool {
        self.go_board.is_some()
    }

    /// All that there is for a mosaic on so many boards.
    pub(crate) fn items(&self, boards: usize) -> Vec<Item> {
        let sets = if self.is_go_set() { boards } else { 1 };
        let pooled =
            |item: &Item| Item { count: item.count.map(|count| count * sets), ..item.clone() };
        self.items.iter().map(pooled).collect()
    }

    /// The colour of the pieces that have this code or name, in either letter case.
    pub(crate) fn colour_named(&self, text: &str) -> Result<Option<[u8; 3]>> {
        let wanted = text.trim().to_lowercase();
        let is_wanted = |text: &str| !wanted.is_empty() && text.to_lowercase() == wanted;
        for part in [Label::code, Label::name] {
            let is_called = |item: &&Item| {
                let own = part(&item.label);
                is_wanted(own) || own.split(file::BETWEEN_LABELS).any(is_wanted)
            };
            match self.items.iter().filter(is_called).collect::<Vec<_>>()[..] {
                [] => {}
                [only] => return Ok(Some(only.colour)),
                [first, ..] => {
                    return Err(Error::new(format!(
                        "several of the kit's colours are called that; give one such as {}",
                        Palette::code(first.colour)
                    )));
                }
            }
        }
        Ok(None)
    }
}

fn unreadable(cause: String) -> Error {
    Error::new(message![format!("cannot read the kit: {cause}")].about(&[Setting::Kit]))
}
