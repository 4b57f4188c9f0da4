//! The second stage: from a photo and a pose to evidence on each cell.
//!
//! A network classifies the cells of the rectified board. When it is in doubt, its logits are
//! averaged over shifted and mirrored views, which is test-time augmentation.

mod network;

use boardlens_connect4::{COLUMNS, Cell};
use boardlens_perception::{Pyramid, Trace, net::softmax};
use glam::{Vec2, Vec3, vec2};
use image::imageops;

use self::network::CellOutput;
use crate::{
    appearance::Appearance,
    board::{self, PerCell, per_cell},
    evidence::{CellEvidence, Evidence, VIEWS, count_hidden},
    pose::Pose,
    workshop::{CELL, Label},
};

/// How far each view is shifted, in pitches. Every other one is also mirrored.
const SHIFTS: [Vec2; VIEWS] =
    [vec2(0.03, 0.0), vec2(0.0, 0.03), vec2(-0.03, 0.0), vec2(0.0, -0.03)];
/// One view is enough if it leaves every cell this sure,
const CONCLUSIVE_CELL: f32 = 0.998;
/// and each two discs with these log odds of being one player's, or of being two's.
const CONCLUSIVE_PAIR: f32 = 4.0;
/// With more hidden cells than this, more views will make no board of it.
const HOPELESS: usize = 10;

/// Pixels a cell in the view that gives the appearance. Its middle four lie in the hole, and its
/// four corners on the frame.
const APPEARANCE_PITCH: u32 = 4;
/// Added to a colour before its logarithm is taken, so that noise in the shadows counts for little.
const NOISE_FLOOR: f32 = 24.0;

pub(crate) fn observe(photo: &Pyramid, pose: &Pose, trace: &mut Trace) -> Evidence {
    trace.record("cells", || pose.rectify(photo, CELL));
    let first = classify(photo, pose, 0);
    let mut cells = first.map(|output| combine([output; VIEWS]));
    if !is_conclusive(&cells) && count_hidden(&cells) <= HOPELESS {
        let views: [PerCell<CellOutput>; VIEWS] =
            std::array::from_fn(|view| if view == 0 { first } else { classify(photo, pose, view) });
        cells = per_cell(|cell| combine(views.each_ref().map(|view| view[cell.index()])));
    }
    let disc_probability = cells.map(|cell| cell.disc);
    let appearance = Appearance { disc_probability, ..appearance(photo, pose) };
    for (cell, look) in cells.iter_mut().zip(appearance.holes) {
        cell.look = look;
    }
    Evidence { cells, appearance }
}

/// The colours alone, which are far cheaper than the network.
pub(crate) fn appearance(photo: &Pyramid, pose: &Pose) -> Appearance {
    let view = pose.rectify(photo, APPEARANCE_PITCH);
    let log_mean = |cell: Cell, offsets: [u32; 2]| {
        let corner = board::place(cell).as_uvec2() * APPEARANCE_PITCH;
        let mut sum = Vec3::ZERO;
        for y in offsets {
            for x in offsets {
                sum += Vec3::from(view[(corner.x + x, corner.y + y)].0.map(f32::from));
            }
        }
        (sum / 4.0 + NOISE_FLOOR).map(f32::ln)
    };
    Appearance {
        holes: per_cell(|cell| log_mean(cell, [1, 2])),
        frame: per_cell(|cell| log_mean(cell, [0, APPEARANCE_PITCH - 1])),
        disc_probability: [0.5; _],
    }
}

/// The network's outputs for one of the views.
fn classify(photo: &Pyramid, pose: &Pose, view: usize) -> PerCell<CellOutput> {
    let rectified = pose.shifted(SHIFTS[view]).rectify(photo, CELL);
    if view.is_multiple_of(2) {
        return network::run(rectified);
    }
    let mut outputs = network::run(imageops::flip_horizontal(&rectified));
    for row in outputs.chunks_mut(COLUMNS) {
        row.reverse();
    }
    outputs
}

