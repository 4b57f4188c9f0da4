//! How each board is played out, turn by turn.

use boardlens_mosaic::{Mosaic, Move, Palette};

/// SGF's number for Go, the one game for which it defines handicap stones and passes.
const GO: u8 = 1;
/// By custom. SGF's `HA` also starts at two, since a lead of one is only the first move.
const HANDICAPS: std::ops::RangeInclusive<usize> = 2..=9;

/// The two sides of a game of Go or gomoku.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Side {
    Black,
    White,
}

impl Side {
    /// The darker player is Black.
    pub fn of(piece: &Move, palette: &Palette) -> Self {
        let [black, _] = palette.black_and_white();
        if Some(piece.shade) == black { Self::Black } else { Self::White }
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Black => "Black",
            Self::White => "White",
        }
    }
}

#[derive(Clone, Copy)]
pub(crate) enum Turn {
    Place(Move),
    Pass(Side),
}

/// The game on one board.
pub(crate) struct Play {
    /// The pieces that go down before the first turn.
    pub handicap: Vec<Move>,
    pub turns: Vec<Turn>,
    /// Whether the players have equally many pieces.
    pub is_even: bool,
}

impl Play {
    /// Each piece that is played, with its move's number. A pass takes a number too.
    pub fn numbered(&self) -> impl Iterator<Item = (usize, Move)> {
        (1..).zip(&self.turns).filter_map(|(number, turn)| match *turn {
            Turn::Place(piece) => Some((number, piece)),
            Turn::Pass(_) => None,
        })
    }
}

/// Whether the mosaic is played as Go is, by Black and White.
pub(crate) fn is_go(mosaic: &Mosaic) -> bool {
    let rules = mosaic.problem().rules();
    rules.game().look().sgf_number == Some(GO) && rules.players() <= 2
}

/// The game on each board, row by row.
pub(crate) fn plays(mosaic: &Mosaic) -> Vec<Play> {
    let palette = mosaic.problem().palette();
    let play = |moves| if is_go(mosaic) { as_go(moves, palette) } else { with_lead_set_up(moves) };
    mosaic.games().into_iter().map(play).collect()
}

fn with_lead_set_up(moves: Vec<Move>) -> Play {
    let (handicap, played): (Vec<_>, Vec<_>) = moves.into_iter().partition(|piece| piece.handicap);
    let turns = played.into_iter().map(Turn::Place).collect();
    Play { is_even: handicap.is_empty(), handicap, turns }
}

/// Only Black takes handicap stones, and White then begins. Whoever runs out of stones passes.
/// The other never does, so two passes in a row cannot end the game early.
fn as_go(moves: Vec<Move>, palette: &Palette) -> Play {
    let (mut black, white): (Vec<_>, Vec<_>) =
        moves.into_iter().partition(|piece| Side::of(piece, palette) == Side::Black);
    let is_even = black.len() == white.len();
    let lead = black.len().saturating_sub(white.len());
    let stones = if lead < *HANDICAPS.start() { 0 } else { lead.min(*HANDICAPS.end()) };
    let handicap: Vec<Move> = black.drain(..stones).collect();

    let mut hands = [(Side::Black, black.into_iter()), (Side::White, white.into_iter())];
    if !handicap.is_empty() {
        hands.reverse();
    }
    let mut turns = Vec::new();
    while hands.iter().any(|(_, hand)| hand.len() > 0) {
        let (side, hand) = &mut hands[turns.len() % 2];
        turns.push(hand.next().map_or(Turn::Pass(*side), Turn::Place));
    }
    Play { handicap, turns, is_even }
}
