//! A Go board that was read, as a diagram, as text and as SGF. One unit is one column.

use std::sync::Arc;

use boardlens_canvas::{Align, Drawing, Ink, Shape};
use boardlens_goban::{Grid, Point, Size, Stone};
use boardlens_mosaic::Game;

use crate::{Figure, coordinates::column_name, geometry::is_star, pieces::piece, sgf::coordinate};

const MARGIN: f32 = 1.4;
const WOOD: Ink = Ink::new([222, 180, 112]);
const LINES: Ink = Ink::new([60, 44, 24]);
const DOUBT: Ink = Ink::new([214, 24, 160]);

/// What a game calls a point, such as `D4`.
pub fn point_name(game: Game, size: Size, point: Point) -> String {
    format!("{}{}", column_name(game, point.col), size.rows - point.row)
}

impl Figure {
    /// A board with its coordinates. The `doubtful` points get a question mark.
    pub fn go_board(game: Game, grid: &Grid, doubtful: &[Point]) -> Self {
        let size @ Size { cols, rows } = grid.size();
        let at = |col: usize, row: usize| [MARGIN + col as f32, MARGIN + row as f32];
        let [right, bottom] = at(cols - 1, rows - 1);
        let mut drawing = Drawing::on(WOOD, right + MARGIN, bottom + MARGIN);
        for col in 0..cols {
            drawing.stroke(Shape::polyline([at(col, 0), at(col, rows - 1)]), LINES, 0.035);
            for y in [MARGIN - 0.72, bottom + 1.0] {
                drawing.write(
                    &column_name(game, col),
                    [at(col, 0)[0], y],
                    0.4,
                    Align::Middle,
                    LINES,
                );
            }
        }
        for row in 0..rows {
            drawing.stroke(Shape::polyline([at(0, row), at(cols - 1, row)]), LINES, 0.035);
            for x in [MARGIN - 0.9, right + 0.9] {
                drawing.write(
                    &(rows - row).to_string(),
                    [x, at(0, row)[1] + 0.14],
                    0.4,
                    Align::Middle,
                    LINES,
                );
            }
        }
        let [black, white] =
            [[32, 34, 38], [246, 243, 235]].map(|rgb| Arc::new(piece(Game::Go, Ink::new(rgb))));
        for point in size.points() {
            let centre = at(point.col, point.row);
            match grid[point] {
                Some(stone) => drawing.place(
                    if stone == Stone::Black { &black } else { &white },
                    centre.map(|at| at - 0.5),
                    1.0,
                ),
                None if is_star([(point.col, cols), (point.row, rows)]) => {
                    drawing.fill(Shape::circle(centre, 0.1), LINES)
                }
                None => {}
            }
            if doubtful.contains(&point) {
                drawing.fill(Shape::circle(centre, 0.28), DOUBT);
                drawing.write("?", [centre[0], centre[1] + 0.16], 0.45, Align::Middle, Ink::WHITE);
            }
        }
        Self::new(drawing, 44.0)
    }
}

/// A board with its coordinates, as lines of text: `X` is black, `O` is white, and a `?` follows
/// each doubtful point.
pub fn go_text(game: Game, grid: &Grid, doubtful: &[Point]) -> String {
    let Size { cols, rows } = grid.size();
    let letters: Vec<String> = (0..cols).map(|col| column_name(game, col)).collect();
    let mut text = format!("   {}\n", letters.join(" "));
    for row in 0..rows {
        let mut line = format!("{:>2} ", rows - row);
        for point in (0..cols).map(|col| Point { row, col }) {
            line.push(match grid[point] {
                None => '.',
                Some(Stone::Black) => 'X',
                Some(Stone::White) => 'O',
            });
            line.push(if doubtful.contains(&point) { '?' } else { ' ' });
        }
        text += line.trim_end();
        text.push('\n');
    }
    text
}

/// The text of an SGF file in which the stones are set up. The `doubtful` points are labelled `?`.
pub fn go_sgf(game: Game, grid: &Grid, doubtful: &[Point]) -> String {
    let Size { cols, rows } = grid.size();
    let size = if cols == rows { cols.to_string() } else { format!("{cols}:{rows}") };
    let (number, version) = (game.look().sgf_number.unwrap_or(1), env!("CARGO_PKG_VERSION"));
    let mut text = format!("(;FF[4]GM[{number}]CA[UTF-8]AP[boardlens:{version}]SZ[{size}]\n");
    let lists = [
        ("AB", grid.stones(Stone::Black).collect(), ""),
        ("AW", grid.stones(Stone::White).collect(), ""),
        ("LB", doubtful.to_vec(), ":?"),
    ];
    for (property, points, suffix) in lists.into_iter().filter(|(_, points, _)| !points.is_empty())
    {
        text += property;
        text.extend(
            points.iter().map(|point| format!("[{}{suffix}]", coordinate(point.col, point.row))),
        );
        text.push('\n');
    }
    text + ")\n"
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn rows_count_from_the_bottom_and_sgf_from_the_top() {
        let (grid, doubt): (Grid, _) = ("K../..W".parse().unwrap(), [Point { row: 1, col: 2 }]);
        assert_eq!(go_text(Game::Go, &grid, &doubt), "   A B C\n 2 X . .\n 1 . . O?\n");
        assert!(
            go_sgf(Game::Go, &grid, &doubt).ends_with("SZ[3:2]\nAB[aa]\nAW[cb]\nLB[cb:?]\n)\n")
        );
        assert_eq!(point_name(Game::Go, Size::square(19), Point { row: 15, col: 8 }), "J4");
    }
}
