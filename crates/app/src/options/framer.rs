//! The part of a picture that is chosen for the user.

use std::cell::OnceCell;

use boardlens_framing::{Focus, Rect, Window, ink_frame};
use boardlens_mosaic::Subject;
use boardlens_picture::Picture;

/// A crop that is named by a word instead of by numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Frame {
    /// The heads or the main subject, closer on a smaller board; or a graphic's ink.
    Auto,
    /// A single face without its hair. For any other picture it is the same as `Auto`.
    CloseUp,
    /// As much as fits, placed to keep the subject.
    Wide,
    /// As much as fits, from the middle.
    Centre,
}

boardlens_names::choices!(Frame, {
    Auto => "auto", CloseUp => "close-up", Wide => "wide", Centre => "centre"
});

impl Frame {
    pub(crate) fn named(word: &str) -> Option<Self> {
        let word = word.trim();
        let american = word.eq_ignore_ascii_case("center").then_some(Self::Centre);
        boardlens_names::find(Self::ALL, Self::name, word).or(american)
    }
}

/// A picture with what has been found in it. It is searched only when a design or a note needs
/// that, and only once, however many designs there are.
pub struct Framer<'a> {
    picture: &'a Picture,
    focus: OnceCell<Focus>,
    subject: OnceCell<Subject>,
}

impl<'a> Framer<'a> {
    /// It costs nothing yet.
    pub fn new(picture: &'a Picture) -> Self {
        Self { picture, focus: OnceCell::new(), subject: OnceCell::new() }
    }

    /// The picture that it frames.
    pub fn picture(&self) -> &'a Picture {
        self.picture
    }

    pub(crate) fn focus(&self) -> &Focus {
        self.focus.get_or_init(|| Focus::of(self.picture))
    }

    /// Whether the picture is a graphic, given what the user takes it for.
    pub(crate) fn is_graphic(&self, chosen: Subject) -> bool {
        let seen = || *self.subject.get_or_init(|| Subject::of(self.picture));
        chosen == Subject::Graphic || chosen == Subject::Auto && seen() == Subject::Graphic
    }

    /// The heads that lie mostly in a frame. All are in fractions of the picture.
    pub(crate) fn heads_in(&self, frame: [f64; 4], subject: Subject) -> Vec<[f64; 4]> {
        if self.is_graphic(subject) {
            return Vec::new();
        }
        let frame = Rect::part_of(self.picture, frame);
        let shown =
            self.focus().faces().iter().filter(|face| face.features.share_within(frame) > 0.5);
        shown.map(|face| face.head.fractions_of(self.picture)).collect()
    }

    /// The frame's left, top, width and height, as fractions of the picture.
    pub(crate) fn fractions(&self, frame: Frame, window: Window, subject: Subject) -> [f64; 4] {
        let part = match frame {
            Frame::Centre => None,
            Frame::Wide if self.is_graphic(subject) => None,
            _ if self.is_graphic(subject) => ink_frame(self.picture, window),
            Frame::Auto => Some(self.focus().frame(window)),
            Frame::CloseUp => Some(self.focus().close_up(window)),
            Frame::Wide => Some(self.focus().widest(window)),
        };
        part.unwrap_or(Rect::whole(self.picture)).fractions_of(self.picture)
    }
}
