//! Follows rendered games from start to end: `games [onlookers] [COUNT [FIRST_SEED]]`.

use std::{error::Error, time::Duration};

use boardlens_connect4::{
    Cell, Colour, Column,
    referee::{Event, Humans, Referee},
};
use boardlens_scene::{Film, to_picture};
use boardlens_vision::{Reader, Tracker};

fn main() -> Result<(), Box<dyn Error>> {
    let mut numbers = std::env::args().skip(1).filter_map(|word| word.parse::<u64>().ok());
    let [count, first_seed] = [100, 0].map(|default| numbers.next().unwrap_or(default));
    let onlookers = std::env::args().any(|word| word == "onlookers");
    let (mut exact, mut phantoms, mut delays) = (0, 0, Vec::new());
    let mut endings = Endings::default();
    let mut false_jams = 0;
    for seed in first_seed..first_seed + count {
        let film = Film::random(seed);
        let film = if onlookers { film.with_onlookers(seed) } else { film };
        let (mut tracker, mut referee) =
            (Tracker::new(Reader::new()), Referee::new(Humans::Two, None));
        let (mut seen, mut oddities) = (Vec::<(Colour, Column, Duration)>::new(), Vec::new());
        let mut has_jammed = false;
        for (time, image) in film.frames() {
            let frame = to_picture(image);
            let events: Result<Vec<_>, _> =
                tracker.see(&frame, time).iter().map(|grid| referee.observe(grid)).collect();
            for event in events?.concat() {
                match event {
                    Event::Move { colour, column, .. } => seen.push((colour, column, time)),
                    Event::Board(_) | Event::SeveralDiscs(_) | Event::GameOver { .. } => {}
                    _ => oddities.push(format!("{time:?} {event}")),
                }
            }
            endings.try_ending(&tracker, &film, time);
            has_jammed |= tracker.jam().is_some();
        }
        false_jams += usize::from(has_jammed);
        // A move is a phantom if its column did not hold that many discs at the time.
        let is_phantom = |&(index, &(_, column, time)): &(usize, &(Colour, Column, Duration))| {
            let landed = film
                .moves
                .iter()
                .zip(&film.landings)
                .filter(|&(&other, &at)| other == column && at <= time);
            seen[..=index].iter().filter(|other| other.1 == column).count() > landed.count()
        };
        phantoms += seen.iter().enumerate().filter(is_phantom).count();
        let is_right =
            referee.record().is_some_and(|record| film.ending().discs.matches(record.grid()));
        if is_right
            && oddities.is_empty()
            && seen.iter().map(|seen| seen.1).eq(film.moves.iter().copied())
        {
            exact += 1;
            delays.extend(
                seen.iter()
                    .zip(&film.landings)
                    .map(|(seen, &landed)| seen.2.saturating_sub(landed)),
            );
        } else {
            eprintln!(
                "seed {seed}: saw {} of {} moves, right at the end: {is_right}, {oddities:?}",
                seen.len(),
                film.moves.len()
            );
        }
    }
    delays.sort();
    let share = |part: usize| delays.get(delays.len() * part / 100).copied().unwrap_or_default();
    println!("{exact} of {count} games followed exactly, with {phantoms} phantom moves");
    println!("{false_jams} games had a false jam");
    println!(
        "{} moves; from landing to move: median {:?}, 95th percentile {:?}",
        delays.len(),
        share(50),
        share(95)
    );
    println!(
        "ended at each of {} frames, a game gains discs at {}, and a phantom at {}",
        endings.frames, endings.gains, endings.phantoms
    );
    Ok(())
}

/// What comes of ending a film early.
#[derive(Default)]
struct Endings {
    frames: usize,
    gains: usize,
    phantoms: usize,
}

impl Endings {
    fn try_ending(&mut self, tracker: &Tracker, film: &Film, time: Duration) {
        self.frames += 1;
        let Some(grid) = tracker.clone().finish().pop() else { return };
        let landed = &film.moves[..film.landings.partition_point(|&landing| landing <= time)];
        let has_landed = |cell: Cell| {
            cell.row() < landed.iter().filter(|&&column| column == cell.column()).count()
        };
        if Cell::all().all(|cell| grid[cell].is_none() || has_landed(cell)) {
            self.gains += 1;
        } else {
            self.phantoms += 1;
        }
    }
}
