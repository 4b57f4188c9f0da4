use boardlens_mosaic::{Size, Target, TargetError, Tone};
use boardlens_picture::Picture;

fn target(pgm: &str, size: &str, tone: Tone) -> Result<Target, TargetError> {
    Target::from_picture(&Picture::decode(pgm.as_bytes()).unwrap(), size.parse()?, tone)
}

#[test]
fn stretching_reaches_black_and_white() {
    assert_eq!(target("P2 3 1 8  2 3 6\n", "3", Tone::Stretch).unwrap().greys(), [0.0, 0.25, 1.0]);
    assert_eq!(target("P2 3 1 8  2 3 6\n", "3", Tone::None).unwrap().greys(), [0.25, 0.375, 0.75]);
}

#[test]
fn a_flat_picture_is_not_stretched() {
    let flat = target("P2 3 1 10  3 3 3\n", "7", Tone::Stretch).unwrap();
    assert!(flat.greys().iter().all(|grey| (grey - 0.3).abs() < 1e-9));
}

#[test]
fn one_number_keeps_the_shape_and_two_crop() {
    let shape = |size| {
        target("P2 3 2 1  0 0 0 1 1 1\n", size, Tone::None)
            .map(|target| (target.cols(), target.rows()))
    };
    assert_eq!(shape("30"), Ok((30, 20)));
    assert_eq!(shape("1"), Ok((1, 1)));
    assert_eq!(shape("5×200"), Ok((5, 200)));
    assert_eq!(shape("0"), Err(TargetError::Size { cols: 0, rows: 0 }));
    assert_eq!(shape("9999X9999"), Err(TargetError::Size { cols: 9999, rows: 9999 }));
    assert_eq!("3x".parse::<Size>(), Err(TargetError::NotASize("3x".into())));
}
