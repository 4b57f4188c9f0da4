//! Reading a photo, and writing the pictures that show how it went.

use std::{fs, path::Path};

use anyhow::{Context, Result};
use boardlens_picture::Picture;
use boardlens_vision::{Reader, Reading, Refusal};

use crate::{files::Output, format::Format, options::reading::PhotoOptions};

/// The outer error is a file that cannot be written; the inner one is the reader's no.
pub fn read(
    reader: &Reader,
    picture: &Picture,
    photo: &Path,
    options: &PhotoOptions,
) -> Result<Result<Reading, Refusal>> {
    if !options.writes_pictures() {
        return Ok(reader.read(picture));
    }
    let inspection = reader.inspect(picture);
    let write =
        |path: &Path, png: Vec<u8>| Output::new(path, &[Format::Png], &[photo])?.write(&png);
    if let Some(path) = &options.overlay {
        write(path, inspection.overlay().to_png())?;
    }
    if let Some(folder) = &options.stages {
        fs::create_dir_all(folder)
            .with_context(|| format!("cannot create the folder {}", folder.display()))?;
        for (number, stage) in (1..).zip(inspection.stages().iter().chain([inspection.overlay()])) {
            write(&folder.join(format!("{number:02}-{}.png", stage.name())), stage.to_png())?;
        }
    }
    Ok(inspection.result().clone())
}
