//! Accuracy on random synthetic scenes: `scenes [piled] [COUNT [YAW ELEVATION [FIRST_SEED]]]`.
//!
//! Scenes take turns at each hardship; with `piled`, every hardship is drawn by itself, so they pile
//! up. It goes on until COUNT scenes were legible, and reports the others apart.

use std::collections::BTreeMap;

use boardlens_scene::{Hardship, Scene, to_picture};
use boardlens_vision::Reader;

fn main() {
    let mut numbers = std::env::args().skip(1).filter_map(|word| word.parse::<u32>().ok());
    let [count, yaw, elevation, mut seed] =
        [1000, 60, 65, 0].map(|default| numbers.next().unwrap_or(default));
    let piled = std::env::args().any(|word| word == "piled");
    let (mut legible, mut illegible) = (BTreeMap::<&str, u32>::new(), BTreeMap::new());
    while legible.values().sum::<u32>() < count {
        let hardship = (!piled).then(|| Hardship::of_seed(seed.into()));
        let scene = match hardship {
            Some(hardship) => {
                Scene::with_hardship(hardship, seed.into(), yaw as f32, elevation as f32)
            }
            None => Scene::random(seed.into(), yaw as f32, elevation as f32),
        };
        let image = scene.render();
        let fair = scene.is_legible(&image);
        let (verdict, detail) = match Reader::new().read(&to_picture(image)) {
            Ok(reading) if scene.discs.matches(reading.grid()) => ("right", String::new()),
            Ok(reading) => ("wrong", reading.grid().to_string()),
            Err(refusal) => ("refused", refusal.code().to_owned()),
        };
        if fair && verdict != "right" {
            eprintln!(
                "seed {seed}, {hardship:?}, {:.0}° off, {}: {verdict} {detail}",
                scene.camera.obliquity(),
                scene.discs.grid()
            );
        }
        *if fair { &mut legible } else { &mut illegible }.entry(verdict).or_default() += 1;
        seed += 1;
    }
    println!("Synthetic scenes, up to {yaw}° sideways and {elevation}° vertically");
    println!("legible: {legible:?}\nillegible: {illegible:?}");
}
