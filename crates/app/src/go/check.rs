//! How a photo of a board differs from its mosaic.

use std::{collections::BTreeSet, fmt};

use boardlens_export::point_name;
use boardlens_goban::{Build, Grid, Mark, Overlay, Plan, Point, Reading, Refusal, Stone};
use boardlens_mosaic::Game;
use boardlens_picture::Picture;
use serde::Serialize;

use super::photo::label_sides;
use crate::coach::words::counted;

/// A person is told this many missing stones of each colour by name.
const MOST_NAMED: usize = 24;

/// A photo, compared with a mosaic. As text, it is a report for a person.
#[derive(Clone, Debug)]
pub struct BuildCheck {
    game: Game,
    boards: [usize; 2],
    outcome: Result<Comparison, Obstacle>,
}

#[derive(Clone, Debug)]
struct Comparison {
    planned: Grid,
    reading: Reading,
    build: Build,
}

/// Why there is nothing to compare.
#[derive(Clone, Debug)]
pub(crate) enum Obstacle {
    Pieces(String),
    Photo(Refusal),
    /// These boards, from 1, all fit.
    WhichBoard(BTreeSet<usize>),
    WhichWayRound,
    /// The stones fit this board, from 1, and not the one that was named.
    OtherBoard(usize),
    Mirrored,
    Foreign,
}

/// The same as `check --photo` gives it in JSON. A point is its row and its column in the whole
/// mosaic, from 1 at the top left, whichever way round the photo is.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct BuildReport {
    /// Which board the photo shows, from 1, row by row.
    pub board: Option<usize>,
    /// How many quarter turns clockwise take the plan's board to the photo's.
    pub turns: Option<usize>,
    /// Whether every point was seen to be as planned.
    pub complete: bool,
    /// How many stones are as planned.
    pub placed: usize,
    /// How many stones the board will have.
    pub planned: usize,
    /// Bare points that should have a stone.
    pub missing: Vec<[usize; 2]>,
    /// Stones on points that should be bare.
    pub extra: Vec<[usize; 2]>,
    /// Stones that should have the other colour.
    pub wrong_colour: Vec<[usize; 2]>,
    /// Points that the reader is unsure of. They are in no other list.
    pub doubtful: Vec<[usize; 2]>,
    /// The same four lists, by the booklet's coordinates.
    pub names: PointNames,
    /// Why nothing was compared.
    pub refusal: Option<String>,
    /// The same, as a word for programs.
    pub code: Option<&'static str>,
}

/// The lists of a [`BuildReport`], with each point named on its own board, as in `D4`.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each is documented in the report")]
pub struct PointNames {
    pub missing: Vec<String>,
    pub extra: Vec<String>,
    pub wrong_colour: Vec<String>,
    pub doubtful: Vec<String>,
}

impl From<Refusal> for Obstacle {
    fn from(refusal: Refusal) -> Self {
        Self::Photo(refusal)
    }
}

impl Obstacle {
    fn of(build: &Build) -> Option<Self> {
        let boards: BTreeSet<usize> =
            build.rivals.iter().chain([&build.placement]).map(|one| one.board + 1).collect();
        if build.is_mirrored {
            Some(Self::Mirrored)
        } else if let Some(better) = build.better {
            Some(Self::OtherBoard(better.board + 1))
        } else if build.is_foreign() {
            Some(Self::Foreign)
        } else if boards.len() > 1 {
            Some(Self::WhichBoard(boards))
        } else {
            (!build.rivals.is_empty()).then_some(Self::WhichWayRound)
        }
    }

    pub(crate) fn code(&self) -> &'static str {
        match self {
            Self::Pieces(_) => "other-pieces",
            Self::Photo(refusal) => refusal.code(),
            Self::WhichBoard(_) => "which-board",
            Self::WhichWayRound => "which-way-round",
            Self::OtherBoard(_) => "other-board",
            Self::Mirrored => "mirrored",
            Self::Foreign => "other-position",
        }
    }
}

impl fmt::Display for Obstacle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Pieces(reason) => f.write_str(reason),
            Self::Photo(Refusal::OtherSize { seen, expected, .. }) => write!(
                f,
                "this board shows {seen} lines, and the mosaic's have {expected}; check that it is the right mosaic"
            ),
            Self::Photo(refusal) => refusal.fmt(f),
            Self::WhichBoard(boards) => {
                let numbers: Vec<String> = boards.iter().map(usize::to_string).collect();
                write!(f, "the stones so far fit boards {}; lay more, or say which board it is", numbers.join(", "))
            }
            Self::WhichWayRound => f.write_str("the stones so far do not show which way round the board lies; lay more"),
            Self::OtherBoard(board) => write!(
                f,
                "these stones fit board {board} far better; name that board, or put the other in the middle of the photo"
            ),
            Self::Mirrored => f.write_str(
                "the stones are a mirror image of the plan; use the back camera, or turn off its mirroring",
            ),
            Self::Foreign => f.write_str(
                "too many stones differ for this to be that board; check that it is the right mosaic and board",
            ),
        }
    }
}

impl BuildCheck {
    pub(super) fn new(
        game: Game,
        boards: [usize; 2],
        outcome: Result<(Plan, Reading, Build), Obstacle>,
    ) -> Self {
        let outcome = outcome.and_then(|(plan, reading, build)| {
            let planned = plan.boards()[build.placement.board].clone();
            Obstacle::of(&build).map_or(Ok(Comparison { planned, reading, build }), Err)
        });
        Self { game, boards, outcome }
    }

