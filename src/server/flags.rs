//! A request's options, which are the command line's flags and go through the same parser.

use std::collections::BTreeMap;

use anyhow::{Result, anyhow, bail};
use clap::{Arg, Args, Command, error::ErrorKind};
use serde_json::Value;

/// Each flag's name, with its value, `true` for a switch, or a list for a flag that is repeated.
pub type Options = BTreeMap<String, Value>;

/// No `T` may have a flag that names a file.
pub fn parse<T: Args>(options: &Options) -> Result<T> {
    let mut words = Vec::new();
    for (name, value) in options {
        for value in value.as_array().map_or(std::slice::from_ref(value), Vec::as_slice) {
            match value {
                Value::Null | Value::Bool(false) => {}
                Value::Bool(true) => words.push(format!("--{name}")),
                Value::String(text) => words.push(format!("--{name}={text}")),
                Value::Number(number) => words.push(format!("--{name}={number}")),
                _ => bail!("the option {name} must be text, a number, true or a list of those"),
            }
        }
    }
    let command =
        T::augment_args(Command::new("options").no_binary_name(true).disable_help_flag(true));
    command.try_get_matches_from(words).and_then(|matches| T::from_arg_matches(&matches)).map_err(
        |error| {
            let message = error.to_string();
            let cause =
                message.split("\n\n").next().unwrap_or_default().trim_start_matches("error: ");
            let remedy = if error.kind() == ErrorKind::UnknownArgument {
                "; the server has no such option"
            } else {
                ""
            };
            anyhow!("{}{remedy}", cause.split_whitespace().collect::<Vec<_>>().join(" "))
        },
    )
}

/// The value of each flag that has one when it is left out.
pub fn defaults<T: Args>() -> Options {
    let default = |flag: &Arg| {
        Some((flag.get_long()?.to_owned(), flag.get_default_values().first()?.to_str()?.into()))
    };
    T::augment_args(Command::new("options")).get_arguments().filter_map(default).collect()
}
