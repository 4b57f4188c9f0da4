//! From names and texts to typed options. Every front end comes this way, so all read a value alike.

use std::{collections::BTreeMap, fmt::Display};

use serde::Deserialize;

use super::{
    name::Setting,
    value::{Value, Word},
};
use crate::error::{Error, Result};

/// Each setting's name with its [`Value`].
///
/// ```
/// use boardlens_app::{Settings, options::DesignOptions};
///
/// let settings: Settings = serde_json::from_str(r#"{"board-margin": "2cm", "invert": true}"#)?;
/// let options: DesignOptions = settings.resolve()?;
/// assert_eq!((options.board_margin, options.invert), (Some(20.0), true));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(transparent)]
pub struct Settings(BTreeMap<String, Value>);

/// One of the sets of [`options`](crate::options), which [`Settings`] can be resolved to.
pub trait Options: Take {}

impl<T: Take> Options for T {}

/// This is not exported, so no other crate can be a set of options, and it can change.
pub trait Take: Sized {
    /// Takes this set's settings out of those that were given.
    fn take(given: &mut Given) -> Result<Self>;
}

/// Two sets of options are one too, so that one [`Settings`] can serve several.
impl<A: Take, B: Take> Take for (A, B) {
    fn take(given: &mut Given) -> Result<Self> {
        Ok((A::take(given)?, B::take(given)?))
    }
}

/// The settings that no set of options has taken yet.
pub struct Given(BTreeMap<Setting, Vec<Word>>);

impl Settings {
    /// None, so that every option has its default.
    pub fn new() -> Self {
        Self::default()
    }

    /// The same, with this setting too.
    #[must_use]
    pub fn with(mut self, name: &str, value: impl Into<Value>) -> Self {
        self.0.insert(name.to_owned(), value.into());
        self
    }

    /// Whether this setting is given a value.
    pub(crate) fn has(&self, setting: Setting) -> bool {
        self.0
            .iter()
            .any(|(name, value)| Setting::named(name) == Some(setting) && !value.0.is_empty())
    }

    /// Reads every value. A setting that `T` does not have is an error.
    pub fn resolve<T: Options>(&self) -> Result<T> {
        let mut given = Given(BTreeMap::new());
        for (name, value) in &self.0 {
            for word in value.0.iter().cloned() {
                let setting = Setting::named(name)
                    .ok_or_else(|| Error::new(format!("there is no such option as {name:?}")))?;
                given.0.entry(setting).or_default().push(word);
            }
        }
        let options = T::take(&mut given)?;
        match given.0.into_keys().next() {
            Some(left) => {
                Err(Error::new(message!["there is no such option for this request: ", left]))
            }
            None => Ok(options),
        }
    }
}

fn wrong_value(setting: Setting, text: &str, remedy: impl Display) -> Error {
    let quoted = format!("{text:?}");
    let remedy = remedy.to_string();
    // Some parsers quote the value themselves.
    let cause = remedy.strip_prefix(&quoted).map_or(remedy.clone(), |rest| format!("that{rest}"));
    Error::new(message![setting, format!(" cannot be {quoted}: {cause}")])
}

fn chosen<T: Copy>(choices: &[T], name: fn(T) -> &'static str, word: &str) -> Result<T, String> {
    boardlens_names::find(choices, name, word).ok_or_else(|| {
        let names: Vec<_> = choices.iter().copied().map(name).collect();
        format!("choose from {}", names.join(", "))
    })
}

impl Given {
    /// Whether a switch is on.
    pub(crate) fn switch(&mut self, setting: Setting) -> Result<bool> {
        match self.0.remove(&setting).as_deref() {
            None => Ok(false),
            Some([Word::On]) => Ok(true),
            Some(_) => {
                Err(Error::new(message![setting, " is a switch; give true or false, not text"]))
            }
        }
    }

    /// The value of a setting that has at most one.
    pub(crate) fn one<T, E: Display>(
        &mut self,
        setting: Setting,
        parse: impl Fn(&str) -> Result<T, E>,
    ) -> Result<Option<T>> {
        let mut values = self.each(setting, parse)?;
        if values.len() > 1 {
            return Err(Error::new(message![setting, " is given several times; give it once"]));
        }
        Ok(values.pop())
    }

    /// The value of a setting that names one of these choices, in either letter case.
    pub(crate) fn choice<T: Copy>(
        &mut self,
        setting: Setting,
        choices: &[T],
        name: fn(T) -> &'static str,
    ) -> Result<Option<T>> {
        self.one(setting, |word| chosen(choices, name, word))
    }

    /// The same for a [`list`](Self::list).
    pub(crate) fn choices<T: Copy>(
        &mut self,
        setting: Setting,
        choices: &[T],
        name: fn(T) -> &'static str,
    ) -> Result<Vec<T>> {
        self.list(setting, |word| chosen(choices, name, word.trim()))
    }

    /// The text of a setting that has at most one.
    pub(crate) fn text(&mut self, setting: Setting) -> Result<Option<String>> {
        self.one(setting, str::parse)
    }

    /// The values of a setting that may be repeated.
    pub(crate) fn each<T, E: Display>(
        &mut self,
        setting: Setting,
        parse: impl Fn(&str) -> Result<T, E>,
    ) -> Result<Vec<T>> {
        let parsed = |word| match word {
            Word::On => Err(Error::new(message![setting, " is no switch; give it a value"])),
            Word::Text(text) => parse(&text).map_err(|remedy| wrong_value(setting, &text, remedy)),
        };
        self.0.remove(&setting).unwrap_or_default().into_iter().map(parsed).collect()
    }

    /// The same, where a value may also hold several with commas between them.
    pub(crate) fn list<T, E: Display>(
        &mut self,
        setting: Setting,
        parse: impl Fn(&str) -> Result<T, E>,
    ) -> Result<Vec<T>> {
        let split = |text: &str| text.split(',').map(&parse).collect::<Result<Vec<T>, E>>();
        Ok(self.each(setting, split)?.into_iter().flatten().collect())
    }
}
