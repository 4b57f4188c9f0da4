use boardlens_mosaic::{
    Design, Game, Layout, Mosaic, Objective, Palette, Point, Rules, Solver, Subject, Tone,
};
use boardlens_picture::Picture;

type Rgb = [u8; 3];

const BLACK: Rgb = [0; 3];
const WHITE: Rgb = [255; 3];
const SLATE: u8 = 0;
const WOOD: u8 = 1;
const SHELL: u8 = 2;

/// A square picture with smooth edges, from the colour at each share of its width and height.
fn drawn(colour: impl Fn(f64, f64) -> Rgb) -> Picture {
    const SIDE: usize = 240;
    let pixel = |place: usize| {
        let share =
            |whole: usize, ninth: usize| (whole as f64 + (ninth as f64 + 0.5) / 3.0) / 240.0;
        let samples: Vec<Rgb> = (0..9)
            .map(|part| colour(share(place % SIDE, part % 3), share(place / SIDE, part / 3)))
            .collect();
        [0, 1, 2].map(|at| (samples.iter().map(|rgb| u32::from(rgb[at])).sum::<u32>() / 9) as u8)
    };
    Picture::from_rgb8(240, 240, (0..SIDE * SIDE).flat_map(pixel).collect()).unwrap()
}

fn radius(x: f64, y: f64) -> f64 {
    (x - 0.5).hypot(y - 0.5)
}

fn disc(size: f64) -> Picture {
    drawn(|x, y| if radius(x, y) < size { BLACK } else { WHITE })
}

fn stones(game: Game, handicap: Option<usize>, size: &str) -> Design {
    Design::new(Rules::new(game, 2).unwrap().with_handicap(handicap))
        .palette(Palette::preset("slate-and-shell").unwrap())
        .size(size.parse().unwrap())
}

fn beads(colours: &[Rgb], size: &str) -> Design {
    Design::new(Rules::new(Game::Free, colours.len()).unwrap().with_handicap(None))
        .palette(Palette::new([128; 3], colours).unwrap())
        .size(size.parse().unwrap())
}

fn solve(design: &Design, picture: &Picture) -> Mosaic {
    Solver::new().threads(1).solve(&design.problem(picture).unwrap()).unwrap()
}

fn cells_of(mosaic: &Mosaic, shade: u8) -> Vec<Point> {
    mosaic.board().points().filter(|&(_, own)| own == shade).map(|(point, _)| point).collect()
}

fn colours(mosaic: &Mosaic) -> Vec<Rgb> {
    let palette = mosaic.problem().palette().colours();
    mosaic.board().shades().iter().map(|&shade| palette[usize::from(shade)]).collect()
}

/// In cells, on a square board of this side.
fn from_centre(point: Point, side: f64) -> f64 {
    side * radius((point.col as f64 + 0.5) / side, (point.row as f64 + 0.5) / side)
}

#[test]
fn shading_and_texture_make_a_photo() {
    let on_white = |inside: &dyn Fn(f64, f64) -> Rgb| {
        Subject::of(&drawn(|x, y| if radius(x, y) < 0.4 { inside(x, y) } else { WHITE }))
    };
    assert_eq!(on_white(&|_, _| [200, 0, 0]), Subject::Graphic);
    assert_eq!(on_white(&|x, _| [(255.0 * x) as u8, 60, 200]), Subject::Graphic);
    assert_eq!(on_white(&|x, _| [(230.0 * x) as u8; 3]), Subject::Photo);
    let fur = |x: f64, y: f64| [(120.0 + 60.0 * (150.0 * x).sin() * (130.0 * y).cos()) as u8; 3];
    assert_eq!(on_white(&fur), Subject::Photo);
    assert_eq!(Subject::of(&drawn(|x, _| [(255.0 * x) as u8; 3])), Subject::Photo);
}

#[test]
fn only_fitted_tones_treat_a_graphic_as_one() {
    let is_graphic = |design: Design| design.problem(&disc(0.3)).unwrap().is_graphic();
    let design = stones(Game::Go, None, "12").objective(Objective::Cell);
    assert!(is_graphic(design.clone()));
    assert!(!is_graphic(design.clone().subject(Subject::Photo)));
    assert!(!is_graphic(design.clone().subject(Subject::Graphic).tone(Tone::Stretch)));
    assert!(!is_graphic(design.tone(Tone::None)));
}

#[test]
fn an_edge_takes_no_third_colour() {
    let [blue, yellow, their_blend] = [[0, 80, 190], [240, 210, 50], [120, 145, 120]];
    let badge = drawn(|x, y| if radius(x, y) < 0.35 { yellow } else { blue });
    let mosaic = solve(&beads(&[blue, yellow, their_blend], "20"), &badge);
    for ((point, _), colour) in mosaic.board().points().zip(colours(&mosaic)) {
        let outside = from_centre(point, 20.0) - 7.0;
        assert!(
            (colour == blue && outside > -0.2) || (colour == yellow && outside < 0.2),
            "{point}"
        );
    }
}

#[test]
fn pixel_art_is_copied_in_the_best_colours_of_a_stock() {
    let inks = [[248, 187, 61], [242, 205, 55], [255, 240, 58], [201, 26, 9]];
    let mut rng = fastrand::Rng::with_seed(1);
    let dots: Vec<Rgb> = (0..144).map(|_| inks[rng.usize(..4)]).collect();
    let sprite = drawn(|x, y| dots[12 * (12.0 * y) as usize + (12.0 * x) as usize]);
    let design = beads(&inks, "12");
    assert_eq!(colours(&solve(&design, &sprite)), dots);
    let stock = [&inks[..], &[[222, 115, 32], [245, 196, 58]]].concat();
    let stock: Vec<_> = stock.iter().map(|&rgb| boardlens_mosaic::Stock::new(rgb, None)).collect();
    let demand = design.size("7".parse().unwrap()).demand(&sprite).unwrap();
    assert_eq!(demand.choose(&stock, 1..=12, None).chosen, [0, 1, 2, 3]);
}

