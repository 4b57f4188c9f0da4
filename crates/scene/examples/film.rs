//! Writes a synthetic film of a game as MJPEG: `film OUT.mjpeg MOVES`. Prints the seconds from one
//! frame to the next.

use std::{error::Error, fs};

use boardlens_connect4::{Grid, MoveList};
use boardlens_scene::{Chance, Film, Scene};
use image::codecs::jpeg::JpegEncoder;

fn main() -> Result<(), Box<dyn Error>> {
    let words: Vec<String> = std::env::args().skip(1).collect();
    let [output, moves] = &words[..] else { return Err("usage: film OUT.mjpeg MOVES".into()) };
    let mut scene = Scene::new(&Grid::EMPTY);
    (scene.camera.size, scene.camera.scale, scene.camera.yaw) = ([480, 360].into(), 32.0, 20.0);
    let (film, mut bytes) = (
        Film::of(scene, moves.parse::<MoveList>()?.columns().to_vec(), &mut Chance::new(1)),
        Vec::new(),
    );
    for (_, frame) in film.frames() {
        JpegEncoder::new_with_quality(&mut bytes, 90).encode_image(&frame)?;
    }
    println!("{}", Film::FRAME.as_secs_f64());
    Ok(fs::write(output, bytes)?)
}
