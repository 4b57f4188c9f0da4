//! The method that needs no markers. It passes data from `locate` to `observe` to `decide`, and
//! chooses among the candidates that the first of them proposes.

use boardlens_connect4::{COLUMNS, ROWS};
use boardlens_perception::{Pyramid, Trace};
use glam::{IVec2, Vec2, Vec2Swizzles};

use crate::{
    board::{CELLS, SIZE},
    decide::{self, decide},
    evidence::{Evidence, count_hidden},
    locate::{self, Candidate},
    observe::observe,
    pose::Pose,
    prior::{Memory, Prior},
    reading::{Outcome, Reading},
    refusal::Refusal,
};

/// A lattice this strong is the board, and no finer scale would say otherwise.
const WHOLE_BOARD: f32 = 30.0;
/// A lattice whose cells can be read counts as this much stronger.
const READABLE_BONUS: f32 = 4.0;
/// A line of a lattice with so many hidden cells is no line of holes.
const HALF_A_LINE: usize = 3;
/// With more than this many, too little of a board shows to say that there is one.
const MOST_HIDDEN: usize = 30;
/// Beside a board that is cut off, a lattice with this share of its pitch is a crate or a keyboard.
const BACKGROUND: f32 = 0.35;

/// Reads the board between the user's corners, or else wherever it is.
pub(crate) fn search(
    photo: &Pyramid,
    corners: Option<[Vec2; 4]>,
    prior: Prior,
    trace: &mut Trace,
) -> Outcome {
    let outcome = match corners {
        Some(corners) => read_within(photo, corners, prior, trace),
        None => read_anywhere(photo, prior, trace),
    };
    blame_darkness(photo, outcome)
}

/// Reads a board that had this pose a moment ago. `None` if it is no longer about there.
pub(crate) fn follow(
    photo: &Pyramid,
    last: &Pose,
    prior: Prior,
    trace: &mut Trace,
) -> Option<Outcome> {
    let pose = locate::near(photo, last, trace)?;
    if let Some(side) = locate::cut_off_side(&pose, photo.size()) {
        return Some(Outcome::unread(Refusal::CutOff(side)));
    }
    // An empty board does not show which way is up, so that stays open until it has discs.
    let outcome = if prior.memory.is_some_and(Memory::has_no_discs) {
        let pose = pose.upright();
        let evidence = observe(photo, &pose, trace);
        conclude_either_way_up(photo, pose, &evidence, prior, trace)
    } else {
        conclude(pose, &observe(photo, &pose, trace), prior)
    };
    Some(blame_darkness(photo, outcome))
}

fn read_within(photo: &Pyramid, corners: [Vec2; 4], prior: Prior, trace: &mut Trace) -> Outcome {
    let Some(pose) = locate::within(photo, corners, trace) else {
        return Outcome::unread(Refusal::Corners);
    };
    let evidence = observe(photo, &pose, trace);
    if count_hidden(&evidence.cells) > CELLS / 2 {
        return Outcome::unread(Refusal::Corners);
    }
    conclude(pose, &evidence, prior)
}

/// How good a candidate turned out to be. The fields are compared in order.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
struct Rank {
    /// Shelves and tiles make lattices too, so sight of the cells counts for more than strength.
    saw_cells: bool,
    strength: f32,
}

/// From coarse to fine, so that the largest board is found first, and cheaply.
fn read_anywhere(photo: &Pyramid, prior: Prior, trace: &mut Trace) -> Outcome {
    let mut best = Outcome::unread(Refusal::NoBoard);
    let mut best_rank = Rank { saw_cells: false, strength: 0.0 };
    let mut candidates = locate::Candidates::new(photo);
    let mut least_pitch = 0.0;
    while let Some(candidate) = candidates.next(trace) {
        if candidate.pitch < least_pitch {
            continue;
        }
        let outcome = read_candidate(photo, &candidate, prior, trace);
        if candidate.is_distinct && matches!(outcome.refusal(), Some(Refusal::CutOff(_))) {
            least_pitch = least_pitch.max(BACKGROUND * candidate.pitch);
        }
        let strength = candidate.strength;
        let rank = match outcome.refusal() {
            None if strength > WHOLE_BOARD => return outcome,
            // A weak lattice can lie askew on a board and still be read, so a stronger is awaited.
            None => Rank { saw_cells: true, strength: strength + READABLE_BONUS },
            Some(Refusal::InFlight(_) | Refusal::Unsure(_) | Refusal::ThirdColour(_)) => {
                Rank { saw_cells: true, strength }
            }
            // Only the cells can show that a board is six wide and seven tall.
            Some(Refusal::OtherSize { columns: ROWS, rows: COLUMNS }) => {
                Rank { saw_cells: true, strength }
            }
            Some(Refusal::NoBoard) => continue,
            Some(_) => Rank { saw_cells: false, strength },
        };
        if rank > best_rank {
            best = outcome;
            best_rank = rank;
        }
        if best_rank.saw_cells && best_rank.strength > WHOLE_BOARD {
            break;
        }
    }
    best
}

