//! A few good mosaics of one picture that differ in crop, tone and boards, to choose from.
//!
//! A [`Shortlist`] proposes one problem at a time, and its caller solves them. So the caller can
//! show progress, and stop at any point.
//!
//! ```
//! use boardlens_app::{Settings, candidates::Shortlist, mosaic::Solver, picture::Picture};
//!
//! let picture = Picture::decode(b"P2 3 2 5  0 1 2 3 4 5\n")?;
//! let settings = Settings::new().with("size", 12);
//! let mut shortlist = Shortlist::new(&settings, &picture, None)?;
//! while let Some(proposal) = shortlist.propose() {
//!     let solved = Solver::new().solve(proposal.problem());
//!     shortlist.consider(proposal, solved.map_err(Into::into));
//! }
//! for (candidate, mosaic) in shortlist.finish()? {
//!     println!("{}: {:?}", candidate.title, candidate.changes);
//!     assert!(mosaic.board().cols() <= 12);
//! }
//! # Ok::<(), boardlens_app::Error>(())
//! ```

mod boards;
mod crops;
mod judging;
mod plan;
mod tones;
mod variation;

use std::collections::BTreeSet;

use boardlens_mosaic::{Design, Mosaic, Problem};
use boardlens_picture::Picture;

use self::{
    judging::Glance,
    plan::{Plan, Wish},
    variation::Variation,
};
use crate::{
    error::{Error, Result},
    options::{CandidateOptions, Framer},
    settings::{Setting, Settings},
    studio::{Note, counts_note},
};

/// One way to make a mosaic of the picture.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Candidate {
    /// A few words on what sets it apart, such as "2×2 boards, close-up, bold".
    pub title: String,
    /// The settings that it adds to the user's own, each with its value, or `None` for a switch.
    pub changes: Vec<(Setting, Option<String>)>,
}

impl Candidate {
    /// All of its settings, given the user's own.
    pub fn settings(&self, own: &Settings) -> Settings {
        variation::applied(&self.changes, own)
    }
}

/// A candidate that is waiting for its mosaic.
pub struct Proposal {
    candidate: Candidate,
    design: Design,
    problem: Problem,
}

impl Proposal {
    /// What is being tried.
    pub fn candidate(&self) -> &Candidate {
        &self.candidate
    }

    /// What to solve.
    pub fn problem(&self) -> &Problem {
        &self.problem
    }
}

struct Entry {
    candidate: Candidate,
    mosaic: Mosaic,
    glance: Glance,
}

/// The candidates that have been found so far, and those that are left to try.
pub struct Shortlist<'a> {
    settings: &'a Settings,
    picture: &'a Picture,
    mask: Option<&'a Picture>,
    plan: Plan<'a>,
    wishes: std::vec::IntoIter<Wish>,
    tried: BTreeSet<Vec<(Setting, Option<String>)>>,
    kept: Vec<Entry>,
    /// Those that the counts spoil, and why. They are offered only if there are no others.
    spoiled: Vec<Entry>,
    why_spoiled: Option<Note>,
    first_error: Option<Error>,
}

impl<'a> Shortlist<'a> {
    /// How many candidates are sought.
    pub const WANTED: usize = 9;
    /// The search gives up after so many, however few were good.
    const MOST_TRIES: usize = 24;

    /// `settings` are those of [`CandidateOptions`]. Whatever they name stays as it is.
    pub fn new(
        settings: &'a Settings,
        picture: &'a Picture,
        mask: Option<&'a Picture>,
    ) -> Result<Self> {
        let options: CandidateOptions = settings.resolve()?;
        let plan = Plan::new(settings, options.design, Framer::new(picture))?;
        Ok(Self {
            settings,
            picture,
            mask,
            wishes: plan.wishes().into_iter(),
            plan,
            tried: BTreeSet::new(),
            kept: Vec::new(),
            spoiled: Vec::new(),
            why_spoiled: None,
            first_error: None,
        })
    }

    /// How many candidates there are so far.
    pub fn found(&self) -> usize {
        self.kept.len()
    }

