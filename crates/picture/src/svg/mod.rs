//! SVG drawings, rendered by resvg. A drawing can reach no file and no network.

mod markup;
mod work;

use std::sync::{Arc, OnceLock};

use image::{DynamicImage, RgbaImage};
use resvg::{
    tiny_skia::{Pixmap, Transform},
    usvg::{FontResolver, ImageHrefResolver, Options, Tree, fontdb},
};

use crate::error::{PictureError, check_size};

/// A drawing is rendered with so many pixels along its longer side.
const SIDE: f32 = 1536.0;
/// Text of this weight or more is bold.
const BOLD: u16 = 600;
/// The root element must begin within so many bytes.
const PROLOGUE_BYTES: usize = 16 << 10;

pub(crate) fn is_svg(bytes: &[u8]) -> bool {
    let start = String::from_utf8_lossy(&bytes[..bytes.len().min(PROLOGUE_BYTES)]);
    let start = start.trim_start_matches('\u{feff}').trim_start();
    // A web page may hold drawings, but is none.
    start.starts_with('<') && start.contains("<svg") && !start.to_lowercase().contains("<html")
}

pub(crate) fn decode(bytes: &[u8], most_pixels: u64) -> Result<DynamicImage, PictureError> {
    let tree = parse(bytes).map_err(PictureError::Svg)?;
    let size = [tree.size().width(), tree.size().height()];
    work::check(tree.root(), size[0] * size[1]).map_err(PictureError::Svg)?;
    let side = SIDE.min((most_pixels as f32).sqrt().floor());
    let [width, height] = size.map(|own| (own / size[0].max(size[1]) * side).round().max(1.0));
    let transform = Transform::from_scale(width / size[0], height / size[1]);
    let [width, height] = [width as u32, height as u32];
    check_size(width, height, most_pixels)?;
    let mut pixmap = Pixmap::new(width, height).expect("the size was checked");
    resvg::render(&tree, transform, &mut pixmap.as_mut());
    let pixels = RgbaImage::from_raw(width, height, pixmap.take_demultiplied());
    Ok(pixels.expect("a pixmap has four bytes a pixel").into())
}

/// Refuses a drawing that would be rendered with a part missing.
fn parse(bytes: &[u8]) -> Result<Tree, String> {
    let document = markup::parse(bytes)?;
    let lack = OnceLock::new();
    let note = |what: String| drop(lack.set(what));
    let mut fonts = fontdb::Database::new();
    let [regular, bold] = [dejavu::sans::regular(), dejavu::sans::bold()]
        .map(|font| fonts.load_font_source(fontdb::Source::Binary(Arc::new(font)))[0]);
    let options = Options {
        fontdb: Arc::new(fonts),
        font_resolver: FontResolver {
            select_font: Box::new(move |font, _| {
                Some(if font.weight() < BOLD { regular } else { bold })
            }),
            select_fallback: Box::new(|letter, _, _| {
                note(format!(
                    "the built-in font has no {letter:?}, so its text must be converted to paths"
                ));
                None
            }),
        },
        image_href_resolver: ImageHrefResolver {
            resolve_data: Box::new(|_, _, _| {
                note("it holds another picture".into());
                None
            }),
            resolve_string: Box::new(|_, _| {
                note("it links to another picture, and links are not followed".into());
                None
            }),
        },
        ..Options::default()
    };
    let tree = Tree::from_xmltree(&document, &options)
        .map_err(|error| format!("it is malformed ({error})"))?;
    lack.get().cloned().map_or(Ok(tree), Err)
}
