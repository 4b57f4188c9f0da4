//! The HEIF family: HEIC from phones, which is read, and AVIF, which is only recognised.

use image::{DynamicImage, RgbaImage, metadata::Orientation};

use crate::error::{PictureError, check_size};

/// Whether the file's first box names any of these brands.
fn has_brand(bytes: &[u8], names: &[&[u8; 4]]) -> bool {
    let ([length, kind, brands @ ..], _) = bytes.as_chunks::<4>() else { return false };
    let mut brands =
        brands.iter().take((u32::from_be_bytes(*length) as usize / 4).saturating_sub(2));
    kind == b"ftyp" && brands.any(|brand| names.contains(&brand))
}

pub(crate) fn is_heif(bytes: &[u8]) -> bool {
    has_brand(bytes, &[b"heic", b"heix", b"hevc", b"mif1", b"msf1"]) || is_avif(bytes)
}

fn is_avif(bytes: &[u8]) -> bool {
    has_brand(bytes, &[b"avif", b"avis"])
}

/// The box of the pictures' properties.
fn property_box(file: &[u8]) -> Option<&[u8]> {
    let start = file.windows(4).position(|word| word == b"ipco")?;
    let length = u32::from_be_bytes(*file[..start].last_chunk()?) as usize;
    file.get(start..(start - 4).checked_add(length)?)
}

/// What follows each such mark in that box.
fn properties<'a>(file: &'a [u8], mark: &[u8]) -> impl Iterator<Item = &'a [u8]> {
    let all = property_box(file).unwrap_or_default();
    (0..all.len()).filter_map(move |start| all[start..].strip_prefix(mark))
}

/// That of the largest picture, and so not of a tile or a thumbnail.
pub(crate) fn size(file: &[u8]) -> Option<(u32, u32)> {
    let sizes = properties(file, b"\x14ispe").filter_map(|extent| {
        let ([_, width, height, ..], _) = extent.as_chunks() else { return None };
        Some((u32::from_be_bytes(*width), u32::from_be_bytes(*height)))
    });
    sizes.max_by_key(|&(width, height)| u64::from(width) * u64::from(height))
}

pub(crate) fn has_alpha(file: &[u8]) -> bool {
    // How the names of AVIF's and HEIC's alpha planes end.
    let names: [&[u8]; 2] = [b"auxiliary:alpha", b"hevc:2015:auxid:1"];
    names.into_iter().any(|name| properties(file, name).next().is_some())
}

/// What makes the stored pixels upright: a rotation, and then a reflection.
pub(crate) fn turns(file: &[u8]) -> impl Iterator<Item = Orientation> {
    use Orientation::{FlipHorizontal, FlipVertical, NoTransforms, Rotate90, Rotate180, Rotate270};
    let choose = |mark: &[u8], choices: &[Orientation]| {
        Some(choices[usize::from(*properties(file, mark).next()?.first()?) % choices.len()])
    };
    let rotation = choose(b"\x09irot", &[NoTransforms, Rotate270, Rotate180, Rotate90]);
    rotation.into_iter().chain(choose(b"\x09imir", &[FlipVertical, FlipHorizontal]))
}

pub(crate) fn decode(bytes: &[u8], max_pixels: u64) -> Result<DynamicImage, PictureError> {
    if is_avif(bytes) {
        return Err(PictureError::Avif);
    }
    // The decoder refuses these too, but cannot say why.
    if let Some((width, height)) = size(bytes) {
        check_size(width, height, max_pixels)?;
    }
    let options = heifer::Options { max_pixels, ..Default::default() };
    let image = heifer::decode_srgb_rgba8(bytes, &options).map_err(|error| match error {
        heifer::Error::Unsupported(feature) => PictureError::Unsupported(feature),
        other => PictureError::Damaged(other.to_string()),
    })?;
    check_size(image.width, image.height, max_pixels)?;
    let pixels = RgbaImage::from_raw(image.width, image.height, image.data)
        .ok_or_else(|| PictureError::Damaged("some of its pixels are missing".into()))?;
    Ok(if image.has_alpha { pixels.into() } else { DynamicImage::from(pixels).into_rgb8().into() })
}