#[test]
fn a_thin_ring_stays_closed_on_blank_paper() {
    let ring = drawn(|x, y| if (radius(x, y) - 0.37).abs() < 0.004 { BLACK } else { WHITE });
    let mosaic = solve(&stones(Game::Go, None, "19"), &ring);
    let line = cells_of(&mosaic, SLATE);
    assert_eq!(cells_of(&mosaic, SHELL), []);
    assert!(line.len() >= 36);
    for &point in &line {
        let touches =
            |other: &&Point| other.row.abs_diff(point.row).max(other.col.abs_diff(point.col)) == 1;
        assert_eq!(line.iter().filter(touches).count(), 2, "{point}");
        assert!((from_centre(point, 19.0) - 0.37 * 19.0).abs() < 0.8, "{point}");
    }
}

#[test]
fn stones_that_only_balance_the_counts_lie_on_the_border() {
    let mosaic = solve(&stones(Game::Go, Some(0), "24"), &disc(0.2));
    let solid = solve(&stones(Game::Go, None, "24"), &disc(0.2));
    assert_eq!(cells_of(&mosaic, SLATE), cells_of(&solid, SLATE));
    let spare = cells_of(&mosaic, SHELL);
    assert!(spare.len() > 60);
    assert!(spare.iter().all(|point| [point.row, point.col].iter().any(|at| [0, 23].contains(at))));
}

#[test]
fn an_enclosed_group_gets_one_liberty_on_its_edge() {
    let eye = drawn(|x, y| match radius(x, y) {
        ..0.17 => WHITE,
        ..0.4 => BLACK,
        _ => [170; 3],
    });
    let mosaic = solve(&stones(Game::Go, None, "19"), &eye);
    let holes = cells_of(&mosaic, WOOD).into_iter().map(|point| from_centre(point, 19.0));
    let holes: Vec<f64> = holes.filter(|&distance| distance < 7.0).collect();
    assert_eq!(holes.len(), 1);
    assert!((holes[0] - 0.17 * 19.0).abs() < 0.7);
}

#[test]
fn too_few_stones_leave_a_shape_hollow_on_every_board() {
    let design = stones(Game::Go, None, "13").layout(Layout::go_boards([2, 2]).unwrap());
    let picture = disc(0.4);
    let solid = cells_of(&solve(&design, &picture), SLATE);
    let mosaic = solve(&design.limits(vec![Some(150), Some(0)]), &picture);
    let hollow = cells_of(&mosaic, SLATE);
    assert_eq!(mosaic.problem().wanted_pieces(), [solid.len(), 0]);
    for &point in &solid {
        let beside =
            |other: &&Point| other.row.abs_diff(point.row) + other.col.abs_diff(point.col) == 1;
        assert!(solid.iter().filter(beside).count() == 4 || hollow.contains(&point), "{point}");
    }
    assert!(hollow.iter().all(|&point| from_centre(point, 26.0) > 7.0));
}

#[test]
fn a_wide_board_cuts_no_mark() {
    let mosaic = solve(&stones(Game::Free, None, "30x14"), &disc(0.45));
    let black = cells_of(&mosaic, SLATE);
    let span = |along: fn(&Point) -> usize| {
        black.iter().map(along).max().unwrap() + 1 - black.iter().map(along).min().unwrap()
    };
    assert_eq!([span(|point| point.col), span(|point| point.row)], [14, 14]);
}

#[test]
fn a_saved_graphic_has_the_same_error() {
    let mosaic = solve(&stones(Game::Gomoku, Some(0), "16"), &disc(0.25));
    let read = Mosaic::from_json(&mosaic.to_json()).unwrap();
    assert!(mosaic.error() > 0.0 && read.problem().is_graphic());
    assert_eq!(read.error(), mosaic.error());
}

#[test]
fn grid_fitting_gives_equal_bars_equal_widths() {
    // In cells, each bar and each gap is a little wider than two.
    let bars = drawn(|x, y| {
        let along = (20.0 * x - 2.3) / 2.1;
        let is_bar = (0.0..7.0).contains(&along) && along % 2.0 < 1.0;
        if is_bar && (0.23..0.8).contains(&y) { BLACK } else { WHITE }
    });
    let widths = |is_fitted| -> Vec<usize> {
        let mosaic = solve(&stones(Game::Free, None, "20").grid_fitted(is_fitted), &bars);
        let runs = mosaic.board().shades()[200..220].chunk_by(|a, b| a == b);
        runs.skip(1).take(7).map(<[u8]>::len).collect()
    };
    assert_eq!(widths(true), [2; 7]);
    assert_ne!(widths(false), [2; 7]);
}

#[test]
fn a_fitted_graphic_shrinks_a_little_to_stay_solid() {
    let wanted = |limit| {
        let design = stones(Game::Free, None, "24").limits(vec![Some(limit), Some(0)]);
        design.grid_fitted(true).problem(&disc(0.45)).unwrap().wanted_pieces()[0]
    };
    // The disc covers about 366 cells.
    assert!((340..400).contains(&wanted(500)));
    assert!((240..=280).contains(&wanted(280)), "{}", wanted(280));
    assert_eq!(wanted(100), wanted(500));
}
