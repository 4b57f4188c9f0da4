//! `boardlens._native`: the application library, for the Python half of the package to call.
//!
//! Options come in as the JSON of [`Settings`](boardlens_app::Settings), and most replies go out as
//! the JSON that the commands print. `_native.pyi` gives the signatures.

mod board;
mod failure;
mod go;
mod mosaic;
mod picture;
mod solver;
mod task;
mod watcher;
mod wire;

use pyo3::prelude::*;

#[pymodule]
mod _native {
    use std::ffi::OsString;

    use pyo3::prelude::*;

    #[pymodule_export]
    use crate::{
        board::{Board, board_size, draw},
        go::{BuildCheck, GoPhoto},
        mosaic::{Mosaic, is_kit_preset, kit_text, make_mosaic},
        picture::{Picture, read},
        solver::{Solver, advise, analyse, is_video, review, review_video, text_of_game},
        task::Task,
        watcher::Watcher,
    };

    #[pymodule_export]
    const VERSION: &str = env!("CARGO_PKG_VERSION");
    #[pymodule_export]
    const MOST_PIXELS: u64 = boardlens_app::picture::MAX_PIXELS;

    #[pyfunction]
    fn set_program(words: Vec<OsString>) {
        boardlens::set_program(words);
    }

    #[pyfunction]
    fn run(py: Python<'_>, words: Vec<OsString>) -> u8 {
        py.detach(|| boardlens::run(words))
    }
}
