//! A cover, an overview with the key, and a page for each section.

use std::sync::Arc;

use boardlens_canvas::{Align, Drawing, Ink, Point, Shape, text_width};

use super::{
    Plan,
    chart::{Charts, Section},
    page::{self, BODY, MARGIN},
};
use crate::{
    ExportError, Style,
    geometry::points,
    ink::{QUIET, TEXT},
    mosaic,
};

const KEY_COLUMNS: usize = 4;
/// Heights, in millimetres, of the parts of a page.
const KEY_HEADING: f32 = 11.0;
const KEY_ROW: f32 = 9.0;
const UNDER_KEY: f32 = 3.0;
const COVER_FACTS: f32 = 18.0;
const OVER_CHART: f32 = 24.0;
const UNDER_CHART: f32 = 9.0;
const LOCATOR: f32 = 34.0;
const HIGHLIGHT: Ink = Ink::new([200, 24, 48]);
/// Past this many cells, pieces on a page are specks, and plain squares show the picture better.
const MOST_CELLS_AS_PIECES: usize = 25_000;

impl Plan<'_> {
    /// The bytes of a PDF booklet to build from.
    pub fn booklet(&self) -> Result<Vec<u8>, ExportError> {
        let size = self.paging.booklet_section()?;
        let charts = Charts::new(self.mosaic);
        let sections: Vec<Section> = charts.sections(size).collect();
        let booklet = Booklet {
            plan: self,
            size: [0, 1].map(|axis| size[axis].min(charts.geometry.lines[axis])),
            charts,
            sections,
        };
        let flat = Arc::new(mosaic::draw(self.mosaic, Style::Flat));
        let mut pages = vec![booklet.cover(), booklet.overview(&flat)];
        pages.extend((0..booklet.sections.len()).map(|index| booklet.section(index, &flat)));
        if self.mosaic.problem().palette().is_labelled() {
            pages.insert(1, self.supplies(&booklet.charts.symbols));
        }
        self.bind(pages)
    }
}

struct Booklet<'a> {
    plan: &'a Plan<'a>,
    charts: Charts<'a>,
    /// The columns and rows of a full section.
    size: [usize; 2],
    sections: Vec<Section>,
}

