use boardlens_mosaic::{Design, Game, Layout, Mosaic, Palette, Rules, Shortfall, Solver, Subject};
use boardlens_picture::Picture;

/// A square picture, from the colour at each share of its width and of its height.
fn painted(side: usize, colour: impl Fn(f64, f64) -> [u8; 3]) -> Picture {
    let share = |place: usize| (place as f64 + 0.5) / side as f64;
    let mut file = format!("P6 {side} {side} 255\n").into_bytes();
    file.extend(
        (0..side * side).flat_map(|pixel| colour(share(pixel % side), share(pixel / side))),
    );
    Picture::decode(&file).unwrap()
}

/// A shaded ball of this radius, in the middle of a dark ground.
fn ball(radius: f64) -> Picture {
    painted(90, |x, y| {
        [if (x - 0.5).hypot(y - 0.5) < radius { 90 + (160.0 * x) as u8 } else { 15 }; 3]
    })
}

/// Slate is shade 0, wood 1 and shell 2.
fn stones(game: Game, handicap: Option<usize>, size: &str) -> Design {
    Design::new(Rules::new(game, 2).unwrap().with_handicap(handicap))
        .palette(Palette::preset("slate-and-shell").unwrap())
        .subject(Subject::Photo)
        .size(size.parse().unwrap())
        .seen_closely(true)
}

fn solve(design: &Design, picture: &Picture) -> Mosaic {
    Solver::new().threads(1).solve(&design.problem(picture).unwrap()).unwrap()
}

fn shortfall(design: &Design, picture: &Picture) -> Option<Shortfall> {
    design.ideal(picture).unwrap()?.shortfall(&solve(design, picture))
}

#[test]
fn a_flat_picture_keeps_its_tone_where_counts_are_free() {
    let design = stones(Game::Free, None, "8");
    assert_eq!(solve(&design, &painted(8, |_, _| [0; 3])).stones(), [64, 0]);
    assert_eq!(solve(&design, &painted(8, |_, _| [255; 3])).stones(), [0, 64]);
}

#[test]
fn a_plain_ground_takes_one_shade_right_up_to_its_subject() {
    let mosaic = solve(&stones(Game::Free, None, "30"), &ball(0.3));
    for (point, shade) in mosaic.board().points() {
        let from_centre = (point.col as f64 - 14.5).hypot(point.row as f64 - 14.5);
        assert!(from_centre < 11.0 || shade == 0, "{point}");
    }
    assert!(mosaic.stones()[1] > 50);
}

#[test]
fn a_line_a_third_of_a_cell_wide_is_drawn_unbroken() {
    // The dark band at the left sets the range, of which the line's mean is only a small part.
    let picture = painted(57, |x, y| {
        let is_line = (y - 0.5).abs() < 0.005 && (0.42..0.79).contains(&x);
        [if x < 0.2 || is_line { 30 } else { 210 }; 3]
    });
    let mosaic = solve(&stones(Game::Free, None, "19"), &picture);
    let rows: Vec<&[u8]> = mosaic.board().shades().chunks(19).collect();
    assert_eq!(rows[9][8..15], [0; 7]);
    assert_eq!(rows[6][8..15], [2; 7]);
}

#[test]
fn scarce_stones_thin_the_ground_evenly_over_all_boards() {
    let design = stones(Game::Go, None, "19")
        .layout(Layout::go_boards([2, 2]).unwrap())
        .limits(vec![Some(724), Some(720)]);
    let mosaic = solve(&design, &ball(0.25));
    assert!(mosaic.stones()[0] > 650, "{:?}", mosaic.stones());
    for [top, left] in [[0, 0], [0, 29], [29, 0], [29, 29]] {
        let corner = mosaic.board().points().filter(|(point, _)| {
            (top..top + 9).contains(&point.row) && (left..left + 9).contains(&point.col)
        });
        let shades: Vec<u8> = corner.map(|(_, shade)| shade).collect();
        assert!(!shades.contains(&2));
        let slate = shades.iter().filter(|&&shade| shade == 0).count();
        assert!((38..58).contains(&slate), "{slate}");
    }
}

#[test]
fn a_blue_sky_takes_no_bead_of_another_hue() {
    let palette = Palette::preset("beads").unwrap();
    let design = Design::new(Rules::new(Game::Free, 10).unwrap().with_handicap(None))
        .palette(palette.clone())
        .subject(Subject::Photo)
        .size("20".parse().unwrap());
    let sky = painted(40, |_, y| match y {
        ..0.1 => [255; 3],
        0.9.. => [0; 3],
        _ => [70 + (90.0 * y) as u8, 125 + (80.0 * y) as u8, 205 + (30.0 * y) as u8],
    });
    for &shade in &solve(&design, &sky).board().shades()[80..320] {
        let name = palette.name(shade);
        let is_bare = shade == palette.empty();
        assert!(is_bare || ["blue", "sky", "white"].contains(&name.as_str()), "{name}");
    }
}

#[test]
fn equal_counts_are_blamed_only_where_they_spoil_the_picture() {
    let design = stones(Game::Free, Some(0), "20");
    let spoiled = shortfall(&design, &ball(0.2)).unwrap();
    assert!(spoiled.needs_unequal_counts && spoiled.scarce.is_empty());
    assert!(spoiled.off > 30.0 && spoiled.off_if_free < 10.0, "{spoiled:?}");
    let halves = painted(20, |x, _| [if x < 0.5 { 0 } else { 255 }; 3]);
    assert_eq!(shortfall(&design, &halves), None);
    assert!(stones(Game::Free, None, "20").ideal(&halves).unwrap().is_none());
}

#[test]
fn a_scarce_colour_is_named_with_a_number_that_is_enough() {
    let owning = |slate| stones(Game::Free, None, "20").limits(vec![Some(slate), Some(200)]);
    let spoiled = shortfall(&owning(60), &ball(0.2)).unwrap();
    let [(0, enough)] = spoiled.scarce[..] else { panic!("{spoiled:?}") };
    assert!(!spoiled.needs_unequal_counts);
    // The ground is seven eighths of 400 cells.
    assert!((330..370).contains(&enough), "{enough}");
    assert_eq!(shortfall(&owning(enough), &ball(0.2)), None);
}

#[test]
fn the_ground_around_a_known_head_loses_its_texture() {
    let picture = painted(120, |x, y| {
        let is_head = (x - 0.5).hypot(y - 0.5) < 0.12;
        let wallpaper = 130.0 + 25.0 * (50.0 * x).sin() * (50.0 * y).sin();
        [if is_head { 1000.0 * (x - 0.38) } else { wallpaper } as u8; 3]
    });
    let texture = |design: Design| -> f64 {
        let problem = design.problem(&picture).unwrap();
        let top_rows = &problem.target().greys()[..4 * 40];
        top_rows.windows(2).map(|pair| (pair[1] - pair[0]).abs()).sum()
    };
    let design = stones(Game::Free, None, "40");
    let [quiet, plain] =
        [design.clone().heads(vec![[0.38, 0.38, 0.24, 0.24]]), design].map(texture);
    assert!(quiet < 0.5 * plain, "{quiet} {plain}");
}
