//! What a picture is of, and the frame that shows it best.

use std::iter::successors;

use boardlens_picture::Picture;
use glam::Vec2;

use crate::{Face, Rect, Window, detail, faces, saliency::Saliency, thumbnail::Thumbnail};

/// The longer sides of the copies in which faces and other subjects are sought.
const FACE_SIDE: usize = 768;
const SALIENCY_SIDE: usize = 96;
/// No face is sought in a picture with a shorter side than this.
const LEAST_SIDE: f32 = 40.0;
/// A face is a bystander's if it is smaller than this share of the largest, or of the picture's
/// longer side.
const LEAST_OF_LARGEST: f32 = 0.45;
const LEAST_OF_PICTURE: f32 = 0.03;
/// The room around heads and around another subject, on each side, as a share of their size.
const HEAD_MARGIN: f32 = 0.02;
const SUBJECT_MARGIN: f32 = 0.08;
/// A face is a likeness with so many cells across it. With ample cells across a face or another
/// subject the frame starts to widen, by this power of any more that there are.
const LIKENESS_CELLS: f32 = 14.0;
const AMPLE_FACE_CELLS: f32 = 21.0;
const AMPLE_SUBJECT_CELLS: f32 = 40.0;
const WIDENING: f32 = 0.5;
/// The share of a frame's spare height that goes above the heads.
const HEADROOM: f32 = 0.25;
/// The side of a close-up in sides of the face, and how far it moves from there towards the head.
const CLOSE_UP: f32 = 1.25;
const CLOSE_UP_RISE: f32 = 0.35;
/// The places that are tried for a frame that cannot hold everything.
const PLACES: usize = 100;
/// What such a frame loses at the picture's far end, in shares of what stands out: it keeps to the
/// middle, and where it slides up and down, to the top, since that is where heads are.
const PULL_TO_MIDDLE: f32 = 0.1;
const PULL_TO_TOP: f32 = 0.5;
/// It also keeps the strongest edges within this share of its sides, for what they are worth.
const INNER_SHARE: f32 = 0.7;
const EDGE_WORTH: f32 = 1.5;
/// A head that is cut costs as much as so many whole ones gain.
const CUT_HEAD_COST: f32 = 1.5;
/// A head with this share inside a frame is whole, and with the rest of it, absent.
const WHOLE: f32 = 0.95;

/// The faces in a picture, or else what stands out in it.
pub struct Focus {
    bounds: Rect,
    faces: Vec<Face>,
    saliency: Saliency,
    edges: Saliency,
    /// A copy that still shows the shapes of a scene.
    overview: Thumbnail,
    subject: Option<Rect>,
}

impl Focus {
    /// Searches a picture. It reads each pixel once, and then works on small copies.
    pub fn of(picture: &Picture) -> Self {
        let halved = |level: &Thumbnail| {
            (level.width.max(level.height) > SALIENCY_SIDE).then(|| level.halved())
        };
        let mut pyramid: Vec<_> =
            successors(Some(Thumbnail::new(picture, FACE_SIDE)), halved).collect();
        let smallest = &pyramid[pyramid.len() - 1];
        let bounds = smallest.bounds;

        let is_searched = bounds.size().min_element() >= LEAST_SIDE;
        let mut faces = if is_searched { faces::find(&pyramid) } else { Vec::new() };
        let largest = faces.iter().map(|face| face.features.width()).fold(0.0, f32::max);
        let least =
            f32::max(LEAST_OF_LARGEST * largest, LEAST_OF_PICTURE * bounds.size().max_element());
        faces.retain(|face| face.features.width() >= least);

        let saliency = Saliency::of(smallest);
        let subject = saliency.subject(smallest);
        let edges = Saliency::of_edges(smallest);
        let overview = pyramid.swap_remove(pyramid.len().saturating_sub(2));
        Self { bounds, faces, saliency, edges, overview, subject }
    }

    /// The faces that the picture is of. Those far in the background are left out.
    pub fn faces(&self) -> &[Face] {
        &self.faces
    }

    /// The bounds of all of their heads.
    pub fn heads(&self) -> Option<Rect> {
        self.faces.iter().map(|face| face.head).reduce(Rect::union)
    }

