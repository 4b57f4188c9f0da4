//! The third stage: from evidence and a prior to one grid, or the reason that there is none. It
//! sees no pixels.

mod changes;
mod decision;
mod gravity;
mod naming;
mod players;
mod still;
mod video;

pub(crate) use self::{
    decision::{Decision, LEAST_CONFIDENCE, is_covered},
    gravity::is_upside_down,
};
use crate::{evidence::Evidence, prior::Prior};

pub(crate) fn decide(evidence: &Evidence, prior: Prior) -> Decision {
    let Some(memory) = prior.memory else {
        return still::decide(&evidence.cells, prior.colours);
    };
    match &memory.settled {
        None => video::first_sight(&evidence.cells, prior.colours),
        Some(settled) => video::update(evidence, settled, &memory.names, prior.colours),
    }
}

#[cfg(test)]
mod tests {
    use boardlens_connect4::{Cell, Colour, Column, Grid};

    use super::*;
    use crate::{
        evidence::CellEvidence,
        prior::{Memory, Snapshot},
        refusal::Refusal,
        testing::{MIDGAME, clear_evidence},
    };

    fn cell(column: usize, row: usize) -> Cell {
        Cell::new(Column::ALL[column], row).unwrap()
    }

    fn answer(evidence: &Evidence, prior: Prior) -> Result<String, Refusal> {
        let decision = decide(evidence, prior);
        decision.objection.map_or(Ok(decision.grid.to_string()), Err)
    }

    /// The midgame, with the network split evenly on whether a cell holds its disc.
    fn in_doubt(cell: Cell) -> Evidence {
        let mut evidence = clear_evidence(MIDGAME);
        let seen = &mut evidence.cells[cell.index()];
        *seen = CellEvidence { empty: 0.5, disc: 0.5, ..*seen };
        evidence
    }

    /// A memory of a board that looked like the midgame, and was taken for `grid`.
    fn memory_of(grid: &str) -> Memory {
        let grid: Grid = grid.parse().unwrap();
        let appearance = clear_evidence(MIDGAME).appearance;
        Memory { settled: Some(Snapshot { grid, appearance }), names: grid.colours() }
    }

    fn with(memory: &Memory) -> Prior<'_> {
        Prior { colours: None, memory: Some(memory) }
    }

    #[test]
    fn clear_evidence_gives_its_grid_in_any_colours() {
        for (one, other) in [("R", "Y"), ("K", "W"), ("B", "G"), ("G", "G"), (".", ".")] {
            let grid = MIDGAME.replace('Y', other).replace('R', one);
            assert_eq!(answer(&clear_evidence(&grid), Prior::default()), Ok(grid));
        }
    }

    #[test]
    fn the_users_colours_replace_the_names() {
        let prior = Prior { colours: Some([Colour::White, Colour::Orange]), memory: None };
        let renamed = MIDGAME.replace('R', "O").replace('Y', "W");
        assert_eq!(answer(&clear_evidence(MIDGAME), prior), Ok(renamed));
    }

    #[test]
    fn gravity_settles_a_doubt_under_a_disc_but_not_on_top() {
        assert_eq!(answer(&in_doubt(cell(4, 1)), Prior::default()), Ok(MIDGAME.into()));
        let top = cell(4, 3);
        assert_eq!(answer(&in_doubt(top), Prior::default()), Err(Refusal::Unsure(top)));
    }

    #[test]
    fn a_floating_disc_is_in_flight() {
        let floating = clear_evidence(&MIDGAME.replacen("...", "..R", 1));
        assert_eq!(answer(&floating, Prior::default()), Err(Refusal::InFlight(Column::ALL[2])));
    }

    #[test]
    fn one_hidden_cell_is_borne_and_two_are_not() {
        let mut evidence = clear_evidence(MIDGAME);
        let hidden = CellEvidence { hidden: 1.0, ..Default::default() };
        evidence.cells[cell(0, 5).index()] = hidden;
        assert_eq!(answer(&evidence, Prior::default()), Ok(MIDGAME.into()));
        evidence.cells[cell(1, 5).index()] = hidden;
        assert_eq!(answer(&evidence, Prior::default()), Err(Refusal::Covered { holes: 2 }));
    }

    #[test]
    fn memory_settles_a_doubt_either_way_while_the_hole_looks_the_same() {
        for known in [MIDGAME.to_owned(), MIDGAME.replace("....Y..", ".......")] {
            assert_eq!(answer(&in_doubt(cell(4, 3)), with(&memory_of(&known))), Ok(known));
        }
    }

    #[test]
    fn a_new_disc_takes_the_remembered_name_of_those_like_it() {
        let memory = memory_of(&MIDGAME.replace('R', "O"));
        let next = MIDGAME.replace(".RYYRR.", "RRYYRR.");
        assert_eq!(answer(&clear_evidence(&next), with(&memory)), Ok(next.replace('R', "O")));
    }

    #[test]
    fn a_lone_full_column_is_discs_in_a_photo_and_a_post_at_the_start_of_a_video() {
        let column = ["..G...."; 6].join("/");
        let evidence = clear_evidence(&column);
        assert_eq!(answer(&evidence, Prior::default()), Ok(column));
        assert_eq!(answer(&evidence, with(&Memory::default())), Ok(Grid::EMPTY.to_string()));
    }
}
