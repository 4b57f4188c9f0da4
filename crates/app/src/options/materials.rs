//! The board and the pieces that the user has, and cells fixed by hand.

use std::collections::BTreeMap;

use boardlens_mosaic::{Design, Label, Palette, Point, Rules};

use crate::{
    error::{Error, Result},
    kit::Kit,
    settings::{Given, Setting, units},
};

/// The board under pieces of the user's own colours, unless that is chosen too.
pub(super) const MIDDLE_GREY: [u8; 3] = [128; 3];

/// What a mosaic is built from. The default is the thesis's evenly spaced greys, without limit.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Materials {
    /// What the user owns. The other fields override their parts of it. See also
    /// [`DesignOptions::for_kit`](super::DesignOptions::for_kit).
    pub kit: Option<Kit>,
    /// A ready-made board and pieces.
    pub palette: Option<Palette>,
    /// The board's colour, in place of the palette's.
    pub board_colour: Option<[u8; 3]>,
    /// One colour for each player, in place of the palette's.
    pub pieces: Vec<[u8; 3]>,
    /// The names and codes of `pieces`, in their order.
    pub labels: Vec<Label>,
    /// How many pieces are owned: one number for every colour, or one each, in the order of
    /// `pieces` or else from dark to light. `None` is no limit.
    pub limits: Vec<Option<usize>>,
    /// The same for each board alone.
    pub board_limits: Vec<Option<usize>>,
    /// Whether no cell may stay bare, except where the picture is transparent or it is pinned so.
    pub fill: bool,
    /// Cells that are fixed, each as its row, column and colour: `"12,30,black"`. Rows and columns
    /// count from 1 at the top left, and the colour may be `empty`.
    pub pins: Vec<String>,
}

impl Materials {
    pub(super) fn take(given: &mut Given, kit: Option<Kit>) -> Result<Self> {
        let piece = |text: &str| -> Result<[u8; 3]> {
            let Some(kit) = &kit else { return Ok(Palette::parse_colour(text)?) };
            kit.colour_named(text)?.or(Palette::parse_colour(text).ok()).ok_or_else(|| {
                Error::new("give one of the kit's names or codes, or a colour such as #d02c28")
            })
        };
        Ok(Self {
            palette: given.one(Setting::Palette, Palette::preset)?,
            board_colour: given.one(Setting::BoardColour, Palette::parse_colour)?,
            pieces: given.list(Setting::Pieces, piece)?,
            labels: Vec::new(),
            limits: given.each(Setting::Limit, units::piece_list)?.concat(),
            board_limits: given.each(Setting::BoardLimit, units::piece_list)?.concat(),
            fill: given.switch(Setting::Fill)?,
            pins: given.each(Setting::Pin, str::parse)?,
            kit,
        })
    }

    /// The number of players that the chosen colours call for, if any were chosen.
    pub(super) fn players(&self) -> Option<usize> {
        match self.pieces.len() {
            0 => self.palette.as_ref().map(Palette::players),
            colours => Some(colours),
        }
    }

    pub(super) fn apply(&self, mut design: Design, rules: Rules) -> Result<Design> {
        let (board, pieces) = self.colours(rules);
        let mut palette = Palette::new(board, &pieces)?;
        for (&colour, label) in self.pieces.iter().zip(&self.labels) {
            palette = palette.with_label(colour, label.clone());
        }
        if !self.limits.is_empty() {
            design =
                design.limits(from_dark_to_light(Setting::Limit, &self.limits, &pieces, &palette)?);
        }
        if !self.board_limits.is_empty() {
            let limits =
                from_dark_to_light(Setting::BoardLimit, &self.board_limits, &pieces, &palette)?;
            design = design.board_limits(limits);
        }
        for (point, shade) in self.pinned_cells(&palette)? {
            design = design.pin(point, shade);
        }
        Ok(design.palette(palette).fill(self.fill))
    }

    /// The board's colour, and the pieces' in the order that they were given.
    fn colours(&self, rules: Rules) -> ([u8; 3], Vec<[u8; 3]>) {
        let base = self.palette.clone().unwrap_or_else(|| Palette::thesis(&rules));
        if self.pieces.is_empty() {
            return (self.board_colour.unwrap_or(base.board()), base.pieces().collect());
        }
        // With an odd number of players the thesis's board is off the middle, which suits only its greys.
        let board = self.palette.as_ref().map_or(MIDDLE_GREY, Palette::board);
        (self.board_colour.unwrap_or(board), self.pieces.clone())
    }

    fn pinned_cells(&self, palette: &Palette) -> Result<BTreeMap<Point, u8>> {
        let mut pins = BTreeMap::new();
        for text in &self.pins {
            let (point, shade) =
                pin(text, palette).map_err(|error| error.during(Setting::Pin.set_to(text)))?;
            if pins.insert(point, shade).is_some_and(|earlier| earlier != shade) {
                return Err(Error::new(format!(
                    "the cell at {point} is pinned to two colours; remove one"
                )));
            }
        }
        Ok(pins)
    }
}

/// The limits of this setting, one for each player.
fn from_dark_to_light(
    setting: Setting,
    limits: &[Option<usize>],
    pieces: &[[u8; 3]],
    palette: &Palette,
) -> Result<Vec<Option<usize>>> {
    if let [for_all] = limits[..] {
        return Ok(vec![for_all; pieces.len()]);
    }
    if limits.len() != pieces.len() {
        let (numbers, colours) = (limits.len(), pieces.len());
        return Err(Error::new(message![
            setting,
            format!(" has {numbers} numbers for {colours} piece colours; give one, or one each"),
        ]));
    }
    let mut owned: Vec<_> = pieces.iter().zip(limits).collect();
    owned.sort_by_key(|&(&colour, _)| palette.shade_of(colour));
    Ok(owned.into_iter().map(|(_, &limit)| limit).collect())
}

fn pin(text: &str, palette: &Palette) -> Result<(Point, u8)> {
    let malformed =
        || Error::new("give a row and a column from 1, and a colour, such as 12,30,black");
    let index = |word: &str| word.trim().parse::<usize>().ok()?.checked_sub(1);
    let [row, col, colour] = text.splitn(3, ',').collect::<Vec<_>>()[..] else {
        return Err(malformed());
    };
    let (row, col) = index(row).zip(index(col)).ok_or_else(malformed)?;
    Ok((Point { row, col }, shade_named(colour, palette)?))
}

fn shade_named(colour: &str, palette: &Palette) -> Result<u8> {
    let [black, white] = palette.black_and_white();
    let shade = match colour.trim().to_ascii_lowercase().as_str() {
        "empty" => Some(palette.empty()),
        "black" if black.is_some() => black,
        "white" if white.is_some() => white,
        name => palette.shade_of(Palette::parse_colour(name)?),
    };
    shade.ok_or_else(|| {
        let names: Vec<_> = palette.player_shades().map(|shade| palette.name(shade)).collect();
        Error::new(format!("no piece has that colour; choose from {}, or empty", names.join(", ")))
    })
}
