//! `--kit`, whose value is a preset's name or a file. The library opens no files, so it is read here.

use std::{io::Read, path::Path};

use anyhow::{Context, Result, ensure};
use boardlens_app::{Kit, Setting, Settings, text};
use clap::{Arg, ArgMatches, Args, Command, FromArgMatches, ValueHint};

use super::flag;
use crate::input::{cannot_read, is_stdin, open};

/// The file that `--kit` names, if it names one. It adds no flag of its own.
pub struct KitFile(Option<String>);

pub(super) fn kit() -> Arg {
    let help = "What you own: a real Go set for each board, or a list of pieces with the header name,code,colour,count. It sets the game, the size, the colours and the limits, and drops the handicap; any other flag overrides its part";
    flag(Setting::Kit, "go-set|FILE.csv", help).value_hint(ValueHint::FilePath)
}

impl KitFile {
    pub(super) fn new(matches: &ArgMatches) -> Self {
        let value = matches.try_get_one::<String>(Setting::Kit.name()).ok().flatten();
        Self(value.filter(|value| Kit::preset(value).is_err()).cloned())
    }

    pub fn path(&self) -> Option<&Path> {
        self.0.as_deref().map(Path::new)
    }

    /// The settings, with the file's text in place of its name.
    pub(super) fn read_into(&self, settings: Settings) -> Result<Settings> {
        let Some(path) = self.path() else { return Ok(settings) };
        ensure!(
            path.exists() || is_stdin(path),
            "there is no kit file {}; name one, or choose {}",
            path.display(),
            Kit::PRESETS.join(", ")
        );
        let mut bytes = Vec::new();
        let mut file = open(path)?.take(Kit::MOST_BYTES as u64 + 1);
        file.read_to_end(&mut bytes).with_context(|| cannot_read(path))?;
        // The limit is on the file's bytes, which may be more than its text's.
        Kit::from_csv(&bytes).with_context(|| path.display().to_string())?;
        Ok(settings
            .with(Setting::Kit.name(), false)
            .with(Setting::KitText.name(), text::decode(&bytes)))
    }
}

impl FromArgMatches for KitFile {
    fn from_arg_matches(matches: &ArgMatches) -> Result<Self, clap::Error> {
        Ok(Self::new(matches))
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), clap::Error> {
        *self = Self::new(matches);
        Ok(())
    }
}

impl Args for KitFile {
    fn augment_args(command: Command) -> Command {
        command
    }

    fn augment_args_for_update(command: Command) -> Command {
        command
    }
}
