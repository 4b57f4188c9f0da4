//! The one error of this library, and how the engines' errors become it.

use std::fmt;

use boardlens_connect4::{
    IllegalGrid, IllegalMove, MoveListError, NotationError, ParseGridError, SizeError,
    TableTooLarge, UnknownColour,
};
use boardlens_export::ExportError;
use boardlens_mosaic::{
    DesignError, LayoutError, LoadError, ModelError, PaletteError, PlayerCountError, ProblemError,
    SolutionError, SolveError,
};
use boardlens_picture::PictureError;

use crate::{message::Message, settings::Setting};

/// What most calls return.
pub type Result<T, E = Error> = std::result::Result<T, E>;

/// Why a request cannot be met: its cause, and then its remedy.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error {
    message: Message,
    kind: ErrorKind,
}

/// What a front end needs to know to choose an exit code, a status or an exception.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ErrorKind {
    /// The input is wrong, or cannot be read.
    Input,
    /// The input was understood and the answer is no, as for an illegal board, or for rules that
    /// no mosaic can keep.
    Refusal,
    /// The system could not give the memory, or take the bytes.
    System,
}

impl Error {
    /// The input is wrong, or cannot be read.
    pub fn new(message: impl Into<Message>) -> Self {
        Self { message: message.into(), kind: ErrorKind::Input }
    }

    pub(crate) fn refusal(message: impl Into<Message>) -> Self {
        Self { message: message.into(), kind: ErrorKind::Refusal }
    }

    /// The same error, after a few words on what was being tried.
    pub(crate) fn during(self, attempt: impl Into<Message>) -> Self {
        Self { message: message![attempt.into(), ": ", self.message], ..self }
    }

    /// What to tell the user.
    pub fn message(&self) -> &Message {
        &self.message
    }

    /// Whose fault it is, if anybody's.
    pub fn kind(&self) -> ErrorKind {
        self.kind
    }

    /// Whether it is an [`ErrorKind::Refusal`].
    pub fn is_refusal(&self) -> bool {
        self.kind == ErrorKind::Refusal
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.message.fmt(f)
    }
}

impl std::error::Error for Error {}

/// For errors whose own text says all that there is to say.
macro_rules! from_text {
    ($($source:ty),+ $(,)?) => {$(
        impl From<$source> for Error {
            fn from(error: $source) -> Self {
                Self::new(error.to_string())
            }
        }
    )+};
}

from_text!(
    ExportError,
    IllegalGrid,
    IllegalMove,
    PaletteError,
    ParseGridError,
    PictureError,
    SizeError,
    UnknownColour,
);

fn about(error: impl fmt::Display, settings: &[Setting]) -> Error {
    Error::new(Message::from(error.to_string()).about(settings))
}

impl From<DesignError> for Error {
    fn from(error: DesignError) -> Self {
        let settings: &[_] = match error {
            DesignError::Target(_) => &[Setting::Size],
            DesignError::Crop { .. } => &[Setting::Crop],
            DesignError::Distance { .. } => &[Setting::Distance],
            DesignError::Adjustment => &[Setting::Brightness, Setting::Contrast],
            DesignError::Problem(ProblemError::Colours { .. }) => {
                &[Setting::Players, Setting::Palette]
            }
            DesignError::Problem(ProblemError::PinOffBoard { .. }) => &[Setting::Pin],
            _ => &[],
        };
        about(error, settings)
    }
}

impl From<LayoutError> for Error {
    fn from(error: LayoutError) -> Self {
        let settings: &[_] = match error {
            LayoutError::Boards => &[Setting::Boards],
            LayoutError::Spacing => &[Setting::Spacing],
            LayoutError::Margin => &[Setting::BoardMargin],
            _ => &[],
        };
        about(error, settings)
    }
}

impl From<PlayerCountError> for Error {
    fn from(error: PlayerCountError) -> Self {
        about(error, &[Setting::Players])
    }
}

impl From<NotationError> for Error {
    fn from(error: NotationError) -> Self {
        match error {
            NotationError::Moves(MoveListError::Illegal { .. }) => Self::refusal(error.to_string()),
            other => Self::new(other.to_string()),
        }
    }
}

impl From<TableTooLarge> for Error {
    fn from(error: TableTooLarge) -> Self {
        Self { message: error.to_string().into(), kind: ErrorKind::System }
    }
}

impl From<std::io::Error> for Error {
    fn from(error: std::io::Error) -> Self {
        Self { message: error.to_string().into(), kind: ErrorKind::System }
    }
}

impl From<ModelError> for Error {
    fn from(error: ModelError) -> Self {
        match error {
            ModelError::Eye => Self::new(message![
                "the eye objective has no integer program; choose ",
                Setting::Objective.set_to("cell"),
                " or ",
                Setting::Objective.set_to("block"),
            ]),
            other => Self::new(other.to_string()),
        }
    }
}

impl From<SolveError> for Error {
    fn from(error: SolveError) -> Self {
        match error {
            SolveError::Model(error) => error.into(),
            SolveError::Conflict(_) | SolveError::NotFound | SolveError::NotFilled => {
                Self::refusal(error.to_string())
            }
            other => Self::new(other.to_string()),
        }
    }
}

impl From<LoadError> for Error {
    fn from(error: LoadError) -> Self {
        match error {
            LoadError::Illegal(_) => Self::refusal(error.to_string()),
            other => Self::new(other.to_string()),
        }
    }
}

impl From<SolutionError> for Error {
    fn from(error: SolutionError) -> Self {
        match error {
            SolutionError::Illegal(_) => Self::refusal(error.to_string()),
            other => Self::new(other.to_string()),
        }
    }
}
