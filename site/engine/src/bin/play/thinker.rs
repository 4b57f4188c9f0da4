//! The engine's part of a game's routes. It needs no game of its own.

use boardlens_app::{
    api::{Thinking, parse},
    connect4::{Limit, sized::Notation},
};
use boardlens_site::{CLOCK, Reply, json};
use wasm_bindgen::prelude::*;

use crate::wire;

fn limit() -> Limit {
    Thinking::limit().clock(CLOCK)
}

/// The move that a request to `/suggest` asks for, for the table to hear.
#[wasm_bindgen]
pub fn advise(question: &str, request: &[u8], fresh_seed: u32) -> Reply {
    let mut coach = parse::<Thinking>(request)?.opponent(fresh_seed.into())?;
    Ok(wire::write_advice(wire::read_question(question)?.think(&mut coach, &limit())))
}

/// As `/hints`.
#[wasm_bindgen]
pub fn hints(question: &str) -> Reply {
    let question = wire::read_question(question)?;
    Ok(json(&question.hints(&mut Thinking::perfect_coach()?, &limit())))
}

/// As `/review`.
#[wasm_bindgen]
pub fn review(record: &str) -> Reply {
    let moves = Notation::parse(record, None)?;
    Ok(json(&Thinking::perfect_coach()?.sized().review(&moves, None, &limit())?))
}
