//! The library's errors as the package's exceptions.

use boardlens_app::{Error, ErrorKind, Mention, Message, Setting};
use pyo3::{PyErr, exceptions::PyOSError, import_exception};

import_exception!(boardlens._errors, InputError);
import_exception!(boardlens._errors, Refusal);

/// What a function of this module returns.
pub type Reply<T = String> = Result<T, Failure>;

pub struct Failure(PyErr);

impl Failure {
    /// The same kind of exception as for `error`, after a few words on where it arose.
    pub fn at(place: &str, error: &Error) -> Self {
        let text = format!("{place}{}", in_python(error.message()));
        Self(match error.kind() {
            ErrorKind::Refusal => Refusal::new_err(text),
            ErrorKind::System => PyOSError::new_err(text),
            _ => InputError::new_err(text),
        })
    }
}

impl<E: Into<Error>> From<E> for Failure {
    fn from(error: E) -> Self {
        Self::at("", &error.into())
    }
}

impl From<Failure> for PyErr {
    fn from(Failure(error): Failure) -> Self {
        error
    }
}

/// A message, with its settings written as keyword arguments.
pub fn in_python(message: &Message) -> String {
    message.worded(|Mention { setting, value, .. }| {
        let setting = if *setting == Setting::KitText { Setting::Kit } else { *setting };
        let name = setting.name().replace('-', "_");
        match value {
            None => format!("`{name}`"),
            Some(number) if number.parse::<f64>().is_ok() => format!("`{name}={number}`"),
            Some(text) => format!("`{name}={text:?}`"),
        }
    })
}
