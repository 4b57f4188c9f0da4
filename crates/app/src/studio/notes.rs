//! A word to the user where a result is not what they will have hoped for.

use boardlens_mosaic::{Model, Mosaic, Objective, OutsideSolution, Problem, gap_in_words};

use super::{Note, graphic::graphic_notes};
use crate::{message::Message, options::Goal, settings::Setting};

/// What is odd about a problem, before it is solved.
pub fn problem_notes(problem: &Problem) -> Vec<Note> {
    let mut notes = if problem.is_graphic() { graphic_notes(problem) } else { Vec::new() };
    if problem.objective() == Objective::Block && problem.patterns() == 0 {
        notes.push(Note::warning(message![
            "this board has no 2×2 blocks, so every board has error 0; use ",
            Setting::Objective.set_to(Objective::Cell),
        ]));
    }
    notes
}

/// Where a search's answer falls short of its goal. `was_interrupted` says whether the user ended it.
pub fn search_notes(mosaic: &Mosaic, goal: &Goal, was_interrupted: bool) -> Vec<Note> {
    let took = mosaic.effort().unwrap_or_default().time;
    let was_stopped = was_interrupted || goal.time_limit.is_some_and(|limit| took >= limit);
    let mut notes = Vec::new();
    if mosaic.placed_nothing_in_time() || mosaic.stones().iter().all(|&count| count == 0) {
        notes.push(Note::warning(why_empty(mosaic)));
    }
    if let Some(setback) = mosaic.setback() {
        notes.push(Note::warning(format!("{setback}; this is the best that was found without it")));
    } else if let Some(wanted) = goal.gap {
        notes.extend(why_unproven(mosaic, wanted, was_stopped).map(Note::remark));
    }
    notes
}

/// A warning if an outside solver seems to have solved another problem.
pub fn solution_note(solution: &OutsideSolution) -> Option<Note> {
    let stated = solution.conflicting_error?;
    Some(Note::warning(format!(
        "the file's objective value is {stated}, but this board's error is {:.6}; \
         was the model written for another picture, tone or objective?",
        solution.mosaic.error()
    )))
}

fn why_empty(mosaic: &Mosaic) -> Message {
    let problem = mosaic.problem();
    let no_handicap = Setting::Handicap.set_to("none");
    if problem.limits().contains(&Some(0)) && problem.rules().handicap() == Some(0) {
        message![
            "the board is empty, since one colour has a limit of 0 and counts must be equal; try ",
            no_handicap,
        ]
    } else if mosaic.placed_nothing_in_time() {
        message![
            "the search was stopped before it had placed any piece by choice, on at least one board; allow more time, or choose a smaller ",
            Setting::Size
        ]
    } else if problem.limits().iter().all(|&limit| limit == Some(0)) {
        message!["the board is empty, since every colour has a ", Setting::Limit, " of 0"]
    } else {
        let is_balanced = problem.rules().handicap().is_some() && problem.rules().players() > 1;
        message![
            "no piece brings the board closer to this picture; try ",
            if is_balanced { message![no_handicap, ", or "] } else { message![""] },
            "another ",
            Setting::Tone,
            " or ",
            Setting::Objective,
        ]
    }
}

fn why_unproven(mosaic: &Mosaic, wanted: f64, was_stopped: bool) -> Option<Message> {
    match mosaic.gap() {
        None => {
            let bounded = Objective::ALL.iter().filter(|objective| objective.has_bound());
            let bounded: Vec<_> = bounded.map(|objective| objective.name()).collect();
            Some(message![
                format!("the {} objective has no lower bound, so ", mosaic.problem().objective()),
                Setting::Gap,
                format!(" cannot be proven; {} have one", bounded.join(" and ")),
            ])
        }
        Some(gap) if gap > wanted => {
            let lacks_highs = !cfg!(feature = "highs") && Model::terms(mosaic.problem()).is_ok();
            let shortfall = format!("the gap is {} and not {wanted}%", gap_in_words(gap));
            let highs = "the HiGHS solver, which only the full program has";
            Some(Message::from(match (was_stopped, lacks_highs) {
                (true, false) => return None,
                (true, true) => format!("{shortfall}; such a proof may need {highs}"),
                (false, false) => format!("the bound could be raised no further, so {shortfall}"),
                (false, true) => format!(
                    "the bound could be raised no further, so {shortfall}; the rest needs {highs}"
                ),
            }))
        }
        Some(_) => None,
    }
}
