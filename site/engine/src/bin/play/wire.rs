//! Questions and advice as text, since workers share no memory.

use boardlens_app::{
    Error, Result,
    api::{Turn, parse},
    connect4::{
        Colour,
        sized::{Advice, Grid},
        workshop,
    },
};
use boardlens_site::json;

/// The size, the grid, the letters of the side to move and of the other, and the version.
type SentQuestion = (String, String, [char; 2], u64);
/// The column, the score and the guess.
type SentAdvice = Option<(usize, Option<i32>, i32)>;

pub fn write_question(turn: &Turn) -> String {
    let grid = turn.game.grid();
    let sides = [turn.game.to_move(), turn.game.last_mover()].map(Colour::letter);
    json::<SentQuestion>(&(grid.size().to_string(), grid.to_string(), sides, turn.version))
}

pub fn read_question(text: &str) -> Result<Turn> {
    let (size, grid, sides, version): SentQuestion = parse(text.as_bytes())?;
    let [Some(to_move), Some(other)] = sides.map(Colour::from_letter) else {
        return Err(Error::new("a question names a colour that no disc has"));
    };
    Ok(Turn::new(workshop::game(&Grid::parse(&grid, size.parse()?)?, to_move, other), version))
}

pub fn write_advice(advice: Option<Advice>) -> String {
    let parts = |advice: Advice| (advice.column, advice.score, workshop::guess(&advice));
    json::<SentAdvice>(&advice.map(parts))
}

pub fn read_advice(text: &str) -> Result<Option<Advice>> {
    let parts: SentAdvice = parse(text.as_bytes())?;
    Ok(parts.map(|(column, score, guess)| workshop::advice(column, score, guess)))
}
