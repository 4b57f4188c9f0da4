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
    /// The colour that begins [default: the human's, but either may]
    #[arg(long, value_name = "COLOUR")]
    first: Option<Colour>,
    /// Count the columns as seen from the side that faces away from the camera
    #[arg(long)]
    mirror: bool,
}

impl Seating {
    pub fn table(&self) -> Table {
        Table::new(Referee::new(self.human.unwrap_or_default(), self.first), self.mirror)
    }
}

fn humans(word: &str) -> Result<Humans> {
    Ok(match &*word.to_lowercase() {
        "both" => Humans::Two,
        "none" => Humans::None,
        colour => Humans::OneAs(colour.parse()?),
    })
}