/// Logits and colours are averaged. Embeddings are not, since each view has its own space.
fn combine(views: [CellOutput; VIEWS]) -> CellEvidence {
    let mut probabilities = Label::ALL.map(|label| {
        views.iter().map(|view| view.logits[label as usize]).sum::<f32>() / VIEWS as f32
    });
    softmax(&mut probabilities);
    let colour = views.iter().map(|view| view.colour).sum::<Vec3>() / VIEWS as f32;
    CellEvidence {
        empty: probabilities[Label::Empty as usize],
        disc: probabilities[Label::Disc as usize],
        falling: probabilities[Label::Falling as usize],
        hidden: probabilities[Label::Hidden as usize],
        colour: colour.clamp(Vec3::ZERO, Vec3::ONE),
        look: Vec3::ZERO,
        embeddings: views.map(|view| view.embedding),
    }
}

fn is_conclusive(cells: &PerCell<CellEvidence>) -> bool {
    let discs = || cells.iter().filter(|cell| cell.disc > 0.5);
    cells.iter().all(|cell| cell.empty.max(cell.disc).max(cell.hidden) > CONCLUSIVE_CELL)
        && discs().all(|a| discs().all(|b| a.same_player(b).abs() > CONCLUSIVE_PAIR))
}

#[cfg(test)]
mod tests {
    use boardlens_connect4::Grid;
    use boardlens_scene::{Scene, to_picture};

    use super::*;
    use crate::{
        appearance::CLEAR_CHANGE,
        testing::{MIDGAME, true_pose},
    };

    fn observed(scene: &Scene, shift: Vec2) -> Evidence {
        let picture = to_picture(scene.render());
        observe(&Pyramid::new(&picture), &true_pose(scene).shifted(shift), &mut Trace::off())
    }

    #[test]
    fn the_true_pose_shows_each_disc_and_whose_it_is() {
        let grid: Grid = MIDGAME.parse().unwrap();
        let cells = observed(&Scene::new(&grid), Vec2::ZERO).cells;
        for cell in Cell::all() {
            let seen = cells[cell.index()];
            assert!(if grid[cell].is_some() { seen.disc } else { seen.empty } > 0.9, "{cell}");
            for other in Cell::all().filter(|&other| grid[cell].and(grid[other]).is_some()) {
                assert_eq!(
                    seen.same_player(&cells[other.index()]) > 0.0,
                    grid[cell] == grid[other]
                );
            }
        }
    }

    #[test]
    fn every_view_agrees_on_where_the_discs_are() {
        let grid: Grid = MIDGAME.parse().unwrap();
        let scene = Scene::new(&grid);
        let picture = to_picture(scene.render());
        for view in 0..VIEWS {
            let outputs = classify(&Pyramid::new(&picture), &true_pose(&scene), view);
            let discs = outputs.map(|output| combine([output; VIEWS]).disc > 0.5);
            assert_eq!(discs, per_cell(|cell| grid[cell].is_some()), "view {view}");
        }
    }

    #[test]
    fn cells_that_are_off_the_board_are_hidden() {
        let cells = observed(&Scene::new(&MIDGAME.parse().unwrap()), Vec2::X).cells;
        let hidden = cells.map(|cell| cell.hidden > 0.5);
        assert_eq!(hidden, per_cell(|cell| cell.column().number() == 7));
    }

    #[test]
    fn a_new_disc_changes_its_hole_alone_even_as_the_light_dims() {
        let before: Grid = MIDGAME.parse().unwrap();
        let after: Grid = MIDGAME.replace(".RYYRR.", "RRYYRR.").parse().unwrap();
        let mut dimmed = Scene::new(&after);
        dimmed.sensor.gain *= 0.5;
        let earlier = observed(&Scene::new(&before), Vec2::ZERO).appearance;
        let changes = observed(&dimmed, Vec2::ZERO).appearance.hole_changes(&earlier);
        let changed = changes.map(|change| change > CLEAR_CHANGE);
        assert_eq!(changed, per_cell(|cell| before[cell] != after[cell]));
    }
}
