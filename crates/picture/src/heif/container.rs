//! What a HEIF file's boxes say of its picture: its size, its orientation and its colours.

use heifer::{
    heifer_hevc_dec::{nal::NalUnit, params::ParameterSets},
    heifer_isobmff::{
        BoxIter, HeifFile, ItemId,
        boxes::{ColorInfo, Property},
    },
};
use image::{DynamicImage, metadata::Orientation};

use crate::{cicp::Cicp, error::PictureError, profile};

/// The names of AVIF's and HEIC's alpha planes.
const ALPHA_TYPES: [&str; 2] =
    ["urn:mpeg:mpegB:cicp:systems:auxiliary:alpha", "urn:mpeg:hevc:2015:auxid:1"];
/// How many pictures may be derived from one another, as a grid is from its tiles.
const MOST_DERIVATIONS: usize = 4;

pub(super) fn missing_pixels() -> PictureError {
    PictureError::Damaged("some of its pixels are missing".into())
}

pub(super) fn explain(error: heifer::Error) -> PictureError {
    match error {
        heifer::Error::Unsupported(feature) => PictureError::Unsupported(feature),
        other => PictureError::Damaged(other.to_string()),
    }
}

/// What a file says of its primary picture.
pub(crate) struct Heif<'a> {
    /// The file up to the end of its last whole box.
    pub(super) bytes: &'a [u8],
    pub(super) file: HeifFile<'a>,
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

    pub(super) fn turned_and_in_srgb(&self, mut stored: DynamicImage) -> DynamicImage {
        for turn in self.properties(self.file.primary_id).filter_map(orientation) {
            stored.apply_orientation(turn);
        }
        self.in_srgb(stored)
    }

    pub(super) fn properties(&self, item: ItemId) -> impl Iterator<Item = &Property> {
        self.file.item_properties(item).into_iter().flatten()
    }

    pub(super) fn size(&self) -> Option<(u32, u32)> {
        self.file.image_size(self.file.primary_id).ok()?
    }

    pub(super) fn has_alpha(&self) -> bool {
        let planes = self.file.referencing_items(self.file.primary_id, b"auxl");
        planes.into_iter().flat_map(|plane| self.properties(plane)).any(|property| {
            matches!(property, Property::AuxiliaryType(name) if ALPHA_TYPES.contains(&name.as_str()))
        })
    }

    /// An ICC profile overrules the colour codes, except that it cannot map HDR's tones.
    pub(super) fn in_srgb(&self, image: DynamicImage) -> DynamicImage {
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

    pub(super) fn cicp(&self) -> Option<Cicp> {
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
