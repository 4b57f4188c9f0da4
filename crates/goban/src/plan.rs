//! Compares a reading with the boards of a plan. Which board it is, and which way round, is decided
//! by maximum likelihood: any share of the stones may be missing, but slips are rare.

use crate::{
    grid::{Grid, Point, Size},
    reading::{Reading, SURE},
};

/// The log odds against any one stone being a slip.
const SLIP_ODDS: f32 = 4.0;
/// A placement within these log odds of the best cannot be ruled out,
const LEAST_LEAD: f32 = 6.0;
/// unless it has over this many more slips.
const MOST_RIVAL_SLIPS: usize = 3;
/// If more than this share of the stones are slips, and more than so many, it is another picture.
const MOST_SLIPS: (f32, usize) = (0.25, 6);
/// One fit is far better than another if that has twice its slips, and this many more.
const FAR_MORE_SLIPS: usize = 6;

/// The boards that are to be built, all of one size.
#[derive(Clone, Debug)]
pub struct Plan {
    boards: Vec<Grid>,
}

/// Which board of a plan a picture shows, and how it lies.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Placement {
    /// Its index in the plan.
    pub board: usize,
    /// How many quarter turns clockwise take the plan's board to the picture's.
    pub turns: usize,
}

/// How a board differs from its plan. Points are the plan's, row by row, and a doubtful point is in
/// no other list.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Build {
    /// The likeliest placement. Of equals it is the first board, and the least turned.
    pub placement: Placement,
    /// Other placements that fit about as well, and would give other lists.
    pub rivals: Vec<Placement>,
    /// A placement that was not allowed, and fits far better.
    pub better: Option<Placement>,
    /// Whether the mirror image of some board fits far better than any placement.
    pub is_mirrored: bool,
    /// Stones that are as planned.
    pub placed: Vec<Point>,
    /// Bare points that should have a stone.
    pub missing: Vec<Point>,
    /// Stones on points that should be bare.
    pub extra: Vec<Point>,
    /// Stones that should have the other colour.
    pub wrong_colour: Vec<Point>,
    /// Points that the reader is unsure of, or cannot see.
    pub doubtful: Vec<Point>,
    size: Size,
}

impl Plan {
    /// `None` unless there is a board, and all have one size.
    pub fn new(boards: Vec<Grid>) -> Option<Self> {
        let size = boards.first()?.size();
        boards.iter().all(|board| board.size() == size).then_some(Self { boards })
    }

    /// Its boards.
    pub fn boards(&self) -> &[Grid] {
        &self.boards
    }

    /// The size of each.
    pub fn size(&self) -> Size {
        self.boards[0].size()
    }

    /// Compares a reading with the likeliest of the placements that are `allowed`. `None` if none of
    /// them has the reading's size.
    pub fn compare(&self, reading: &Reading, allowed: impl Fn(Placement) -> bool) -> Option<Build> {
        self.compare_grid(reading.grid(), |point| reading.confidence(point) < SURE, allowed)
    }

    fn compare_grid(
        &self,
        seen: &Grid,
        is_doubtful: impl Fn(Point) -> bool,
        allowed: impl Fn(Placement) -> bool,
    ) -> Option<Build> {
        let (mut builds, others): (Vec<Build>, Vec<Build>) =
            self.builds(seen, &is_doubtful).partition(|build| allowed(build.placement));
        let barred = others.into_iter().min_by_key(Build::slips);
        // Fewer missing stones are a hint, but a builder may start anywhere, so slips count first.
        builds.sort_by(|a, b| {
            a.slips().cmp(&b.slips()).then(b.log_likelihood().total_cmp(&a.log_likelihood()))
        });
        let (best, others) = builds.split_first()?;
        let is_rival = |other: &&Build| {
            let is_near = other.slips() <= best.slips() + MOST_RIVAL_SLIPS
                && other.log_likelihood() > best.log_likelihood() - LEAST_LEAD;
            (other.slips() == best.slips() || is_near) && other.findings() != best.findings()
        };
        let rivals = others.iter().filter(is_rival).map(|other| other.placement).collect();
        let better = barred.filter(|barred| barred.fits_far_better_than(best));
        let mirrored = Self { boards: self.boards.iter().map(Grid::mirrored).collect() };
        let is_mirrored = mirrored
            .builds(seen, &is_doubtful)
            .any(|build| build.fits_far_better_than(better.as_ref().unwrap_or(best)));
        Some(Build {
            rivals,
            better: better.map(|build| build.placement),
            is_mirrored,
            ..best.clone()
        })
    }

    /// Each board, in each turn that gives it the shape of what is seen.
    fn builds(
        &self,
        seen: &Grid,
        is_doubtful: impl Fn(Point) -> bool,
    ) -> impl Iterator<Item = Build> {
        (0..4)
            .filter(|&turns| self.size().turned(turns) == seen.size())
            .flat_map(|turns| (0..self.boards.len()).map(move |board| Placement { board, turns }))
            .map(move |placement| {
                Build::new(&self.boards[placement.board], placement, seen, &is_doubtful)
            })
    }
}

