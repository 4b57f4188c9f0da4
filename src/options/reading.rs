//! How a photo is read, and which pictures should show how it went.

use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use boardlens_connect4::Colour;
use boardlens_vision::{Method, Reader};

use super::choice;
use crate::files::is_same_file;

#[derive(clap::Args)]
#[command(next_help_heading = "Reading the board")]
pub struct ReaderOptions {
    /// Find the board by its holes, or by four green corner markers as in the paper
    #[arg(long, default_value = Method::default().name(), value_parser = choice(Method::ALL, Method::name), ignore_case = true)]
    method: Method,
    /// The pixels at the centres of the four corner holes, clockwise from the board's top left
    #[arg(long, value_name = "X,Y,X,Y,X,Y,X,Y", value_parser = corners)]
    corners: Option<[[f32; 2]; 4]>,
    /// The two disc colours, such as red,yellow or K,W
    #[arg(long, visible_alias = "colors", value_name = "A,B", value_parser = colours)]
    colours: Option<[Colour; 2]>,
}

#[derive(clap::Args)]
#[command(next_help_heading = "Reading the board")]
pub struct PhotoOptions {
    #[command(flatten)]
    reader: ReaderOptions,
    /// Write the photo, marked with what was found and where the reader is unsure
    #[arg(long, value_name = "FILE.png")]
    pub overlay: Option<PathBuf>,
    /// Write every stage of the method into this folder, as numbered pictures
    #[arg(long, value_name = "FOLDER")]
    pub stages: Option<PathBuf>,
}

impl ReaderOptions {
    /// If so, frames must keep their size.
    pub fn names_pixels(&self) -> bool {
        self.corners.is_some()
    }

    pub fn reader(&self) -> Result<Reader> {
        let hinted = self.corners.is_some() || self.colours.is_some();
        ensure!(
            self.method == Method::Auto || !hinted,
            "--corners and --colours are for --method auto; leave out one or the other"
        );
        let reader = Reader::new().method(self.method);
        let reader = self.corners.into_iter().fold(reader, Reader::corners);
        Ok(self.colours.into_iter().fold(reader, |reader, [one, other]| reader.colours(one, other)))
    }
}

impl PhotoOptions {
    pub fn check_apart_from(&self, outputs: &[PathBuf]) -> Result<()> {
        let is_shared = self
            .overlay
            .as_ref()
            .is_some_and(|overlay| outputs.iter().any(|output| is_same_file(output, overlay)));
        ensure!(!is_shared, "-o and --overlay name the same file; give each its own");
        Ok(())
    }

    pub fn writes_pictures(&self) -> bool {
        self.overlay.is_some() || self.stages.is_some()
    }

    pub fn reader(&self) -> Result<Reader> {
        self.reader.reader()
    }
}

fn corners(text: &str) -> Result<[[f32; 2]; 4], &'static str> {
    let words = text.split([',', ';', ' ']).filter(|word| !word.is_empty());
    let numbers: Option<Vec<f32>> = words.map(|word| word.parse().ok()).collect();
    match numbers.as_deref().map(<[f32]>::as_chunks) {
        Some((&[a, b, c, d], [])) => Ok([a, b, c, d]),
        _ => Err("give eight numbers: x and y for each of four corners"),
    }
}

fn colours(text: &str) -> Result<[Colour; 2]> {
    let (one, other) =
        text.split_once(',').context("give two colours with a comma between them")?;
    let pair = [one.trim().parse()?, other.trim().parse()?];
    ensure!(pair[0] != pair[1], "give two different colours");
    Ok(pair)
}
