//! The Smart Game Format.

use boardlens_mosaic::{Mosaic, Move, Problem};

use crate::{ExportError, geometry::Geometry};

const LETTERS: &[u8; 52] = b"abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";

/// How an SGF file holds the stones.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum SgfForm {
    /// As a game to replay. Handicap stones are set up first.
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
pub fn sgf(mosaic: &Mosaic, form: SgfForm, title: &str) -> Result<Vec<String>, ExportError> {
    let (problem, geometry) = (mosaic.problem(), Geometry::new(mosaic));
    let (game, palette, [cols, rows]) = (game_number(problem)?, problem.palette(), geometry.lines);
    let size = if cols == rows { cols.to_string() } else { format!("{cols}:{rows}") };
    let name = title.replace('\\', "\\\\").replace(']', "\\]").replace(char::is_control, " ");
    let [black, _] = palette.black_and_white();
    let side = |piece: &Move| if Some(piece.shade) == black { 'B' } else { 'W' };
    let place = |piece: &Move| {
        format!(
            "[{}{}]",
            LETTERS[geometry.on_board(0, piece.point.col)] as char,
            LETTERS[geometry.on_board(1, piece.point.row)] as char
        )
    };
    let record = |moves: Vec<Move>| {
        let (set_up, played): (Vec<Move>, Vec<Move>) =
            moves.into_iter().partition(|piece| piece.handicap || form == SgfForm::Setup);
        let mut text = format!(
            "(;FF[4]GM[{game}]CA[UTF-8]AP[boardlens:{}]SZ[{size}]GN[{name}]\n",
            env!("CARGO_PKG_VERSION")
        );
        for colour in ['B', 'W'] {
            let places: String =
                set_up.iter().filter(|piece| side(piece) == colour).map(place).collect();
            if !places.is_empty() {
                text += &format!("A{colour}{places}\n");
            }
        }
        for line in played.chunks(12) {
            text.extend(line.iter().map(|piece| format!(";{}{}", side(piece), place(piece))));
            text.push('\n');
        }
        text + ")\n"
    };
    Ok(mosaic.games().into_iter().map(record).collect())
}
