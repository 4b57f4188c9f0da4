//! wasm-bindgen, at the version in Cargo.lock, which must be the one that the modules were built with.
//!
//! Usage: boardlens-bindgen FOLDER MODULE.wasm...

use anyhow::{Context, Result};
use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<()> {
    let mut words = std::env::args_os().skip(1);
    let folder = words.next().context("name a folder to write to, and then the modules")?;
    for module in words {
        let mut bindgen = Bindgen::new();
        bindgen.input_path(module).web(true)?.remove_name_section(true).generate(&folder)?;
    }
    Ok(())
}
