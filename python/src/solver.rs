//! Scores, moves and reviews.

use std::path::PathBuf;

use boardlens_app::{
    Error,
    coach::{Coach, Review, Solution, notation_in_file},
    connect4::{self, COLUMNS, Limit, Notation},
    options::{
        EngineOptions, PositionOptions, ReaderOptions, SolveOptions, SolverOptions, ThinkingTime,
    },
    text,
};
use pyo3::prelude::*;

use crate::{
    board::{Board, game},
    failure::{Failure, Reply},
    task::Task,
    wire::{json, resolve},
};

type Word = Option<&'static str>;
/// A [`Solution`]'s fields. JSON would take longer to read than an easy position takes to solve.
type Solved =
    (Option<i32>, Word, Option<usize>, Option<[Option<i32>; COLUMNS]>, Option<[Word; COLUMNS]>);
type Thinking = (ThinkingTime, SolverOptions);

#[pyclass(module = "boardlens._native")]
pub struct Solver(connect4::Solver);

#[pymethods]
impl Solver {
    #[new]
    fn new(options: &str) -> Reply<Self> {
        Ok(Self(resolve::<SolverOptions>(options)?.solver()?))
    }

    /// Every board is checked before any is solved. `name` is the list's, for an error.
    fn solve(
        &mut self,
        py: Python<'_>,
        boards: Vec<String>,
        name: Option<&str>,
        options: &str,
        task: &Task,
    ) -> Reply<Vec<Solved>> {
        let (asked, position): (SolveOptions, PositionOptions) = resolve(options)?;
        py.detach(|| {
            let mut positions = Vec::new();
            for (index, board) in boards.iter().enumerate().take_while(|_| !task.is_stopped()) {
                let place = || name.map_or(String::new(), |name| format!("{name}[{index}]: "));
                positions.push(
                    game(board, &position)
                        .map_err(|error| Failure::at(&place(), &error))?
                        .position(),
                );
            }
            let limit = task.stopping(Limit::none());
            let mut solved = Vec::new();
            for position in positions {
                let Solution { score, result, column, columns, results, .. } =
                    Solution::new(&mut self.0, position, &asked, &limit);
                if task.is_stopped() {
                    break;
                }
                solved.push((score, result, column, columns, results));
                task.report((String::new(), solved.len(), None, None));
            }
            Ok(solved)
        })
    }
}

fn coach(engine: &EngineOptions, (time, solver): &Thinking, task: &Task) -> Reply<(Coach, Limit)> {
    Ok((Coach::new(&engine.or_seed(fastrand::u64(..)), solver)?, task.stopping(time.limit())))
}

/// As `move --json`, and as `move` says it.
#[pyfunction]
pub fn analyse(
    py: Python<'_>,
    board: &Board,
    columns: bool,
    options: &str,
    task: &Task,
) -> Reply<(String, String)> {
    let (engine, thinking) = resolve(options)?;
    let (mut coach, limit) = coach(&engine, &thinking, task)?;
    let analysis = py.detach(|| coach.analyse(&board.0, columns, &limit))?;
    Ok((json(&analysis.answer()), analysis.to_string()))
}

/// The column alone, which is quicker.
#[pyfunction]
pub fn advise(py: Python<'_>, board: &Board, options: &str, task: &Task) -> Reply<Option<usize>> {
    let (engine, thinking) = resolve(options)?;
    let (mut coach, limit) = coach(&engine, &thinking, task)?;
    Ok(py.detach(|| coach.advise(&board.0, &limit)).map(|advice| advice.column.number()))
}

/// A review as JSON, and as `review` prints it.
pub type Reviewed = (String, String);

pub fn reviewed(
    game: &Notation,
    position: PositionOptions,
    thinking: &Thinking,
    task: &Task,
) -> Reply<Reviewed> {
    let (mut coach, limit) = coach(&EngineOptions::default(), thinking, task)?;
    let review: Review = coach.review(game, position.first, &limit)?;
    let caveat = review.caveat().map_or(String::new(), |caveat| caveat + "\n");
    Ok((json(&review), format!("{caveat}{review}")))
}

#[pyfunction]
pub fn review(py: Python<'_>, game: &str, options: &str, task: &Task) -> Reply<Reviewed> {
    let (position, thinking) = resolve(options)?;
    py.detach(|| reviewed(&game.parse()?, position, &thinking, task))
}

#[pyfunction]
pub fn review_video(
    py: Python<'_>,
    file: PathBuf,
    options: &str,
    task: &Task,
) -> Reply<Vec<Reviewed>> {
    let ((reader, position), thinking): ((ReaderOptions, PositionOptions), _) = resolve(options)?;
    reader.reader()?;
    py.detach(|| {
        let games = boardlens::games_in(&file, &reader, position.first, &task.stop)
            .map_err(|error| Error::new(format!("{error:#}")))?;
        // The video has shown who began.
        games
            .into_iter()
            .map(|game| reviewed(&game?, PositionOptions::default(), &thinking, task))
            .collect()
    })
}

#[pyfunction]
pub fn is_video(file: PathBuf) -> bool {
    boardlens::is_video(&file)
}

/// The text of a file that holds a board or a game; `None` if it is not plain text.
#[pyfunction]
pub fn text_of_game(file: &[u8]) -> Reply<Option<String>> {
    Ok(notation_in_file(file).transpose()?.map(|_| text::decode(file)))
}
