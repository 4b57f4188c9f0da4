//! Writes one synthetic photo: `synthetic OUT.png GRID [YAW ELEVATION [markers]]` for a plain
//! board, or `synthetic OUT.png SEED` for a random scene.

use std::error::Error;

use boardlens_scene::{Board, Hardship, Scene};

fn main() -> Result<(), Box<dyn Error>> {
    let words: Vec<String> = std::env::args().skip(1).collect();
    let [output, subject, view @ ..] = &words[..] else {
        return Err("usage: synthetic OUT.png SEED | GRID [YAW ELEVATION [markers]]".into());
    };
    let mut scene = match subject.parse() {
        Ok(seed) => Scene::with_hardship(Hardship::of_seed(seed), seed, 60.0, 65.0),
        Err(_) => Scene::new(&subject.parse()?),
    };
    if let [yaw, elevation, ..] = view {
        (scene.camera.yaw, scene.camera.elevation) = (yaw.parse()?, elevation.parse()?);
    }
    if let (Some(board), [_, _, _]) = (&mut scene.board, view) {
        board.markers = Some(Board::marker_green());
    }
    scene.render().save(output)?;
    println!("synthetic photo of {}", scene.discs.grid());
    Ok(())
}