    /// The findings for programs.
    pub fn report(&self) -> BuildReport {
        let Comparison { planned, build, .. } = match &self.outcome {
            Ok(comparison) => comparison,
            Err(obstacle) => {
                return BuildReport {
                    refusal: Some(obstacle.to_string()),
                    code: Some(obstacle.code()),
                    ..BuildReport::default()
                };
            }
        };
        let (size, board) = (planned.size(), build.placement.board);
        let (top, left) = (board / self.boards[0] * size.rows, board % self.boards[0] * size.cols);
        let lists = [&build.missing, &build.extra, &build.wrong_colour, &build.doubtful];
        let [missing, extra, wrong_colour, doubtful] = lists
            .map(|points| points.iter().map(|&point| point_name(self.game, size, point)).collect());
        let names = PointNames { missing, extra, wrong_colour, doubtful };
        let [missing, extra, wrong_colour, doubtful] = lists.map(|points| {
            points.iter().map(|point| [top + point.row + 1, left + point.col + 1]).collect()
        });
        BuildReport {
            board: Some(board + 1),
            turns: Some(build.placement.turns),
            complete: build.is_complete(),
            placed: build.placed.len(),
            planned: stones(planned),
            missing,
            extra,
            wrong_colour,
            doubtful,
            names,
            ..BuildReport::default()
        }
    }

    /// A PNG of the photo that was checked, marked with the booklet's coordinates and what to do.
    pub fn overlay(&self, photo: &Picture) -> Vec<u8> {
        let mut overlay = Overlay::new(photo);
        let comparison @ Comparison { planned, reading, build } = match &self.outcome {
            Ok(comparison) => comparison,
            Err(obstacle) => return overlay.to_png(&format!("Not checked: {obstacle}"), false),
        };
        label_sides(&mut overlay, reading, self.game, planned.size(), |point| {
            build.in_picture(point)
        });
        let missing =
            build.missing.iter().filter_map(|&point| Some((point, Mark::Missing(planned[point]?))));
        let others = [
            (&build.extra, Mark::Extra),
            (&build.wrong_colour, Mark::WrongColour),
            (&build.doubtful, Mark::Doubtful),
        ];
        for (point, mark) in missing.chain(
            others
                .into_iter()
                .flat_map(|(points, mark)| points.iter().map(move |&point| (point, mark))),
        ) {
            overlay.mark(reading, build.in_picture(point), mark);
        }
        let keys = [
            (&build.missing, "to lay (dots)"),
            (&build.extra, "to take away (×)"),
            (&build.wrong_colour, "to swap (!)"),
            (&build.doubtful, "to look at (?)"),
        ];
        let tasks: Vec<String> = keys
            .iter()
            .filter(|(points, _)| !points.is_empty())
            .map(|(points, what)| format!("{} {what}", points.len()))
            .collect();
        let has_slips = !(build.extra.is_empty() && build.wrong_colour.is_empty());
        overlay.to_png(
            format!("{} {}", self.progress(comparison), tasks.join(", ")).trim_end(),
            !has_slips,
        )
    }

    fn progress(&self, Comparison { planned, build, .. }: &Comparison) -> String {
        let count = self.boards[0] * self.boards[1];
        let which = if count == 1 {
            "The board".to_owned()
        } else {
            format!("Board {} of {count}", build.placement.board + 1)
        };
        let (placed, all) = (build.placed.len(), stones(planned));
        if build.is_complete() {
            format!("{which} is finished: it matches the plan, with {}.", counted(all, "stone"))
        } else {
            format!(
                "{which} has {placed} of {} in place ({}%).",
                counted(all, "stone"),
                100 * placed / all.max(1)
            )
        }
    }
}

fn stones(grid: &Grid) -> usize {
    grid.size().points().filter(|&point| grid[point].is_some()).count()
}

impl fmt::Display for BuildCheck {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let comparison @ Comparison { planned, build, .. } = match &self.outcome {
            Ok(comparison) => comparison,
            Err(obstacle) => return writeln!(f, "The photo was not checked: {obstacle}."),
        };
        writeln!(f, "{}", self.progress(comparison))?;
        if build.placement.turns > 0 {
            let side = ["top", "right", "bottom", "left"][build.placement.turns];
            writeln!(
                f,
                "The top of the plan is at the {side} of the photo. Points are named as in the booklet."
            )?;
        }
        let wanting = |points: &[Point], stone| {
            points.iter().copied().filter(|&point| planned[point] == Some(stone)).collect()
        };
        let tasks: [(&str, Vec<Point>, usize); 6] = [
            ("Take away", build.extra.clone(), usize::MAX),
            ("Swap for black", wanting(&build.wrong_colour, Stone::Black), usize::MAX),
            ("Swap for white", wanting(&build.wrong_colour, Stone::White), usize::MAX),
            ("Lay black", wanting(&build.missing, Stone::Black), MOST_NAMED),
            ("Lay white", wanting(&build.missing, Stone::White), MOST_NAMED),
            ("Unclear in the photo, so check by eye", build.doubtful.clone(), usize::MAX),
        ];
        for (task, points, most) in tasks.iter().filter(|(_, points, _)| !points.is_empty()) {
            let names: Vec<String> = points
                .iter()
                .take(*most)
                .map(|&point| point_name(self.game, planned.size(), point))
                .collect();
            let more = if points.len() > *most {
                format!(" and {} more", points.len() - most)
            } else {
                String::new()
            };
            writeln!(f, "{task}: {}{more}", names.join(" "))?;
        }
        Ok(())
    }
}
