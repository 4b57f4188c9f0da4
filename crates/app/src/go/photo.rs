//! What was read in one picture of a Go board.

use std::fmt;

use boardlens_export::{Figure, column_name, go_sgf, go_text, point_name};
use boardlens_goban::{Mark, Overlay, Point, Reader, Reading, Refusal, Stone};
use boardlens_mosaic::Game;
use boardlens_picture::Picture;
use serde::Serialize;

use crate::{
    coach::{BAD_FILE, words::counted},
    error::{Error, Result},
    format::Format,
};

/// A reading of a picture, or the reason that it has none. As text, it is a report for a person.
#[derive(Clone, Debug)]
pub struct GoPhoto {
    game: Game,
    read: Result<Reading, Refusal>,
}

/// A picture's grid or the reason that it has none, as `read --game go` gives it in JSON.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[non_exhaustive]
pub struct GoReport {
    /// The picture's name.
    pub file: String,
    /// Its board, turned as it is in the picture.
    pub grid: Option<String>,
    /// The row and the column of each point that the grid may have wrong, from 1 at the top left.
    pub doubtful: Vec<[usize; 2]>,
    /// Why it gives no grid.
    pub refusal: Option<String>,
    /// The same, as a word for programs.
    pub code: Option<&'static str>,
    /// How sure the reader is of each point, from 0 to 1, top row first.
    pub confidence: Option<Vec<Vec<f64>>>,
    /// The pixels of the four corner points, clockwise from the top left.
    pub corners: Option<[[i32; 2]; 4]>,
}

impl GoReport {
    /// The report on a file that gave no picture.
    pub fn bad_file(file: String, reason: String) -> Self {
        Self { file, refusal: Some(reason), code: Some(BAD_FILE), ..Self::default() }
    }
}

impl GoPhoto {
    /// The formats that a reading can be written in.
    pub const FORMATS: &[Format] = &[Format::Sgf, Format::Png, Format::Svg, Format::Text];

    /// Reads a picture. The game names the points.
    pub fn new(game: Game, reader: &Reader, picture: &Picture) -> Self {
        Self { game, read: reader.read(picture) }
    }

    /// What the reader answered.
    pub fn result(&self) -> Result<&Reading, &Refusal> {
        self.read.as_ref()
    }

    /// The same for programs.
    pub fn report(&self, file: String) -> GoReport {
        let reading = match &self.read {
            Ok(reading) => reading,
            Err(refusal) => {
                return GoReport {
                    code: Some(refusal.code()),
                    ..GoReport::bad_file(file, refusal.to_string())
                };
            }
        };
        let size = reading.grid().size();
        let rounded = |point| (f64::from(reading.confidence(point)) * 1e3).round() / 1e3;
        let points: Vec<f64> = size.points().map(rounded).collect();
        GoReport {
            file,
            grid: Some(reading.grid().to_string()),
            doubtful: reading.doubtful().map(|point| [point.row + 1, point.col + 1]).collect(),
            confidence: Some(points.chunks(size.cols).map(<[f64]>::to_vec).collect()),
            corners: Some(reading.corners().map(|pixel| pixel.map(|at| at.round() as i32))),
            ..GoReport::default()
        }
    }

    /// The board in one of the [`FORMATS`](Self::FORMATS).
    pub fn encode(&self, format: Format) -> Result<Vec<u8>> {
        let reading = self.result().map_err(|refusal| Error::refusal(refusal.to_string()))?;
        let (grid, doubtful) = (reading.grid(), Vec::from_iter(reading.doubtful()));
        match format {
            Format::Sgf => Ok(go_sgf(self.game, grid, &doubtful).into_bytes()),
            Format::Text => Ok(go_text(self.game, grid, &doubtful).into_bytes()),
            _ => format.encode_figure(&Figure::go_board(self.game, grid, &doubtful)),
        }
    }

    /// A PNG of the picture that was read, marked with what was found.
    pub fn overlay(&self, picture: &Picture) -> Vec<u8> {
        let mut overlay = Overlay::new(picture);
        let reading = match &self.read {
            Ok(reading) => reading,
            Err(refusal) => return overlay.to_png(&format!("Refused: {refusal}"), false),
        };
        label_sides(&mut overlay, reading, self.game, reading.grid().size(), |point| point);
        for stone in [Stone::Black, Stone::White] {
            reading
                .grid()
                .stones(stone)
                .for_each(|point| overlay.mark(reading, point, Mark::Seen(stone)));
        }
        reading.doubtful().for_each(|point| overlay.mark(reading, point, Mark::Doubtful));
        overlay.to_png(&self.summary(reading), true)
    }

    fn summary(&self, reading: &Reading) -> String {
        let grid = reading.grid();
        let [black, white] = [Stone::Black, Stone::White].map(|stone| grid.stones(stone).count());
        let mut words =
            format!("{}, with {black} black and {}.", grid.size(), counted(white, "white stone"));
        let doubts: Vec<String> =
            reading.doubtful().map(|point| point_name(self.game, grid.size(), point)).collect();
        if !doubts.is_empty() {
            words += &format!(" Look again at {}.", doubts.join(", "));
        }
        words
    }
}

impl fmt::Display for GoPhoto {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.read {
            Ok(reading) => {
                let diagram =
                    go_text(self.game, reading.grid(), &Vec::from_iter(reading.doubtful()));
                write!(f, "{}\n{diagram}", self.summary(reading))
            }
            Err(refusal) => writeln!(f, "{refusal}"),
        }
    }
}

/// Writes a board's coordinates along its left and bottom sides, wherever those are in the picture.
pub(super) fn label_sides(
    overlay: &mut Overlay,
    reading: &Reading,
    game: Game,
    size: boardlens_goban::Size,
    in_picture: impl Fn(Point) -> Point,
) {
    let mut label = |edge: Point, inner: Point, words: String| {
        let [edge, inner] =
            [edge, inner].map(&in_picture).map(|point| [point.row as f32, point.col as f32]);
        overlay.label(
            reading,
            [0, 1].map(|axis| edge[axis] + 0.95 * (edge[axis] - inner[axis])),
            &words,
        );
    };
    let last = size.rows - 1;
    for col in 0..size.cols {
        label(Point { row: last, col }, Point { row: last - 1, col }, column_name(game, col));
    }
    for row in 0..size.rows {
        label(Point { row, col: 0 }, Point { row, col: 1 }, (size.rows - row).to_string());
    }
}
