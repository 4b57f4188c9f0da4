//! A diagram of a Connect Four board. One unit is one column.

use boardlens_canvas::{Align, Drawing, Ink, Point, Shape};
use boardlens_connect4::{Cell, Colour, Column, Grid, sized};

use crate::Figure;

const LEFT: f32 = 0.5;
const TOP: f32 = 1.4;
const RADIUS: f32 = 0.39;

impl Figure {
    /// A board with its columns numbered. `suggestion` hangs a disc over the column to play, and
    /// the `marked` discs get a dot.
    pub fn connect_four(
        grid: &Grid,
        suggestion: Option<(Column, Colour)>,
        marked: &[Cell],
    ) -> Self {
        let marked: Vec<_> = marked.iter().map(|cell| cell.place()).collect();
        let suggestion = suggestion.map(|(column, colour)| (column.number(), colour));
        Self::sized_connect_four(&(*grid).into(), suggestion, &marked)
    }

    /// The same for a board of any size.
    pub fn sized_connect_four(
        grid: &sized::Grid,
        suggestion: Option<(usize, Colour)>,
        marked: &[[usize; 2]],
    ) -> Self {
        let (cols, rows) = (grid.size().columns() as f32, grid.size().rows() as f32);
        let mut drawing = Drawing::on(Ink::WHITE, cols + 2.0 * LEFT, TOP + rows + 0.95);
        let blue_discs = grid.count(Colour::Blue) > 0
            || suggestion.is_some_and(|(_, colour)| colour == Colour::Blue);
        let frame = Ink::new(if blue_discs { [176, 132, 84] } else { [28, 78, 186] });
        drawing
            .fill(Shape::rounded([LEFT - 0.15, TOP - 0.15], [cols + 0.3, rows + 0.3], 0.3), frame);
        // White discs need darker holes to stand out from.
        let hole =
            frame.towards(Ink::WHITE, if grid.count(Colour::White) > 0 { 0.35 } else { 0.92 });
        for place @ [column, row] in grid.places() {
            let centre = [middle(column), TOP + rows + 0.5 - row as f32];
            drawing.fill(Shape::circle(centre, RADIUS + 0.035), frame.towards(Ink::BLACK, 0.3));
            match grid.get(place) {
                Some(colour) => disc(&mut drawing, centre, colour, marked.contains(&place)),
                None => drawing.fill(Shape::circle(centre, RADIUS), hole),
            }
        }
        let words = Ink::new([50; 3]);
        for column in 1..=grid.size().columns() {
            drawing.write(
                &column.to_string(),
                [middle(column), TOP + rows + 0.65],
                0.4,
                Align::Middle,
                words,
            );
        }
        if let Some((column, colour)) = suggestion {
            let x = middle(column);
            disc(&mut drawing, [x, 0.52], colour, false);
            drawing.fill(Shape::polygon([[x - 0.17, 0.99], [x + 0.17, 0.99], [x, 1.19]]), words);
        }
        Self::new(drawing, 90.0)
    }
}

fn middle(column: usize) -> f32 {
    LEFT - 0.5 + column as f32
}

fn disc(drawing: &mut Drawing, centre: Point, colour: Colour, marked: bool) {
    let ink = Ink::new(colour.srgb());
    let contrast = if colour.is_dark() { Ink::WHITE } else { Ink::BLACK };
    drawing.fill(Shape::circle(centre, RADIUS), ink);
    drawing.stroke(Shape::circle(centre, RADIUS), ink.towards(Ink::BLACK, 0.25), 0.02);
    drawing.stroke(Shape::circle(centre, RADIUS * 0.7), ink.towards(contrast, 0.16), 0.035);
    if marked {
        drawing.fill(Shape::circle(centre, 0.12), contrast);
    }
}
