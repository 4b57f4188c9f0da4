//! What kind of picture it is.

use boardlens_picture::Picture;

use super::{Design, Tone, graphic::Graphic};
use crate::names::named;

/// How a picture is treated when its tones are fitted.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Subject {
    /// As whichever of the others it is seen to be.
    #[default]
    Auto,
    /// A photo or a painting, whose shading is made by mixing pieces.
    Photo,
    /// A logo, text, a sprite or a line drawing: each ink becomes one piece or the bare board.
    Graphic,
}

named!(Subject, "subject", { Auto => "auto", Photo => "photo", Graphic => "graphic" });

impl Subject {
    /// [`Graphic`](Self::Graphic) for a picture in a few flat inks, and else [`Photo`](Self::Photo).
    /// It reads each pixel once, and then works on a small copy.
    pub fn of(picture: &Picture) -> Self {
        if Graphic::recognise(picture).is_some() { Self::Graphic } else { Self::Photo }
    }
}

impl Design {
    /// What to take the picture for. It acts only under [`Tone::Fit`].
    #[must_use]
    pub fn subject(self, subject: Subject) -> Self {
        Self { subject, ..self }
    }

    /// What this design takes the picture for, which is never [`Subject::Auto`].
    pub fn subject_of(&self, picture: &Picture) -> Subject {
        match self.subject {
            _ if self.tone != Tone::Fit => Subject::Photo,
            Subject::Auto => Subject::of(picture),
            chosen => chosen,
        }
    }
}
