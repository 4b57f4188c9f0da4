//! What a beginner can see without a search: wins, blocks, and two threats at once.

use crate::{bitboard::Shape, sized::Position};

/// A simple reason for a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Reason {
    /// It makes four in a row.
    Wins,
    /// It takes a cell in which the other side would win next.
    Blocks,
    /// It threatens to win in two places, of which only one can be blocked.
    TwoThreats,
    /// The other side could have made two threats next, and now cannot.
    StopsTrap,
}

/// A simple fault of a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Slip {
    /// Another move made four in a row.
    MissedWin,
    /// The other side had one winning move, and still has it.
    MissedBlock,
    /// The disc lies under a cell in which the other side now wins, though a safe move was left.
    GaveWin,
    /// Another move made two threats.
    MissedTrap,
    /// The other side can now make two threats, though another move prevented that.
    Trapped,
}

boardlens_names::choices!(Reason, {
    Wins => "wins",
    Blocks => "blocks",
    TwoThreats => "two-threats",
    StopsTrap => "stops-trap",
});

boardlens_names::choices!(Slip, {
    MissedWin => "missed-win",
    MissedBlock => "missed-block",
    GaveWin => "gave-win",
    MissedTrap => "missed-trap",
    Trapped => "trapped",
});

impl Position {
    /// The simplest reason to play this column, if it has one.
    pub fn reason_for(self, column: usize) -> Option<Reason> {
        let after = self.play(column).ok()?;
        if after.is_won() {
            Some(Reason::Wins)
        } else if self.passed().winning_columns().contains(&column) {
            Some(Reason::Blocks)
        } else if self.traps().contains(&column) {
            Some(Reason::TwoThreats)
        } else {
            (!self.passed().traps().is_empty() && after.has_no_tactic())
                .then_some(Reason::StopsTrap)
        }
    }

    /// The gravest simple fault of playing this column, with the columns that show it: those that
    /// the mover passed over, or those that the other side can now use.
    pub fn slip_in(self, column: usize) -> Option<(Slip, Vec<usize>)> {
        let after = self.play(column).ok().filter(|after| !after.is_won())?;
        let (wins, dangers, traps) =
            (self.winning_columns(), self.passed().winning_columns(), self.traps());
        let could_have = |is_good: fn(Self) -> bool| self.successors().any(|(_, one)| is_good(one));
        if !wins.is_empty() {
            Some((Slip::MissedWin, wins))
        } else if dangers.len() == 1 && dangers != [column] {
            Some((Slip::MissedBlock, dangers))
        } else if !after.winning_columns().is_empty() {
            could_have(|other| other.winning_columns().is_empty())
                .then(|| (Slip::GaveWin, after.winning_columns()))
        } else if !traps.is_empty() && !traps.contains(&column) {
            Some((Slip::MissedTrap, traps))
        } else {
            let traps = after.traps();
            (!traps.is_empty() && could_have(Self::has_no_tactic)).then_some((Slip::Trapped, traps))
        }
    }

    /// The columns that make two threats, side by side or one above the other.
    fn traps(self) -> Vec<usize> {
        let is_trapped = |after: Self| {
            let threats = after.passed().threats();
            !after.is_over()
                && !after.can_win()
                && threats & after.landings() != 0
                && after.shape().safe_landings(after.discs.occupied, threats) == 0
        };
        self.legal_moves().filter(|&column| self.play(column).is_ok_and(is_trapped)).collect()
    }

    fn has_no_tactic(self) -> bool {
        self.winning_columns().is_empty() && self.traps().is_empty()
    }
}
