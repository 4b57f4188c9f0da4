//! What a mosaic is made of. Materials are checked first, since a target is fitted to them.

use super::ProblemError;
use crate::{Game, Layout, Palette, Rules, palette::Colour};

/// The boards and the pieces, known to suit the rules. The fields are those of a
/// [`Problem`](super::Problem).
pub(crate) struct Materials {
    pub rules: Rules,
    pub palette: Palette,
    pub layout: Layout,
    pub limits: Vec<Option<usize>>,
    pub board_limits: Vec<Option<usize>>,
    /// Whether no cell may stay bare, so that the board's own look is out of reach.
    pub filled: bool,
    pub looks: Vec<Colour>,
}

impl Materials {
    /// With any number of pieces.
    pub fn new(rules: Rules, palette: Palette, layout: Layout) -> Result<Self, ProblemError> {
        let (players, colours) = (rules.players(), palette.players());
        if players != colours {
            return Err(ProblemError::Colours { players, colours });
        }
        Ok(Self::matching(rules, palette, layout))
    }

    /// One board in the thesis's greys.
    pub fn thesis(rules: Rules) -> Self {
        Self::matching(rules, Palette::thesis(&rules), Layout::default())
    }

    /// The palette must have a colour for each player.
    fn matching(rules: Rules, palette: Palette, layout: Layout) -> Self {
        Self {
            rules: rules.with_empty(palette.empty()),
            limits: vec![None; rules.shades()],
            board_limits: vec![None; rules.shades()],
            filled: false,
            looks: looks(rules.game(), &palette, layout),
            palette,
            layout,
        }
    }

    /// The most pieces that each player may use, from the darkest.
    pub fn with_limits(self, limits: &[Option<usize>]) -> Result<Self, ProblemError> {
        Ok(Self { limits: limits_by_shade(&self.rules, limits)?, ..self })
    }

    /// The same for each board alone.
    pub fn with_board_limits(self, limits: &[Option<usize>]) -> Result<Self, ProblemError> {
        Ok(Self { board_limits: limits_by_shade(&self.rules, limits)?, ..self })
    }

    /// For each shade, the most pieces that all the boards together may have, by both kinds of limit.
    pub fn supplies(&self) -> Vec<Option<usize>> {
        let of_shade = |(&shared, &on_each)| supply(shared, on_each, self.layout);
        self.limits.iter().zip(&self.board_limits).map(of_shade).collect()
    }

    /// How a cell without a piece looks.
    pub fn bare_look(&self) -> Colour {
        self.looks[usize::from(self.rules.empty())]
    }
}

/// The most pieces that a shared limit and a limit for each board allow in all.
pub(super) fn supply(
    shared: Option<usize>,
    on_each: Option<usize>,
    layout: Layout,
) -> Option<usize> {
    let on_all = on_each.map(|limit| limit.saturating_mul(layout.count()));
    [shared, on_all].into_iter().flatten().min()
}

/// How a cell of each shade looks from afar, with the board that shows around its piece.
pub(super) fn looks(game: Game, palette: &Palette, layout: Layout) -> Vec<Colour> {
    if layout.has_bricks() {
        return palette.looks(1.0);
    }
    let [across, down] = layout.spacing();
    let share_of_cell = layout.piece_size().powi(2) / (across * down);
    palette.looks(game.coverage() * share_of_cell)
}

/// From a limit for each player to one for each shade. The bare board has none.
pub(super) fn limits_by_shade(
    rules: &Rules,
    limits: &[Option<usize>],
) -> Result<Vec<Option<usize>>, ProblemError> {
    if limits.len() != rules.players() {
        return Err(ProblemError::Limits { players: rules.players(), limits: limits.len() });
    }
    let mut by_shade = limits.to_vec();
    by_shade.insert(rules.empty().into(), None);
    Ok(by_shade)
}
