//! Plays from a folder of photos, each of a board that has settled.

use std::{
    fs,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, ensure};
use boardlens_app::{coach::BAD_FILE, session::Event};

use super::console::Console;
use crate::input::{cannot_read, is_no_picture, open_picture};

pub fn play(console: &mut Console, folder: &Path) -> Result<()> {
    let entries = fs::read_dir(folder).with_context(|| cannot_read(folder))?;
    let mut paths: Vec<PathBuf> =
        entries.flatten().map(|entry| entry.path()).filter(|path| path.is_file()).collect();
    paths.sort_by_cached_key(|path| (in_counting_order(&path.to_string_lossy()), path.clone()));
    let interrupt = console.interrupt;
    let mut pictures = 0;
    for path in paths.iter().take_while(|_| !interrupt.happened()) {
        let trouble = match open_picture(path) {
            // Labels and thumbnail caches lie in such folders too.
            Err(error) if is_no_picture(&error) => continue,
            Err(error) => Some((BAD_FILE, error.root_cause().to_string())),
            Ok(still) => {
                let update = console.session.see_still(&still);
                console.report(update)?;
                console.session.trouble().map(|trouble| (trouble.code, trouble.text.clone()))
            }
        };
        if let Some((code, reason)) = trouble {
            console
                .voice
                .say(Event::unreadable(code, format_args!("{}: {reason}", path.display())))?;
        }
        console.hear_engine(true)?;
        console.hear_robot()?;
        pictures += 1;
    }
    ensure!(
        pictures > 0 || interrupt.happened(),
        "{} holds no pictures; name a folder of photos, or a video",
        folder.display()
    );
    Ok(())
}

/// Pads every number, so that 9.png sorts before 10.png.
fn in_counting_order(name: &str) -> Vec<String> {
    let runs = name.as_bytes().chunk_by(|a, b| a.is_ascii_digit() == b.is_ascii_digit());
    let padded = |run: &[u8]| {
        format!(
            "{:0>1$}",
            String::from_utf8_lossy(run),
            if run[0].is_ascii_digit() { 24 } else { 0 }
        )
    };
    runs.map(padded).collect()
}
