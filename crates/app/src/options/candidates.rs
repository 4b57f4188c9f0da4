//! Several mosaics of one picture to choose from.

use boardlens_export::Style;

use super::{design::DesignOptions, search::SearchOptions};
use crate::{
    error::Result,
    settings::{Given, Setting, Take},
};

/// What all [`candidates`](crate::candidates) share.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct CandidateOptions {
    /// The design that they depart from.
    pub design: DesignOptions,
    /// How each is solved.
    pub search: SearchOptions,
    /// How each is drawn.
    pub style: Style,
}

impl Take for CandidateOptions {
    fn take(given: &mut Given) -> Result<Self> {
        Ok(Self {
            design: DesignOptions::take(given)?,
            search: SearchOptions::take(given)?,
            style: given.choice(Setting::Style, Style::ALL, Style::name)?.unwrap_or_default(),
        })
    }
}
