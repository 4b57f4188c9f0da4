//! The third stage: from evidence and a prior to one grid, or the reason that there is none. It
//! sees no pixels.

mod changes;
mod decision;
mod gravity;
mod naming;
mod oddity;
mod players;
mod rescue;
mod still;
mod video;

pub(crate) use self::{
    decision::{Decision, LEAST_CONFIDENCE, is_covered},
    gravity::{is_upside_down, lies_on_its_side},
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
    fn the_users_colours_settle_a_doubt_by_what_the_hole_looks_like() {
        let told = Prior { colours: Some([Colour::Red, Colour::Yellow]), memory: None };
        assert_eq!(answer(&in_doubt(cell(4, 3)), told), Ok(MIDGAME.into()));
        // The network half sees a yellow disc, in a hole that looks like the empty ones.
        let mut evidence = clear_evidence(&MIDGAME.replace(".RYYRR.", "YRYYRR."));
        let look = evidence.cells[cell(6, 0).index()].look;
        let seen = &mut evidence.cells[cell(0, 0).index()];
        *seen = CellEvidence { empty: 0.5, disc: 0.5, look, ..*seen };
        assert_eq!(answer(&evidence, Prior::default()), Err(Refusal::Unsure(cell(0, 0))));
        assert_eq!(answer(&evidence, told), Ok(MIDGAME.into()));
    }

    #[test]
    fn the_users_colours_rescue_no_reading_that_has_lost_a_colour() {
        let mut evidence = clear_evidence(&format!("{}.KK.KK.", "......./".repeat(5)));
        let seen = &mut evidence.cells[cell(0, 0).index()];
        *seen = CellEvidence { empty: 0.5, disc: 0.5, ..*seen };
        let told = Prior { colours: Some([Colour::Black, Colour::White]), memory: None };
        assert_eq!(answer(&evidence, told), Err(Refusal::Unsure(cell(0, 0))));
    }

    #[test]
    fn a_cell_must_be_surer_where_it_puts_the_counts_further_apart() {
        let with_doubt = |grid: &str| {
            let mut evidence = clear_evidence(grid);
            let seen = &mut evidence.cells[cell(5, 0).index()];
            *seen = CellEvidence { empty: 0.1, disc: 0.9, ..*seen };
            answer(&evidence, Prior::default())
        };
        let bottom = |row: &str| format!("{}{row}", "......./".repeat(5));
        assert_eq!(with_doubt(&bottom("RYRY.R.")), Ok(bottom("RYRY.R.")));
        assert_eq!(with_doubt(&bottom("RYRR.R.")), Err(Refusal::Unsure(cell(5, 0))));
    }

    #[test]
    fn a_lone_disc_of_no_clear_colour_must_be_surer() {
        let grid = format!("{}...R...", "......./".repeat(5));
        let with_colour = |colour| {
            let mut evidence = clear_evidence(&grid);
            let seen = &mut evidence.cells[cell(3, 0).index()];
            *seen = CellEvidence { empty: 0.05, disc: 0.95, colour, ..*seen };
            answer(&evidence, Prior::default())
        };
        assert_eq!(with_colour(glam::vec3(0.85, 0.12, 0.12)), Ok(grid.clone()));
        assert_eq!(with_colour(glam::vec3(0.55, 0.38, 0.38)), Err(Refusal::Unsure(cell(3, 0))));
    }

    #[test]
    fn a_faint_hole_that_is_like_neither_colour_is_empty_only_if_it_looks_so() {
        let mut evidence = clear_evidence(&MIDGAME.replace(".RYYRR.", "BRYYRR."));
        let seen = &mut evidence.cells[cell(0, 0).index()];
        *seen = CellEvidence { empty: 0.5, disc: 0.5, ..*seen };
        for colours in [None, Some([Colour::Red, Colour::Yellow])] {
            let prior = Prior { colours, memory: None };
            assert_eq!(answer(&evidence, prior), Err(Refusal::ThirdColour(cell(0, 0))));
        }
        evidence.cells[cell(0, 0).index()].look = evidence.cells[cell(6, 0).index()].look;
        assert_eq!(answer(&evidence, Prior::default()), Ok(MIDGAME.into()));
    }

    #[test]
    fn a_row_of_discs_that_look_like_the_empty_holes_is_doubted() {
        let grid = format!("{}WWRWWWW", "......./".repeat(5));
        let mut evidence = clear_evidence(&grid);
        assert_eq!(answer(&evidence, Prior::default()), Ok(grid));
        let white = evidence.cells[cell(0, 0).index()].look;
        evidence
            .cells
            .iter_mut()
            .filter(|seen| seen.empty > 0.5)
            .for_each(|seen| seen.look = white);
        assert!(matches!(answer(&evidence, Prior::default()), Err(Refusal::Unsure(_))));
    }

    #[test]
    fn a_disc_of_a_third_colour_is_refused_in_a_photo_and_in_a_video() {
        let evidence = clear_evidence(&MIDGAME.replace(".RYYRR.", "BRYYRR."));
        let memory = memory_of(MIDGAME);
        for prior in [Prior::default(), with(&memory)] {
            assert_eq!(answer(&evidence, prior), Err(Refusal::ThirdColour(cell(0, 0))));
        }
    }

    #[test]
    fn a_disc_that_is_like_none_of_its_colour_is_refused() {
        let mut evidence = clear_evidence(MIDGAME);
        for embedding in &mut evidence.cells[cell(1, 0).index()].embeddings {
            embedding.w = 2.7;
        }
        assert_eq!(answer(&evidence, Prior::default()), Err(Refusal::ThirdColour(cell(1, 0))));
    }

    #[test]
    fn the_third_colour_is_named_however_few_the_discs() {
        for (bottom, odd) in [("..RGY..", 3), ("RRYYGG.", 5)] {
            let evidence = clear_evidence(&format!("{}{bottom}", "......./".repeat(5)));
            assert_eq!(
                answer(&evidence, Prior::default()),
                Err(Refusal::ThirdColour(cell(odd, 0)))
            );
        }
    }

    #[test]
    fn black_and_white_keep_their_names_in_a_cool_light() {
        let grid = MIDGAME.replace('R', "K").replace('Y', "W");
        let mut evidence = clear_evidence(&grid);
        for seen in &mut evidence.cells {
            seen.colour = (seen.colour + 0.1) * glam::vec3(0.35, 0.75, 0.8);
        }
        assert_eq!(answer(&evidence, Prior::default()), Ok(grid));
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
