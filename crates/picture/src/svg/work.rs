//! An estimate of the work of painting a drawing, so that too much is refused before it begins.

use resvg::usvg::{Group, Node, Paint, Path, Rect, Transform, filter::Kind};

/// In units of filling the whole canvas once.
const MOST_WORK: f32 = 600.0;
/// The least that any shape costs.
const SHAPE: f32 = 0.004;
/// What an outline costs for each length of the canvas's side, and for each of its dashes.
const OUTLINE: f32 = 0.05;
const DASH: f32 = 0.002;
/// What a layer or a tile, and a step of a filter, cost for their area. They also take memory.
const LAYER: f32 = 5.0;
const FILTER_STEP: f32 = 15.0;
/// The renderer cuts a layer down to this many times the canvas.
const LARGEST_LAYER: f32 = 25.0;

/// Refuses a drawing whose canvas, of this area in its own units, would take too long to paint.
pub(super) fn check(root: &Group, canvas: f32) -> Result<(), String> {
    Estimate { canvas, work: 0.0 }.add_group(root, Transform::identity())
}

struct Estimate {
    canvas: f32,
    work: f32,
}

impl Estimate {
    fn add_group(&mut self, group: &Group, outer: Transform) -> Result<(), String> {
        let transform = outer.pre_concat(group.transform());
        if group.should_isolate() {
            let area = self.share(group.layer_bounding_box().to_rect(), transform);
            let steps = group.filters().iter().flat_map(|filter| filter.primitives());
            // Their work grows with numbers that the file chooses.
            if steps.clone().any(|step| {
                matches!(
                    step.kind(),
                    Kind::Morphology(_) | Kind::ConvolveMatrix(_) | Kind::Turbulence(_)
                )
            }) {
                return Err("it has a filter for morphology, convolution or turbulence".into());
            }
            self.add(area.min(LARGEST_LAYER) * (LAYER + FILTER_STEP * steps.count() as f32))?;
        }
        for node in group.children() {
            self.add_node(node, transform)?;
        }
        Ok(())
    }

    fn add_node(&mut self, node: &Node, transform: Transform) -> Result<(), String> {
        let mut inner = transform;
        match node {
            Node::Group(group) => {
                self.add_group(group, transform)?;
                inner = transform.pre_concat(group.transform());
            }
            Node::Path(path) => {
                let area = self.share(path.stroke_bounding_box(), transform).min(1.0);
                self.add(area + self.outline(path, transform))?;
                let fill = path.fill().map(|fill| fill.paint());
                for paint in fill.into_iter().chain(path.stroke().map(|stroke| stroke.paint())) {
                    if let Paint::Pattern(pattern) = paint {
                        inner = transform.pre_concat(pattern.transform());
                        self.add(LAYER * self.share(pattern.rect().to_rect(), inner))?;
                    }
                }
            }
            Node::Text(_) | Node::Image(_) => {}
        }
        // These are masks, clips, patterns and the outlines of letters.
        let mut outcome = Ok(());
        node.subroots(|root| {
            if outcome.is_ok() {
                outcome = self.add_group(root, inner);
            }
        });
        outcome
    }

    /// The work of scanning a shape's edges, whose length is taken from their control points.
    fn outline(&self, path: &Path, transform: Transform) -> f32 {
        let (across, down) = transform.get_scale();
        let sides_a_unit = across.max(down) / self.canvas.sqrt();
        let steps = path.data().points().windows(2).map(|pair| pair[0].distance(pair[1]));
        let dashes = path.stroke().and_then(|stroke| Some((stroke, stroke.dasharray()?)));
        let (count, width) = dashes.map_or((0.0, 0.0), |(stroke, pattern)| {
            let mean = pattern.iter().sum::<f32>() / pattern.len() as f32;
            (steps.clone().sum::<f32>() / mean, stroke.width().get())
        });
        // What lies far beyond the canvas is cut off before it is scanned.
        let length: f32 = steps.map(|step| (step * sides_a_unit).min(2.0)).sum();
        OUTLINE * (length + count * (width * sides_a_unit).min(2.0)) + DASH * count
    }

    /// A rectangle's area in canvases.
    fn share(&self, rect: Rect, transform: Transform) -> f32 {
        let placed = rect.transform(transform);
        placed.map_or(f32::INFINITY, |rect| rect.width() * rect.height() / self.canvas)
    }

    fn add(&mut self, work: f32) -> Result<(), String> {
        self.work += work.max(SHAPE);
        if self.work > MOST_WORK { Err("it would take too long to paint".into()) } else { Ok(()) }
    }
}
