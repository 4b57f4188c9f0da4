//! Solution files of outside solvers.
//!
//! Gurobi, HiGHS and SCIP write `name value`, and CBC puts an index in front. HiGHS's pretty style
//! is a table whose last column is the name. Variables that are left out are zero.

use super::names::parse_x_name;
use crate::{Board, Faults, Mosaic, Point, Problem};

/// Solvers accept a binary variable this close to 0 or 1.
const INTEGRALITY: f64 = 1e-3;
/// No solver writes nearly so many words on a line. Any more are not read.
const MOST_WORDS: usize = 100;

/// Why a solution file gives no mosaic. Lines are counted from 1.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message documents its variant")]
pub enum SolutionError {
    #[error(
        "it sets no variable such as x_1_1_0; it should be a solution that Gurobi, HiGHS, SCIP or CBC wrote for a boardlens model"
    )]
    NoValues,
    #[error("line {line}: {name} has no number for its value")]
    #[non_exhaustive]
    NotANumber { line: usize, name: String },
    #[error("line {line}: {name} is {value}, not 0 or 1; let the solver find an integer solution")]
    #[non_exhaustive]
    Fractional { line: usize, name: String, value: f64 },
    #[error(
        "line {line}: {name} is not in this model; give the size and the number of players that the model was written with"
    )]
    #[non_exhaustive]
    Foreign { line: usize, name: String },
    #[error("line {line}: the cell at {point} is given a second shade")]
    #[non_exhaustive]
    TwoShades { line: usize, point: Point },
    #[error("the cell at {0} has no shade; the file is cut short, or the model had another size")]
    NoShade(Point),
    #[error(
        "the solution does not pass the checker: {0}; give the settings that the model was written with"
    )]
    Illegal(Faults),
}

/// A mosaic that an outside solver found. It has no bound, since that solver's proof is not in the file.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct OutsideSolution {
    /// The checked board, with its error recomputed.
    pub mosaic: Mosaic,
    /// The objective value in the file, if it is not the mosaic's error. The model was then
    /// probably written for another picture or tone.
    pub conflicting_error: Option<f64>,
}

impl OutsideSolution {
    /// Reads the text of a solution to this problem's [`Model`](crate::Model).
    pub fn parse(problem: &Problem, text: &str) -> Result<Self, SolutionError> {
        let shape = problem.shape();
        let mut shades = vec![None; shape.cells()];
        // HiGHS goes on to list dual values and a basis under the same names.
        let primal = lines(text)
            .take_while(|line| !line.starts_with("# Dual") && !line.starts_with("# Basis"));
        for (line, words) in (1..).zip(primal) {
            let Some((point, shade)) = chosen(problem, line, words)? else { continue };
            if shades[shape.cell(point)].replace(shade).is_some_and(|other| other != shade) {
                return Err(SolutionError::TwoShades { line, point });
            }
        }
        if shades.iter().all(Option::is_none) {
            return Err(SolutionError::NoValues);
        }
        let shade = |(cell, shade): (usize, Option<u8>)| {
            shade.ok_or(SolutionError::NoShade(shape.point(cell)))
        };
        let shades = shades.into_iter().enumerate().map(shade).collect::<Result<_, _>>()?;
        let mosaic = Mosaic::new(problem.clone(), Board { shape, shades })
            .map_err(SolutionError::Illegal)?;
        let conflicts =
            |stated: &f64| (stated - mosaic.error()).abs() > 1e-4 * mosaic.error().max(1.0);
        Ok(Self { conflicting_error: stated_objective(text).filter(conflicts), mosaic })
    }
}

/// The cell and the shade of the variable that a line sets to 1, if it does.
fn chosen(
    problem: &Problem,
    line: usize,
    text: &str,
) -> Result<Option<(Point, u8)>, SolutionError> {
    let words = words(text);
    let variable =
        words.iter().enumerate().find_map(|(place, word)| Some((place, parse_x_name(word)?)));
    let Some((place, (point, shade))) = variable else { return Ok(None) };
    let name = words[place].to_owned();
    if !problem.shape().contains(point) || shade >= problem.rules.shades() {
        return Err(SolutionError::Foreign { line, name });
    }
    let value = match words[..] {
        // The pretty table's columns: index, lower, upper, primal, dual if any, type, name.
        [_, _, _, primal, .., "Integer", _] => Some(primal),
        _ => words.get(place + 1).copied(),
    };
    match value.and_then(number) {
        None => Err(SolutionError::NotANumber { line, name }),
        Some(value) if value.abs() < INTEGRALITY => Ok(None),
        Some(value) if (value - 1.0).abs() < INTEGRALITY => Ok(Some((point, shade as u8))),
        Some(value) => Err(SolutionError::Fractional { line, name, value }),
    }
}

/// A line may also end in a carriage return alone.
fn lines(text: &str) -> impl Iterator<Item = &str> {
    text.lines().flat_map(|line| line.split('\r'))
}

/// A line's words, also as a spreadsheet saves them. A comma within a number is a decimal one.
fn words(line: &str) -> Vec<&str> {
    let words = line.split(|symbol: char| symbol.is_whitespace() || symbol == ';' || symbol == '"');
    let fields = words.flat_map(|word| {
        let is_number = number(word.trim_matches(',')).is_some();
        word.trim_matches(',').split(move |symbol| symbol == ',' && !is_number)
    });
    fields.filter(|field| !field.is_empty()).take(MOST_WORDS).collect()
}

fn number(word: &str) -> Option<f64> {
    word.replace(',', ".").parse().ok()
}

fn stated_objective(text: &str) -> Option<f64> {
    lines(text)
        .filter(|line| line.contains("bjective"))
        .find_map(|line| number(words(line).last()?))
}
