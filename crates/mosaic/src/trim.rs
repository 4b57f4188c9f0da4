//! The quickest way to legal counts on one board that need not be filled.

use crate::Problem;

/// Takes free pieces evenly off a board until it keeps its limits and its handicap, which its pins must allow.
/// Taking a piece away breaks no game's rule.
pub(crate) fn trimmed(part: &Problem, mut shades: Vec<u8>) -> Vec<u8> {
    let counts = part.rules.counts(shades.iter().copied());
    let kept =
        |shade: u8, fewest| counts[usize::from(shade)].min(part.most_pieces(shade.into(), fewest));
    let fewest = part.rules.player_shades().map(|shade| kept(shade, usize::MAX)).min().unwrap_or(0);
    for shade in part.rules.player_shades() {
        let free: Vec<usize> = (0..shades.len())
            .filter(|&cell| shades[cell] == shade && part.pin(cell).is_none())
            .collect();
        let excess = counts[usize::from(shade)] - kept(shade, fewest);
        for taken in 0..excess {
            // The product can pass 32 bits.
            let place = taken as u64 * free.len() as u64 / excess as u64;
            shades[free[place as usize]] = part.rules.empty();
        }
    }
    shades
}
