//! The picture of a mosaic, and its mask, as a command's arguments name them.

use std::path::{Path, PathBuf};

use anyhow::Result;
use boardlens_app::picture::Picture;

use crate::{
    flags::KitFile,
    input::{open_picture, open_working_copy},
};

#[derive(clap::Args)]
pub struct PictureArgs {
    /// The picture to match, or - for standard input
    pub picture: PathBuf,
    /// A picture of the same shape, white where a close match matters most
    #[arg(long, visible_alias = "weights", value_name = "FILE", help_heading = "Picture")]
    mask: Option<PathBuf>,
    /// Work from the reduced copy that the web page makes of a large picture, to repeat its mosaic
    #[arg(long, help_heading = "Picture")]
    working_copy: bool,
    #[command(flatten)]
    kit: KitFile,
}

impl PictureArgs {
    pub fn paths(&self) -> Vec<&Path> {
        let mut paths = vec![self.picture.as_path()];
        paths.extend(self.mask.as_deref());
        paths.extend(self.kit.path());
        paths
    }

    pub fn mask(&self) -> Option<&Path> {
        self.mask.as_deref()
    }

    /// The picture and its mask.
    pub fn open(&self) -> Result<(Picture, Option<Picture>)> {
        let open = if self.working_copy { open_working_copy } else { open_picture };
        Ok((open(&self.picture)?, self.mask.as_deref().map(open_picture).transpose()?))
    }
}
