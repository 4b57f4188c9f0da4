//! Several mosaics side by side, with the columns of the thesis's tables.

use boardlens_mosaic::Mosaic;

/// What each cell of a [`table_row`] is. Where cells are usually wider, it is padded to their width.
pub const TABLE_HEADINGS: &[&str] = &[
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

/// One mosaic's cells in a table that compares several.
pub fn table_row(mosaic: &Mosaic) -> Vec<String> {
    let rules = mosaic.problem().rules();
    let effort = mosaic.effort().unwrap_or_default();
    let stones: Vec<String> = mosaic.stones().iter().map(usize::to_string).collect();
    vec![
        rules.players().to_string(),
        rules.handicap().map_or(format!("max {}", mosaic.spread()), |most| most.to_string()),
        format!("{:.2}", effort.time.as_secs_f64()),
        effort.nodes.to_string(),
        format!("{:.4}", mosaic.error()),
        format!("{:.4}", mosaic.average_error()),
        mosaic.bound().map_or("none".to_owned(), |bound| format!("{bound:.4}")),
        mosaic.proof_in_words(),
        stones.join(", "),
    ]
}