impl Build {
    fn new(
        plan: &Grid,
        placement: Placement,
        seen: &Grid,
        is_doubtful: impl Fn(Point) -> bool,
    ) -> Self {
        let [placed, missing, extra, wrong_colour, doubtful] = Default::default();
        let size = plan.size();
        let mut build = Self {
            placement,
            rivals: Vec::new(),
            better: None,
            is_mirrored: false,
            placed,
            missing,
            extra,
            wrong_colour,
            doubtful,
            size,
        };
        for point in size.points() {
            let in_picture = build.in_picture(point);
            match (plan[point], seen[in_picture]) {
                _ if is_doubtful(in_picture) => build.doubtful.push(point),
                (None, None) => {}
                (Some(_), None) => build.missing.push(point),
                (None, Some(_)) => build.extra.push(point),
                (planned, laid) if planned == laid => build.placed.push(point),
                _ => build.wrong_colour.push(point),
            }
        }
        build
    }

    /// The point of the reading that is this point of the plan.
    pub fn in_picture(&self, point: Point) -> Point {
        self.size.turn(point, self.placement.turns)
    }

    /// Whether every point was seen to be as planned.
    pub fn is_complete(&self) -> bool {
        self.slips() + self.missing.len() + self.doubtful.len() == 0
    }

    /// Whether so many stones are wrong that the board more likely holds something else.
    pub fn is_foreign(&self) -> bool {
        let (share, count) = MOST_SLIPS;
        self.slips() > count
            && self.slips() as f32 > share * (self.slips() + self.placed.len()) as f32
    }

    fn slips(&self) -> usize {
        self.extra.len() + self.wrong_colour.len()
    }

    fn fits_far_better_than(&self, other: &Self) -> bool {
        2 * self.slips() + FAR_MORE_SLIPS <= other.slips()
    }

    fn findings(&self) -> (usize, [&[Point]; 3]) {
        (self.placement.board, [&self.missing, &self.extra, &self.wrong_colour])
    }

    /// Each planned stone is taken to be laid with the probability that fits best.
    fn log_likelihood(&self) -> f32 {
        let counts = [self.placed.len() + self.wrong_colour.len(), self.missing.len()]
            .map(|count| count as f32);
        let planned = counts[0] + counts[1];
        let laying =
            counts.iter().filter(|&&count| count > 0.0).map(|count| count * (count / planned).ln());
        laying.sum::<f32>() - SLIP_ODDS * self.slips() as f32
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const ONE: &str = "KKW../K.W../KWWW./...../....K";
    const OTHER: &str = "W...W/.KKK./.K.K./.KK../W...W";

    fn compare(boards: &[&str], seen: &str) -> Build {
        let plan = Plan::new(boards.iter().map(|grid| grid.parse().unwrap()).collect()).unwrap();
        plan.compare_grid(&seen.parse().unwrap(), |_| false, |_| true).unwrap()
    }

    fn pairs(points: &[Point]) -> Vec<(usize, usize)> {
        points.iter().map(|point| (point.row, point.col)).collect()
    }

    #[test]
    fn slips_are_listed_in_the_plans_coordinates() {
        // The second board after a quarter turn, with a stone missing, one added and one swapped.
        let build = compare(&[OTHER, ONE], "..KKK/..W.W/..WWW/..W../.W...");
        assert_eq!(
            (build.placement, &build.rivals[..]),
            (Placement { board: 1, turns: 1 }, &[][..])
        );
        assert_eq!(pairs(&build.missing), [(4, 4)]);
        assert_eq!(pairs(&build.extra), [(3, 4)]);
        assert_eq!(pairs(&build.wrong_colour), [(0, 1)]);
        assert!(!build.is_complete() && compare(&[OTHER, ONE], ONE).is_complete());
    }

    #[test]
    fn too_few_stones_leave_the_way_round_open() {
        let build = compare(&[OTHER], "W..../...../...../...../.....");
        assert_eq!((build.placement.turns, build.rivals.len()), (0, 3));
    }

    #[test]
    fn turns_that_give_the_same_lists_are_no_rivals() {
        assert_eq!(compare(&[ONE], "...../...../...../...../.....").rivals, []);
        let symmetric = "K...K/...../..W../...../K...K";
        assert_eq!(compare(&[symmetric], symmetric).rivals, []);
    }

    #[test]
    fn a_blank_board_is_no_rival_to_a_good_start() {
        let rows = |first: &str, rest: &str| format!("{first}{}", format!("/{rest}").repeat(18));
        let start = "KWKKWWKWKK.........";
        let plan = [rows(&".".repeat(19), &".".repeat(19)), rows(start, &"K".repeat(19))];
        let build = compare(&[&plan[0], &plan[1]], &rows(start, &".".repeat(19)));
        assert_eq!((build.placement, build.rivals), (Placement { board: 1, turns: 0 }, vec![]));
    }

    #[test]
    fn another_position_is_foreign() {
        assert!(compare(&[ONE], "WWWWW/WKKKW/WKKKW/WKKKW/WWWWW").is_foreign());
        assert!(!compare(&[ONE], "KKW../K.W../KWWW./...../W..KK").is_foreign());
    }
}
