//! Who plays which side of a live game.

use anyhow::Result;
use boardlens_connect4::{
    Colour,
    referee::{Humans, Referee},
};

use crate::table::Table;

#[derive(clap::Args)]
#[command(next_help_heading = "Players")]
pub struct Seating {
    /// The human's colour; both, for two humans; or none, for a suggestion on every move [default: red]
    #[arg(long, value_name = "COLOUR|both|none", value_parser = humans)]
    human: Option<Humans>,
    /// The colour that begins, or opponent for whichever that has [default: the human's, but either may]
    #[arg(long, value_name = "COLOUR|opponent", value_parser = first)]
    first: Option<First>,
    /// Count the columns as seen from the side that faces away from the camera
    #[arg(long)]
    mirror: bool,
}

#[derive(Clone, Copy)]
enum First {
    Colour(Colour),
    Opponent,
}

impl Seating {
    pub fn table(&self) -> Table {
        let humans = self.human.unwrap_or_default();
        let first = self.first.map(|first| match first {
            First::Colour(colour) => colour,
            First::Opponent => Referee::new(humans, None).colours()[1],
        });
        Table::new(Referee::new(humans, first), self.mirror)
    }
}

fn humans(word: &str) -> Result<Humans> {
    Ok(match &*word.to_lowercase() {
        "both" => Humans::Two,
        "none" => Humans::None,
        colour => Humans::OneAs(colour.parse()?),
    })
}

fn first(word: &str) -> Result<First> {
    Ok(if word.eq_ignore_ascii_case("opponent") {
        First::Opponent
    } else {
        First::Colour(word.parse()?)
    })
}
