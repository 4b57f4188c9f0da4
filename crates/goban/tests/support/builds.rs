//! Half-built mosaics with planted slips, which the tests and the benchmark share.

use boardlens_goban::{Build, Grid, Plan, Point, Stone};
use boardlens_picture::Picture;
use boardlens_scene::{
    Chance,
    go::{Hardship, Position, Scene},
    to_picture,
};

use crate::mosaics::mosaic;

/// One board of a mosaic, as a builder has left it.
pub struct HalfBuilt {
    pub plan: Plan,
    pub board: usize,
    pub built: Grid,
    pub photo: Picture,
}

impl HalfBuilt {
    /// From a third to nine tenths of the stones are laid, by rows or all over, and up to four are
    /// slips. The board lies any way round, on any set. Without one `hardship`, all are
    /// drawn at random, and so pile up.
    pub fn new(seed: u64, hardship: Option<Hardship>) -> Self {
        let chance = &mut Chance::new(seed);
        let lines = [19, 19, 19, 19, 13][seed as usize % 5];
        let boards: Vec<Grid> =
            mosaic(seed, lines, 2).iter().map(|grid| grid.parse().unwrap()).collect();
        // A board with next to no stones cannot be half built.
        let stones =
            |grid: &Grid| grid.size().points().filter(|&point| grid[point].is_some()).count();
        let fullest = (0..boards.len()).max_by_key(|&board| stones(&boards[board])).unwrap();
        let board = Some(chance.count(0..boards.len()))
            .filter(|&board| stones(&boards[board]) >= 60)
            .unwrap_or(fullest);
        let planned = &boards[board];

        let (share, is_by_rows) = (chance.within(0.33..0.9), chance.odds(0.7));
        let mut left = (share * stones(planned) as f32) as usize;
        let slip = |_| Point { row: chance.count(0..lines), col: chance.count(0..lines) };
        let slips: Vec<Point> = (0..1 + seed / 8 % 4).map(slip).collect();
        let built = Grid::from_fn(planned.size(), |point| {
            let is_laid = if is_by_rows { left > 0 } else { chance.odds(share) };
            left = left.saturating_sub(usize::from(planned[point].is_some()));
            match planned[point] {
                Some(Stone::Black) if slips.contains(&point) => Some(Stone::White),
                Some(Stone::White) if slips.contains(&point) => Some(Stone::Black),
                None if slips.contains(&point) => {
                    Some([Stone::Black, Stone::White][chance.count(0..2)])
                }
                stone => stone.filter(|_| is_laid),
            }
        });

        let mut scene = Scene::photo(Position::from_grid(&built.to_string()), chance, 45.0, 24.0);
        for _ in 0..chance.count(0..4) {
            scene.goban.turn = scene.goban.turn.perp();
        }
        match hardship {
            Some(hardship) => scene.keep_only(hardship, chance),
            None if chance.odds(0.15) => scene.add_neighbours(chance),
            None => {}
        }
        scene.camera.size = [960, 720].into();
        scene.frame(chance.within(0.7..0.95));
        Self { plan: Plan::new(boards).unwrap(), board, built, photo: to_picture(scene.render()) }
    }

    /// Whether the stones themselves leave the board or the way round open: some other placement
    /// would make at most one more of them a slip.
    pub fn is_ambiguous(&self) -> bool {
        let size = self.built.size();
        let turned = |grid: &Grid| {
            Some(Grid::from_fn(size, |Point { row, col }| {
                grid[Point { row: size.rows - 1 - col, col: row }]
            }))
        };
        let slips = |plan: &Grid| {
            size.points()
                .filter(|&point| self.built[point].is_some() && self.built[point] != plan[point])
                .count()
        };
        let most = slips(&self.plan.boards()[self.board]) + 1;
        let placements = self
            .plan
            .boards()
            .iter()
            .flat_map(|board| std::iter::successors(Some(board.clone()), turned).take(4));
        placements.filter(|plan| slips(plan) <= most).count() > 1
    }

    /// The points at which a comparison's lists are not the true ones. `None` if it names another board.
    pub fn errors(&self, found: &Build) -> Option<Vec<Point>> {
        let planned = &self.plan.boards()[self.board];
        let is_misreported = |point: &Point| {
            let truth = match (planned[*point], self.built[*point]) {
                (Some(_), None) => [true, false, false],
                (None, Some(_)) => [false, true, false],
                (one, other) => [false, false, one != other],
            };
            [&found.missing, &found.extra, &found.wrong_colour].map(|list| list.contains(point))
                != truth
        };
        (found.placement.board == self.board)
            .then(|| planned.size().points().filter(is_misreported).collect())
    }
}
