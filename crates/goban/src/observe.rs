//! The second stage: from a photo and a view of a lattice to evidence on each of its places.

use boardlens_perception::{
    Extent, Mapping, Pyramid,
    net::{sigmoid, softmax},
};
use glam::{IVec2, Vec2, Vec2Swizzles, ivec2};

use crate::{
    network,
    workshop::{LABELS, Label, PITCH},
};

/// The most views that are averaged: the board as it is, half turned, and both of those transposed.
pub(crate) const VIEWS: usize = 4;

/// What the network makes of one place.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Seen {
    pub labels: [f32; LABELS],
    /// The probability that it is on an outer line, if it is a point at all.
    pub edge: f32,
}

impl Seen {
    pub fn of(&self, label: Label) -> f32 {
        self.labels[label as usize]
    }

    /// The probability that it is a point of a board, and in plain sight.
    pub fn on_board(&self) -> f32 {
        self.of(Label::Empty) + self.of(Label::Black) + self.of(Label::White)
    }
}

/// The evidence on a rectangle of places.
#[derive(Clone, Debug)]
pub(crate) struct Evidence {
    pub extent: Extent,
    /// Row by row, and `None` for those outside the photo.
    places: Vec<Option<Seen>>,
}

impl Evidence {
    pub fn from_fn(extent: Extent, seen: impl FnMut(IVec2) -> Option<Seen>) -> Self {
        Self { extent, places: extent.places().map(seen).collect() }
    }

    /// `None` for a place outside the photo or the extent.
    pub fn at(&self, place: IVec2) -> Option<Seen> {
        let offset = place - self.extent.low;
        self.extent
            .contains(place)
            .then(|| self.places[(offset.y * self.extent.size().x + offset.x) as usize])?
    }
}

/// The mean over so many views, which is test-time augmentation.
pub(crate) fn observe(
    photo: &Pyramid,
    mapping: &Mapping,
    extent: Extent,
    views: usize,
) -> Evidence {
    let size = extent.size();
    let mut sums = vec![Seen::default(); size.element_product() as usize];
    for view in 0..views {
        let (is_turned, is_transposed) = (view % 2 == 1, view >= 2);
        let to_offset = |at: Vec2| {
            let at = if is_transposed { at.yx() } else { at };
            if is_turned { (size - 1).as_vec2() - at } else { at }
        };
        let nodes = if is_transposed { size.yx() } else { size };
        let project = |at| mapping.project(extent.low.as_vec2() + to_offset(at));
        let logits = network::run(photo.rectify(nodes.as_uvec2(), PITCH, project));
        for index in 0..nodes.element_product() {
            let offset = to_offset(ivec2(index % nodes.x, index / nodes.x).as_vec2()).as_ivec2();
            let sum = &mut sums[(offset.y * size.x + offset.x) as usize];
            let outputs = logits.pixel(index as usize);
            let mut labels: [f32; LABELS] = std::array::from_fn(|label| outputs[label]);
            softmax(&mut labels);
            for (sum, probability) in sum.labels.iter_mut().zip(labels) {
                *sum += probability / views as f32;
            }
            sum.edge += sigmoid(outputs[LABELS]) / views as f32;
        }
    }
    let mut sums = sums.into_iter();
    Evidence::from_fn(extent, |place| {
        sums.next().filter(|_| photo.contains(mapping.project(place.as_vec2())))
    })
}
