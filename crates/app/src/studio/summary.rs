//! A mosaic's figures in words.

use boardlens_mosaic::{Mosaic, Progress, gap_in_words};

/// A few lines on the board, its pieces, its error, its proof and its search.
pub fn summary(mosaic: &Mosaic) -> String {
    summary_with_caveat(mosaic, "")
}

/// The same, with a few words after the status.
pub(super) fn summary_with_caveat(mosaic: &Mosaic, caveat: &str) -> String {
    let (error, average) = (mosaic.error(), mosaic.average_error());
    let objective = mosaic.problem().objective();
    let proof = proof(mosaic.bound(), mosaic.gap()).unwrap_or("no bound".to_owned());
    let mut lines = vec![
        format!("board   {}", board(mosaic)),
        format!("pieces  {}", pieces(mosaic)),
        format!("error   {error:.4} in total, {average:.4} on average ({objective})"),
        format!("status  {}{caveat}: {proof}", mosaic.status()),
    ];
    if let Some(effort) = mosaic.effort() {
        lines.push(format!("search  {:.2} s, nodes: {}", effort.time.as_secs_f64(), effort.nodes));
    }
    lines.join("\n")
}

/// One line on how far a search has come.
pub fn progress_line(progress: &Progress) -> String {
    match proof(progress.bound, progress.gap()) {
        Some(proof) => format!("error {:.4}, {proof}", progress.error),
        None => format!("error {:.4}", progress.error),
    }
}

fn board(mosaic: &Mosaic) -> String {
    let (board, problem) = (mosaic.board(), mosaic.problem());
    let boards = match problem.layout().boards() {
        [1, 1] => String::new(),
        [across, down] => format!(" on {across}×{down} boards"),
    };
    let game = problem.rules().game();
    format!("{}×{} {game}{boards}, {}", board.cols(), board.rows(), mosaic.players_in_words())
}

fn pieces(mosaic: &Mosaic) -> String {
    let palette = mosaic.problem().palette();
    let stones = mosaic.stones();
    let counts: Vec<String> = stones
        .iter()
        .zip(palette.player_shades())
        .map(|(count, shade)| format!("{count} {}", palette.name(shade)))
        .collect();
    let empty = mosaic.board().shades().len() - stones.iter().sum::<usize>();
    format!("{}; {empty} cells empty", counts.join(", "))
}

fn proof(bound: Option<f64>, gap: Option<f64>) -> Option<String> {
    Some(format!("bound {:.4}, gap {}", bound?, gap_in_words(gap?)))
}