impl Booklet<'_> {
    fn is_small(&self) -> bool {
        self.plan.mosaic.board().shades().len() <= MOST_CELLS_AS_PIECES
    }

    /// The room between the heading and a list of the pieces, with so much more taken off.
    fn room(&self, taken: f32) -> Point {
        let ([width, height], players) =
            (self.plan.paging.paper.size(), self.plan.mosaic.problem().rules().players());
        let key = KEY_HEADING + KEY_ROW * players.div_ceil(KEY_COLUMNS) as f32 + UNDER_KEY;
        [width - 2.0 * MARGIN, height - BODY - MARGIN - key - taken]
    }

    /// Lists each symbol with its colour and its count.
    fn key(&self, page: &mut Drawing, heading: &str, counts: &[usize], top: f32) {
        let (mosaic, width) = (self.plan.mosaic, self.room(0.0)[0] / KEY_COLUMNS as f32);
        page.write(heading, [MARGIN, top + KEY_HEADING - 3.0], 3.6, Align::Start, QUIET);
        for (index, (shade, count)) in
            mosaic.problem().palette().player_shades().zip(counts).enumerate()
        {
            let [x, y] = [
                MARGIN + (index % KEY_COLUMNS) as f32 * width,
                top + KEY_HEADING + (index / KEY_COLUMNS) as f32 * KEY_ROW,
            ];
            page.place(&self.charts.symbols[usize::from(shade)], [x, y], 7.5);
            page::write_within(
                page,
                &format!("{count} {}", mosaic.problem().palette().name(shade)),
                [x + 9.5, y + 5.3],
                4.2,
                width - 11.0,
                TEXT,
            );
        }
    }

    fn cover(&self) -> Drawing {
        let (mosaic, geometry) = (self.plan.mosaic, self.charts.geometry);
        let (rules, [cols, rows]) = (mosaic.problem().rules(), geometry.lines);
        let (game, players) = (rules.game(), rules.players_in_words());
        let mut page = page::headed(
            self.plan.paging.paper,
            &self.plan.title,
            &format!("A game of {} for {players}. {}", game.title(), game.rule_in_words()),
            0.0,
        );
        let art = Arc::new(if self.is_small() {
            mosaic::draw(mosaic, Style::Game)
        } else {
            mosaic::flat(mosaic, geometry.pitch[1])
        });
        let (_, scale) = page::fit(&mut page, &art, [MARGIN, BODY], self.room(COVER_FACTS));

        let boards = match geometry.layout.boards() {
            [1, 1] => "One board".to_owned(),
            [across, down] => {
                format!("{} boards, {across} across and {down} down, each", geometry.count())
            }
        };
        let [width, height] = self.plan.paging.layout.size(geometry.lines);
        let spacing = match self.plan.paging.pitch() {
            [across, down] if across == down => format!("{across}"),
            [across, down] => format!("{across} × {down}"),
        };
        let facts = [
            format!(
                "{boards} of {cols} × {rows} {}, {spacing} mm apart",
                if geometry.has_squares() { "squares" } else { "lines" }
            ),
            format!(
                "Finished size {:.1} × {:.1} cm ({:.1} × {:.1} in)",
                width / 10.0,
                height / 10.0,
                width / 25.4,
                height / 25.4
            ),
        ];
        let top = BODY + art.size()[1] * scale;
        for (fact, drop) in facts.iter().zip([10.0, 16.5]) {
            page::write_within(&mut page, fact, [MARGIN, top + drop], 4.2, self.room(0.0)[0], TEXT);
        }
        let stones = mosaic.stones();
        self.key(
            &mut page,
            &format!("You need {} pieces", stones.iter().sum::<usize>()),
            &stones,
            top + COVER_FACTS,
        );
        page
    }

    fn overview(&self, flat: &Arc<Drawing>) -> Drawing {
        let (geometry, board) = (self.charts.geometry, self.plan.mosaic.board());
        let mut page = page::headed(
            self.plan.paging.paper,
            "Overview",
            "Each numbered section has a page of its own.",
            0.0,
        );
        let mut chart = Drawing::new(board.cols() as f32, board.rows() as f32);
        for number in (0..geometry.count()).filter(|_| self.is_small()) {
            let whole = Section { board: number, extent: geometry.extent(number), place: [0; 2] };
            self.charts.draw(
                &mut chart,
                &whole,
                whole.extent.clone().map(|span| span.start as f32),
                [1.0; 2],
            );
        }
        let chart = if self.is_small() { Arc::new(chart) } else { Arc::clone(flat) };
        let (corner, scale) = page::fit(&mut page, &chart, [MARGIN, BODY], self.room(0.0));
        for (number, section) in (1..).zip(&self.sections) {
            let (at, size) = frame(section, corner, scale);
            page.stroke(Shape::rectangle(at, size), HIGHLIGHT, (0.02 * size[0]).min(0.6));
            let (letters, label) = ((0.3 * size[0].min(size[1])).min(4.2), format!("{number}"));
            let width = text_width(&label, letters) + 0.6 * letters;
            page.fill(Shape::rectangle(at, [width, 1.35 * letters]), HIGHLIGHT);
            page.write(
                &label,
                [at[0] + width / 2.0, at[1] + 1.05 * letters],
                letters,
                Align::Middle,
                Ink::WHITE,
            );
        }
        self.key(&mut page, "Key", &self.plan.mosaic.stones(), BODY + chart.size()[1] * scale);
        page
    }

    fn section(&self, index: usize, flat: &Arc<Drawing>) -> Drawing {
        let (section, geometry, total) =
            (&self.sections[index], self.charts.geometry, self.sections.len());
        let heading = match geometry.count() {
            1 => format!("Section {} of {total}", index + 1),
            boards if boards == total => format!("Board {} of {total}", index + 1),
            _ => format!("Section {} of {total}, on board {}", index + 1, section.board + 1),
        };
        let mut page = page::headed(
            self.plan.paging.paper,
            &heading,
            &self.charts.describe(section),
            LOCATOR + 4.0,
        );
        let (corner, scale) = page::fit(
            &mut page,
            flat,
            [self.plan.paging.paper.size()[0] - MARGIN - LOCATOR, MARGIN - 2.0],
            [LOCATOR; 2],
        );
        let (at, size) = frame(section, corner, scale);
        for (ink, width) in [(Ink::WHITE, 1.5), (HIGHLIGHT, 0.7)] {
            page.stroke(Shape::rectangle(at, size), ink, width);
        }

        // All sections share one scale, so that a small one at the edge is not blown up.
        let (room, top) = (self.room(OVER_CHART + UNDER_CHART), BODY + OVER_CHART);
        let side =
            ((room[0] - 16.0) / self.size[0] as f32).min(room[1] / self.size[1] as f32).min(24.0);
        let corner = [MARGIN + (room[0] - side * section.extent[0].len() as f32) / 2.0, top];
        self.charts.draw(&mut page, section, corner, [side; 2]);
        self.charts.label(&mut page, section, corner, [side; 2]);
        let count = |shade: u8| {
            points(section.extent.clone())
                .filter(|&point| self.charts.shade(point) == shade)
                .count()
        };
        let counts: Vec<usize> =
            self.plan.mosaic.problem().palette().player_shades().map(count).collect();
        self.key(
            &mut page,
            "On this page",
            &counts,
            top + side * section.extent[1].len() as f32 + UNDER_CHART,
        );
        page
    }
}

/// A section's corner and size on a map with one unit a cell.
fn frame(section: &Section, corner: Point, scale: f32) -> (Point, Point) {
    (
        [0, 1].map(|axis| corner[axis] + section.extent[axis].start as f32 * scale),
        section.extent.clone().map(|span| span.len() as f32 * scale),
    )
}
