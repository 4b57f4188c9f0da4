//! The figures of several mosaics, for a spreadsheet.

use boardlens_mosaic::Mosaic;

use crate::spreadsheet;

const HEADINGS: [&str; 11] = [
    "game",
    "players",
    "handicap",
    "h_max",
    "seconds",
    "nodes",
    "error",
    "average_error",
    "bound",
    "gap",
    "status",
];

/// A table with a row for each mosaic. Its last columns count each player's pieces, from the
/// darkest. A figure that a mosaic does not have is left blank.
pub fn comparison_csv(mosaics: &[Mosaic]) -> String {
    let most_players = mosaics.iter().map(|mosaic| mosaic.problem().rules().players()).max();
    let mut headings = HEADINGS.map(String::from).to_vec();
    headings.extend((1..=most_players.unwrap_or(0)).map(|player| format!("pieces_{player}")));
    let columns = headings.len();
    let mut rows = vec![headings];
    for mosaic in mosaics {
        let mut cells = row(mosaic);
        cells.resize(columns, String::new());
        rows.push(cells);
    }
    spreadsheet::table(&rows)
}

fn row(mosaic: &Mosaic) -> Vec<String> {
    let rules = mosaic.problem().rules();
    let effort = mosaic.effort();
    let figure = |value: f64| format!("{value:.6}");
    let mut cells = vec![
        spreadsheet::text(rules.game().name()),
        rules.players().to_string(),
        rules.handicap().map_or("none".to_owned(), |most| most.to_string()),
        if rules.handicap().is_none() { mosaic.spread().to_string() } else { String::new() },
        effort.map(|effort| format!("{:.2}", effort.time.as_secs_f64())).unwrap_or_default(),
        effort.map(|effort| effort.nodes.to_string()).unwrap_or_default(),
        figure(mosaic.error()),
        figure(mosaic.average_error()),
        mosaic.bound().map(figure).unwrap_or_default(),
        mosaic.gap().map(figure).unwrap_or_default(),
        spreadsheet::text(&mosaic.status().to_string()),
    ];
    cells.extend(mosaic.stones().iter().map(usize::to_string));
    cells
}
