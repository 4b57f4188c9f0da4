//! Several mosaics side by side, with the columns of the thesis's tables.

use boardlens_mosaic::Mosaic;

const GAME_HEADING: &str = "Game           ";
const HEADINGS: &[&str] = &[
    "Players",
    "Handicap",
    "Seconds",
    "Nodes",
    "Total error",
    "Average error",
    "Lower bound",
    "Status      ",
    "Pieces",
];

/// What each cell of a [`table_row`] is. Where cells are usually wider, it is padded to their width.
pub fn table_headings(with_game: bool) -> Vec<&'static str> {
    let game = with_game.then_some(GAME_HEADING);
    game.into_iter().chain(HEADINGS.iter().copied()).collect()
}

/// One mosaic's cells in a table that compares several.
pub fn table_row(mosaic: &Mosaic, with_game: bool) -> Vec<String> {
    let rules = mosaic.problem().rules();
    let effort = mosaic.effort().unwrap_or_default();
    let stones: Vec<String> = mosaic.stones().iter().map(usize::to_string).collect();
    let game = with_game.then(|| rules.game().name().to_owned());
    let figures = [
        rules.players().to_string(),
        rules.handicap().map_or(format!("max {}", mosaic.spread()), |most| most.to_string()),
        format!("{:.2}", effort.time.as_secs_f64()),
        effort.nodes.to_string(),
        format!("{:.4}", mosaic.error()),
        format!("{:.4}", mosaic.average_error()),
        mosaic.bound().map_or("none".to_owned(), |bound| format!("{bound:.4}")),
        mosaic.proof_in_words(),
        stones.join(", "),
    ];
    game.into_iter().chain(figures).collect()
}
