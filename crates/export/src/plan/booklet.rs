//! A cover, an overview with the key, a page for each section, and each board's moves.

use std::sync::Arc;

use boardlens_canvas::{Align, Drawing, Ink, Point, Shape, text_width};

use super::{
    Plan,
    chart::{Charts, Section},
    moves,
    page::{self, BODY, MARGIN},
};
use crate::{
    ExportError, Style,
    ink::TEXT,
    mosaic,
    play::{self, Play},
};

/// Heights, in millimetres, of the parts of a page.
const COVER_FACTS: f32 = 18.0;
const OVER_CHART: f32 = 24.0;
const UNDER_CHART: f32 = 9.0;
const LOCATOR: f32 = 34.0;
const HIGHLIGHT: Ink = Ink::new([200, 24, 48]);
/// Past this many cells, pieces on a page are specks, and plain squares show the picture better.
const MOST_CELLS_AS_PIECES: usize = 25_000;
/// In millimetres, on a section's page.
const LARGEST_CELL: f32 = 24.0;

impl Plan<'_> {
    /// The bytes of a PDF booklet to build from.
    pub fn booklet(&self) -> Result<Vec<u8>, ExportError> {
        let size = self.paging.booklet_section()?;
        let charts = Charts::new(self.mosaic, &self.paging);
        let geometry = charts.geometry;
        let plays =
            if self.paging.lists_moves(size) { play::plays(self.mosaic) } else { Vec::new() };
        let sections: Vec<Section> = charts.sections(size).collect();
        let booklet = Booklet {
            plan: self,
            size: [0, 1].map(|axis| size[axis].min(geometry.lines[axis])),
            charts,
            sections,
        };
        let flat = Arc::new(mosaic::flat(self.mosaic, geometry.tile_height()));
        let mut pages = vec![booklet.cover(), booklet.overview(&flat)];
        if self.mosaic.problem().palette().is_labelled() {
            pages.insert(1, self.supplies(&booklet.charts.symbols));
        }
        let sections_a_board = booklet.sections.len() / geometry.count();
        for board in 0..geometry.count() {
            let own = board * sections_a_board..(board + 1) * sections_a_board;
            let play = plays.get(board);
            let on_chart = play.filter(|_| sections_a_board == 1);
            pages.extend(own.map(|index| booklet.section(index, &flat, on_chart)));
            if let Some(play) = play {
                pages.extend(moves::pages(&booklet.charts, self.paging.paper, board, play));
            }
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
        let [width, height] = self.plan.paging.paper.size();
        [width - 2.0 * MARGIN, height - BODY - MARGIN - self.charts.key.height() - taken]
    }

    fn cover(&self) -> Drawing {
        let (mosaic, geometry) = (self.plan.mosaic, self.charts.geometry);
        let (rules, [cols, rows]) = (mosaic.problem().rules(), geometry.lines);
        let (game, players) = (rules.game(), rules.players_in_words());
        let detail = match rules.players() {
            _ if geometry.look.is_played => {
                format!("A game of {} for {players}. {}", game.title(), game.rule_in_words())
            }
            1 => "A mosaic in one colour.".to_owned(),
            colours => format!("A mosaic in {colours} colours."),
        };
        let mut page = page::headed(self.plan.paging.paper, &self.plan.title, &detail, 0.0);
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
            format!("{boards} of {cols} × {rows} {}, {spacing} mm apart", geometry.unit_name()),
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
        self.charts.draw_key(
            &mut page,
            &format!("You need {} pieces", stones.iter().sum::<usize>()),
            &stones,
            top + COVER_FACTS,
        );
        page
    }

    fn overview(&self, flat: &Arc<Drawing>) -> Drawing {
        let geometry = self.charts.geometry;
        let detail = match self.sections.len() {
            1 => "The whole mosaic in plain colours.",
            parts if parts == geometry.count() => "Each numbered board has a page of its own.",
            _ => "Each numbered section has a page of its own.",
        };
        let mut page = page::headed(self.plan.paging.paper, "Overview", detail, 0.0);
        // At this size, symbols would hide the colours.
        let (corner, scale) = page::fit(&mut page, flat, [MARGIN, BODY], self.room(0.0));
        for (number, section) in (1..).zip(&self.sections).filter(|_| self.sections.len() > 1) {
            let (at, size) = self.frame(section, corner, scale);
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
        self.charts.draw_key(
            &mut page,
            "Key",
            &self.plan.mosaic.stones(),
            BODY + flat.size()[1] * scale,
        );
        page
    }

    /// With `play`, the pieces bear their moves' numbers, as in a game record.
    fn section(&self, index: usize, flat: &Arc<Drawing>, play: Option<&Play>) -> Drawing {
        let (section, geometry, total) =
            (&self.sections[index], self.charts.geometry, self.sections.len());
        let heading = match geometry.count() {
            1 if total == 1 => "The board".to_owned(),
            1 => format!("Section {} of {total}", index + 1),
            boards if boards == total => format!("Board {} of {total}", index + 1),
            _ => format!("Section {} of {total}, on board {}", index + 1, section.board + 1),
        };
        let play = play.filter(|_| self.charts.is_plain);
        let mut detail = self.charts.describe(section);
        if play.is_some() {
            detail += ". The numbers give the order of play.";
        }
        let mut page = page::headed(self.plan.paging.paper, &heading, &detail, LOCATOR + 4.0);
        if total > 1 {
            self.locate(&mut page, section, flat);
        }

        // All sections share one scale, so that a small one at the edge is not blown up.
        let (room, top) = (self.room(OVER_CHART + UNDER_CHART), BODY + OVER_CHART);
        let row_height = geometry.tile_height();
        let width = ((room[0] - 16.0) / self.size[0] as f32)
            .min(room[1] / (self.size[1] as f32 * row_height))
            .min(LARGEST_CELL / row_height.max(1.0));
        let pitch = [width, width * row_height];
        let corner = [MARGIN + (room[0] - width * section.extent[0].len() as f32) / 2.0, top];
        self.charts.draw(&mut page, section, corner, pitch);
        self.charts.label(&mut page, section, corner, pitch);
        if let Some(play) = play {
            self.charts.number(&mut page, section, corner, pitch, play);
        }
        let key_top = top + pitch[1] * section.extent[1].len() as f32 + UNDER_CHART;
        self.charts.draw_key(&mut page, "On this page", &self.charts.counts(section), key_top);
        page
    }

    /// A small map at the top right, with the section marked.
    fn locate(&self, page: &mut Drawing, section: &Section, flat: &Arc<Drawing>) {
        let left = page.size()[0] - MARGIN - LOCATOR;
        let (corner, scale) = page::fit(page, flat, [left, MARGIN - 2.0], [LOCATOR; 2]);
        let (at, size) = self.frame(section, corner, scale);
        for (ink, width) in [(Ink::WHITE, 1.5), (HIGHLIGHT, 0.7)] {
            page.stroke(Shape::rectangle(at, size), ink, width);
        }
    }

    /// A section's corner and size on a map with one unit a column.
    fn frame(&self, section: &Section, corner: Point, scale: f32) -> (Point, Point) {
        let pitch = [scale, scale * self.charts.geometry.tile_height()];
        (
            [0, 1].map(|axis| corner[axis] + section.extent[axis].start as f32 * pitch[axis]),
            [0, 1].map(|axis| section.extent[axis].len() as f32 * pitch[axis]),
        )
    }
}
