//! Real mosaics for scenes to show, which the tests, the benchmarks and the training set share.

use std::time::Duration;

use boardlens_mosaic::{Clock, Design, Game, Layout, Palette, Rules, Size, Solver, Tone};
use boardlens_scene::{Chance, Scene, to_picture};

/// The Go grids of the boards of a mosaic, `across` each way. Its picture is a rendered room.
pub fn mosaic(seed: u64, lines: usize, across: usize) -> Vec<String> {
    let chance = &mut Chance::new(seed);
    let mut room = Scene::random(seed, 60.0, 60.0);
    (room.camera.size, room.camera.scale) = ([96, 96].into(), chance.scale(4.0..24.0));
    (room.camera.shift, room.room.clutter) = (chance.offset(60.0), 40.0);
    let game = if chance.odds(0.75) { Game::Go } else { Game::Gomoku };
    let stones = Palette::new([205, 160, 92], &[[32, 34, 38], [246, 243, 235]]).unwrap();
    let design = Design::new(Rules::new(game, 2).unwrap().with_handicap(None))
        .palette(stones)
        .layout(Layout::go_boards([across; 2]).unwrap())
        .size(Size::Longer(lines))
        .tone(if chance.odds(0.5) { Tone::Fit } else { Tone::Stretch });
    let problem = design.problem(&to_picture(room.render())).unwrap();
    // Without a clock the solver counts its work, so a seed always gives the same mosaic.
    let solver = Solver::new().threads(1).clock(Clock::NONE).time_limit(Duration::from_millis(20));
    let solved = solver.solve(&problem).unwrap();
    let shades = solved.board().shades();
    let board = |index: usize| {
        let first = (index / across * lines * across + index % across) * lines;
        let row = |row: usize| {
            shades[first + row * lines * across..][..lines]
                .iter()
                .map(|&shade| ['K', '.', 'W'][usize::from(shade)])
        };
        (0..lines).map(|at| String::from_iter(row(at))).collect::<Vec<_>>().join("/")
    };
    (0..across * across).map(board).collect()
}
