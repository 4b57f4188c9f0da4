//! Decoding and averaging, against values worked out another way.

use boardlens_picture::{Picture, PictureError, Region};
use image::{ExtendedColorType, ImageEncoder, codecs::png::PngEncoder};

fn greys(picture: &Picture, region: Region, cols: usize, rows: usize) -> Vec<f64> {
    picture.cell_means(region, cols, rows).iter().map(|mean| mean.grey()).collect()
}

#[test]
fn a_pgm_gives_value_over_maximum_exactly() {
    for maximum in [1, 7, 100, 255, 1000, 65535] {
        let values = [0, maximum / 3, maximum / 2, maximum];
        let text = format!("P2 4 1 {maximum} {}\n", values.map(|v| v.to_string()).join(" "));
        let picture = Picture::decode(text.as_bytes()).unwrap();
        let expected = values.map(|value| f64::from(value) / f64::from(maximum));
        assert_eq!(greys(&picture, Region::whole(&picture), 4, 1), expected);
    }
}

#[test]
fn means_equal_those_of_a_common_refinement() {
    let (width, height) = (7, 5);
    let value = |x: usize, y: usize| ((x * 89 + y * 53 + x * y * 31) % 256) as u8;
    let bytes = (0..width * height).flat_map(|i| [value(i % width, i / width); 3]).collect();
    let picture = Picture::from_rgb8(width as u32, height as u32, bytes).unwrap();
    for (cols, rows) in [(1, 1), (3, 2), (7, 5), (4, 9), (20, 11)] {
        for (cell, grey) in
            greys(&picture, Region::whole(&picture), cols, rows).into_iter().enumerate()
        {
            // Split every pixel into cols × rows parts; a cell is then width × height whole parts.
            let part = |i: usize| {
                let (x, y) = (cell % cols * width + i % width, cell / cols * height + i / width);
                f64::from(value(x / cols, y / rows)) / 255.0
            };
            let expected = (0..width * height).map(part).sum::<f64>() / (width * height) as f64;
            assert!((grey - expected).abs() < 1e-12, "{cols}×{rows}, cell {cell}");
        }
    }
}

#[test]
fn a_part_is_averaged_alone() {
    let picture = Picture::decode(b"P2 4 1 4  0 1 3 0\n").unwrap();
    assert_eq!(
        greys(&picture, Region::whole(&picture).part([0.25, 0.0, 0.5, 1.0]), 2, 1),
        [0.25, 0.75]
    );
}

#[test]
fn every_exif_orientation_is_undone() {
    // What a viewer shows for the stored pixels 1 2 / 3 4, by the EXIF standard.
    let shown = [
        [1, 2, 3, 4],
        [2, 1, 4, 3],
        [4, 3, 2, 1],
        [3, 4, 1, 2],
        [1, 3, 2, 4],
        [3, 1, 4, 2],
        [4, 2, 3, 1],
        [2, 4, 1, 3],
    ];
    for (orientation, expected) in (1..).zip(shown) {
        let exif = [
            b"II*\0\x08\0\0\0\x01\0\x12\x01\x03\0\x01\0\0\0",
            &[orientation, 0, 0, 0, 0, 0, 0, 0][..],
        ];
        let mut file = Vec::new();
        let mut encoder = PngEncoder::new(&mut file);
        encoder.set_exif_metadata(exif.concat()).unwrap();
        encoder.write_image(&[1, 2, 3, 4], 2, 2, ExtendedColorType::L8).unwrap();
        let reds: Vec<u8> =
            Picture::decode(&file).unwrap().rgb8().iter().step_by(3).copied().collect();
        assert_eq!(reds, expected, "orientation {orientation}");
    }
}

#[test]
fn hidden_colour_does_not_leak_from_transparent_pixels() {
    let mut file = Vec::new();
    PngEncoder::new(&mut file).write_image(&[51, 255, 0, 0], 2, 1, ExtendedColorType::La8).unwrap();
    let picture = Picture::decode(&file).unwrap();
    let mean = picture.cell_means(Region::whole(&picture), 1, 1)[0];
    assert_eq!((mean.grey(), mean.opacity()), (0.2, 0.5));
    assert_eq!(*picture.rgb8(), [51, 51, 51, 255, 255, 255]);
}

