//! From colours that are named by the code points of ITU-T H.273 (CICP) to sRGB.

use image::DynamicImage;
use moxcms::{
    CicpColorPrimaries as Primaries, CicpProfile, ColorProfile, MatrixCoefficients,
    TransferCharacteristics as Transfer,
};

use crate::{
    hdr::{self, Curve},
    profile,
};

/// A picture's primaries and transfer curve.
#[derive(Clone, Copy)]
pub(crate) struct Cicp {
    primaries: Primaries,
    transfer: Transfer,
}

impl Cicp {
    /// Codes that are unknown or unspecified stand for sRGB's.
    pub fn new(primaries: u16, transfer: u16) -> Self {
        // BT.601's primaries are all but sRGB's, and phones write them for sRGB pictures.
        let primaries = match primaries {
            4 => Primaries::Bt470M,
            8 => Primaries::GenericFilm,
            9 => Primaries::Bt2020,
            11 => Primaries::Smpte431,
            12 => Primaries::Smpte432,
            _ => Primaries::Bt709,
        };
        // Codes 1, 6, 14 and 15 name a camera's curve, which no screen undoes: libheif and ffmpeg
        // show such levels as they are.
        let transfer = match transfer {
            4 => Transfer::Bt470M,
            5 => Transfer::Bt470Bg,
            8 => Transfer::Linear,
            16 => Transfer::Smpte2084,
            18 => Transfer::Hlg,
            _ => Transfer::Srgb,
        };
        Self { primaries, transfer }
    }

    pub fn is_hdr(self) -> bool {
        self.hdr_curve().is_some()
    }

    pub fn apply(self, image: DynamicImage) -> DynamicImage {
        let source = ColorProfile::new_from_cicp(CicpProfile {
            color_primaries: self.primaries,
            transfer_characteristics: self.transfer,
            matrix_coefficients: MatrixCoefficients::Identity,
            full_range: true,
        });
        match self.hdr_curve() {
            Some(curve) => {
                let to_srgb = source.transform_matrix(&ColorProfile::new_srgb());
                hdr::tone_map(image, curve, to_srgb.v.map(|row| row.map(|gain| gain as f32)))
            }
            None => profile::apply(image, &source),
        }
    }

    fn hdr_curve(self) -> Option<Curve> {
        match self.transfer {
            Transfer::Smpte2084 => Some(Curve::Pq),
            Transfer::Hlg => Some(Curve::Hlg),
            _ => None,
        }
    }
}
