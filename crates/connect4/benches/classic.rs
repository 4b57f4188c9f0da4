//! Time and nodes against search depth, with and without pruning: the paper's Figures 18 and 19.

use std::time::Instant;

use boardlens_connect4::{Position, workshop::Classic};

fn main() {
    println!(
        "| Depth | Minimax nodes | Minimax ms | Alpha-beta nodes | Alpha-beta ms | Speed-up |"
    );
    println!("|---|---|---|---|---|---|");
    for depth in 1..=10 {
        let [(all_nodes, all_ms), (nodes, ms)] = [false, true].map(|pruning| {
            let engine = Classic::new().depth(depth).pruning(pruning);
            let (started, mut runs) = (Instant::now(), 0);
            loop {
                let choice = engine.choose(std::hint::black_box(Position::new().into()));
                runs += 1;
                let ms = started.elapsed().as_secs_f64() * 1e3;
                if ms > 100.0 {
                    break (choice.map_or(0, |choice| choice.nodes), ms / f64::from(runs));
                }
            }
        });
        println!(
            "| {depth} | {all_nodes} | {all_ms:.3} | {nodes} | {ms:.3} | {:.0}× |",
            all_ms / ms
        );
    }
}
