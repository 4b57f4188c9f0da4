//! The settings of the application library, as flags. Only their help is here: the library reads
//! their values, and knows their defaults.

mod connect_four;
mod go;
mod kit;
mod mosaics;

use std::ops::Deref;

use boardlens_app::{Mention, Message, Options, Setting, Settings};
use clap::{
    Arg, ArgAction, ArgMatches, Args, Command, FromArgMatches, builder::PossibleValue,
    error::ErrorKind, parser::ValueSource,
};

pub use self::{connect_four::READING, kit::KitFile};
use crate::shell;

/// A set of options that a command takes as flags.
pub trait HasFlags: Options {
    fn flags() -> Vec<Arg>;
}

/// Those options, resolved. A command flattens this into its arguments.
pub struct Flags<T> {
    options: T,
    settings: Settings,
    typed: Vec<String>,
}

impl<T> Flags<T> {
    /// What they were resolved from.
    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    /// Each flag that was given, as a shell would take it again.
    pub fn as_typed(&self) -> &[String] {
        &self.typed
    }
}

impl<T> Deref for Flags<T> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.options
    }
}

impl<T: HasFlags> Args for Flags<T> {
    fn augment_args(command: Command) -> Command {
        command.args(T::flags())
    }

    fn augment_args_for_update(command: Command) -> Command {
        Self::augment_args(command)
    }
}

impl<T: HasFlags> FromArgMatches for Flags<T> {
    fn from_arg_matches(matches: &ArgMatches) -> Result<Self, clap::Error> {
        let mut settings = Settings::new();
        let mut typed = Vec::new();
        for flag in T::flags() {
            let name = flag.get_id().as_str();
            if matches.value_source(name) != Some(ValueSource::CommandLine) {
                continue;
            }
            settings = if flag.get_action().takes_values() {
                let texts = matches.get_many::<String>(name).into_iter().flatten();
                typed.extend(texts.clone().map(|text| shell::flag(name, Some(text))));
                settings.with(name, texts.cloned().collect::<Vec<_>>())
            } else {
                typed.push(format!("--{name}"));
                settings.with(name, true)
            };
        }
        let unreadable = |error| clap::Error::raw(ErrorKind::ValueValidation, format!("{error:#}"));
        let settings = KitFile::new(matches).read_into(settings).map_err(unreadable)?;
        let wrong_value = |error: boardlens_app::Error| {
            clap::Error::raw(ErrorKind::ValueValidation, with_flags(error.message()))
        };
        let options = settings.resolve().map_err(wrong_value)?;
        Ok(Self { options, settings, typed })
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), clap::Error> {
        *self = Self::from_arg_matches(matches)?;
        Ok(())
    }
}

/// A message of the library's, with its settings written as flags.
pub fn with_flags(message: &Message) -> String {
    message.worded(|Mention { setting, value, .. }| match value {
        Some(value) => format!("--{} {value}", setting.name()),
        None => format!("--{}", setting.name()),
    })
}

fn named(setting: Setting, help: impl Into<String>) -> Arg {
    Arg::new(setting.name()).long(setting.name()).visible_aliases(setting.alias()).help(help.into())
}

fn flag(setting: Setting, value_name: &'static str, help: impl Into<String>) -> Arg {
    named(setting, help).value_name(value_name).action(ArgAction::Set).allow_negative_numbers(true)
}

fn repeatable(setting: Setting, value_name: &'static str, help: impl Into<String>) -> Arg {
    flag(setting, value_name, help).action(ArgAction::Append)
}

fn switch(setting: Setting, help: &'static str) -> Arg {
    named(setting, help).action(ArgAction::SetTrue)
}

/// A flag whose choices are listed in the help, and completed by a shell.
fn choice<T: Copy>(
    setting: Setting,
    (all, name): (&[T], fn(T) -> &'static str),
    default: T,
    help: &'static str,
) -> Arg {
    let names: Vec<_> = all.iter().map(|&one| PossibleValue::new(name(one))).collect();
    named(setting, help)
        .value_name(setting.name().to_uppercase())
        .action(ArgAction::Set)
        .value_parser(names)
        .ignore_case(true)
        .default_value(name(default))
}

fn under(heading: &'static str, flags: impl IntoIterator<Item = Arg>) -> Vec<Arg> {
    flags.into_iter().map(|flag| flag.help_heading(heading)).collect()
}
