//! The order of the questions that close in on a score.

use crate::score::Bounds;

/// The first goals ask for a win within so many plies, unless it would score less than `LEAST_QUICK_WIN`.
const QUICK_WIN_PLIES: [i32; 2] = [6, 10];
const LEAST_QUICK_WIN: i32 = 3;

/// The next question to ask about a score that lies within `bounds`.
///
/// Asking whether somebody wins soon is cheap, so that comes first. After that, steps outward from
/// a draw suit close games, which are the costly ones.
pub fn next_goal(Bounds { lower, upper }: Bounds, empty: i32) -> i32 {
    for plies_ahead in QUICK_WIN_PLIES {
        let soon = (empty - plies_ahead) / 2;
        if soon < LEAST_QUICK_WIN {
            break;
        } else if lower >= soon {
            return upper;
        } else if upper <= -soon {
            return lower + 1;
        } else if upper >= soon {
            return soon;
        } else if lower <= -soon {
            return 1 - soon;
        }
    }
    match (lower, upper) {
        (0.., _) => lower + 1,
        (_, ..=0) => upper,
        // First ask whether the player who began wins.
        _ => 1 - empty % 2,
    }
}
