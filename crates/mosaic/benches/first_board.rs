//! How soon the first board comes, beside the time that the release takes for its whole default mosaic.
//!
//!     cargo bench --bench first_board -- PICTURE RELEASE SIDE...
//!
//! RELEASE is the program of commit 7758b54. Both run on one thread, and both times include reading the
//! picture and fitting its tones. A board's likeness is the correlation of its brightness with the
//! target's, over squares of 10×10 cells.

use std::{
    env,
    error::Error,
    fs,
    ops::ControlFlow,
    process::{Command, Stdio},
    time::Instant,
};

use boardlens_mosaic::{Design, Game, Mosaic, Palette, Rules, Solver};
use boardlens_picture::Picture;

const SQUARE: usize = 10;

type Result<T> = std::result::Result<T, Box<dyn Error>>;

fn main() -> Result<()> {
    let arguments: Vec<String> = env::args().skip(1).filter(|word| word != "--bench").collect();
    let [picture, release, sides @ ..] = &arguments[..] else {
        return Err("usage: first_board PICTURE RELEASE SIDE...".into());
    };
    for side in sides {
        let size = format!("{side}x{side}");
        let started = Instant::now();
        let flags = ["mosaic", picture, "--json", "--threads", "1", "--size", &size];
        if !Command::new(release).args(flags).stdout(Stdio::null()).status()?.success() {
            return Err("the release failed".into());
        }
        let yardstick = started.elapsed().as_secs_f64();
        println!(
            "At {size} the release takes {yardstick:.1} s. Each cell is a share of that, and a likeness.\n"
        );
        println!("| Game | 2 players | 6 | 12 | Beads |");
        for &game in Game::ALL {
            print!("| {game} |");
            for players in [Some(2), Some(6), Some(12), None] {
                let started = Instant::now();
                let mosaic = first_board(picture, &size, game, players)?;
                print!(
                    " {:.2}, {:.2} |",
                    started.elapsed().as_secs_f64() / yardstick,
                    likeness(&mosaic)
                );
            }
            println!();
        }
    }
    Ok(())
}

/// Without a number of players, it is in beads.
fn first_board(picture: &str, size: &str, game: Game, players: Option<usize>) -> Result<Mosaic> {
    let design = match players {
        Some(players) => Design::new(Rules::new(game, players)?),
        None => {
            let beads = Palette::preset("beads")?;
            Design::new(Rules::new(game, beads.players())?).palette(beads)
        }
    };
    let problem = design.size(size.parse()?).problem(&Picture::decode(&fs::read(picture)?)?)?;
    Ok(Solver::new().threads(1).solve_steering(&problem, |progress| {
        if progress.improved { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    })?)
}

fn likeness(mosaic: &Mosaic) -> f64 {
    let (target, colours) = (mosaic.problem().target(), mosaic.problem().palette().colours());
    let brightness =
        |&shade: &u8| colours[usize::from(shade)].iter().map(|&part| f64::from(part)).sum();
    let shown: Vec<f64> = mosaic.board().shades().iter().map(brightness).collect();
    let [a, b] = [target.greys(), &shown].map(|plane| centred_squares(plane, target.cols()));
    let product = |a: &[f64], b: &[f64]| a.iter().zip(b).map(|(a, b)| a * b).sum::<f64>();
    product(&a, &b) / (product(&a, &a) * product(&b, &b)).sqrt()
}

/// The sum of each square, less their mean.
fn centred_squares(plane: &[f64], side: usize) -> Vec<f64> {
    let across = side.div_ceil(SQUARE);
    let mut sums = vec![0.0; across * across];
    for (cell, value) in plane.iter().enumerate() {
        sums[cell / side / SQUARE * across + cell % side / SQUARE] += value;
    }
    let mean = sums.iter().sum::<f64>() / sums.len() as f64;
    sums.into_iter().map(|sum| sum - mean).collect()
}
