//! Questions and advice as text, since workers share no memory.

use boardlens_app::{
    Error, Result,
    api::parse,
    connect4::{Advice, Colour, Column, workshop},
    session::Question,
};
use boardlens_site::json;

/// The grid, the letters of the side to move and of the other, and the version.
type SentQuestion = (String, [char; 2], u64);
/// The column, the score and the guess.
type SentAdvice = Option<(usize, Option<i32>, i32)>;

pub fn write_question(question: &Question) -> String {
    let game = question.game;
    let sides = [game.to_move(), game.last_mover()].map(Colour::letter);
    json::<SentQuestion>(&(game.grid().to_string(), sides, question.version))
}

pub fn read_question(text: &str) -> Result<Question> {
    let (grid, sides, version): SentQuestion = parse(text.as_bytes())?;
    let [Some(to_move), Some(other)] = sides.map(Colour::from_letter) else {
        return Err(Error::new("a question names a colour that no disc has"));
    };
    Ok(Question::new(workshop::game(&grid.parse()?, to_move, other), version))
}

pub fn write_advice(advice: Option<Advice>) -> String {
    let parts = |advice: Advice| (advice.column.number(), advice.score, workshop::guess(&advice));
    json::<SentAdvice>(&advice.map(parts))
}

pub fn read_advice(text: &str) -> Result<Option<Advice>> {
    let Some((column, score, guess)) = parse::<SentAdvice>(text.as_bytes())? else {
        return Ok(None);
    };
    let column =
        Column::from_number(column).ok_or_else(|| Error::new("a column is from 1 to 7"))?;
    Ok(Some(workshop::advice(column, score, guess)))
}
