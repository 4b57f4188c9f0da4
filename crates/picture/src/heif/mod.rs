//! The HEIF family: HEIC from phones, which is decoded here, and AVIF, of which only the
//! description is read.

mod container;
mod tiles;

use heifer::heifer_isobmff::{BoxIter, boxes::FileType};
use image::{DynamicImage, ImageBuffer, Rgba};

pub(crate) use self::container::Heif;
use self::container::{explain, missing_pixels};
use crate::{
    cicp::Cicp,
    error::{PictureError, check_size},
};

/// Whether the file's first box names any of these brands.
fn has_brand(bytes: &[u8], brands: &[&[u8; 4]]) -> bool {
    let Some(Ok(first)) = BoxIter::new(bytes).next() else { return false };
    first.header.box_type.0 == *b"ftyp"
        && FileType::parse(first.content)
            .is_ok_and(|file_type| brands.iter().any(|brand| file_type.has_brand(brand)))
}

pub(crate) fn is_heif(bytes: &[u8]) -> bool {
    has_brand(bytes, &[b"heic", b"heix", b"hevc", b"mif1", b"msf1"]) || is_avif(bytes)
}

fn is_avif(bytes: &[u8]) -> bool {
    has_brand(bytes, &[b"avif", b"avis"])
}

/// A picture in tiles comes no larger than `longer_side`, and any other at its full size.
pub(crate) fn decode(
    bytes: &[u8],
    max_pixels: u64,
    longer_side: u32,
) -> Result<DynamicImage, PictureError> {
    if is_avif(bytes) {
        return Err(PictureError::Avif);
    }
    let heif = Heif::parse(bytes)?;
    // The decoder refuses these too, but cannot say why.
    if let Some((width, height)) = heif.size() {
        check_size(width, height, max_pixels)?;
    }
    if let Some(small) = tiles::shrunk(&heif, longer_side)? {
        return Ok(heif.turned_and_in_srgb(small));
    }
    let options = heifer::Options { max_pixels, ..Default::default() };
    let image = if heif.cicp().is_some_and(Cicp::is_hdr) {
        decode_deep(heif.bytes, &options)?
    } else {
        decode_eight_bits(heif.bytes, &options)?
    };
    check_size(image.width(), image.height(), max_pixels)?;
    Ok(heif.in_srgb(image))
}

fn decode_eight_bits(
    bytes: &[u8],
    options: &heifer::Options,
) -> Result<DynamicImage, PictureError> {
    let image = heifer::decode_rgba8(bytes, options).map_err(explain)?;
    let (width, height) = (image.width, image.height);
    let pixels = if image.has_alpha {
        ImageBuffer::from_raw(width, height, image.data).map(DynamicImage::ImageRgba8)
    } else {
        ImageBuffer::from_raw(width, height, image.into_rgb8()).map(DynamicImage::ImageRgb8)
    };
    pixels.ok_or_else(missing_pixels)
}

fn decode_deep(bytes: &[u8], options: &heifer::Options) -> Result<DynamicImage, PictureError> {
    let mut image = heifer::decode_with_options(bytes, options).map_err(explain)?;
    let white = u32::from(image.max_value());
    for sample in &mut image.data {
        *sample = (u32::from(*sample) * u32::from(u16::MAX) / white) as u16;
    }
    let pixels = ImageBuffer::<Rgba<u16>, _>::from_raw(image.width, image.height, image.data);
    let pixels = DynamicImage::from(pixels.ok_or_else(missing_pixels)?);
    Ok(if image.has_alpha { pixels } else { pixels.into_rgb16().into() })
}
