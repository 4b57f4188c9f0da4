//! The words by which settings are known, to users and in saved files.

/// A word that names none of a setting's choices.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{word:?} is not a known {setting}; choose from {}", choices.join(", "))]
pub struct UnknownName {
    pub(crate) word: String,
    pub(crate) setting: &'static str,
    pub(crate) choices: Vec<&'static str>,
}

/// Gives an enum its choices, and by their names `Display` and `FromStr`.
macro_rules! named {
    ($kind:ident, $setting:literal, { $($variant:ident => $name:literal),+ $(,)? }) => {
        boardlens_names::choices!($kind, { $($variant => $name),+ });
        $crate::names::text_by_name!($kind, $setting);
    };
}

/// Gives `Display` and `FromStr` to an enum that has `ALL` and `name`.
macro_rules! text_by_name {
    ($kind:ident, $setting:literal) => {
        impl std::fmt::Display for $kind {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                f.pad(self.name())
            }
        }

        impl std::str::FromStr for $kind {
            type Err = $crate::UnknownName;

            fn from_str(word: &str) -> Result<Self, Self::Err> {
                boardlens_names::find(Self::ALL, Self::name, word).ok_or_else(|| {
                    $crate::UnknownName {
                        word: word.to_owned(),
                        setting: $setting,
                        choices: Self::ALL.iter().map(|choice| choice.name()).collect(),
                    }
                })
            }
        }
    };
}

pub(crate) use named;
pub(crate) use text_by_name;
