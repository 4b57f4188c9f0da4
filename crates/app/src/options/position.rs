//! What a Connect Four position needs beside its discs.

use boardlens_connect4::{Colour, Size};

use crate::{
    error::{Error, Result},
    settings::{Given, Setting, Take},
};

/// How a typed or photographed board is taken as a position.
#[derive(Clone, Copy, Debug, Default)]
#[non_exhaustive]
pub struct PositionOptions {
    /// The colour that began. By default the text says, or else the counts; on equal counts it is
    /// red, or else the darker colour.
    pub first: Option<Colour>,
    /// The board's size. By default the text says, or else it is the standard one.
    pub size: Option<Size>,
}

impl Take for PositionOptions {
    fn take(given: &mut Given) -> Result<Self> {
        Ok(Self {
            first: given.one(Setting::First, str::parse)?,
            size: given.one(Setting::Size, str::parse)?,
        })
    }
}

impl PositionOptions {
    /// Refuses a size that no photo or video can be read at.
    pub fn check_camera(&self) -> Result<()> {
        check_camera(self.size)
    }
}

pub(crate) fn check_camera(size: Option<Size>) -> Result<()> {
    match size {
        None | Some(Size::STANDARD) => Ok(()),
        Some(size) => Err(Error::new(message![
            format!(
                "photos and videos are read only of the standard board, of 7x6; give the moves of a board of {size} yourself, or leave out "
            ),
            Setting::Size,
        ])),
    }
}
