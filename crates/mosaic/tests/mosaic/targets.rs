use boardlens_mosaic::{Design, DesignError, Game, Layout, Rules, Size, Target, Tone};
use boardlens_picture::Picture;

fn design(size: &str, tone: Tone) -> Design {
    Design::new(Rules::new(Game::Gomoku, 2).unwrap()).size(size.parse().unwrap()).tone(tone)
}

fn target(pgm: &str, design: Design) -> Result<Target, DesignError> {
    Ok(design.problem(&Picture::decode(pgm.as_bytes()).unwrap())?.target().clone())
}

#[test]
fn stretching_reaches_black_and_white() {
    let greys = |design| target("P2 3 1 8  2 3 6\n", design).unwrap().greys().to_vec();
    assert_eq!(greys(design("3", Tone::Stretch)), [0.0, 0.25, 1.0]);
    assert_eq!(greys(design("3", Tone::None)), [0.25, 0.375, 0.75]);
    assert_eq!(greys(design("3", Tone::None).invert(true)), [0.75, 0.625, 0.25]);
    assert_eq!(greys(design("3", Tone::None).contrast(50.0)), [0.0, 0.25, 1.0]);
    assert_eq!(greys(design("3", Tone::None).brightness(50.0))[0], 0.5);
}

#[test]
fn a_flat_picture_stays_flat() {
    for (tone, wanted) in [(Tone::Stretch, 0.3), (Tone::Fit, 0.5)] {
        let flat = target("P2 3 1 10  3 3 3\n", design("7", tone)).unwrap();
        assert!(flat.greys().iter().all(|grey| (grey - wanted).abs() < 1e-3), "{tone}");
    }
}

#[test]
fn one_number_keeps_the_shape_and_two_crop() {
    let shape = |size| {
        target("P2 3 2 1  0 0 0 1 1 1\n", design(size, Tone::Fit))
            .map(|target| (target.cols(), target.rows()))
    };
    assert_eq!(shape("30"), Ok((30, 20)));
    assert_eq!(shape("1"), Ok((1, 1)));
    assert_eq!(shape("5×200"), Ok((5, 200)));
    for (size, board) in [("0", "0×0"), ("9999X9999", "9999×9999")] {
        assert!(shape(size).unwrap_err().to_string().contains(&format!("{board} is out of range")));
    }
    assert!("3x".parse::<Size>().is_err());
    let strip = "P2 4 1 4  0 1 3 4\n";
    assert_eq!(target(strip, design("2x1", Tone::None)).unwrap().greys(), [0.25, 0.75]);
    assert_eq!(
        target(strip, design("2", Tone::None).crop([0.5, 0.0, 0.5, 1.0])).unwrap().greys(),
        [0.75, 1.0]
    );
}

#[test]
fn what_falls_between_two_boards_is_left_out() {
    // Margins of a whole spacing leave room for one more line between the boards.
    let layout = Layout::new([2, 1], [10.0; 2], 10.0).unwrap();
    let target = target("P2 5 1 4  0 1 2 3 4\n", design("2x1", Tone::None).layout(layout)).unwrap();
    assert!(
        target
            .greys()
            .iter()
            .zip([0.0, 0.25, 0.75, 1.0])
            .all(|(grey, wanted)| (grey - wanted).abs() < 1e-9)
    );
}

#[test]
fn fitting_balances_a_dark_picture_and_keeps_its_background_even() {
    let mut rng = fastrand::Rng::with_seed(1);
    // A noisy, nearly black ground with a bright subject in one corner.
    let pixel = |cell: usize| {
        if cell % 40 < 14 && cell / 40 < 14 { 120 + 9 * (cell % 40) } else { 12 + rng.usize(..3) }
    };
    let pixels: Vec<String> = (0..1600).map(pixel).map(|value| value.to_string()).collect();
    let target =
        target(&format!("P2 40 40 255 {}\n", pixels.join(" ")), design("40", Tone::Fit)).unwrap();
    let (greys, ground) = (target.greys(), &target.greys()[1000..]);
    assert!((greys.iter().sum::<f64>() / 1600.0 - 0.5).abs() < 0.002);
    assert!(greys.iter().all(|grey| (0.1..0.9).contains(grey)));
    assert!(
        ground.iter().all(|grey| (grey - ground[0]).abs() < 0.02) && greys[250] > ground[0] + 0.3
    );
}
