//! How a game is shown. This is plain data; the export crate does the drawing.

/// How a game's boards and pieces are drawn and written down.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Look {
    /// What the pieces stand on.
    pub ground: Ground,
    /// Whether the star points of a Go board are marked.
    pub star_points: bool,
    /// The shape of the pieces.
    pub piece: Piece,
    /// The ASCII letters that name the columns, from the left. After the last come pairs of them.
    pub column_letters: &'static str,
    /// The game's number in the `GM` property of an SGF file, if that format knows the game.
    pub sgf_number: Option<u8>,
    /// Whether players take turns at it, so that a plan numbers its moves.
    pub is_played: bool,
}

/// What the pieces stand on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Ground {
    /// The crossings of lines, as in Go.
    Lines,
    /// Dark and light squares, as in chess.
    Squares,
    /// The pegs of a plain pegboard.
    Pegs,
}

/// The shape of a game's pieces.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Piece {
    /// A round stone.
    Stone,
    /// A chess knight.
    Knight,
    /// A fused bead, as it is after ironing.
    Bead,
}

impl Piece {
    /// The share of its cell that it hides. A test in the export crate measures the drawing.
    pub(super) const fn coverage(self) -> f64 {
        match self {
            Self::Stone => 0.74,
            Self::Bead => 0.96,
            Self::Knight => 0.65,
        }
    }
}

impl Look {
    /// Stones on a Go board, whose columns leave out the letter I.
    pub(super) const GO_BOARD: Self = Self {
        ground: Ground::Lines,
        star_points: true,
        piece: Piece::Stone,
        column_letters: "ABCDEFGHJKLMNOPQRSTUVWXYZ",
        sgf_number: None,
        is_played: true,
    };

    /// Knights on a chessboard.
    pub(super) const CHESSBOARD: Self = Self {
        ground: Ground::Squares,
        star_points: false,
        piece: Piece::Knight,
        column_letters: "abcdefghijklmnopqrstuvwxyz",
        sgf_number: None,
        is_played: true,
    };
}
