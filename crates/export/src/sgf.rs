//! The Smart Game Format.

use boardlens_mosaic::{Mosaic, Move, Problem};

use crate::{
    ExportError,
    geometry::Geometry,
    play::{self, Play, Side, Turn},
};

const LETTERS: &[u8; 52] = b"abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
const MOVES_A_LINE: usize = 12;

/// How an SGF file holds the stones.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum SgfForm {
    /// As a game to replay. Handicap stones are set up first, and in Go a player may pass.
    #[default]
    Moves,
    /// All set up at once. Go viewers capture surrounded stones as they replay, which spoils gomoku.
    Setup,
}

boardlens_names::choices!(SgfForm, { Moves => "moves", Setup => "setup" });

/// Whether SGF can hold this problem's boards.
pub fn check_sgf(problem: &Problem) -> Result<(), ExportError> {
    game_number(problem).map(drop)
}

/// SGF's number for the game, if it can hold this problem's boards.
fn game_number(problem: &Problem) -> Result<u8, ExportError> {
    let rules = problem.rules();
    let [cols, rows] = problem.board_lines();
    let refusal = |reason| ExportError(format!("SGF {reason} write the moves as .txt instead"));
    let Some(number) = rules.game().look().sgf_number else {
        return Err(refusal(format!("has no game of {};", rules.game().title())));
    };
    if rules.players() > 2 {
        return Err(refusal(format!(
            "knows two players, and this mosaic has {};",
            rules.players()
        )));
    }
    let most = LETTERS.len();
    if cols.max(rows) > most {
        return Err(refusal(format!(
            "holds boards up to {most}×{most}, and this one is {cols}×{rows}; choose a smaller size or several boards, or"
        )));
    }
    Ok(number)
}

/// The text of an SGF file for each board, row by row. The darker player is Black.
///
/// Where there are several boards, each game's name is the title with its board's number.
pub fn sgf(mosaic: &Mosaic, form: SgfForm, title: &str) -> Result<Vec<String>, ExportError> {
    let (problem, geometry) = (mosaic.problem(), Geometry::new(mosaic));
    let (game, palette, [cols, rows]) = (game_number(problem)?, problem.palette(), geometry.lines);
    let size = if cols == rows { cols.to_string() } else { format!("{cols}:{rows}") };
    let name = title.replace('\\', "\\\\").replace(']', "\\]").replace(char::is_control, " ");
    let boards = geometry.count();
    let place = |piece: &Move| {
        format!(
            "[{}]",
            coordinate(
                geometry.on_board(0, piece.point.col),
                geometry.on_board(1, piece.point.row)
            )
        )
    };
    let root = |board: usize| {
        let which =
            if boards > 1 { format!(", board {} of {boards}", board + 1) } else { String::new() };
        let version = env!("CARGO_PKG_VERSION");
        format!("(;FF[4]GM[{game}]CA[UTF-8]AP[boardlens:{version}]SZ[{size}]GN[{name}{which}]")
    };
    let set_up = |pieces: &[Move]| {
        let mut text = String::new();
        for side in [Side::Black, Side::White] {
            let own = pieces.iter().filter(|piece| Side::of(piece, palette) == side);
            let places: String = own.map(place).collect();
            if !places.is_empty() {
                text += &format!("A{}{places}\n", letter(side));
            }
        }
        text
    };
    let node = |turn: &Turn| match turn {
        Turn::Place(piece) => format!(";{}{}", letter(Side::of(piece, palette)), place(piece)),
        Turn::Pass(side) => format!(";{}[]", letter(*side)),
    };
    let replay = |(board, play): (usize, Play)| {
        let mut text = root(board);
        let is_uneven_go = play::is_go(mosaic) && !play.is_even;
        text += &match play.handicap.len() {
            0 if is_uneven_go => "PL[B]\n".to_owned(),
            // If PL came before the stones, GNU Go would add its own on the star points.
            stones if is_uneven_go => format!("HA[{stones}]\n{}PL[W]\n", set_up(&play.handicap)),
            _ => format!("\n{}", set_up(&play.handicap)),
        };
        for line in play.turns.chunks(MOVES_A_LINE) {
            text.extend(line.iter().map(node));
            text.push('\n');
        }
        text + ")\n"
    };
    let position =
        |(board, pieces): (usize, Vec<Move>)| format!("{}\n{})\n", root(board), set_up(&pieces));
    Ok(match form {
        SgfForm::Moves => play::plays(mosaic).into_iter().enumerate().map(replay).collect(),
        SgfForm::Setup => mosaic.games().into_iter().enumerate().map(position).collect(),
    })
}

/// SGF's two letters for a point.
pub(crate) fn coordinate(col: usize, row: usize) -> String {
    [col, row].map(|line| char::from(LETTERS[line])).into_iter().collect()
}

fn letter(side: Side) -> char {
    match side {
        Side::Black => 'B',
        Side::White => 'W',
    }
}
