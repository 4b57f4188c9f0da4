//! A mosaic, as boards of black and white stones that a photo can be compared with.

use boardlens_goban::{Grid, Plan, Point, Reader, Size, Stone};
use boardlens_mosaic::{Game, Ground, Mosaic, Piece};
use boardlens_picture::Picture;

use super::check::{BuildCheck, Obstacle};
use crate::error::{Error, Result};

/// No channel of a stone that passes for black is above this, and none of a white one is below that.
const BLACK_AT_MOST: u8 = 100;
const WHITE_AT_LEAST: u8 = 170;

/// What a mosaic's boards should hold.
#[derive(Clone, Debug)]
pub struct Blueprint {
    game: Game,
    /// How many boards there are, across and down.
    boards: [usize; 2],
    plan: Result<Plan, String>,
}

impl Blueprint {
    /// Of any mosaic, though only one of Go stones can be checked.
    pub fn new(mosaic: &Mosaic) -> Self {
        let problem = mosaic.problem();
        Self { game: problem.rules().game(), boards: problem.layout().boards(), plan: plan(mosaic) }
    }

    /// Its boards, row by row, or the reason that a camera cannot read them.
    pub fn plan(&self) -> Result<&Plan, &str> {
        self.plan.as_ref().map_err(String::as_str)
    }

    /// Compares a photo with the board that it shows, or with this `board`, from 1. The `corners`
    /// are as in [`Reader::corners`]. It is an error only if the mosaic has no such board.
    pub fn check(
        &self,
        photo: &Picture,
        board: Option<usize>,
        corners: Option<[[f32; 2]; 4]>,
    ) -> Result<BuildCheck> {
        let count = self.boards[0] * self.boards[1];
        if let Some(board) = board.filter(|board| !(1..=count).contains(board)) {
            let choices =
                if count == 1 { "one board".to_owned() } else { format!("boards 1 to {count}") };
            return Err(Error::new(format!(
                "there is no board {board}; this mosaic has {choices}"
            )));
        }
        let outcome = self.plan.clone().map_err(Obstacle::Pieces).and_then(|plan| {
            let reader = Reader::new().size(plan.size());
            let reading = corners
                .map_or(reader.clone(), |corners| reader.corners(from_top_left(corners)))
                .read(photo)?;
            let build = plan.compare(&reading, |placement| {
                board.is_none_or(|board| placement.board + 1 == board)
            });
            Ok((plan, reading, build.expect("the reading has the plan's size")))
        });
        Ok(BuildCheck::new(self.game, self.boards, outcome))
    }
}

/// The same corners, starting where the photo's top left is, since turns are told as in the photo.
fn from_top_left(mut corners: [[f32; 2]; 4]) -> [[f32; 2]; 4] {
    let height = |&first: &usize| corners[first][1] + corners[(first + 1) % 4][1];
    let first = (0..4).min_by(|a, b| height(a).total_cmp(&height(b))).unwrap_or(0);
    corners.rotate_left(first);
    corners
}

fn plan(mosaic: &Mosaic) -> Result<Plan, String> {
    let (problem, palette) = (mosaic.problem(), mosaic.problem().palette());
    let (look, layout) = (problem.rules().game().look(), problem.layout());
    let shades @ [black, white] = palette.black_and_white();
    let colour = |shade: u8| palette.colours()[usize::from(shade)];
    let has_go_stones = look.ground == Ground::Lines
        && look.piece == Piece::Stone
        && !layout.has_bricks()
        && shades != [None; 2]
        && black.is_none_or(|shade| colour(shade).iter().all(|&channel| channel <= BLACK_AT_MOST))
        && white.is_none_or(|shade| colour(shade).iter().all(|&channel| channel >= WHITE_AT_LEAST));
    if !has_go_stones {
        return Err("only black and white stones on a Go board can be read, and this mosaic has other pieces; \
                    check it against its booklet"
            .into());
    }
    let lines @ [cols, rows] = problem.board_lines();
    let size = Size { cols, rows };
    if !size.is_readable() {
        let (fewest, most) = Size::READABLE.into_inner();
        return Err(format!(
            "only boards of {fewest} to {most} lines can be read, and this mosaic's have {size}; make it on Go sets"
        ));
    }
    let board = |index| {
        let [cols, rows] = layout.extent(index, lines);
        Grid::from_fn(size, |Point { row, col }| {
            let shade = mosaic.board().shades()
                [(rows.start + row) * mosaic.board().cols() + cols.start + col];
            [(black, Stone::Black), (white, Stone::White)]
                .into_iter()
                .find(|&(own, _)| own == Some(shade))
                .map(|(_, stone)| stone)
        })
    };
    Ok(Plan::new((0..layout.count()).map(board).collect())
        .expect("a mosaic's boards have one size"))
}
