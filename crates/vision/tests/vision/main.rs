//! Both methods, on synthetic photos.

mod auto;
mod markers;
mod tracking;

use boardlens_connect4::Grid;
use boardlens_picture::Picture;
use boardlens_scene::Scene;
use boardlens_vision::{Reader, Refusal};

const FIGURE_16: &str = "Y..R.../RRYY.../RYYRY../YRRYR../YYYRR.R/YYRRY.R";
const MIDGAME: &str = "......./......./....Y../...YR../..RRYY./.RYYRR.";

fn scene(grid: &str) -> Scene {
    Scene::new(&grid.parse().unwrap())
}

fn photograph(scene: &Scene) -> Picture {
    boardlens_scene::to_picture(scene.render())
}

fn read(reader: &Reader, scene: &Scene) -> Result<Grid, Refusal> {
    reader.read(&photograph(scene)).map(|reading| *reading.grid())
}
