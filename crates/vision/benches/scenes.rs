//! Accuracy on random synthetic scenes:
//! `scenes [piled] [quirks] [colours] [COUNT [YAW ELEVATION [FIRST_SEED]]]`.
//!
//! Scenes take turns at each hardship; with `piled`, every hardship is drawn by itself, so they pile
//! up. With `quirks` they also take turns at each quirk, and with `colours` the reader is told the
//! discs' colours. It goes on until COUNT scenes were legible, and reports the others apart.

use std::collections::BTreeMap;

use boardlens_connect4::{Cell, Colour, Grid};
use boardlens_scene::{Chance, Hardship, Quirk, Scene, to_picture};
use boardlens_vision::{Reader, Reading};

/// The lower ends of the ranges of confidence that cells are counted in.
const CONFIDENCES: [f32; 5] = [0.0, 0.9, 0.99, 0.999, 0.9999];

fn main() {
    let mut numbers = std::env::args().skip(1).filter_map(|word| word.parse::<u32>().ok());
    let [count, yaw, elevation, first_seed] =
        [1000, 60, 65, 0].map(|default| numbers.next().unwrap_or(default));
    let has = |wanted: &str| std::env::args().any(|word| word == wanted);
    let (mut legible, mut illegible) = (BTreeMap::<&str, u32>::new(), BTreeMap::new());
    let mut by_quirk = BTreeMap::<Quirk, BTreeMap<&str, u32>>::new();
    let mut cells = [[0; 2]; CONFIDENCES.len()];
    for seed in u64::from(first_seed).. {
        if legible.values().sum::<u32>() == count {
            break;
        }
        let hardship = (!has("piled")).then(|| Hardship::of_seed(seed));
        let mut scene = match hardship {
            Some(hardship) => Scene::with_hardship(hardship, seed, yaw as f32, elevation as f32),
            None => Scene::random(seed, yaw as f32, elevation as f32),
        };
        let quirk = has("quirks").then(|| Quirk::ALL[seed as usize % Quirk::ALL.len()]);
        if quirk.is_some_and(|quirk| !scene.add(quirk, &mut Chance::new(seed << 32))) {
            continue;
        }
        let image = scene.render();
        let is_fair = scene.is_legible(&image);
        let reader = match scene.discs.names.filter(|_| has("colours")) {
            Some([one, other]) => Reader::new().colours(one, other),
            None => Reader::new(),
        };
        let result = reader.read(&to_picture(image));
        let must_refuse = quirk == Some(Quirk::ThirdColour);
        let (verdict, detail) = match &result {
            Ok(reading) if !must_refuse && scene.discs.matches(reading.grid()) => {
                ("right", String::new())
            }
            Ok(reading) => ("wrong", reading.grid().to_string()),
            Err(refusal) if must_refuse && refusal.code() == "third-colour" => {
                ("right", String::new())
            }
            Err(refusal) => ("refused", refusal.code().to_owned()),
        };
        if is_fair && verdict != "right" {
            let (angle, truth) = (scene.camera.obliquity(), scene.discs.grid());
            eprintln!(
                "seed {seed}, {hardship:?}, {quirk:?}, {angle:.0}° off, {truth}: {verdict} {detail}"
            );
        }
        *if is_fair { &mut legible } else { &mut illegible }.entry(verdict).or_default() += 1;
        if let Some(quirk) = quirk.filter(|_| is_fair) {
            *by_quirk.entry(quirk).or_default().entry(verdict).or_default() += 1;
        }
        if let (Ok(reading), false) = (&result, must_refuse) {
            count_cells(reading, &scene.discs.grid(), &mut cells);
        }
    }
    println!("Synthetic scenes, up to {yaw}° sideways and {elevation}° vertically");
    println!("legible: {legible:?}\nillegible: {illegible:?}");
    for (quirk, verdicts) in by_quirk {
        println!("{quirk:?}: {verdicts:?}");
    }
    for (least, [wrong, right]) in CONFIDENCES.iter().zip(cells) {
        println!("cells with a confidence from {least}: {right} right, {wrong} wrong");
    }
}

/// Counts the wrong and the right cells of each confidence. A name stands for the colour that most
/// of its discs have.
fn count_cells(reading: &Reading, truth: &Grid, counts: &mut [[u32; 2]]) {
    let meaning = |name: Colour| {
        let agreeing = |colour| {
            Cell::all()
                .filter(|&cell| reading.grid()[cell] == Some(name) && truth[cell] == Some(colour))
                .count()
        };
        truth.colours().into_iter().max_by_key(|&colour| agreeing(colour)).unwrap_or(name)
    };
    for cell in Cell::all() {
        let range = CONFIDENCES.partition_point(|&least| least <= reading.confidence(cell)) - 1;
        counts[range][usize::from(reading.grid()[cell].map(meaning) == truth[cell])] += 1;
    }
}
