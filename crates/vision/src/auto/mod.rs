//! Reads a board without markers: holes, then their lattice, then the cells, then the whole board.

mod cell_network;
mod cells;
mod changes;
mod decide;
mod evidence;
mod gravity;
mod holes;
mod lattice;
mod locate;
mod naming;
mod players;
mod recall;

use glam::{IVec2, Vec2};

pub(crate) use self::{changes::STIRRED, decide::LEAST_CONFIDENCE, recall::Memory};
use self::{
    evidence::Evidence,
    gravity::Stacks,
    holes::{Heatmap, Hole},
    lattice::Lattice,
};
use crate::{
    Reader, Reading, Refusal,
    appearance::Appearance,
    mapping::{BOARD, Mapping, corner_pairs, is_clockwise},
    notes::Notes,
    photo::{Level, Photo},
    reader::PerCell,
};

/// Holes are not sought in pictures larger than this; a board would be a speck in them.
const MOST_PIXELS: u64 = 3_200_000;
/// A photo up to this long is also searched at twice its size.
const TINY: f32 = 500.0;
/// How many lattices are followed up at each scale.
const CANDIDATES: usize = 3;
/// A lattice this strong is the board, and no finer scale would say otherwise.
const WHOLE_BOARD: f32 = 30.0;
/// A lattice whose cells can be read counts as this much stronger.
const READABLE: f32 = 4.0;
/// A weaker lattice than this is no reason to think that there is a board at all.
const SOME_BOARD: f32 = 11.0;
/// No game is sold with fewer holes than five by four.
const SMALLEST_BOARD: i32 = 20;
/// A photo is dark if hardly any of it is brighter than this.
const DARK: u8 = 48;

pub(crate) fn read(photo: &Photo, reader: &Reader, notes: &mut Notes) -> Result<Reading, Refusal> {
    Search { photo, reader, notes, memory: None }
        .afresh()
        .map_err(|refusal| blame_darkness(photo, refusal))
}

/// Reads a frame of a video. The board is first sought `near` where it last was, and elsewhere
/// only if `may_search`.
pub(crate) fn follow(
    photo: &Photo,
    reader: &Reader,
    notes: &mut Notes,
    memory: Option<&Memory>,
    (near, may_search): (Option<Mapping>, bool),
) -> Option<Result<Reading, Refusal>> {
    let mut search = Search { photo, reader, notes, memory };
    let result = near
        .and_then(|mapping| search.near(&mapping))
        .or_else(|| may_search.then(|| search.afresh()));
    Some(result?.map_err(|refusal| blame_darkness(photo, refusal)))
}

fn blame_darkness(photo: &Photo, refusal: Refusal) -> Refusal {
    match refusal {
        Refusal::NoBoard | Refusal::Unsure(_) | Refusal::Covered { .. } if is_dark(photo) => {
            Refusal::TooDark
        }
        other => other,
    }
}

fn is_dark(photo: &Photo) -> bool {
    let bytes = photo.levels.last().map_or(&[][..], |level| &level.bytes);
    bytes.iter().filter(|&&value| value > DARK).count() * 50 < bytes.len()
}

struct Search<'a> {
    photo: &'a Photo<'a>,
    reader: &'a Reader,
    notes: &'a mut Notes,
    memory: Option<&'a Memory>,
}

