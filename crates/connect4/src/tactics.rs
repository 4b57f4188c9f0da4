//! What a beginner can see without a search: wins, blocks, and two threats at once.

use crate::{Column, Position, bitboard};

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
    pub fn reason_for(self, column: Column) -> Option<Reason> {
        let after = self.play(column).ok()?;
        if after.is_won() {
            Some(Reason::Wins)
        } else if self.passed().wins().contains(&column) {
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
    pub fn slip_in(self, column: Column) -> Option<(Slip, Vec<Column>)> {
        let after = self.play(column).ok().filter(|after| !after.is_won())?;
        let (wins, dangers, traps) = (self.wins(), self.passed().wins(), self.traps());
        let could_have = |is_good: fn(Self) -> bool| self.successors().any(|(_, one)| is_good(one));
        if !wins.is_empty() {
            Some((Slip::MissedWin, wins))
        } else if dangers.len() == 1 && dangers != [column] {
            Some((Slip::MissedBlock, dangers))
        } else if !after.wins().is_empty() {
            could_have(|other| other.wins().is_empty()).then(|| (Slip::GaveWin, after.wins()))
        } else if !traps.is_empty() && !traps.contains(&column) {
            Some((Slip::MissedTrap, traps))
        } else {
            let traps = after.traps();
            (!traps.is_empty() && could_have(Self::has_no_tactic)).then_some((Slip::Trapped, traps))
        }
    }

    /// The same board with the other side to move.
    fn passed(self) -> Self {
        Self { mover: self.opponent(), ..self }
    }

    /// The columns that make four in a row.
    fn wins(self) -> Vec<Column> {
        self.columns_leading_to(Self::is_won)
    }

    /// The columns that make two threats, side by side or one above the other.
    fn traps(self) -> Vec<Column> {
        self.columns_leading_to(|after| {
            let threats = bitboard::threats(after.opponent(), after.occupied);
            !after.is_over()
                && after.wins().is_empty()
                && threats & after.landings() != 0
                && bitboard::safe_landings(after.occupied, threats) == 0
        })
    }

    fn has_no_tactic(self) -> bool {
        self.wins().is_empty() && self.traps().is_empty()
    }

    fn columns_leading_to(self, is_wanted: impl Fn(Self) -> bool) -> Vec<Column> {
        Column::ALL.into_iter().filter(|&column| self.play(column).is_ok_and(&is_wanted)).collect()
    }
}
