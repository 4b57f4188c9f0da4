//! Scores, moves and reviews.

use std::path::PathBuf;

use boardlens_app::{
    Error,
    coach::{
        Review,
        sized::{Coach, Solution, notation_in_file, notation_in_text},
    },
    connect4::{
        Limit, Size,
        sized::{self, Notation},
    },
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
type Solved = (Option<i32>, Word, Option<usize>, Option<Vec<Option<i32>>>, Option<Vec<Word>>);
type Thinking = (ThinkingTime, SolverOptions);

#[pyclass(module = "boardlens._native")]
pub struct Solver(sized::Solver);

#[pymethods]
impl Solver {
    #[new]
    fn new(options: &str) -> Reply<Self> {
        Ok(Self(resolve::<SolverOptions>(options)?.solver_for(Size::STANDARD)?))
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

fn coach(
    engine: &EngineOptions,
    (time, solver): &Thinking,
    size: Size,
    task: &Task,
) -> Reply<(Coach, Limit)> {
    Ok((Coach::new(&engine.or_seed(fastrand::u64(..)), solver, size)?, task.stopping(time.limit())))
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
    let (mut coach, limit) = coach(&engine, &thinking, board.0.position().size(), task)?;
    let analysis = py.detach(|| coach.analyse(&board.0, columns, &limit))?;
    Ok((json(&analysis.answer()), analysis.to_string()))
}

/// The column alone, which is quicker.
#[pyfunction]
pub fn advise(py: Python<'_>, board: &Board, options: &str, task: &Task) -> Reply<Option<usize>> {
    let (engine, thinking) = resolve(options)?;
    let (mut coach, limit) = coach(&engine, &thinking, board.0.position().size(), task)?;
    Ok(py.detach(|| coach.advise(&board.0, &limit)).map(|advice| advice.column))
}

/// A review as JSON, and as `review` prints it.
pub type Reviewed = (String, String);

pub fn reviewed(
    game: &Notation,
    position: PositionOptions,
    thinking: &Thinking,
    task: &Task,
) -> Reply<Reviewed> {
    let (mut coach, limit) = coach(&EngineOptions::default(), thinking, game.size(), task)?;
    let review: Review = coach.review(game, position.first, &limit)?;
    let caveat = review.caveat().map_or(String::new(), |caveat| caveat + "\n");
    Ok((json(&review), format!("{caveat}{review}")))
}

#[pyfunction]
pub fn review(py: Python<'_>, game: &str, options: &str, task: &Task) -> Reply<Reviewed> {
    let (position, thinking): (PositionOptions, _) = resolve(options)?;
    py.detach(|| reviewed(&notation_in_text(game, position.size)?, position, &thinking, task))
}

#[pyfunction]
pub fn review_video(
    py: Python<'_>,
    file: PathBuf,
    options: &str,
    task: &Task,
) -> Reply<Vec<Reviewed>> {
    let ((reader, position), thinking): ((ReaderOptions, PositionOptions), _) = resolve(options)?;
    position.check_camera()?;
    reader.reader()?;
    py.detach(|| {
        let games = boardlens::games_in(&file, &reader, position.first, &task.stop)
            .map_err(|error| Error::new(format!("{error:#}")))?;
        // The video has shown who began.
        games
            .into_iter()
            .map(|game| reviewed(game?.sized(), PositionOptions::default(), &thinking, task))
            .collect()
    })
}

#[pyfunction]
pub fn is_video(file: PathBuf) -> bool {
    boardlens::is_video(&file)
}

/// The text of a file that holds a board or a game; `None` if it is not plain text.
#[pyfunction]
pub fn text_of_game(file: &[u8], options: &str) -> Reply<Option<String>> {
    let size = resolve::<PositionOptions>(options)?.size;
    Ok(notation_in_file(file, size).transpose()?.map(|_| text::decode(file)))
}
