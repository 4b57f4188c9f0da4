//! A warning or a remark.

use crate::message::Message;

/// Something that the user should know about a result that stands.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Note {
    /// What it is, and what may help.
    pub message: Message,
    /// Whether the result is probably not what was wanted.
    pub is_warning: bool,
}

impl Note {
    pub(super) fn warning(message: impl Into<Message>) -> Self {
        Self { message: message.into(), is_warning: true }
    }

    pub(super) fn remark(message: impl Into<Message>) -> Self {
        Self { message: message.into(), is_warning: false }
    }
}
