//! Every game goes into every format, or is refused with a reason.

use boardlens_export::{
    Figure, Plan, SgfForm, Style, animation, chart_csv, check_sgf, move_list, sgf,
};
use boardlens_mosaic::{Board, Game, Layout, Mosaic, Objective, Problem, Rules, Target};
use boardlens_picture::Picture;

const SIDE: usize = 9;

/// A black piece at the top left and a white one at the bottom right, which every game allows.
fn two_corners(game: Game) -> Mosaic {
    let mut rows = vec![vec![1; SIDE]; SIDE];
    rows[0][0] = 0;
    rows[SIDE - 1][SIDE - 1] = 2;
    let target = Target::from_rows(&vec![vec![0.5; SIDE]; SIDE]).unwrap();
    let problem = Problem::new(target, Rules::new(game, 2).unwrap(), Objective::Cell);
    Mosaic::new(problem, Board::from_rows(&rows).unwrap()).unwrap()
}

#[test]
fn pictures_show_each_piece_in_its_cell() {
    for &game in Game::ALL {
        let png = Figure::mosaic(&two_corners(game), Style::Game).to_png().unwrap();
        let picture = Picture::decode(&png).unwrap();
        // The margin is one spacing, so the cells' centres lie on the tenths of the picture.
        let around = |tenths: f64| {
            let corner = tenths / 10.0 - 0.01;
            let region =
                boardlens_picture::Region::whole(&picture).part([corner, corner, 0.02, 0.02]);
            picture.cell_means(region, 1, 1)[0].grey()
        };
        let [black, bare, white] = [1.0, 4.0, 9.0].map(around);
        assert!(black < 0.2 && (0.3..0.7).contains(&bare) && white > 0.7, "{game}");
    }
}

#[test]
fn plans_and_animations_are_made_for_every_game() {
    for &game in Game::ALL {
        let mosaic = two_corners(game);
        let plan = Plan::new(&mosaic, "Corners");
        for pdf in [plan.booklet(), plan.template()] {
            assert!(pdf.unwrap().starts_with(b"%PDF-"), "{game}");
        }
        let gif = animation(&mosaic).unwrap();
        let frames = gif::DecodeOptions::new().read_info(&gif[..]).unwrap().into_iter();
        // The bare board, one frame for each piece, and the finished board.
        assert_eq!(frames.map(Result::unwrap).count(), 4, "{game}");
    }
}

#[test]
fn cells_are_named_as_their_game_names_them() {
    for (game, first, ninth) in [
        (Game::Gomoku, 'A', 'J'),
        (Game::Go, 'A', 'J'),
        (Game::Knights, 'a', 'i'),
        (Game::KnightsAltered, 'a', 'i'),
        (Game::Free, 'A', 'I'),
    ] {
        let mosaic = two_corners(game);
        assert_eq!(move_list(&mosaic), format!("1\tblack\t{first}9\n2\twhite\t{ninth}1\n"));
        assert!(chart_csv(&mosaic).contains(&format!(",{ninth}\r\n9,black,")), "{game}");
    }
}

#[test]
fn sgf_holds_the_games_that_it_has_numbers_for() {
    for &game in Game::ALL {
        let mosaic = two_corners(game);
        let written = sgf(&mosaic, SgfForm::Moves, "Corners");
        assert_eq!(check_sgf(mosaic.problem()).err(), written.clone().err());
        match (game, written) {
            (Game::Go, Ok(files)) => assert!(files[0].contains("GM[1]")),
            (Game::Gomoku, Ok(files)) => assert!(files[0].contains("GM[4]")),
            (Game::Go | Game::Gomoku, Err(refusal)) => panic!("{game}: {refusal}"),
            (_, written) => assert!(written.unwrap_err().to_string().contains("has no game of")),
        }
    }
}

/// Two Go boards side by side, with so many black and white stones on each, in rows that keep apart.
fn go_boards(counts: [[usize; 2]; 2]) -> Mosaic {
    let mut rows = vec![vec![1; 2 * SIDE]; SIDE];
    for (board, [black, white]) in counts.into_iter().enumerate() {
        for (shade, count, top) in [(0, black, 0), (2, white, 4)] {
            for stone in 0..count {
                rows[top + stone / SIDE][board * SIDE + stone % SIDE] = shade;
            }
        }
    }
    on_layout(Game::Go, &rows, Layout::go_boards([2, 1]).unwrap())
}

fn on_layout(game: Game, rows: &[Vec<u8>], layout: Layout) -> Mosaic {
    let target = Target::from_rows(&vec![vec![0.5; rows[0].len()]; rows.len()]).unwrap();
    let rules = Rules::new(game, 2).unwrap().with_handicap(None);
    let problem = Problem::new(target, rules, Objective::Cell).with_layout(layout).unwrap();
    Mosaic::new(problem, Board::from_rows(rows).unwrap()).unwrap()
}

#[test]
fn go_is_played_out_by_handicap_stones_and_passes() {
    // A small letter is a pass.
    for (counts, properties, handicap, turns) in [
        ([2, 2], "", 0, "BWBW"),
        ([3, 2], "PL[B]", 0, "BWBWB"),
        ([5, 2], "HA[3]", 3, "WBWB"),
        ([13, 2], "HA[9]", 9, "WBWBwBwB"),
        ([1, 3], "PL[B]", 0, "BWbWbW"),
        ([0, 0], "", 0, ""),
    ] {
        let files = sgf(&go_boards([[1, 1], counts]), SgfForm::Moves, "Club").unwrap();
        assert!(files[0].contains("GN[Club, board 1 of 2]\n"), "{}", files[0]);
        let (root, rest) = files[1].split_once('\n').unwrap();
        assert!(root.ends_with(&format!("GN[Club, board 2 of 2]{properties}")), "{root}");
        let mut nodes = rest.split(';');
        let set_up = nodes.next().unwrap();
        assert_eq!(set_up.ends_with("PL[W]\n"), handicap > 0, "{set_up}");
        let set_up = set_up.trim_end_matches("PL[W]\n");
        assert!(set_up.matches('[').count() == handicap && !set_up.contains("AW"), "{set_up}");
        let turn = |node: &str| match node.split_at(1) {
            (side, point) if point.starts_with("[]") => side.to_lowercase(),
            (side, _) => side.to_owned(),
        };
        assert_eq!(nodes.map(turn).collect::<String>(), turns);
    }
}

#[test]
fn bricks_fill_their_flat_cells_in_either_style() {
    let rows: Vec<Vec<u8>> = (0..10).map(|row| vec![if row < 5 { 0 } else { 2 }; 4]).collect();
    let wall = on_layout(Game::Free, &rows, Layout::new([1, 1], [8.0, 3.2], 4.0).unwrap());
    for (style, height) in [(Style::Flat, 32.0), (Style::Game, 36.8)] {
        let png = Figure::mosaic(&wall, style).to_png().unwrap();
        let picture = Picture::decode(&png).unwrap();
        let shape = picture.height() as f64 / picture.width() as f64;
        assert!((shape - height / 32.0).abs() < 0.01, "{style:?}: {shape}");
        let whole = boardlens_picture::Region::whole(&picture);
        let [dark, light] = [0.1, 0.55]
            .map(|top| picture.cell_means(whole.part([0.0, top, 1.0, 0.35]), 1, 1)[0].grey());
        assert!(dark < 0.05 && light > 0.95, "{style:?}: {dark}, {light}");
    }
}
