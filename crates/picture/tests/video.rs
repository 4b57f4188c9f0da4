//! Streams of frames, against the `image` crate's JPEG encoder and published colour values.

use std::io::BufReader;

use boardlens_picture::video::{Stream, StreamError};
use image::{ExtendedColorType, codecs::jpeg::JpegEncoder};

/// The first pixel of each frame that decodes. The stream comes three bytes at a time, as a pipe may.
fn first_pixels(bytes: &[u8]) -> Result<Vec<[u8; 3]>, StreamError> {
    let (mut stream, mut pixels) = (Stream::new(BufReader::with_capacity(3, bytes))?, Vec::new());
    while let Some(frame) = stream.next_frame()? {
        pixels
            .extend(frame.decode().map(|picture| [0, 1, 2].map(|channel| picture.rgb8()[channel])));
    }
    Ok(pixels)
}

fn jpeg(grey: u8) -> Vec<u8> {
    let mut bytes = Vec::new();
    JpegEncoder::new_with_quality(&mut bytes, 100)
        .encode(&[grey; 64], 8, 8, ExtendedColorType::L8)
        .unwrap();
    bytes
}

#[test]
fn mjpeg_survives_thumbnails_http_parts_and_broken_frames() {
    let thumbnail = jpeg(9);
    let length = (thumbnail.len() as u16 + 2).to_be_bytes();
    let with_thumbnail =
        [&jpeg(50)[..2], &[0xff, 0xe9], &length, &thumbnail, &jpeg(50)[2..]].concat();
    let (part, broken) = (b"--frame\r\nContent-Type: image/jpeg\r\n\r\n", jpeg(99));
    let stream = [
        part,
        &jpeg(10)[..],
        part,
        &with_thumbnail,
        &broken[..broken.len() - 3],
        &jpeg(200),
        &broken[..30],
    ];
    assert_eq!(first_pixels(&stream.concat()).unwrap(), [[10; 3], [50; 3], [200; 3]]);
}

#[test]
fn y4m_has_the_colours_of_rec_601() {
    // Red and blue, on a frame of odd size whose colour planes round up.
    let frame = |[y, u, v]: [u8; 3]| [&b"FRAME\n"[..], &[y; 9], &[u; 4], &[v; 4]].concat();
    let stream = [
        b"YUV4MPEG2 W3 H3 F30000:1001 C420jpeg\n".to_vec(),
        frame([81, 90, 240]),
        frame([41, 240, 110]),
    ];
    for (found, expected) in
        first_pixels(&stream.concat()).unwrap().concat().into_iter().zip([255, 0, 0, 0, 0, 255])
    {
        assert!(found.abs_diff(expected) <= 1);
    }
}

#[test]
fn ppm_frames_may_change_size_and_break_off() {
    assert_eq!(
        first_pixels(b"P6\n# Made by 1 camera\n1 1\n255\nabcP6 2 1 255\ndefghiP6\n1 1\n255\nx")
            .unwrap(),
        [*b"abc", *b"def"]
    );
}

#[test]
fn ppm_pixels_begin_after_one_blank_of_any_kind() {
    assert_eq!(
        first_pixels(b"P6 1 1 255 \nbcP6\t1\t1\t255\t#\ncP6\r\n1 1\r\n255\r\nabc").unwrap(),
        [*b"\nbc", *b"#\nc", *b"abc"]
    );
}

#[test]
fn other_streams_are_refused_before_any_allocation() {
    for (bytes, cause) in [
        (&b"\0\0\0\x20ftypisom"[..], "not MJPEG or Y4M"),
        (b"YUV4MPEG2 W99999 H99999\nFRAME\n", "scale the video"),
        (b"YUV4MPEG2 W2 H2 C420p10\n", "420p10"),
        (b"P6 0 0 255\n", "no pixels"),
    ] {
        assert!(first_pixels(bytes).unwrap_err().to_string().contains(cause));
    }
}

#[test]
fn a_stream_knows_whether_it_ended_within_a_frame() {
    let is_cut_short = |bytes: &[u8]| {
        let mut stream = Stream::new(BufReader::with_capacity(3, bytes)).unwrap();
        while stream.next_frame().unwrap().is_some() {}
        stream.is_cut_short()
    };
    let y4m = b"YUV4MPEG2 W2 H2 Cmono\nFRAME\nabcdFRAME\nabcd".to_vec();
    for whole in [y4m, jpeg(9).repeat(2), b"P6 1 1 255\nabc".repeat(2)] {
        assert!(!is_cut_short(&whole));
        assert!((1..10).all(|missing| is_cut_short(&whole[..whole.len() - missing])));
    }
    assert!(!is_cut_short(&[&jpeg(9)[..], b"\r\n--frame--\r\n"].concat()));
}
