//! A mosaic as plain text.

use boardlens_mosaic::Mosaic;

use crate::{geometry::Geometry, needs::needs, spreadsheet};

/// The moves of [`Mosaic::games`], one a line, in each board's own coordinates.
pub fn move_list(mosaic: &Mosaic) -> String {
    let (geometry, mut text) = (Geometry::new(mosaic), String::new());
    for (number, game) in (1..).zip(mosaic.games()) {
        if geometry.count() > 1 {
            text += &format!("# board {number}\n");
        }
        let handicap = game.iter().filter(|piece| piece.handicap).count();
        for (index, piece) in game.iter().enumerate() {
            let turn = if piece.handicap {
                "handicap".to_owned()
            } else {
                (index + 1 - handicap).to_string()
            };
            text += &format!(
                "{turn}\t{}\t{}\n",
                mosaic.problem().palette().name(piece.shade),
                geometry.name(piece.point)
            );
        }
    }
    text
}

/// A table with each piece's name in its place. Several boards follow one another down the table.
pub fn chart_csv(mosaic: &Mosaic) -> String {
    let geometry = Geometry::new(mosaic);
    let board = mosaic.board();
    let palette = mosaic.problem().palette();
    let name = |&shade: &u8| match palette.label(shade) {
        Some(label) => spreadsheet::text(&label.to_string()),
        None if shade == palette.empty() => String::new(),
        None => palette.name(shade),
    };
    let line = |first: [String; 2], rest: Vec<String>| {
        [&first[usize::from(geometry.count() == 1)..], &rest].concat()
    };
    let columns = (0..geometry.lines[0]).map(|col| geometry.column_name(col));
    let mut lines = vec![line(["board".into(), "row".into()], columns.collect())];
    for number in 0..geometry.count() {
        let [cols, rows] = geometry.extent(number);
        for row in rows {
            let shades = &board.shades()[row * board.cols()..][cols.clone()];
            let place = [(number + 1).to_string(), geometry.row_number(row).to_string()];
            lines.push(line(place, shades.iter().map(name).collect()));
        }
    }
    spreadsheet::table(&lines)
}

/// A table of the colours that are used: each one's name, code and colour, how many pieces are
/// needed, and how many are owned.
pub fn needs_csv(mosaic: &Mosaic) -> String {
    let mut lines = vec![["name", "code", "colour", "needed", "owned"].map(String::from).to_vec()];
    for need in needs(mosaic) {
        let name = need.label.name();
        lines.push(vec![
            if name == need.colour { name.to_owned() } else { spreadsheet::text(name) },
            spreadsheet::text(need.label.code()),
            need.colour,
            need.needed.to_string(),
            need.owned.map(|count| count.to_string()).unwrap_or_default(),
        ]);
    }
    spreadsheet::table(&lines)
}
