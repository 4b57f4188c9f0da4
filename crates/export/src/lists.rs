//! A mosaic as plain text.

use boardlens_mosaic::Mosaic;

use crate::geometry::Geometry;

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

/// A table with each piece's colour in its place. Several boards follow one another down the table.
pub fn chart_csv(mosaic: &Mosaic) -> String {
    let (geometry, board, empty) =
        (Geometry::new(mosaic), mosaic.board(), mosaic.problem().palette().empty());
    let line = |first: [String; 2], rest: Vec<String>| {
        [&first[usize::from(geometry.count() == 1)..], &rest].concat().join(",") + "\r\n"
    };
    let mut text = line(
        ["board".into(), "row".into()],
        (0..geometry.lines[0]).map(|col| geometry.column_name(col)).collect(),
    );
    for number in 0..geometry.count() {
        let [cols, rows] = geometry.extent(number);
        for row in rows {
            let shades = &board.shades()[row * board.cols()..][cols.clone()];
            let names = shades.iter().map(|&shade| {
                if shade == empty { String::new() } else { mosaic.problem().palette().name(shade) }
            });
            text += &line(
                [(number + 1).to_string(), geometry.row_number(row).to_string()],
                names.collect(),
            );
        }
    }
    text
}
