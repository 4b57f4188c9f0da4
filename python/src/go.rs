//! Reading a Go board, and comparing it with a mosaic.

use boardlens_app::{
    Error, Format,
    go::{self, Blueprint},
    options::{GoOptions, ReaderOptions},
};
use pyo3::prelude::*;

use crate::{
    failure::Reply,
    mosaic::Mosaic,
    picture::Picture,
    wire::{json, resolve},
};

#[pyclass(frozen, module = "boardlens._native")]
pub struct GoPhoto(go::GoPhoto, Py<Picture>);

#[pymethods]
impl GoPhoto {
    #[new]
    fn new(py: Python<'_>, picture: Py<Picture>, options: &str) -> Reply<Self> {
        let (go, common): (GoOptions, ReaderOptions) = resolve(options)?;
        let (game, reader) =
            go.reader(&common)?.ok_or_else(|| Error::new("the game must be go or gomoku"))?;
        Ok(Self(py.detach(|| go::GoPhoto::new(game, &reader, &picture.get().0)), picture))
    }

    /// As a line of `read --game go --json`.
    fn report(&self) -> String {
        json(&self.0.report(String::new()))
    }

    fn encode(&self, extension: &str) -> Reply<Vec<u8>> {
        let formats = go::GoPhoto::FORMATS;
        let unknown = || {
            Error::new(format!(
                "a board cannot be written as .{extension}; choose from {}",
                Format::list(formats)
            ))
        };
        Ok(self.0.encode(Format::named(extension, formats).ok_or_else(unknown)?)?)
    }

    fn overlay(&self) -> Vec<u8> {
        self.0.overlay(&self.1.get().0)
    }

    fn words(&self) -> String {
        self.0.to_string()
    }
}

#[pyclass(frozen, module = "boardlens._native")]
pub struct BuildCheck(go::BuildCheck, Py<Picture>);

#[pymethods]
impl BuildCheck {
    #[new]
    fn new(
        py: Python<'_>,
        mosaic: &Mosaic,
        photo: Py<Picture>,
        board: Option<usize>,
        options: &str,
    ) -> Reply<Self> {
        let corners = resolve::<ReaderOptions>(options)?.corners;
        Ok(Self(
            py.detach(|| Blueprint::new(&mosaic.0).check(&photo.get().0, board, corners))?,
            photo,
        ))
    }

    /// As the field `build` of `check --photo --json`.
    fn report(&self) -> String {
        json(&self.0.report())
    }

    fn overlay(&self) -> Vec<u8> {
        self.0.overlay(&self.1.get().0)
    }

    fn words(&self) -> String {
        self.0.to_string()
    }
}
