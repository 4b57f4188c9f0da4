//! HEIC files as phones write them, and copies of AVIF, against published colour values.

use boardlens_picture::{Decoder, Picture, PictureError};
use heifer::heifer_isobmff::{
    HeifFile,
    boxes::ColorInfo,
    writer::{HeifWriter, ImageSpec},
};
use image::{ExtendedColorType, ImageEncoder, codecs::png::PngEncoder};

const SIDE: u32 = 16;

/// Calls `write` with a coded picture: a row of squares of these colours.
fn with_coded<T>(colours: &[[u8; 3]], write: impl FnOnce(ImageSpec<'_>) -> T) -> T {
    let row: Vec<u8> = colours.iter().flat_map(|colour| colour.repeat(SIDE as usize)).collect();
    let width = SIDE * colours.len() as u32;
    let options = heifer::EncodeOptions { quality: 100, ..Default::default() };
    let plain = heifer::encode_rgb8(width, SIDE, &row.repeat(SIDE as usize), &options).unwrap();
    let file = HeifFile::parse(&plain).unwrap();
    let config = file.hevc_config(file.primary_id).unwrap().unwrap().clone();
    // The one slice follows its length.
    let slices = [file.item_data(file.primary_id).unwrap()[4..].to_vec()];
    write(ImageSpec::new(width, SIDE, config, &slices))
}

fn write_heic(colours: &[[u8; 3]], write: impl Fn(&mut HeifWriter, ImageSpec<'_>)) -> Vec<u8> {
    let mut writer = HeifWriter::new();
    with_coded(colours, |image| write(&mut writer, image));
    writer.finish()
}

fn heic(colours: &[[u8; 3]], primaries: u16, transfer: u16) -> Vec<u8> {
    write_heic(colours, |writer, mut image| {
        image.color = Some(ColorInfo::Nclx { primaries, transfer, matrix: 6, full_range: true });
        let item = writer.add_image(&image);
        writer.set_primary(item);
    })
}

/// Checks the middle of each square, give or take the rounding of eight bits.
#[track_caller]
fn assert_shows(picture: Result<Picture, PictureError>, expected: &[[u8; 3]]) {
    let pixels = picture.unwrap().rgb8().into_owned();
    let middles = pixels.as_chunks::<3>().0.iter().skip(SIDE as usize / 2).step_by(SIDE as usize);
    let found: Vec<[u8; 3]> = middles.take(expected.len()).copied().collect();
    let is_near = found.concat().iter().zip(expected.concat()).all(|(a, b)| a.abs_diff(b) <= 3);
    assert!(is_near, "{found:?} is not {expected:?}");
}

fn greys<const N: usize>(levels: [u8; N]) -> [[u8; 3]; N] {
    levels.map(|level| [level; 3])
}

#[test]
fn stray_bytes_after_the_last_box_are_ignored_but_a_cut_is_not() {
    let file = heic(&greys([51, 200]), 1, 13);
    for stray in [&b"\n"[..], b"abc/>\n</rdf:RDF>\n", b"\0\0\0\x03ipco", &[0; 20]] {
        assert_shows(Picture::decode(&[&file, stray].concat()), &greys([51, 200]));
    }
    for length in (40..file.len()).step_by(7) {
        assert!(
            matches!(Picture::decode(&file[..length]), Err(PictureError::Damaged(_))),
            "{length}"
        );
    }
}

#[test]
fn a_cameras_transfer_code_leaves_the_levels_alone() {
    for (primaries, transfer) in [(1, 1), (1, 6), (5, 6), (6, 6), (2, 2), (12, 1), (9, 14)] {
        let levels = greys([20, 51, 128]);
        assert_shows(Picture::decode(&heic(&levels, primaries, transfer)), &levels);
    }
}

#[test]
fn wide_primaries_and_linear_light_are_converted() {
    // By CSS Color 4, this is sRGB's (200, 100, 50) in Display P3.
    assert_shows(Picture::decode(&heic(&[[187, 105, 62]], 12, 13)), &[[200, 100, 50]]);
    assert_shows(Picture::decode(&heic(&greys([46]), 1, 8)), &greys([118]));
}

#[test]
fn hdr_has_the_levels_of_bt_2408() {
    // Black, a grey card and white are at 0, 38% and 58% in PQ, and at 0, 38% and 75% in HLG. That
    // card gives 26 of white's 203 cd/m², which is 100 in sRGB.
    for (transfer, white) in [(16, 148), (18, 191)] {
        let page = heic(&greys([0, 97, white]), 9, transfer);
        assert_shows(Picture::decode(&page), &greys([0, 100, 255]));

        let sunlit = Picture::decode(&heic(&greys([97, white, 255]), 9, transfer)).unwrap();
        let [card, page, sun] = [0, 1, 2].map(|square| sunlit.rgb8()[3 * (16 * square + 8)]);
        assert!(card.abs_diff(100) <= 3 && (215..240).contains(&page) && sun == 255, "{page}");
    }
}

#[test]
fn a_glaring_yellow_stays_yellow() {
    let picture = Picture::decode(&heic(&[[240, 220, 40]], 9, 16)).unwrap();
    let [red, green, blue] = [0, 1, 2].map(|channel| picture.rgb8()[channel]);
    assert!(red > 240 && green > 240 && blue < 50, "{red} {green} {blue}");
}

#[test]
fn a_copy_takes_its_colours_from_the_original() {
    let copy = Picture::decode(b"P2 1 1 255  97\n").unwrap().to_png().unwrap();
    let shown = Picture::decode_copy(&copy, &heic(&greys([97]), 9, 16)).unwrap();
    assert!(shown.rgb8()[0].abs_diff(100) <= 1);
}

#[test]
fn a_copy_is_turned_once_though_it_states_the_orientation_too() {
    // The start of a TIFF file, which says to turn by a quarter clockwise.
    let tiff = b"II*\0\x08\0\0\0\x01\0\x12\x01\x03\0\x01\0\0\0\x06\0\0\0\0\0\0\0";
    let mut copy = Vec::new();
    let mut encoder = PngEncoder::new(&mut copy);
    encoder.set_exif_metadata(tiff.to_vec()).unwrap();
    encoder.write_image(&[1, 2, 3, 4], 2, 2, ExtendedColorType::L8).unwrap();
    let shown =
        |original: &[u8]| Picture::decode_copy(&copy, original).unwrap().rgb8().into_owned();
    assert_eq!(shown(tiff), greys([3, 1, 4, 2]).concat());
    assert_eq!(shown(&heic(&greys([0]), 1, 13)), greys([1, 2, 3, 4]).concat());
}

#[test]
fn an_opaque_copy_is_not_taken_for_a_transparent_picture() {
    for alpha in ["urn:mpeg:mpegB:cicp:systems:auxiliary:alpha", "urn:mpeg:hevc:2015:auxid:1"] {
        let original = write_heic(&greys([9]), |writer, mut image| {
            let item = writer.add_image(&image);
            image.auxiliary_type = Some(alpha);
            let plane = writer.add_image(&image);
            writer.add_reference(*b"auxl", plane, &[item]);
            writer.set_primary(item);
        });
        let refusal = Picture::decode_copy(b"P2 1 1 9  3\n", &original).unwrap_err();
        assert!(refusal.to_string().contains("transparency"), "{refusal}");
    }
}

#[test]
fn a_copy_of_one_tile_is_not_taken_for_the_picture() {
    let original = write_heic(&greys([9]), |writer, tile| {
        let tiles = [writer.add_image(&tile), writer.add_image(&tile)];
        let grid = writer.add_grid(1, 2, 2 * SIDE, SIDE, &tiles, None, None);
        writer.set_primary(grid);
    });
    let copy =
        |width: u32| format!("P5 {width} {SIDE} 255 {}", "a".repeat((width * SIDE) as usize));
    assert!(Picture::decode_copy(copy(2 * SIDE).as_bytes(), &original).is_ok());
    let refusal = Picture::decode_copy(copy(SIDE).as_bytes(), &original).unwrap_err();
    assert!(refusal.to_string().contains("tiles"), "{refusal}");
}

#[test]
fn tiles_shrunk_one_by_one_give_the_picture_shrunk_whole() {
    let mut writer = HeifWriter::new();
    let tiles = [20, 90, 160, 230].map(|level| {
        with_coded(&[[187, 105, 62], [level; 3], [240; 3]], |mut tile| {
            tile.color =
                Some(ColorInfo::Nclx { primaries: 12, transfer: 13, matrix: 6, full_range: true });
            writer.add_image(&tile)
        })
    });
    // Two rows of two tiles, which jut out to the right and below.
    let grid = writer.add_grid(2, 2, 5 * SIDE, 3 * SIDE / 2, &tiles, None, None);
    writer.set_primary(grid);
    let file = writer.finish();
    let whole = Picture::decode(&file).unwrap().shrunk(10);
    let piecemeal = Decoder::ALL.shrinking_to(10).decode(&file).unwrap();
    assert_eq!((piecemeal.width(), piecemeal.height()), (10, 3));
    let pairs = whole.rgb8().iter().zip(&*piecemeal.rgb8()).map(|(a, b)| a.abs_diff(*b)).max();
    // One averages before the colours are clipped to sRGB, and the other after.
    assert!(pairs <= Some(8), "{:?} is not {:?}", piecemeal.rgb8(), whole.rgb8());
}

#[test]
fn tiles_that_do_not_cover_their_grid_are_refused() {
    let file = write_heic(&greys([9]), |writer, tile| {
        let tiles = [writer.add_image(&tile), writer.add_image(&tile)];
        let grid = writer.add_grid(1, 2, 3 * SIDE, SIDE, &tiles, None, None);
        writer.set_primary(grid);
    });
    assert!(matches!(Decoder::ALL.shrinking_to(12).decode(&file), Err(PictureError::Damaged(_))));
}
