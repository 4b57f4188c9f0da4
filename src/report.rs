//! A mosaic's figures in words.

use std::io::{self, Write};

use boardlens_mosaic::Mosaic;

pub fn list(counts: &[usize]) -> String {
    counts.iter().map(usize::to_string).collect::<Vec<_>>().join(", ")
}

pub fn print_summary(mosaic: &Mosaic) -> io::Result<()> {
    let (board, problem, mut out) = (mosaic.board(), mosaic.problem(), io::stdout().lock());
    let (rules, stones) = (problem.rules(), mosaic.stones());
    let empty = board.shades().len() - stones.iter().sum::<usize>();
    let boards = match problem.layout().boards() {
        [1, 1] => String::new(),
        [across, down] => format!(" on {across}×{down} boards"),
    };
    let (players, palette) = (mosaic.players_in_words(), problem.palette());
    let colours = palette.player_shades().map(|shade| palette.name(shade));
    let pieces: Vec<String> =
        stones.iter().zip(colours).map(|(count, colour)| format!("{count} {colour}")).collect();
    writeln!(out, "board   {}×{} {}{boards}, {players}", board.cols(), board.rows(), rules.game())?;
    writeln!(out, "pieces  {}; {empty} cells empty", pieces.join(", "))?;
    writeln!(
        out,
        "error   {:.4} in total, {:.4} on average ({})",
        mosaic.error(),
        mosaic.average_error(),
        problem.objective()
    )?;
    match mosaic.bound().zip(mosaic.gap()) {
        Some((bound, gap)) => {
            writeln!(out, "status  {}: bound {bound:.4}, gap {gap:.3}%", mosaic.status())?
        }
        None => writeln!(out, "status  {}: no bound", mosaic.status())?,
    }
    match mosaic.effort() {
        Some(effort) => {
            writeln!(out, "search  {:.2} s, nodes: {}", effort.time.as_secs_f64(), effort.nodes)
        }
        None => Ok(()),
    }
}
