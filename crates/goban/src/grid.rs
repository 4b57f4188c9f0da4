//! The stones on a board.

use std::{fmt, ops::Index, str::FromStr};

use glam::{IVec2, ivec2};

/// A stone's colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "the names say it all")]
pub enum Stone {
    Black,
    White,
}

/// A point of a board, counted from zero at the top left.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[allow(missing_docs, reason = "the names say it all")]
pub struct Point {
    pub row: usize,
    pub col: usize,
}

impl Point {
    pub(crate) fn place(self) -> IVec2 {
        ivec2(self.col as i32, self.row as i32)
    }
}

/// How many lines a board has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "the names say it all")]
pub struct Size {
    pub cols: usize,
    pub rows: usize,
}

impl Size {
    /// The fewest and the most lines each way that can be read.
    pub const READABLE: std::ops::RangeInclusive<usize> = 5..=25;

    /// So many lines each way.
    pub const fn square(lines: usize) -> Self {
        Self { cols: lines, rows: lines }
    }

    /// Whether a board of this size can be read.
    pub fn is_readable(self) -> bool {
        Self::READABLE.contains(&self.cols) && Self::READABLE.contains(&self.rows)
    }

    /// Every point, row by row.
    pub fn points(self) -> impl Iterator<Item = Point> + Clone {
        (0..self.rows).flat_map(move |row| (0..self.cols).map(move |col| Point { row, col }))
    }

    /// Where a point goes when the board is given so many quarter turns clockwise.
    pub(crate) fn turn(self, point: Point, turns: usize) -> Point {
        let once = |(size, point): (Self, Point), _| {
            (size.turned(1), Point { row: point.col, col: size.rows - 1 - point.row })
        };
        (0..turns).fold((self, point), once).1
    }

    pub(crate) fn turned(self, turns: usize) -> Self {
        if turns.is_multiple_of(2) { self } else { Self { cols: self.rows, rows: self.cols } }
    }

    pub(crate) fn lines(self) -> IVec2 {
        ivec2(self.cols as i32, self.rows as i32)
    }

    pub(crate) fn index(self, point: Point) -> usize {
        assert!(
            point.col < self.cols && point.row < self.rows,
            "{point:?} is off a board of {self}"
        );
        point.row * self.cols + point.col
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}×{}", self.cols, self.rows)
    }
}

/// What stands on each point. As text, it is its rows joined by `/`, each point `.`, `K` or `W`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Grid {
    size: Size,
    points: Vec<Option<Stone>>,
}

impl Grid {
    /// A grid whose points hold what `stone` says.
    pub fn from_fn(size: Size, stone: impl FnMut(Point) -> Option<Stone>) -> Self {
        Self { size, points: size.points().map(stone).collect() }
    }

    /// Its lines.
    pub fn size(&self) -> Size {
        self.size
    }

    pub(crate) fn mirrored(&self) -> Self {
        Self::from_fn(self.size, |point| {
            self[Point { col: self.size.cols - 1 - point.col, ..point }]
        })
    }

    /// The points that hold a stone of this colour, row by row.
    pub fn stones(&self, stone: Stone) -> impl Iterator<Item = Point> {
        self.size.points().filter(move |&point| self[point] == Some(stone))
    }
}

impl Index<Point> for Grid {
    type Output = Option<Stone>;

    fn index(&self, point: Point) -> &Option<Stone> {
        &self.points[self.size.index(point)]
    }
}

impl fmt::Display for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for point in self.size.points() {
            if point.col == 0 && point.row > 0 {
                f.write_str("/")?;
            }
            f.write_str(match self[point] {
                None => ".",
                Some(Stone::Black) => "K",
                Some(Stone::White) => "W",
            })?;
        }
        Ok(())
    }
}

/// Why a text is no grid.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a Go grid is rows of one length joined by /, and each point is ., K or W")]
#[non_exhaustive]
pub struct ParseGridError;

impl FromStr for Grid {
    type Err = ParseGridError;

    fn from_str(text: &str) -> Result<Self, ParseGridError> {
        let rows: Vec<&str> = text.trim().split('/').collect();
        let size = Size { cols: rows[0].len(), rows: rows.len() };
        if size.cols == 0 || rows.iter().any(|row| row.len() != size.cols) {
            return Err(ParseGridError);
        }
        let points = rows.iter().flat_map(|row| row.chars()).map(|letter| match letter {
            '.' => Ok(None),
            'K' => Ok(Some(Stone::Black)),
            'W' => Ok(Some(Stone::White)),
            _ => Err(ParseGridError),
        });
        Ok(Self { size, points: points.collect::<Result<_, _>>()? })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn text_is_read_as_it_is_written() {
        let grid: Grid = "K../.W.".parse().unwrap();
        assert_eq!((grid.size(), grid.to_string()), (Size { cols: 3, rows: 2 }, "K../.W.".into()));
        assert_eq!(grid[Point { row: 1, col: 1 }], Some(Stone::White));
        for bad in ["", "K./.", "KR/..", "é/.."] {
            assert_eq!(bad.parse::<Grid>(), Err(ParseGridError), "{bad}");
        }
    }

    #[test]
    fn the_top_left_corner_goes_round_clockwise() {
        let corner = |turns| Size { cols: 3, rows: 2 }.turn(Point { row: 0, col: 0 }, turns);
        let visited = [1, 2, 3, 4].map(corner).map(|point| (point.row, point.col));
        assert_eq!(visited, [(0, 1), (1, 2), (2, 0), (0, 0)]);
    }
}
