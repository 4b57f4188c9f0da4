//! Reading a photo, and writing the pictures that show how it went.

use std::{
    fs,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, ensure};
use boardlens_app::{
    Format,
    options::ReaderOptions,
    picture::Picture,
    vision::{Reader, Reading, Refusal},
};

use crate::{
    files::{Output, is_same_file, warn_of_leftovers},
    flags::{Flags, READING},
};

#[derive(clap::Args)]
pub struct PhotoArgs {
    #[command(flatten)]
    pub reader: Flags<ReaderOptions>,
    /// Write the photo, marked with what was found and where the reader is unsure
    #[arg(long, value_name = "FILE.png", help_heading = READING)]
    overlay: Option<PathBuf>,
    /// Write every stage of the method into this folder, as numbered pictures
    #[arg(long, value_name = "FOLDER", help_heading = READING)]
    stages: Option<PathBuf>,
}

impl PhotoArgs {
    pub fn check_apart_from(&self, outputs: &[PathBuf]) -> Result<()> {
        if let Some(overlay) = &self.overlay {
            let is_shared = outputs.iter().any(|output| is_same_file(output, overlay));
            ensure!(!is_shared, "-o and --overlay name the same file; give each its own");
        }
        Ok(())
    }

    pub fn writes_pictures(&self) -> bool {
        self.overlay.is_some() || self.stages.is_some()
    }

    pub fn writes_stages(&self) -> bool {
        self.stages.is_some()
    }

    /// The file for this photo's overlay, if one is wanted.
    pub fn overlay(&self, photo: &Path) -> Result<Option<Output>> {
        self.overlay.as_deref().map(|path| Output::new(path, &[Format::Png], &[photo])).transpose()
    }

    /// The outer error is a file that cannot be written; the inner one is the reader's no.
    pub fn read(
        &self,
        reader: &Reader,
        picture: &Picture,
        photo: &Path,
    ) -> Result<Result<Reading, Refusal>> {
        if !self.writes_pictures() {
            return Ok(reader.read(picture));
        }
        let output = |path: &Path| Output::new(path, &[Format::Png], &[photo]);
        let overlay = self.overlay(photo)?;
        if let Some(folder) = &self.stages {
            fs::create_dir_all(folder)
                .with_context(|| format!("cannot create the folder {}", folder.display()))?;
        }
        let inspection = reader.inspect(picture);
        if let Some(folder) = &self.stages {
            let stages: Vec<_> = inspection.stages().iter().chain([inspection.overlay()]).collect();
            // All are checked before any is written, so that a refusal leaves the earlier set whole.
            let mut files = Vec::new();
            for (number, stage) in (1..).zip(&stages) {
                files.push(output(&folder.join(format!("{number:02}-{}.png", stage.name())))?);
            }
            for (file, stage) in files.iter().zip(stages) {
                file.write(&stage.to_png())?;
            }
            warn_of_leftovers(folder, &files, is_named_like_a_stage);
        }
        if let Some(overlay) = overlay {
            overlay.write(&inspection.overlay().to_png())?;
        }
        Ok(inspection.result().clone())
    }
}

fn is_named_like_a_stage(name: &Path) -> bool {
    let name = name.to_string_lossy();
    matches!(name.as_bytes(), [b'0'..=b'9', b'0'..=b'9', b'-', ..]) && name.ends_with(".png")
}