#[test]
fn bad_files_are_told_apart() {
    assert!(matches!(Picture::decode(b""), Err(PictureError::UnknownFormat)));
    assert!(matches!(Picture::decode(b"P5 9 9 255 ab"), Err(PictureError::Damaged(_))));
    assert!(matches!(Picture::decode(b"P5 99999 99999 255 ab"), Err(PictureError::Size { .. })));
    assert!(matches!(Picture::from_rgb8(2, 2, vec![0; 13]), Err(PictureError::ByteCount { .. })));
}

#[test]
fn raw_rgba_is_the_same_picture_as_its_png() {
    let bytes: Vec<u8> = (0..4 * 5 * 3).map(|index| (index * 67 % 256) as u8).collect();
    let mut png = Vec::new();
    PngEncoder::new(&mut png).write_image(&bytes, 5, 3, ExtendedColorType::Rgba8).unwrap();
    let decoded = Picture::decode(&png).unwrap();
    let raw = Picture::from_rgba8(5, 3, bytes).unwrap();
    assert_eq!(raw.rgb8(), decoded.rgb8());
    let whole = Region::whole(&raw);
    assert_eq!(greys(&raw, whole, 2, 2), greys(&decoded, whole, 2, 2));
}

#[test]
fn raw_bytes_must_match_the_size() {
    let message = |result: Result<Picture, PictureError>| result.unwrap_err().to_string();
    assert!(message(Picture::from_rgb8(2, 2, vec![0; 16])).contains("three bytes each, but 16"));
    assert!(message(Picture::from_rgba8(2, 2, vec![0; 12])).contains("four bytes each, but 12"));
    assert!(message(Picture::from_rgba8(2, 2, vec![0; 17])).contains("four bytes each, but 17"));
    assert!(matches!(Picture::from_rgba8(0, 2, Vec::new()), Err(PictureError::Size { .. })));
}

#[test]
fn a_file_that_is_cut_short_is_refused_or_whole() {
    let image =
        image::RgbImage::from_fn(48, 40, |x, y| [5 * x as u8, 6 * y as u8, (x * y) as u8].into());
    for extension in ["jpg", "png", "gif", "bmp", "tiff", "webp", "ppm"] {
        let mut file = std::io::Cursor::new(Vec::new());
        image.write_to(&mut file, image::ImageFormat::from_extension(extension).unwrap()).unwrap();
        let file = file.into_inner();
        let whole = Picture::decode(&file).unwrap().rgb8().into_owned();
        for length in (0..file.len()).step_by(23) {
            let part = Picture::decode(&file[..length]).ok();
            assert!(part.is_none_or(|part| part.rgb8() == whole), "{extension}, {length} bytes");
        }
        assert!(Picture::decode(&[&file[..], b"and a trailer"].concat()).is_ok(), "{extension}");
    }
}

#[test]
fn a_netpbm_header_may_have_any_line_ends_and_comments() {
    for header in ["P6\r\n1 1\r\n255\r\n", "P6\r# 9 9\r1 1\r255\r", "P6 1#a\n1\t255 "] {
        let picture = Picture::decode(format!("{header} #c").as_bytes()).unwrap();
        assert_eq!(picture.rgb8()[..], *b" #c", "{header:?}");
    }
    let deep = Picture::decode(b"P5\r\n1 1\r\n65535\r\n\xc8\xc8").unwrap();
    assert_eq!(deep.rgb8()[..], [200; 3]);
}

#[test]
fn a_linear_profile_keeps_the_shadows_of_sixteen_bits() {
    let mut linear = moxcms::ColorProfile::new_srgb();
    let straight = Some(moxcms::curve_from_gamma(1.0));
    (linear.red_trc, linear.green_trc, linear.blue_trc) =
        (straight.clone(), straight.clone(), straight);
    linear.cicp = None;
    let grey = moxcms::ColorProfile::new_gray_with_gamma(1.0);
    for (profile, kind) in [(linear, ExtendedColorType::Rgb16), (grey, ExtendedColorType::L16)] {
        let mut file = Vec::new();
        let mut encoder = PngEncoder::new(&mut file);
        encoder.set_icc_profile(profile.encode().unwrap()).unwrap();
        let pixel = 100_u16.to_ne_bytes().repeat(kind.channel_count().into());
        encoder.write_image(&pixel, 1, 1, kind).unwrap();
        // Near black, sRGB is 12.92 times the light.
        assert_eq!(*Picture::decode(&file).unwrap().rgb8(), [5; 3], "{kind:?}");
    }
}