fn read_candidate(
    photo: &Pyramid,
    candidate: &Candidate,
    prior: Prior,
    trace: &mut Trace,
) -> Outcome {
    let views: Vec<(Pose, Evidence)> =
        candidate.poses.iter().map(|&pose| (pose, observe(photo, &pose, trace))).collect();
    let clearest = views.iter().min_by_key(|(_, evidence)| count_hidden(&evidence.cells));
    let clear = views.iter().filter(|(_, evidence)| !decide::is_covered(&evidence.cells)).count();
    let unread = |refusal| Outcome::Unread { landmarks: candidate.holes.clone(), refusal };

    let other_size = |size: IVec2| {
        unread(Refusal::OtherSize { columns: size.x as usize, rows: size.y as usize })
    };
    // A larger lattice is a board only if its other lines are plainly not holes, as in a shadow.
    let is_larger = candidate.other_size.is_some_and(|size| size.cmpgt(SIZE).any());
    let is_plausible = |seen: &Evidence| {
        let hidden = count_hidden(&seen.cells);
        hidden == 0 || hidden < HALF_A_LINE && !seen.appearance.has_foreign_row()
    };
    let plausible = views.iter().filter(|(_, seen)| is_plausible(seen)).count();

    // Where the board could lie in two places, neither may be trusted.
    if let Some((pose, evidence)) = clearest
        && clear == 1
        && candidate.cut_off.is_none()
        && (plausible == 1 || !is_larger)
    {
        return match pose.lowest_column() {
            Some(lowest) if !decide::lies_on_its_side(&evidence.cells, lowest) => {
                other_size(SIZE.yx())
            }
            _ => conclude_either_way_up(photo, *pose, evidence, prior, trace),
        };
    }
    // The grain of a table and the sockets of a circuit board make lattices too, but no cells.
    let has_no_cells = clearest.is_some_and(|(_, seen)| count_hidden(&seen.cells) > MOST_HIDDEN);
    if is_larger && plausible == 0 && clearest.is_some() {
        return unread(Refusal::NoBoard);
    }
    if let Some(size) = candidate.other_size {
        return other_size(size);
    }
    if let Some(side) = candidate.cut_off {
        return unread(Refusal::CutOff(side));
    }
    match clearest {
        // Faint holes with hidden cells among them are more likely shelves or tiles.
        Some((pose, evidence)) if clear == 0 && candidate.is_distinct && !has_no_cells => {
            conclude(*pose, evidence, prior)
        }
        _ => unread(Refusal::NoBoard),
    }
}

/// If the discs hang from the top, the board is turned over and observed again.
fn conclude_either_way_up(
    photo: &Pyramid,
    pose: Pose,
    evidence: &Evidence,
    prior: Prior,
    trace: &mut Trace,
) -> Outcome {
    if decide::is_upside_down(&evidence.cells, pose.uprightness()) {
        let pose = pose.half_turned();
        return conclude(pose, &observe(photo, &pose, trace), prior);
    }
    conclude(pose, evidence, prior)
}

fn conclude(pose: Pose, evidence: &Evidence, prior: Prior) -> Outcome {
    let decision = decide(evidence, prior);
    let guess = Reading {
        grid: decision.grid,
        confidence: decision.confidence,
        pose,
        disc_probability: evidence.appearance.disc_probability,
        hanging: decision.hanging,
    };
    Outcome::new(guess, decision.objection)
}

/// In a dark photo, the darkness is the reason that the user can act on.
fn blame_darkness(photo: &Pyramid, mut outcome: Outcome) -> Outcome {
    if let Outcome::Doubted { refusal, .. } | Outcome::Unread { refusal, .. } = &mut outcome
        && matches!(refusal, Refusal::NoBoard | Refusal::Unsure(_) | Refusal::Covered { .. })
        && photo.is_dark()
    {
        *refusal = Refusal::TooDark;
    }
    outcome
}
