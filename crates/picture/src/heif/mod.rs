//! The HEIF family: HEIC from phones, which is decoded here, and AVIF, of which only the
//! description is read.

mod tiles;

use heifer::{
    heifer_hevc_dec::{nal::NalUnit, params::ParameterSets},
    heifer_isobmff::{
        BoxIter, HeifFile, ItemId,
        boxes::{ColorInfo, FileType, Property},
    },
};
use image::{DynamicImage, ImageBuffer, Rgba, metadata::Orientation};

use crate::{
    cicp::Cicp,
    error::{PictureError, check_size},
    profile,
};

/// The names of AVIF's and HEIC's alpha planes.
const ALPHA_TYPES: [&str; 2] =
    ["urn:mpeg:mpegB:cicp:systems:auxiliary:alpha", "urn:mpeg:hevc:2015:auxid:1"];
/// How many pictures may be derived from one another, as a grid is from its tiles.
const MOST_DERIVATIONS: usize = 4;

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

fn missing_pixels() -> PictureError {
    PictureError::Damaged("some of its pixels are missing".into())
}

fn explain(error: heifer::Error) -> PictureError {
    match error {
        heifer::Error::Unsupported(feature) => PictureError::Unsupported(feature),
        other => PictureError::Damaged(other.to_string()),
    }
}

/// What a file says of its primary picture.
pub(crate) struct Heif<'a> {
    /// The file up to the end of its last whole box.
    bytes: &'a [u8],
    file: HeifFile<'a>,
}

impl<'a> Heif<'a> {
    /// Some phones leave stray bytes after the last box, which are dropped. So is a box that is
    /// cut short, and then the pixels in it are missed.
    pub fn parse(bytes: &'a [u8]) -> Result<Self, PictureError> {
        let last = BoxIter::new(bytes).map_while(Result::ok).last();
        let end = last
            .map_or(0, |last| last.offset + last.header.header_size as usize + last.content.len());
        let bytes = &bytes[..end];
        let file = HeifFile::parse(bytes).map_err(|error| explain(error.into()))?;
        Ok(Self { bytes, file })
    }

    /// Turns and colours another decoder's copy of the stored pixels.
    pub fn as_shown(&self, copy: DynamicImage) -> Result<DynamicImage, PictureError> {
        // Of a grid, a decoder may give only the first tile.
        let is_tiled = !self.file.referenced_items(self.file.primary_id, b"dimg").is_empty();
        if is_tiled && self.size() != Some((copy.width(), copy.height())) {
            return Err(PictureError::Unsupported("a picture in tiles".into()));
        }
        if self.has_alpha() && !copy.has_alpha() {
            return Err(PictureError::Unsupported("this kind of transparency".into()));
        }
        Ok(self.turned_and_in_srgb(copy))
    }

    fn turned_and_in_srgb(&self, mut stored: DynamicImage) -> DynamicImage {
        for turn in self.properties(self.file.primary_id).filter_map(orientation) {
            stored.apply_orientation(turn);
        }
        self.in_srgb(stored)
    }

    fn properties(&self, item: ItemId) -> impl Iterator<Item = &Property> {
        self.file.item_properties(item).into_iter().flatten()
    }

    fn size(&self) -> Option<(u32, u32)> {
        self.file.image_size(self.file.primary_id).ok()?
    }

    fn has_alpha(&self) -> bool {
        let planes = self.file.referencing_items(self.file.primary_id, b"auxl");
        planes.into_iter().flat_map(|plane| self.properties(plane)).any(|property| {
            matches!(property, Property::AuxiliaryType(name) if ALPHA_TYPES.contains(&name.as_str()))
        })
    }

    /// An ICC profile overrules the colour codes, except that it cannot map HDR's tones.
    fn in_srgb(&self, image: DynamicImage) -> DynamicImage {
        let icc = self.sources().find_map(|item| {
            self.properties(item).find_map(|property| match property {
                Property::Color(ColorInfo::Icc(icc)) if !icc.is_empty() => Some(icc),
                _ => None,
            })
        });
        match (icc, self.cicp()) {
            (_, Some(cicp)) if cicp.is_hdr() => cicp.apply(image),
            (Some(icc), _) => profile::apply_icc(image, icc),
            (None, Some(cicp)) => cicp.apply(image),
            (None, None) => image,
        }
    }

    /// The primary picture, then the first that it is made from, and so on.
    fn sources(&self) -> impl Iterator<Item = ItemId> {
        let source = |&item: &ItemId| self.file.referenced_items(item, b"dimg").first().copied();
        std::iter::successors(Some(self.file.primary_id), source).take(MOST_DERIVATIONS)
    }

    fn cicp(&self) -> Option<Cicp> {
        self.sources().find_map(|item| self.cicp_in_box(item).or_else(|| self.cicp_in_stream(item)))
    }

    fn cicp_in_box(&self, item: ItemId) -> Option<Cicp> {
        self.properties(item).find_map(|property| match *property {
            Property::Color(ColorInfo::Nclx { primaries, transfer, .. }) => {
                Some(Cicp::new(primaries, transfer))
            }
            _ => None,
        })
    }

    /// Some encoders state the colours only in HEVC's own header.
    fn cicp_in_stream(&self, item: ItemId) -> Option<Cicp> {
        let mut sets = ParameterSets::default();
        for unit in &self.file.hevc_config(item).ok()??.nal_units {
            sets.add(&NalUnit::parse(unit).ok()?).ok()?;
        }
        let vui = sets.sps.iter().flatten().find_map(|sps| sps.vui.as_ref())?;
        Some(Cicp::new(vui.colour_primaries.into(), vui.transfer_characteristics.into()))
    }
}

fn orientation(property: &Property) -> Option<Orientation> {
    // HEIF counts quarter turns anticlockwise.
    match property {
        Property::Rotation(1) => Some(Orientation::Rotate270),
        Property::Rotation(2) => Some(Orientation::Rotate180),
        Property::Rotation(3) => Some(Orientation::Rotate90),
        Property::Mirror(true) => Some(Orientation::FlipVertical),
        Property::Mirror(false) => Some(Orientation::FlipHorizontal),
        _ => None,
    }
}
