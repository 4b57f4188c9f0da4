//! Time to read synthetic photos on one core, beside the time to decode them as JPEG.

use std::{error::Error, hint::black_box, time::Instant};

use boardlens_picture::Picture;
use boardlens_scene::Scene;
use boardlens_vision::Reader;
use image::codecs::jpeg::JpegEncoder;

/// The least of a few runs, in milliseconds.
fn time<T>(mut work: impl FnMut() -> T) -> f64 {
    let run = |_| {
        let started = Instant::now();
        black_box(work());
        started.elapsed().as_secs_f64() * 1e3
    };
    (0..3).map(run).fold(f64::INFINITY, f64::min)
}

fn main() -> Result<(), Box<dyn Error>> {
    println!(
        "| Photos | Mean read, ms | Slowest, ms | Mean decode, ms | Read ÷ decode |\n|---|---|---|---|---|"
    );
    for (label, zoom, count, has_board) in [
        ("640×480", 1.0, 100, true),
        ("640×480, no board", 1.0, 10, false),
        ("4000×3000", 6.25, 4, true),
    ] {
        let (mut reading, mut slowest, mut decoding) = (0.0, 0.0, 0.0);
        for seed in 0..count {
            let mut scene = Scene::random(seed, 60.0, 65.0);
            scene.board = scene.board.filter(|_| has_board);
            scene.camera.size = (scene.camera.size.as_vec2() * zoom).as_uvec2();
            scene.camera.scale *= zoom;
            scene.camera.shift *= zoom;
            let mut jpeg = Vec::new();
            JpegEncoder::new_with_quality(&mut jpeg, 90).encode_image(&scene.render())?;
            let photo = Picture::decode(&jpeg)?;
            let read = time(|| Reader::new().read(&photo));
            slowest = read.max(slowest);
            reading += read / count as f64;
            decoding += time(|| Picture::decode(&jpeg)) / count as f64;
        }
        println!(
            "| {label} | {reading:.1} | {slowest:.1} | {decoding:.1} | {:.2} |",
            reading / decoding
        );
    }
    Ok(())
}
