//! Reading files, or standard input where the name is `-`.

use std::{
    fs::File,
    io::{self, Read},
    path::Path,
};

use anyhow::{Context, Result, ensure};
use boardlens_picture::{MAX_FILE_BYTES, Picture};

/// Ten times the largest mosaic that can be saved.
const MAX_TEXT_BYTES: u64 = 2 << 30;

pub fn is_stdin(path: &Path) -> bool {
    path == Path::new("-")
}

pub fn open_picture(path: &Path) -> Result<Picture> {
    Picture::decode(&read_picture_bytes(path)?).with_context(|| cannot_read(path))
}

pub fn read_picture_bytes(path: &Path) -> Result<Vec<u8>> {
    read_bytes(path, MAX_FILE_BYTES)
}

/// A text file, in UTF-8 or in whatever its byte order mark says.
pub fn read_text(path: &Path) -> Result<String> {
    Ok(decode_text(&read_bytes(path, MAX_TEXT_BYTES)?))
}

pub fn decode_text(bytes: &[u8]) -> String {
    encoding_rs::UTF_8.decode(bytes).0.into_owned()
}

fn read_bytes(path: &Path, most: u64) -> Result<Vec<u8>> {
    let read = || {
        let too_large =
            || format!("it is larger than {} MB; check that it is the right file", most >> 20);
        let mut bytes = Vec::new();
        if is_stdin(path) {
            io::stdin().take(most + 1).read_to_end(&mut bytes)?;
        } else {
            ensure!(!path.is_dir(), "it is a folder; name a file in it");
            let file = File::open(path)?;
            ensure!(file.metadata()?.len() <= most, too_large());
            file.take(most + 1).read_to_end(&mut bytes)?;
        }
        ensure!(bytes.len() as u64 <= most, too_large());
        Ok(bytes)
    };
    read().with_context(|| cannot_read(path))
}

pub fn cannot_read(path: &Path) -> String {
    match is_stdin(path) {
        true => "cannot read standard input".to_owned(),
        false => format!("cannot read {}", path.display()),
    }
}
