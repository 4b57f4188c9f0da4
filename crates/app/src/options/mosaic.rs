//! Everything from a picture to its mosaic's files.

use super::{design::DesignOptions, exports::ExportOptions, search::SearchOptions};
use crate::{
    error::Result,
    settings::{Given, Take},
};

/// The options of each step from a picture to its mosaic's files.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct MosaicOptions {
    /// From the picture to a problem.
    pub design: DesignOptions,
    /// From the problem to a mosaic.
    pub search: SearchOptions,
    /// From the mosaic to files.
    pub exports: ExportOptions,
}

impl Take for MosaicOptions {
    fn take(given: &mut Given) -> Result<Self> {
        let design = DesignOptions::take(given)?;
        // One setting spaces both the board and the plans for it.
        let exports = ExportOptions { spacing: design.spacing, ..ExportOptions::take(given)? };
        Ok(Self { design, search: SearchOptions::take(given)?, exports })
    }
}
