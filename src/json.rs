//! The JSON of Connect Four answers, which the commands and the server share.

use boardlens_connect4::{Advice, COLUMNS, Colour, Column, Game, Outcome, Remark};
use serde::Serialize;

/// A position and the move to play in it.
#[derive(Default, Serialize)]
pub struct Answer {
    pub grid: Option<String>,
    pub to_move: Option<char>,
    pub column: Option<usize>,
    pub score: Option<i32>,
    pub proven: bool,
    pub outlook: Option<String>,
    pub line: Vec<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub columns: Option<[Option<i32>; COLUMNS]>,
    pub winner: Option<char>,
    pub refusal: Option<String>,
}

impl Answer {
    pub fn new(game: &Game, advice: Option<Advice>) -> Self {
        let score = advice.map_or(game.position().final_score(), |advice| advice.score);
        Self {
            grid: Some(game.grid().to_string()),
            to_move: Some(game.to_move().letter()),
            column: advice.map(|advice| advice.column.number()),
            score,
            proven: score.is_some(),
            outlook: advice.map(|advice| advice.outlook(game).to_string()),
            winner: game.outcome().and_then(Outcome::winner).map(Colour::letter),
            ..Self::default()
        }
    }
}

/// One move of a review.
#[derive(Serialize)]
pub struct Reviewed {
    number: usize,
    colour: char,
    column: usize,
    verdict: &'static str,
    mistake: bool,
    text: String,
    score: Option<i32>,
    best_score: Option<i32>,
    better: Option<usize>,
}

impl Reviewed {
    pub fn new(remark: &Remark, colour: Colour) -> Self {
        Self {
            number: remark.position.plies() + 1,
            colour: colour.letter(),
            column: remark.column.number(),
            verdict: remark.verdict().code(),
            mistake: remark.verdict().is_mistake(),
            text: remark.verdict().to_string(),
            score: remark.score,
            best_score: remark.best_score,
            better: remark.better.map(Column::number),
        }
    }
}
