//! The board and the pieces that the user has, and cells fixed by hand.

use anyhow::{Context, Result, bail, ensure};
use boardlens_mosaic::{Design, Palette, Point, Rules};
use clap::builder::{PossibleValuesParser, TypedValueParser};

use super::units;

#[derive(clap::Args)]
#[command(next_help_heading = "Materials")]
pub struct Materials {
    /// A ready-made board and pieces [default: evenly spaced greys]
    #[arg(long, value_name = "PRESET", value_parser = PossibleValuesParser::new(Palette::PRESETS).try_map(|name| Palette::preset(&name)))]
    palette: Option<Palette>,
    /// The board's colour, by name or as #rrggbb
    #[arg(long, visible_alias = "board-color", value_name = "COLOUR", value_parser = Palette::parse_colour)]
    board_colour: Option<[u8; 3]>,
    /// One colour for each player. If any is not a grey, the match is in colour
    #[arg(long, value_delimiter = ',', value_name = "COLOUR,...", value_parser = Palette::parse_colour)]
    pieces: Vec<[u8; 3]>,
    /// How many pieces you own: one number for every colour, or one each, in the order of --pieces or else from dark to light
    #[arg(long, value_name = "N|none,...", value_parser = |text: &str| units::piece_list(text).map(Limits))]
    limit: Vec<Limits>,
    /// Fix one cell, counted from 1 at the top left, to a piece's colour or to empty. May be repeated
    #[arg(long, value_name = "ROW,COL,COLOUR")]
    pin: Vec<String>,
}

#[derive(Clone)]
struct Limits(Vec<Option<usize>>);

impl Materials {
    pub fn players(&self) -> Option<usize> {
        Some(self.pieces.len())
            .filter(|&count| count > 0)
            .or(self.palette.as_ref().map(Palette::players))
    }

    pub fn apply(&self, mut design: Design, rules: Rules) -> Result<Design> {
        let base = self.palette.clone().unwrap_or_else(|| Palette::thesis(&rules));
        let (board, pieces) = (base.board(), base.pieces().collect::<Vec<_>>());
        let pieces = if self.pieces.is_empty() { &pieces } else { &self.pieces };
        // With an odd number of players the thesis's board is off the middle, which suits only its greys.
        let board =
            if self.palette.is_none() && !self.pieces.is_empty() { [128; 3] } else { board };
        let palette = Palette::new(self.board_colour.unwrap_or(board), pieces)?;

        let owned: Vec<_> = self.limit.iter().flat_map(|limits| &limits.0).collect();
        if !owned.is_empty() {
            let (given, colours) = (owned.len(), pieces.len());
            ensure!(
                given == 1 || given == colours,
                "--limit has {given} numbers for {colours} piece colours; give one, or one each"
            );
            let mut limits: Vec<_> = pieces
                .iter()
                .map(|&colour| palette.shade_of(colour))
                .zip(owned.into_iter().cycle())
                .collect();
            limits.sort_by_key(|&(shade, _)| shade);
            design = design.limits(limits.into_iter().map(|(_, &limit)| limit).collect());
        }
        let mut pins: Vec<(Point, u8)> = Vec::new();
        for text in &self.pin {
            let (point, shade) = pin(text, &palette).with_context(|| format!("--pin {text}"))?;
            ensure!(
                pins.iter().all(|&other| other.0 != point || other.1 == shade),
                "the cell at {point} is pinned to two colours; remove one"
            );
            pins.push((point, shade));
            design = design.pin(point, shade);
        }
        Ok(design.palette(palette))
    }
}

fn pin(text: &str, palette: &Palette) -> Result<(Point, u8)> {
    let index = |word: &str| word.trim().parse::<usize>().ok()?.checked_sub(1);
    let words: Vec<&str> = text.split(',').collect();
    let (Some(row), Some(col), [_, _, colour]) =
        (index(words[0]), words.get(1).and_then(|word| index(word)), &words[..])
    else {
        bail!("give a row, a column and a colour, such as 12,30,black");
    };
    let [black, white] = palette.black_and_white();
    let shade = match colour.trim().to_ascii_lowercase().as_str() {
        "empty" => Some(palette.empty()),
        "black" if black.is_some() => black,
        "white" if white.is_some() => white,
        name => palette.shade_of(Palette::parse_colour(name)?),
    };
    let choices =
        || palette.player_shades().map(|shade| palette.name(shade)).collect::<Vec<_>>().join(", ");
    Ok((
        Point { row, col },
        shade.with_context(|| {
            format!("no piece has that colour; choose from {}, or empty", choices())
        })?,
    ))
}
