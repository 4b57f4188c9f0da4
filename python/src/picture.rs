//! Pictures, and reading a board in one.

use std::path::PathBuf;

use boardlens_app::{Error, coach::PhotoReport, options::ReaderOptions, picture};
use pyo3::prelude::*;

use crate::{
    failure::{Failure, Reply},
    wire::{json, resolve},
};

#[pyclass(frozen, module = "boardlens._native")]
pub struct Picture(pub picture::Picture);

#[pymethods]
impl Picture {
    #[staticmethod]
    fn open(py: Python<'_>, path: PathBuf) -> Reply<Self> {
        let opened = py.detach(|| picture::Picture::open(&path)).map_err(Error::from);
        opened
            .map(Self)
            .map_err(|error| Failure::at(&format!("cannot read {}: ", path.display()), &error))
    }

    #[staticmethod]
    fn decode(py: Python<'_>, file: &[u8]) -> Reply<Self> {
        let decoded = py.detach(|| picture::Picture::decode(file)).map_err(Error::from);
        decoded.map(Self).map_err(|error| Failure::at("cannot read those bytes: ", &error))
    }

    #[staticmethod]
    fn from_pixels(width: u32, height: u32, has_alpha: bool, pixels: &[u8]) -> Reply<Self> {
        let build =
            if has_alpha { picture::Picture::from_rgba8 } else { picture::Picture::from_rgb8 };
        Ok(Self(build(width, height, pixels.to_vec())?))
    }

    /// The width, the height and the RGB bytes.
    fn pixels(&self) -> (u32, u32, Vec<u8>) {
        (self.0.width(), self.0.height(), self.0.rgb8().into_owned())
    }
}

/// As a line of `read --json`.
#[pyfunction]
pub fn read(py: Python<'_>, picture: &Picture, options: &str) -> Reply {
    let reader = resolve::<ReaderOptions>(options)?.reader()?;
    Ok(json(&PhotoReport::new(String::new(), &py.detach(|| reader.read(&picture.0)))))
}
