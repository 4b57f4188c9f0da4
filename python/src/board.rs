//! A position of Connect Four.

use boardlens_app::{
    Error, Result,
    coach::game_of,
    connect4::{Column, Game, Grid, MoveList, Notation, Outcome},
    export::Figure,
    options::PositionOptions,
};
use pyo3::prelude::*;

use crate::{failure::Reply, wire::resolve};

pub fn game(text: &str, position: &PositionOptions) -> Result<Game> {
    game_of(&text.parse()?, position.first)
}

pub fn column(number: i64) -> Result<Column> {
    let column = usize::try_from(number).ok().and_then(Column::from_number);
    column.ok_or_else(|| Error::new(format!("a column is from 1 to 7, and not {number}")))
}

#[pyclass(frozen, module = "boardlens._native")]
pub struct Board(pub Game, Option<MoveList>);

#[pymethods]
impl Board {
    #[new]
    fn new(text: &str, options: &str) -> Reply<Self> {
        Ok(Self(game(text, &resolve(options)?)?, text.parse::<Notation>()?.moves().cloned()))
    }

    /// The columns that led to it, if they are known.
    fn moves(&self) -> Option<String> {
        self.1.as_ref().map(ToString::to_string)
    }

    fn grid(&self) -> String {
        self.0.grid().to_string()
    }

    /// The letters of the side that began, and of the other.
    fn players(&self) -> (char, char) {
        let (mover, other) = (self.0.to_move().letter(), self.0.last_mover().letter());
        if self.0.position().plies().is_multiple_of(2) { (mover, other) } else { (other, mover) }
    }

    fn to_move(&self) -> char {
        self.0.to_move().letter()
    }

    fn winner(&self) -> Option<char> {
        self.0.outcome().and_then(Outcome::winner).map(|winner| winner.letter())
    }

    fn open_columns(&self) -> Vec<usize> {
        self.0.position().legal_moves().map(Column::number).collect()
    }

    fn play(&self, number: i64) -> Reply<Self> {
        let (column, mut moves) = (column(number)?, self.1.clone());
        moves.iter_mut().try_for_each(|moves| moves.push(column))?;
        Ok(Self(self.0.play(column)?, moves))
    }

    fn diagram(&self) -> String {
        self.0.grid().diagram(None, &self.0.winning_discs(), |_, disc| disc.to_owned())
    }

    fn svg(&self, arrow: Option<i64>) -> Reply {
        let arrow = arrow.map(column).transpose()?.map(|column| (column, self.0.to_move()));
        Ok(Figure::connect_four(&self.0.grid(), arrow, &self.0.winning_discs()).to_svg())
    }
}

/// Any grid as SVG, whether or not a game reaches it.
#[pyfunction]
pub fn draw(grid: &str) -> Reply {
    Ok(Figure::connect_four(&grid.parse::<Grid>()?, None, &[]).to_svg())
}
