//! Scores every opening.
//!
//! The positions with eight discs come first, and those with fewer follow from them by minimax. Those
//! with nine come last, when the solver's table holds much of what they need.

use std::{path::Path, time::Instant};

use boardlens_connect4::{
    Position, Solver,
    workshop::{Openings, score_each},
};

use crate::{Result, SECONDS_BETWEEN_SAVES, read, replies, save, successors};

const COMPLETE_DISCS: usize = 8;

pub fn build(path: &Path, solver: &mut Solver) -> Result<()> {
    let stored = read(path)?;
    let mut openings = match &stored {
        Some(bytes) => Openings::from_bytes(bytes).ok_or("that file is no table of openings")?,
        None => Openings::blank(),
    };
    let layers = layers();
    solve(&layers[COMPLETE_DISCS], &mut openings, path, solver)?;
    for &position in layers[..COMPLETE_DISCS].iter().rev().flatten() {
        let after = |after: Position| after.final_score().or_else(|| openings.get(after));
        let scores: Option<Vec<_>> = successors(position).map(after).collect();
        let worst = scores.into_iter().flatten().min().ok_or("a later score is missing")?;
        openings.set(position, -worst);
    }
    save(path, &openings.to_bytes())?;
    solve(&layers[Openings::MOST_DISCS], &mut openings, path, solver)
}

fn solve(
    layer: &[Position],
    openings: &mut Openings,
    path: &Path,
    solver: &mut Solver,
) -> Result<()> {
    let missing: Vec<_> =
        layer.iter().copied().filter(|&position| openings.get(position).is_none()).collect();
    let (mut left, mut saved) = (missing.len(), Instant::now());
    score_each(solver, &missing, |position, score| {
        openings.set(position, score);
        left -= 1;
        if left == 0 || saved.elapsed().as_secs() >= SECONDS_BETWEEN_SAVES {
            save(path, &openings.to_bytes())?;
            saved = Instant::now();
            eprintln!("{} discs: {left} of {} positions left", position.plies(), layer.len());
        }
        Ok(())
    })
}

/// The unfinished positions by their number of discs, without mirror images. Positions that follow
/// one another have most of their discs in common, and so much of their search.
fn layers() -> Vec<Vec<Position>> {
    let mut layers = vec![vec![Position::new()]];
    for discs in 0..Openings::MOST_DISCS {
        layers.push(replies(layers[discs].iter().copied()));
    }
    layers
}
