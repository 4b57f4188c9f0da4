//! What a Connect Four position needs beside its discs.

use boardlens_connect4::Colour;

use crate::{
    error::Result,
    settings::{Given, Setting, Take},
};

/// How a typed or photographed board is taken as a position.
#[derive(Clone, Copy, Debug, Default)]
#[non_exhaustive]
pub struct PositionOptions {
    /// The colour that began. By default the text says, or else the counts; on equal counts it is
    /// red, or else the darker colour.
    pub first: Option<Colour>,
}

impl Take for PositionOptions {
    fn take(given: &mut Given) -> Result<Self> {
        Ok(Self { first: given.one(Setting::First, str::parse)? })
    }
}
