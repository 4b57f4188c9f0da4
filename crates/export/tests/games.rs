//! Every game goes into every format, or is refused with a reason.

use boardlens_export::{
    Figure, Plan, SgfForm, Style, animation, chart_csv, check_sgf, move_list, sgf,
};
use boardlens_mosaic::{Board, Game, Mosaic, Objective, Problem, Rules, Target};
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
        assert!(black < 0.2 && (0.3..0.7).contains(&bare) && white > 0.8, "{game}");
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
