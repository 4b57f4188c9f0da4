//! Writes one synthetic picture of a Go board: `goban OUT.png GRID [seed=N] [tilt=DEGREES]
//! [turn=DEGREES] [width=PIXELS] [hand=COL,ROW]`.
//!
//! Without a seed it is a plain wooden board. With one, the set, the room and the light are random.

use std::{collections::HashMap, error::Error};

use boardlens_scene::{
    Chance, Vec2,
    go::{Position, Scene},
    vec2,
};

fn main() -> Result<(), Box<dyn Error>> {
    let words: Vec<String> = std::env::args().skip(1).collect();
    let [output, grid, settings @ ..] = &words[..] else {
        return Err(
            "usage: goban OUT.png GRID [seed=N] [tilt=N] [turn=N] [width=N] [hand=COL,ROW]".into(),
        );
    };
    let settings: HashMap<&str, &str> =
        settings.iter().filter_map(|word| word.split_once('=')).collect();
    let number = |name: &str| settings.get(name).map(|text| text.parse::<f32>()).transpose();
    let mut scene = match number("seed")? {
        Some(seed) => {
            Scene::photo(Position::from_grid(grid), &mut Chance::new(seed as u64), 45.0, 24.0)
        }
        None => Scene::new(grid),
    };
    if let Some(tilt) = number("tilt")? {
        scene.camera.elevation = -tilt;
    }
    if let Some(turn) = number("turn")? {
        scene.goban.turn = Vec2::from_angle(turn.to_radians());
    }
    if let Some((col, row)) = settings.get("hand").and_then(|place| place.split_once(',')) {
        scene.reach_over(vec2(col.parse()?, row.parse()?), &mut Chance::new(0));
    }
    scene.camera.size = (vec2(1.0, 0.75) * number("width")?.unwrap_or(800.0)).as_uvec2();
    scene.frame(0.85);
    Ok(scene.render().save(output)?)
}
