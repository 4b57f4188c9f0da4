//! What a person tells the referee that is no move: a misread cell, the colours, or whose turn it is.

use super::{Event, Record, Referee, order};
use crate::{Cell, Colour, Grid, IllegalGrid};

impl Referee {
    /// Takes a person's word that the board was misread. Nobody has moved, and corrections that
    /// cancel out leave the game just as it was. An error changes nothing.
    pub fn amend(&mut self, grid: &Grid) -> Result<Vec<Event>, IllegalGrid> {
        grid.check_physics()?;
        if self.record.as_ref().is_some_and(|record| record.grid == *grid) {
            return Ok(Vec::new());
        }
        let as_seen = (self.record.clone().unwrap_or_default(), self.knows_turn);
        let (mut record, knew_turn) = self.as_seen.get_or_insert(as_seen).clone();
        self.seats.learn(grid);
        if record.grid != *grid {
            record.amend(grid, self.first.unwrap_or(self.seats.colours[0]));
        }
        self.knows_turn = knew_turn && record.discs.len() > record.guessed;
        (self.record, self.suggestion) = (Some(record), None);
        Ok([Some(Event::Corrected(*grid)), self.ending()].into_iter().flatten().collect())
    }

    /// Says what the human's colour is, and the computer's. Two that are alike change nothing, and
    /// other colours on the board take their place.
    pub fn seat(&mut self, colours: [Colour; 2]) {
        if colours[0] != colours[1] {
            self.seats.colours = colours;
        }
        if let Some(record) = &self.record {
            self.seats.learn(&record.grid);
        }
    }

    /// Says whose turn it is, until the board next changes in play. A colour that has no seat
    /// leaves it to the discs.
    pub fn give_turn(&mut self, colour: Colour) {
        (self.turn, self.suggestion) = (None, None);
        // Where the discs say the same, a correction should still be able to change it.
        if self.seats.colours.contains(&colour) && self.to_move() != colour {
            self.turn = Some(colour);
        }
    }

    /// Says which moves are in a guessed order, as [`Record::unseen`] lists them.
    pub fn doubt_order(&mut self, numbers: &[usize]) {
        if let Some(record) = &mut self.record {
            let disc = |number: &usize| record.discs.get(number.checked_sub(1)?).copied();
            record.unseen = numbers.iter().filter_map(disc).collect();
        }
    }
}

impl Record {
    fn amend(&mut self, grid: &Grid, first: Colour) {
        let stays = |cell: &Cell| grid[*cell].is_some();
        self.guessed = self.discs[..self.guessed].iter().filter(|cell| stays(cell)).count();
        self.discs.retain(stays);
        self.unseen.retain(stays);
        if self.guessed == self.discs.len() {
            let discs = order::likeliest(&Grid::EMPTY, grid, first);
            *self = Self { grid: *grid, guessed: discs.len(), discs, unseen: Vec::new() };
            return;
        }
        let mut missed: Vec<Cell> =
            Cell::all().filter(|cell| stays(cell) && !self.discs.contains(cell)).collect();
        missed.sort_by_key(|cell| cell.row());
        self.grid = *grid;
        for cell in missed {
            let place = self.missed_turn(cell).unwrap_or(self.discs.len());
            self.discs.insert(place, cell);
            if place < self.guessed {
                self.guessed += 1;
            } else {
                self.unseen.push(cell);
            }
        }
    }

    /// The last place where the other colour seemed to move twice, and this disc could have landed.
    fn missed_turn(&self, cell: Cell) -> Option<usize> {
        let support = self.discs.iter().rposition(|disc| disc.column() == cell.column());
        let is_other = |disc: Cell| self.grid[disc] != self.grid[cell];
        (support.map_or(1, |index| index + 1)..self.discs.len())
            .rfind(|&place| is_other(self.discs[place - 1]) && is_other(self.discs[place]))
    }
}