    /// One of those, counted from 0 in the order that they were found.
    pub(crate) fn kept(&self, index: usize) -> Option<(&Candidate, &Mosaic)> {
        self.kept.get(index).map(|entry| (&entry.candidate, &entry.mosaic))
    }

    /// The next to try, or `None` once there are enough or no more.
    pub fn propose(&mut self) -> Option<Proposal> {
        while self.kept.len() < Self::WANTED && self.tried.len() < Self::MOST_TRIES {
            let Some(variation) = self.plan.variation(self.wishes.next()?) else { continue };
            if !self.tried.insert(variation.changes.clone()) {
                continue;
            }
            match self.proposal(variation) {
                Ok(proposal) => return Some(proposal),
                Err(error) => self.note_failure(error),
            }
        }
        None
    }

    /// Keeps a proposal's mosaic, unless it is ruined or looks like one that is kept already.
    pub fn consider(&mut self, proposal: Proposal, solved: Result<Mosaic>) {
        let mosaic = match solved {
            Ok(mosaic) => mosaic,
            Err(error) => return self.note_failure(error),
        };
        let glance = Glance::of(&mosaic);
        let is_repeat = |entries: &[Entry]| entries.iter().any(|one| one.glance.is_like(&glance));
        if judging::is_blank(&mosaic) || is_repeat(&self.kept) {
            return;
        }
        let ideal = proposal.design.ideal(self.picture).ok().flatten();
        let list = match ideal.and_then(|ideal| counts_note(&mosaic, &ideal)) {
            None => &mut self.kept,
            Some(_) if self.spoiled.len() == Self::WANTED || is_repeat(&self.spoiled) => return,
            Some(note) => {
                self.why_spoiled.get_or_insert(note);
                &mut self.spoiled
            }
        };
        list.push(Entry { candidate: proposal.candidate, mosaic, glance });
    }

    /// What the user should know if the counts spoil every candidate.
    pub fn note(&self) -> Option<Note> {
        self.why_spoiled.clone().filter(|_| self.kept.is_empty())
    }

    /// The candidates with their mosaics, from the smallest. It is an error if there are none.
    pub fn finish(self) -> Result<Vec<(Candidate, Mosaic)>> {
        let mut entries = if self.kept.is_empty() { self.spoiled } else { self.kept };
        if entries.is_empty() {
            return Err(self.first_error.unwrap_or_else(|| {
                Error::refusal(message![
                    "every candidate came out blank; try another picture or ",
                    Setting::Crop,
                    ", or fewer limits",
                ])
            }));
        }
        entries.sort_by_key(|entry| {
            let board = entry.mosaic.board();
            (entry.mosaic.problem().layout().count(), board.cols().max(board.rows()))
        });
        Ok(entries.into_iter().map(|entry| (entry.candidate, entry.mosaic)).collect())
    }

    fn proposal(&self, variation: Variation) -> Result<Proposal> {
        let candidate = Candidate { title: variation.title(), changes: variation.changes };
        let options: CandidateOptions = candidate.settings(self.settings).resolve()?;
        let design = options.design.design_with(&self.plan.framer, self.mask.cloned())?;
        let problem = design.problem(self.picture)?;
        Ok(Proposal { candidate, design, problem })
    }

    fn note_failure(&mut self, error: Error) {
        self.first_error.get_or_insert(error);
    }
}

/// What a mosaic takes to build, in a few words: "38×38, 1052 pieces in 2 colours".
pub fn cost_in_words(mosaic: &Mosaic) -> String {
    let (board, counts) = (mosaic.board(), mosaic.stones());
    let pieces: usize = counts.iter().sum();
    let colours = counts.iter().filter(|&&count| count > 0).count();
    let counted = |count, noun| format!("{count} {noun}{}", if count == 1 { "" } else { "s" });
    let (pieces, colours) = (counted(pieces, "piece"), counted(colours, "colour"));
    format!("{}×{} cells, {pieces} in {colours}", board.cols(), board.rows())
}
