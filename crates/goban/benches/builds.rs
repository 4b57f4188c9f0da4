//! Accuracy on rendered half-built mosaics with planted slips: `builds [piled] [COUNT [FIRST_SEED]]`.
//!
//! Scenes take turns at each hardship; with `piled`, every hardship is drawn by itself. Boards whose
//! stones fit several placements have no one right answer, and are counted apart.
//!
//! A comparison is *exact* if it names the right board, and its three lists are the true ones. It is
//! *flagged* if each point that they have wrong is called doubtful.

#[path = "../tests/support/builds.rs"]
mod builds;
#[path = "../tests/support/mosaics.rs"]
mod mosaics;

use std::collections::BTreeMap;

use boardlens_goban::Reader;
use boardlens_scene::go::Hardship;
use builds::HalfBuilt;

fn main() {
    let mut numbers = std::env::args().skip(1).filter_map(|word| word.parse::<u64>().ok());
    let [count, first] = [200, 0].map(|default| numbers.next().unwrap_or(default));
    let is_piled = std::env::args().any(|word| word == "piled");
    let (mut verdicts, mut ambiguous) = (BTreeMap::<&str, u64>::new(), BTreeMap::new());
    for seed in first.. {
        if verdicts.values().sum::<u64>() == count {
            break;
        }
        let hardship = (!is_piled).then(|| Hardship::ALL[seed as usize % Hardship::ALL.len()]);
        let case = HalfBuilt::new(seed, hardship);
        let read = Reader::new().size(case.plan.size()).read(&case.photo);
        let (verdict, detail) =
            match read.map(|reading| case.plan.compare(&reading, |_| true).unwrap()) {
                Err(refusal) => ("refused", refusal.to_string()),
                Ok(found) if found.is_foreign() || !found.rivals.is_empty() => {
                    ("refused", "no one placement".into())
                }
                Ok(found) => match case.errors(&found) {
                    Some(errors) if errors.is_empty() => ("exact", String::new()),
                    Some(errors) if errors.iter().all(|point| found.doubtful.contains(point)) => {
                        ("flagged", format!("{errors:?}"))
                    }
                    errors => ("wrong", format!("{errors:?}")),
                },
            };
        if verdict != "exact" && !case.is_ambiguous() {
            eprintln!("seed {seed}, {hardship:?}: {verdict}: {detail}");
        }
        *if case.is_ambiguous() { &mut ambiguous } else { &mut verdicts }
            .entry(verdict)
            .or_default() += 1;
    }
    println!("{count} half-built mosaics: {verdicts:?}\nambiguous ones: {ambiguous:?}");
}
