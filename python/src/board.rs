//! A position of Connect Four.

use boardlens_app::{
    Error, Result,
    coach::sized::{game_of, notation_in_text},
    connect4::{
        Column, Grid, Outcome, Size,
        sized::{Game, MoveList},
    },
    export::Figure,
    options::PositionOptions,
};
use pyo3::prelude::*;

use crate::{failure::Reply, wire::resolve};

pub fn game(text: &str, position: &PositionOptions) -> Result<Game> {
    game_of(&notation_in_text(text, position.size)?, position.first)
}

pub fn column(number: i64) -> Result<Column> {
    let number = column_of(number, Size::STANDARD)?;
    Ok(Column::ALL[number - 1])
}

fn column_of(number: i64, size: Size) -> Result<usize> {
    let most = size.columns();
    let column = usize::try_from(number).ok().filter(|column| (1..=most).contains(column));
    column.ok_or_else(|| Error::new(format!("a column is from 1 to {most}, and not {number}")))
}

#[pyclass(frozen, module = "boardlens._native")]
pub struct Board(pub Game, Option<MoveList>);

#[pymethods]
impl Board {
    #[new]
    fn new(text: &str, options: &str) -> Reply<Self> {
        let PositionOptions { first, size, .. } = resolve(options)?;
        let notation = notation_in_text(text, size)?;
        Ok(Self(game_of(&notation, first)?, notation.moves().cloned()))
    }

    fn size(&self) -> (usize, usize) {
        let size = self.0.position().size();
        (size.columns(), size.rows())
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
        self.0.players().map(|colour| colour.letter()).into()
    }

    fn to_move(&self) -> char {
        self.0.to_move().letter()
    }

    fn winner(&self) -> Option<char> {
        self.0.outcome().and_then(Outcome::winner).map(|winner| winner.letter())
    }

    fn open_columns(&self) -> Vec<usize> {
        self.0.position().legal_moves().collect()
    }

    fn play(&self, number: i64) -> Reply<Self> {
        let (column, mut moves) = (column_of(number, self.0.position().size())?, self.1.clone());
        moves.iter_mut().try_for_each(|moves| moves.push(column))?;
        Ok(Self(self.0.play(column)?, moves))
    }

    fn diagram(&self) -> String {
        self.0.grid().diagram(None, &self.0.winning_discs(), |_, disc| disc.to_owned())
    }

    fn svg(&self, arrow: Option<usize>) -> String {
        let arrow = arrow.map(|column| (column, self.0.to_move()));
        Figure::sized_connect_four(&self.0.grid(), arrow, &self.0.winning_discs()).to_svg()
    }
}

/// Any grid as SVG, whether or not a game reaches it.
#[pyfunction]
pub fn draw(grid: &str) -> Reply {
    Ok(Figure::connect_four(&grid.parse::<Grid>()?, None, &[]).to_svg())
}

/// The columns and rows that the options ask for.
#[pyfunction]
pub fn board_size(options: &str) -> Reply<(usize, usize)> {
    let size = resolve::<PositionOptions>(options)?.size.unwrap_or_default();
    Ok((size.columns(), size.rows()))
}
