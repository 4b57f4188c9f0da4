//! Geometry.

/// Across and down.
pub type Point = [f32; 2];

/// One step of an outline.
#[derive(Clone, Copy, Debug)]
pub enum Segment {
    /// Lifts the pen to a point.
    Move(Point),
    /// A straight line to a point.
    Line(Point),
    /// A cubic curve: two control points, then the end.
    Curve(Point, Point, Point),
    /// Back to where the pen was last put down.
    Close,
}

/// An outline that can be filled or stroked.
#[derive(Clone, Debug)]
pub struct Shape(pub(crate) Vec<Segment>);

/// How far a cubic's control points lie along the tangents of a quarter circle of radius one.
const QUARTER_CIRCLE: f32 = 0.552_284_8;

impl Shape {
    /// Any outline.
    pub fn new(segments: impl IntoIterator<Item = Segment>) -> Self {
        Self(segments.into_iter().collect())
    }

    /// Straight lines through the points.
    pub fn polyline(points: impl IntoIterator<Item = Point>) -> Self {
        let step =
            |(index, point)| if index == 0 { Segment::Move(point) } else { Segment::Line(point) };
        Self::new(points.into_iter().enumerate().map(step))
    }

    /// Straight lines through the points, and back to the first.
    pub fn polygon(points: impl IntoIterator<Item = Point>) -> Self {
        let mut shape = Self::polyline(points);
        shape.0.push(Segment::Close);
        shape
    }

    /// A rectangle, from its top left corner and its size.
    pub fn rectangle([x, y]: Point, [width, height]: Point) -> Self {
        Self::polygon([[x, y], [x + width, y], [x + width, y + height], [x, y + height]])
    }

    /// A rectangle with round corners.
    pub fn rounded([x, y]: Point, [width, height]: Point, radius: f32) -> Self {
        let (right, bottom, pull) = (x + width, y + height, radius * (1.0 - QUARTER_CIRCLE));
        Self::new([
            Segment::Move([right - radius, y]),
            Segment::Curve([right - pull, y], [right, y + pull], [right, y + radius]),
            Segment::Line([right, bottom - radius]),
            Segment::Curve(
                [right, bottom - pull],
                [right - pull, bottom],
                [right - radius, bottom],
            ),
            Segment::Line([x + radius, bottom]),
            Segment::Curve([x + pull, bottom], [x, bottom - pull], [x, bottom - radius]),
            Segment::Line([x, y + radius]),
            Segment::Curve([x, y + pull], [x + pull, y], [x + radius, y]),
            Segment::Close,
        ])
    }

    /// A circle.
    pub fn circle([x, y]: Point, radius: f32) -> Self {
        Self::rounded([x - radius, y - radius], [2.0 * radius; 2], radius)
    }
}

/// Replays a shape into a path builder. The backends' builders share method names but no trait.
macro_rules! trace {
    ($shape:expr, $path:expr) => {
        for &segment in &$shape.0 {
            match segment {
                Segment::Move([x, y]) => $path.move_to(x, y),
                Segment::Line([x, y]) => $path.line_to(x, y),
                Segment::Curve([x1, y1], [x2, y2], [x, y]) => $path.cubic_to(x1, y1, x2, y2, x, y),
                Segment::Close => $path.close(),
            }
        }
    };
}

pub(crate) use trace;
