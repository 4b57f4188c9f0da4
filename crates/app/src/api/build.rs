//! Following a mosaic while it is built. The page keeps the state, so each frame stands alone.

use base64::{Engine, prelude::BASE64_STANDARD};
use boardlens_export::column_name;
use boardlens_goban::{Grid, Placement, Plan, Reader, Stone};
use boardlens_picture::Decoder;
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use super::{
    limits::{MOST_FRAME_PIXELS, check_cells},
    saved::load,
};
use crate::{
    error::{Error, Result},
    go::{Blueprint, Obstacle},
    session::Trouble,
};

/// Asks how a mosaic is built.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct PlanRequest {
    /// The saved form.
    pub mosaic: Box<RawValue>,
}

/// The reply to a [`PlanRequest`].
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[non_exhaustive]
pub struct BuildPlan {
    /// What the booklet calls the columns of each board.
    pub columns: Vec<String>,
    /// The Go grid of each board, row by row, if a camera can read them.
    pub boards: Option<Vec<String>>,
    /// Why it cannot.
    pub unreadable: Option<String>,
}

impl PlanRequest {
    /// Checks the mosaic, and takes it apart into boards.
    pub fn run(&self) -> Result<BuildPlan> {
        let mosaic = load(self.mosaic.get())?;
        let (problem, blueprint) = (mosaic.problem(), Blueprint::new(&mosaic));
        Ok(BuildPlan {
            columns: (0..problem.board_lines()[0])
                .map(|col| column_name(problem.rules().game(), col))
                .collect(),
            boards: blueprint
                .plan()
                .ok()
                .map(|plan| plan.boards().iter().map(Grid::to_string).collect()),
            unreadable: blueprint.plan().err().map(str::to_owned),
        })
    }
}

/// Asks what a picture shows of a build.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct GlanceRequest {
    /// Those of the [`BuildPlan`].
    pub boards: Vec<String>,
    /// A PNG or a JPEG file, in base64.
    pub picture: String,
    /// The board, from 1, to assume while the stones fit several.
    #[serde(default)]
    pub board: usize,
    /// Likewise for the quarter turns.
    pub turns: Option<usize>,
    /// Whether it is a photo that stands alone, and so is refused just as `check` would refuse it.
    #[serde(default)]
    pub still: bool,
    /// Those of the last frame's reply, which make this one quicker.
    pub corners: Option<[[f32; 2]; 4]>,
}

/// The reply to a [`GlanceRequest`]. It has one of these.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Glance {
    /// What the picture shows.
    pub seen: Option<SeenBoard>,
    /// Why it shows no board of the plan.
    pub refusal: Option<Trouble>,
}

/// A board of the plan, as a picture shows it.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[non_exhaustive]
pub struct SeenBoard {
    /// Which one, from 1.
    pub board: usize,
    /// How many quarter turns clockwise take the plan's board to the picture's.
    pub turns: usize,
    /// Whether the stones fit another board or another way round as well.
    pub is_ambiguous: bool,
    /// Its points in the plan's order: `.`, `K` or `W`, or else `?` if doubtful, `#` if hidden, or `-` if
    /// outside the picture.
    pub points: String,
    /// Where each of those is, as shares of the picture's sides.
    pub places: Vec<[f32; 2]>,
    /// The pixels of the corner points.
    pub corners: [[f32; 2]; 4],
}

impl GlanceRequest {
    /// Reads the picture, and then finds it in the plan.
    pub fn run(&self) -> Result<Glance> {
        let plan = self.plan()?;
        let file = BASE64_STANDARD
            .decode(&self.picture)
            .map_err(|_| Error::new("the picture must be a file in base64"))?;
        let picture = Decoder::COMMON.at_most(MOST_FRAME_PIXELS).decode(&file);
        let picture =
            picture.map_err(|error| Error::from(error).during("cannot read the frame"))?;
        let refused = |code, text| Ok(Glance { seen: None, refusal: Some(Trouble { code, text }) });
        let reader = Reader::new().size(plan.size());
        let read =
            if self.still { reader.read(&picture) } else { reader.glance(&picture, self.corners) };
        let reading = match read {
            Ok(reading) => reading,
            Err(refusal) => return refused(refusal.code(), Obstacle::Photo(refusal).to_string()),
        };
        let best = plan.compare(&reading, |_| true).expect("the reading has the plan's size");
        if best.is_mirrored {
            return refused(Obstacle::Mirrored.code(), Obstacle::Mirrored.to_string());
        }
        if best.is_foreign() {
            return refused(
                "other-position",
                "these stones fit no board of this mosaic; show one that does, or an empty one"
                    .into(),
            );
        }
        let fitting = || [&best.placement].into_iter().chain(&best.rivals).copied();
        let unlikeness =
            |one: &Placement| (one.board + 1 != self.board, Some(one.turns) != self.turns);
        let placement = fitting().min_by_key(unlikeness).unwrap_or(best.placement);
        let build = plan.compare(&reading, |one| one == placement).expect("that placement fits");

        let in_picture = || plan.size().points().map(|point| build.in_picture(point));
        let doubtful = Vec::from_iter(reading.doubtful());
        let letter = |point| match reading.grid()[point] {
            _ if !reading.is_in_view(point) => '-',
            _ if reading.is_hidden(point) => '#',
            _ if doubtful.binary_search(&point).is_ok() => '?',
            None => '.',
            Some(Stone::Black) => 'K',
            Some(Stone::White) => 'W',
        };
        let sides = [picture.width(), picture.height()].map(|side| side as f32);
        let seen = SeenBoard {
            board: placement.board + 1,
            turns: placement.turns,
            is_ambiguous: !best.rivals.is_empty(),
            points: in_picture().map(letter).collect(),
            places: in_picture()
                .map(|point| [0, 1].map(|axis| reading.pixel(point)[axis] / sides[axis]))
                .collect(),
            corners: reading.corners(),
        };
        Ok(Glance { seen: Some(seen), refusal: None })
    }

    fn plan(&self) -> Result<Plan> {
        check_cells(self.boards.iter().flat_map(|grid| grid.split('/')).map(str::len).sum())?;
        let boards: Result<Vec<Grid>, _> = self.boards.iter().map(|grid| grid.parse()).collect();
        let plan = Plan::new(boards.map_err(|error| Error::new(error.to_string()))?);
        plan.filter(|plan| plan.size().is_readable()).ok_or_else(|| {
            Error::new("the boards must have one size that can be read; send those of the plan")
        })
    }
}
