//! Where a mosaic's cells lie.

use std::ops::Range;

use boardlens_mosaic::{Ground, Layout, Look, Mosaic, Point, Problem};

/// A mosaic's boards. Pairs run across and then down; the unit of length is one column.
#[derive(Clone, Copy)]
pub(crate) struct Geometry {
    pub layout: Layout,
    /// The columns and rows of each board.
    pub lines: [usize; 2],
    /// From one line to the next.
    pub pitch: [f32; 2],
    pub piece_size: f32,
    pub board_size: [f32; 2],
    margin: f32,
    pub look: Look,
}

impl Geometry {
    pub fn new(mosaic: &Mosaic) -> Self {
        Self::of(mosaic.problem())
    }

    pub fn of(problem: &Problem) -> Self {
        Self::on(*problem.layout(), problem)
    }

    /// On the same boards with another spacing.
    pub fn on(layout: Layout, problem: &Problem) -> Self {
        let lines = problem.board_lines();
        let unit = layout.spacing()[0];
        Self {
            layout,
            lines,
            pitch: layout.spacing().map(|length| (length / unit) as f32),
            piece_size: (layout.piece_size() / unit) as f32,
            board_size: layout.board_size(lines).map(|length| (length / unit) as f32),
            margin: (layout.margin() / unit) as f32,
            look: problem.rules().game().look(),
        }
    }

    /// Whether a chart has its lines between the pieces, and not through them.
    pub fn has_squares(self) -> bool {
        self.look.ground != Ground::Lines || self.has_bricks()
    }

    /// What a board's size is counted in.
    pub fn unit_name(self) -> &'static str {
        match self.look.ground {
            _ if self.has_bricks() => "cells",
            Ground::Lines => "lines",
            Ground::Squares => "squares",
            _ => "cells",
        }
    }

    /// Whether the cells are so flat, or so tall, that the pieces are drawn as bricks.
    pub fn has_bricks(self) -> bool {
        self.layout.has_bricks()
    }

    /// A row's height where cells are drawn plain. Only bricks are not square then.
    pub fn tile_height(self) -> f32 {
        if self.has_bricks() { self.pitch[1] } else { 1.0 }
    }

    pub fn count(self) -> usize {
        self.layout.count()
    }

    pub fn size(self) -> [f32; 2] {
        self.layout.size(self.lines).map(|length| (length / self.layout.spacing()[0]) as f32)
    }

    /// The columns and the rows of a board. Boards are numbered row by row.
    pub fn extent(self, board: usize) -> [Range<usize>; 2] {
        self.layout.extent(board, self.lines)
    }

    /// A column (axis 0) or a row (axis 1), counted on its own board.
    pub fn on_board(self, axis: usize, index: usize) -> usize {
        index % self.lines[axis]
    }

    /// The centre of a cell.
    pub fn centre(self, Point { row, col }: Point) -> [f32; 2] {
        let along = |axis: usize, index: usize| {
            (index / self.lines[axis]) as f32 * self.board_size[axis]
                + self.margin
                + self.on_board(axis, index) as f32 * self.pitch[axis]
        };
        [along(0, col), along(1, row)]
    }

    pub fn is_star(self, Point { row, col }: Point) -> bool {
        let places = [(0, col), (1, row)]
            .map(|(axis, index)| (self.on_board(axis, index), self.lines[axis]));
        self.look.star_points && !self.has_bricks() && is_star(places)
    }

    /// Whether a chessboard's square is dark. As on a real one, the bottom left is.
    pub fn is_dark(self, Point { row, col }: Point) -> bool {
        self.look.ground == Ground::Squares
            && !self.has_bricks()
            && (self.on_board(0, col) + self.row_number(row)) % 2 == 1
    }
}

/// Whether a Go board marks a point: on the fourth line from the edges, or the middle one. Each axis
/// gives the point's line, and how many there are.
pub(crate) fn is_star(places: [(usize, usize); 2]) -> bool {
    let is_middle = |(index, lines): (usize, usize)| lines >= 9 && 2 * index + 1 == lines;
    let starred = |place: (usize, usize)| match place {
        (_, ..9) => false,
        (index, lines @ 9..13) => index == 2 || index == lines - 3,
        (index, lines) => index == 3 || index == lines - 4 || (lines >= 15 && is_middle(place)),
    };
    places.into_iter().all(is_middle) || places.into_iter().all(starred)
}

/// The points of these columns and rows, row by row.
pub(crate) fn points([cols, rows]: [Range<usize>; 2]) -> impl Iterator<Item = Point> {
    rows.flat_map(move |row| cols.clone().map(move |col| Point { row, col }))
}
