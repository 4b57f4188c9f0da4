//! The typical one of some colours.

use glam::Vec3;

/// Each channel's median, the lower of two; black if there are no colours.
pub(crate) fn median(colours: impl IntoIterator<Item = Vec3>) -> Vec3 {
    let mut colours: Vec<Vec3> = colours.into_iter().collect();
    Vec3::from([0, 1, 2].map(|channel| {
        colours.sort_unstable_by(|a, b| a[channel].total_cmp(&b[channel]));
        colours.get(colours.len().saturating_sub(1) / 2).map_or(0.0, |colour| colour[channel])
    }))
}