    /// The part to show: the subject, with more of its surroundings the more cells there are.
    /// It has no fewer pixels than cells, unless the picture has.
    pub fn frame(&self, window: Window) -> Rect {
        let (subject, margin, above) = match (self.heads(), self.subject) {
            (Some(heads), _) => (heads, HEAD_MARGIN, HEADROOM),
            (None, Some(subject)) => (subject, SUBJECT_MARGIN, 0.5),
            (None, None) => return self.widest(window),
        };
        let largest = window.within(self.bounds.size());
        if subject.size().cmpgt(largest).any() {
            return self.widest(window);
        }
        let closest = window.around(subject.size() * (1.0 + 2.0 * margin));
        let cell = window.cell(closest);
        let ample_cell = match self.smallest_face() {
            Some(side) => side / AMPLE_FACE_CELLS,
            None => subject.size().max_element() / AMPLE_SUBJECT_CELLS,
        };
        let widening = libm::powf(ample_cell / cell, WIDENING).max(1.0 / cell).max(1.0);
        let size = (closest * widening).min(largest);
        let min = subject.min - (size - subject.size()) * Vec2::new(0.5, above);
        Rect { min, max: min + size }.moved_into(self.bounds)
    }

    /// A frame for a single face's features, which gives up the hair. For any other picture it is
    /// the usual [`frame`](Self::frame).
    pub fn close_up(&self, window: Window) -> Rect {
        let [face] = self.faces[..] else { return self.frame(window) };
        let size = window.around(Vec2::splat(face.features.size().max_element() * CLOSE_UP));
        let centre = face.features.centre().lerp(face.head.centre(), CLOSE_UP_RISE);
        Rect::around(centre, size.min(window.within(self.bounds.size()))).moved_into(self.bounds)
    }

    /// How many times as many columns and rows this part needs, for each face in it to be a
    /// likeness, or else for its shapes to show. Up to 1, these are enough.
    pub fn growth_needed(&self, shown: Rect, [cols, rows]: [usize; 2]) -> f32 {
        let cells = ((cols * rows) as f32).sqrt();
        let side = shown.area().sqrt();
        let needed = match self.smallest_face() {
            Some(face) => LIKENESS_CELLS * side / face,
            None => detail::cells_needed(&self.overview, shown),
        };
        // More cells than pixels would show no more.
        needed.min(side) / cells
    }

    fn smallest_face(&self) -> Option<f32> {
        self.faces.iter().map(|face| face.features.size().max_element()).reduce(f32::min)
    }

    /// The largest frame, placed to keep the most heads whole, or else the most that stands out.
    pub fn widest(&self, window: Window) -> Rect {
        let largest = Rect::around(self.bounds.centre(), window.within(self.bounds.size()));
        let slack = self.bounds.size() - largest.size();
        let place = |step: usize| {
            let min = slack * step as f32 / PLACES as f32;
            let frame = Rect { min, max: min + largest.size() };
            (frame, self.worth(frame))
        };
        let best = (0..=PLACES).map(place).max_by(|a, b| a.1.total_cmp(&b.1));
        best.map_or(largest, |(frame, _)| frame)
    }

    fn worth(&self, frame: Rect) -> f32 {
        let distance = |to: Vec2| ((frame.centre() - to) / self.bounds.size()).length();
        if self.faces.is_empty() {
            let highest = self.saliency.top().unwrap_or(frame.top());
            let cut_off = (frame.top() - highest).max(0.0) / self.bounds.height();
            let inner = Rect::around(frame.centre(), frame.size() * INNER_SHARE);
            return self.saliency.within(frame) + EDGE_WORTH * self.edges.within(inner)
                - PULL_TO_MIDDLE * distance(self.bounds.centre())
                - PULL_TO_TOP * cut_off;
        }
        let worth = |face: &Face| {
            let head = face.head.share_within(frame);
            let is_cut = (1.0 - WHOLE..WHOLE).contains(&head);
            let cost = if is_cut && self.faces.len() > 1 { CUT_HEAD_COST } else { 0.0 };
            let shown = head.midpoint(face.features.share_within(frame));
            let off_centre = head * PULL_TO_MIDDLE * distance(face.head.centre());
            face.features.width() * (shown - cost - off_centre)
        };
        self.faces.iter().map(worth).sum()
    }
}
