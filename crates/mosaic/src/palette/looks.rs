//! How colours look from afar, in the space where error is measured.

use boardlens_picture::luma;

use super::{Palette, thesis_grey};

/// A colour as brightness and two differences from grey, all of gamma-encoded values.
pub(crate) type Colour = [f64; 3];

/// The eye resolves colour less finely than brightness, so an error in it counts for less.
const CHROMA_WEIGHT: f64 = 0.8;

pub(crate) fn colour_of(rgb @ [red, _, blue]: [f64; 3]) -> Colour {
    let grey = luma(rgb);
    [grey, (blue - grey) * 0.564 * CHROMA_WEIGHT, (red - grey) * 0.713 * CHROMA_WEIGHT]
}

pub(crate) fn colour_of_bytes(srgb: [u8; 3]) -> Colour {
    colour_of(srgb.map(|channel| f64::from(channel) / 255.0))
}

impl Palette {
    /// Whether any piece is clearly not a grey. Only then is a picture matched in colour.
    pub(crate) fn is_coloured(&self) -> bool {
        self.pieces().map(colour_of_bytes).any(|[_, blue, red]| libm::hypot(blue, red) > 0.04)
    }

    /// How a cell of each shade looks from afar, if a piece hides this share of the board.
    ///
    /// The thesis's greys keep their exact values. The board that shows around them draws every one
    /// towards itself in the same proportion, so the picture only loses contrast evenly.
    pub(crate) fn looks(&self, coverage: f64) -> Vec<Colour> {
        if self.is_greys() {
            let players = self.players() as u8;
            return (0..=players).map(|shade| [thesis_grey(shade, players), 0.0, 0.0]).collect();
        }
        let (board, channels) =
            (colour_of_bytes(self.board()), if self.is_coloured() { 3 } else { 1 });
        let look = |piece: Colour| {
            std::array::from_fn(|channel| {
                if channel < channels {
                    board[channel] + coverage * (piece[channel] - board[channel])
                } else {
                    0.0
                }
            })
        };
        self.colours.iter().map(|&colour| look(colour_of_bytes(colour))).collect()
    }
}
