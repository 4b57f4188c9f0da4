//! What a setting is given as, before it is read.

use serde::{Deserialize, Deserializer, de::Error};

/// Text or a number, `true` for a switch, or a list for a setting that may be repeated. `None` and
/// `false` leave a setting at its default.
#[derive(Clone, Debug, Default)]
pub struct Value(pub(super) Vec<Word>);

#[derive(Clone, Debug)]
pub(super) enum Word {
    On,
    Text(String),
}

macro_rules! from_text {
    ($($source:ty),+) => {$(
        impl From<$source> for Value {
            fn from(value: $source) -> Self {
                Self(vec![Word::Text(value.to_string())])
            }
        }
    )+};
}

from_text!(&str, String, i32, i64, u32, u64, usize, f32, f64);

impl From<bool> for Value {
    fn from(is_on: bool) -> Self {
        if is_on { Self(vec![Word::On]) } else { Self::default() }
    }
}

impl<T: Into<Self>> From<Option<T>> for Value {
    fn from(value: Option<T>) -> Self {
        value.map(Into::into).unwrap_or_default()
    }
}

impl<T: Into<Self>> From<Vec<T>> for Value {
    fn from(values: Vec<T>) -> Self {
        Self(values.into_iter().flat_map(|value| value.into().0).collect())
    }
}

impl<'de> Deserialize<'de> for Value {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        use serde_json::Value as Json;
        let single = |json| match json {
            Json::Null => Ok(Self::default()),
            Json::Bool(is_on) => Ok(is_on.into()),
            Json::String(text) => Ok(text.into()),
            Json::Number(number) => Ok(number.to_string().into()),
            Json::Array(_) | Json::Object(_) => {
                Err(D::Error::custom("an option must be text, a number, true or a list of those"))
            }
        };
        match Json::deserialize(deserializer)? {
            Json::Array(list) => {
                Ok(list.into_iter().map(single).collect::<Result<Vec<_>, _>>()?.into())
            }
            json => single(json),
        }
    }
}
