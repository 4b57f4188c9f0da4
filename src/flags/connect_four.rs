//! The flags of the commands that read, play and solve Connect Four.

use boardlens_app::{
    Setting,
    connect4::{Colour, Engine, Level},
    options::{
        EngineKind, EngineOptions, PositionOptions, ReaderOptions, SessionOptions, SolveOptions,
        SolverOptions, ThinkingTime,
    },
    vision::Method,
};
use clap::Arg;

use super::{HasFlags, choice, flag, switch, under};

pub const READING: &str = "Reading the board";

impl HasFlags for EngineOptions {
    fn flags() -> Vec<Arg> {
        let usual = Self::default();
        let flags = [
            choice(
                Setting::Engine,
                (EngineKind::ALL, EngineKind::name),
                usual.engine,
                "The exact solver at the level given, or the paper's minimax with alpha-beta pruning",
            ),
            choice(Setting::Level, (Level::ALL, Level::name), usual.level, "How well to play"),
            flag(
                Setting::Seed,
                "N",
                "The seed for the lower levels' misjudgements [default: a new one, except for a video]. With one, the perfect level varies among equal moves",
            ),
            flag(
                Setting::Depth,
                "PLIES",
                format!(
                    "How many plies the classic engine looks ahead before the endgame [default: {}]",
                    Engine::CLASSIC_DEPTH
                ),
            ),
        ];
        under("Engine", flags)
    }
}

fn size() -> Arg {
    let help = "The board's columns and rows, from 4x4 to 10x10. Photos and videos are only of 7x6 [default: 7x6]";
    flag(Setting::Size, "COLSxROWS", help)
}

impl HasFlags for PositionOptions {
    fn flags() -> Vec<Arg> {
        let help = "The colour that began [default: as the text says, else by the counts, else red, else the darker]";
        vec![flag(Setting::First, "COLOUR", help), size()]
    }
}

impl HasFlags for SolveOptions {
    fn flags() -> Vec<Arg> {
        vec![
            switch(Setting::Columns, "Score each column, with x for a full one"),
            switch(Setting::BestMove, "End each answer with a best column"),
            switch(Setting::Weak, "Only say win, draw or loss, which takes less time"),
            flag(
                Setting::TimeLimit,
                "SECONDS",
                "Give up on a position after this long, and answer ?",
            ),
        ]
    }
}

impl HasFlags for ThinkingTime {
    fn flags() -> Vec<Arg> {
        let help = "How long to think about one position, before settling for an unproven answer";
        let usual = Self::default().time_limit.as_secs_f64().to_string();
        under("Solver", [flag(Setting::TimeLimit, "SECONDS", help).default_value(usual)])
    }
}

impl HasFlags for SolverOptions {
    fn flags() -> Vec<Arg> {
        let usual = Self::default();
        let flags = [
            switch(Setting::NoBook, "Search every position, instead of looking up openings"),
            flag(Setting::Threads, "N", "Threads to search with")
                .default_value(usual.threads.to_string()),
            flag(Setting::Table, "MB", "The memory for positions already searched")
                .default_value(usual.table.to_string()),
        ];
        under("Solver", flags)
    }
}

impl HasFlags for ReaderOptions {
    fn flags() -> Vec<Arg> {
        let flags = [
            choice(
                Setting::Method,
                (Method::ALL, Method::name),
                Self::default().method,
                "Find the board by its holes, or by four green corner markers as in the paper",
            ),
            flag(
                Setting::Corners,
                "X,Y,X,Y,X,Y,X,Y",
                "The pixels at the centres of the four corner holes or points, clockwise from the board's top left",
            ),
            flag(Setting::Colours, "A,B", "The two disc colours, such as red,yellow or K,W"),
        ];
        under(READING, flags)
    }
}

impl HasFlags for SessionOptions {
    fn flags() -> Vec<Arg> {
        let seating = [
            flag(
                Setting::Human,
                "COLOUR|both|none",
                format!(
                    "The human's colour; both, for two humans; or none, for a suggestion on every move [default: {}]",
                    Colour::USUAL_FIRST
                ),
            ),
            flag(
                Setting::First,
                "COLOUR|opponent",
                "The colour that begins, or opponent for whichever that has [default: the human's, but either may]",
            ),
            switch(
                Setting::Mirror,
                "Count the columns as seen from the side that faces away from the camera",
            ),
        ];
        [vec![size()], under("Players", seating), ReaderOptions::flags()].concat()
    }
}
