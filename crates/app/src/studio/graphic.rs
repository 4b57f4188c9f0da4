//! A word to the user on a graphic: that it was taken for one, and what keeps it from being exact.

use boardlens_mosaic::{Game, Problem, Subject};

use super::Note;
use crate::{message::Message, settings::Setting};

pub(super) fn graphic_notes(problem: &Problem) -> Vec<Note> {
    let taken = message![
        "the picture is taken for a graphic, and laid in flat colours; for shading, use ",
        Setting::Subject.set_to(Subject::Photo),
    ];
    let wanted = problem.wanted_pieces();
    let messages = [Some(taken), rules(problem, &wanted), shortage(problem, &wanted)];
    messages.into_iter().flatten().map(Note::remark).collect()
}

fn rules(problem: &Problem, wanted: &[usize]) -> Option<Message> {
    let spread = wanted.iter().max()? - wanted.iter().min()?;
    let is_unbalanced = problem.rules().handicap().is_some_and(|most| spread > most);
    let no_handicap = Setting::Handicap.set_to("none");
    let go = Setting::Game.set_to(Game::Go);
    match (problem.rules().game() == Game::Gomoku, is_unbalanced) {
        (true, true) => Some(message![
            "gomoku allows no solid areas, and even counts add stray pieces; use ",
            go,
            " and ",
            no_handicap,
        ]),
        (true, false) => Some(message!["gomoku allows no solid areas; for those, use ", go]),
        (false, true) => Some(message!["even counts add stray pieces; use ", no_handicap]),
        (false, false) => None,
    }
}

fn shortage(problem: &Problem, wanted: &[usize]) -> Option<Message> {
    let players = (0..=wanted.len() as u8).filter(|&shade| shade != problem.palette().empty());
    let lack = |((shade, &wanted), limit): ((u8, &usize), Option<usize>)| {
        let limit = limit.filter(|&limit| limit < wanted)?;
        Some(format!("{wanted} {} pieces and not {limit}", problem.palette().name(shade)))
    };
    let lacks: Vec<String> = players.zip(wanted).zip(problem.limits()).filter_map(lack).collect();
    let harm = if problem.is_filled() { "other colours stand in" } else { "its shapes have gaps" };
    let text = format!("{harm}; solid shapes need {}", lacks.join(", and "));
    (!lacks.is_empty()).then(|| Message::from(text).about(&[Setting::Limit]))
}