impl Search<'_> {
    /// Where the user said, or else anywhere.
    fn afresh(&mut self) -> Result<Reading, Refusal> {
        match self.reader.corners {
            Some(corners) => self.within(corners),
            None => self.everywhere(),
        }
    }

    /// From coarse to fine, so that the largest board is found first, and cheaply.
    fn everywhere(&mut self) -> Result<Reading, Refusal> {
        let photo = self.photo;
        let (mut best, mut answer, mut shown) =
            ((false, SOME_BOARD), Err(Refusal::NoBoard), (Vec::new(), None));
        let finest = if photo.size().max_element() <= TINY { -1 } else { 0 };
        'scales: for halvings in (finest..photo.levels.len() as i32).rev() {
            let holes = self.holes(halvings);
            for lattice in Lattice::find(&holes, photo.size()).into_iter().take(CANDIDATES) {
                let lattice = locate::complete(photo, lattice, self.notes);
                let Some(lattice) = lattice.filter(|lattice| lattice.strength() > SOME_BOARD)
                else {
                    continue;
                };
                let result = self.on_lattice(&lattice);
                // A weak lattice can lie askew on a board and still be read, so a stronger is awaited.
                if result.is_ok() && lattice.strength() > WHOLE_BOARD {
                    return result;
                }
                // Shelves and tiles make lattices too, so only sight of the cells ends the search.
                let saw_cells =
                    matches!(result, Ok(_) | Err(Refusal::InFlight(_) | Refusal::Unsure(_)));
                let credit = if result.is_ok() { READABLE } else { 0.0 };
                let (claim, guess) =
                    ((saw_cells, lattice.strength() + credit), self.notes.guess.take());
                if claim > best && !matches!(result, Err(Refusal::NoBoard)) {
                    (best, answer) = (claim, result);
                    shown = (lattice.nodes.iter().map(|(_, hole)| hole.at).collect(), guess);
                }
                if best > (true, WHOLE_BOARD) {
                    break 'scales;
                }
            }
        }
        (self.notes.landmarks, self.notes.guess) = shown;
        answer
    }

    /// `None` if the board is no longer about here.
    fn near(&mut self, mapping: &Mapping) -> Option<Result<Reading, Refusal>> {
        let mapping = locate::again(self.photo, mapping, self.notes)?;
        if let Err(cut_off) = locate::check_in_view(&mapping, self.photo.size()) {
            return Some(Err(cut_off));
        }
        // An empty board does not show which way is up, so that stays open until it has discs.
        let may_turn = self.memory.is_some_and(Memory::has_no_discs);
        let mapping = if may_turn { mapping.upright() } else { mapping };
        let evidence = cells::observe(self.photo, &mapping, self.notes);
        Some(if may_turn {
            self.either_way_up(mapping, &evidence)
        } else {
            self.conclude(mapping, &evidence)
        })
    }

    /// The holes that show once the photo has been halved so many times.
    fn holes(&mut self, halvings: i32) -> Vec<Hole> {
        let scale = 2_f32.powi(halvings);
        let enlarged: Level;
        let level = match usize::try_from(halvings) {
            Ok(index) => &self.photo.levels[index],
            Err(_) => {
                enlarged = self
                    .photo
                    .resample((self.photo.size() / scale).as_uvec2(), |at| at * scale)
                    .into();
                &enlarged
            }
        };
        if level.size.min_element() < 24 || level.size.as_u64vec2().element_product() > MOST_PIXELS
        {
            return Vec::new();
        }
        let heatmap = Heatmap::new(level);
        self.notes.stage("holes", || heatmap.to_image());
        heatmap.holes().into_iter().map(|hole| Hole { at: hole.at * scale, ..hole }).collect()
    }

    /// Corners need only be rough: if the holes show between them, those count instead.
    fn within(&mut self, corners: [Vec2; 4]) -> Result<Reading, Refusal> {
        let size = self.photo.size();
        let plausible = is_clockwise(&corners)
            && corners.iter().all(|&corner| corner.clamp(Vec2::ZERO, size) == corner);
        let given = Mapping::perspective(&corner_pairs(corners, 0.0), size)
            .filter(|_| plausible)
            .ok_or(Refusal::Corners)?;
        let holes = locate::look_closer(self.photo, &given, (IVec2::ZERO, BOARD - 1), self.notes);
        let lattice = Lattice::find(&holes, size).into_iter().next();
        let mapping = match lattice.as_ref().map(locate::placements).as_deref() {
            Some(&[only]) => [only, only.half_turned()]
                .into_iter()
                .find(|found| found.unproject(corners[0]).y < 2.5),
            _ => None,
        };
        let mapping = mapping.unwrap_or(given);
        let evidence = cells::observe(self.photo, &mapping, self.notes);
        if decide::hidden_cells(&evidence) > evidence.len() / 2 {
            return Err(Refusal::Corners);
        }
        self.conclude(mapping, &evidence)
    }

    fn on_lattice(&mut self, lattice: &Lattice) -> Result<Reading, Refusal> {
        let (size, fullness) = locate::solid_size(lattice);
        let other_size = Refusal::OtherSize { columns: size.x as usize, rows: size.y as usize };
        if size.cmpgt(BOARD).any() {
            return Err(other_size);
        }
        let placements = locate::placements(lattice);
        let (mut cut_off, mut views) = (None, Vec::new());
        for mapping in placements.iter().take(6) {
            match locate::check_in_view(mapping, self.photo.size()) {
                Ok(()) => views.push((*mapping, cells::observe(self.photo, mapping, self.notes))),
                Err(refusal) => cut_off = cut_off.or(Some(refusal)),
            }
        }
        views.sort_by_key(|(_, evidence)| decide::hidden_cells(evidence));
        let clear =
            views.iter().filter(|(_, evidence)| decide::covered(evidence).is_none()).count();
        match (views.first(), cut_off) {
            // Where the board could lie in two places, neither may be trusted.
            (Some((mapping, evidence)), None) if clear == 1 => {
                self.either_way_up(*mapping, evidence)
            }
            // Stray holes that pin a whole board down show that the rest is only covered.
            _ if size != BOARD
                && placements.len() > 1
                && size.element_product() >= SMALLEST_BOARD
                && fullness > 0.8
                && locate::has_room_around(lattice, self.photo.size()) =>
            {
                Err(other_size)
            }
            (_, Some(cut_off)) => Err(cut_off),
            // Faint holes with hidden cells among them are more likely shelves or tiles.
            (Some((mapping, evidence)), None) if clear == 0 && lattice.is_distinct() => {
                self.conclude(*mapping, evidence)
            }
            _ => Err(Refusal::NoBoard),
        }
    }

    /// Turns the board over if its discs hang from the top.
    fn either_way_up(
        &mut self,
        mapping: Mapping,
        evidence: &PerCell<Evidence>,
    ) -> Result<Reading, Refusal> {
        let mut turned = *evidence;
        turned.reverse();
        // One disc at the top of an upright board has just been dropped.
        let discs = evidence.iter().filter(|cell| cell.disc > 0.5).count();
        let leaning = mapping.uprightness() < 0.5;
        let gain = Stacks::new(evidence).conflict() - Stacks::new(&turned).conflict();
        if gain > 4.0 * mapping.uprightness() && (discs > 1 || leaning) {
            let mapping = mapping.half_turned();
            let evidence = cells::observe(self.photo, &mapping, self.notes);
            return self.conclude(mapping, &evidence);
        }
        self.conclude(mapping, evidence)
    }

    fn conclude(
        &mut self,
        mapping: Mapping,
        evidence: &PerCell<Evidence>,
    ) -> Result<Reading, Refusal> {
        let decision = match self.memory {
            Some(memory) => {
                memory.decide(evidence, &Appearance::new(self.photo, &mapping), self.reader.colours)
            }
            None => decide::decide(evidence, self.reader.colours),
        };
        let reading = Reading {
            grid: decision.grid,
            confidence: decision.confidence,
            mapping,
            seemed_filled: evidence.map(|seen| seen.disc),
        };
        self.notes.guess = Some(reading.clone());
        decision.objection.map_or(Ok(reading), Err)
    }
}
