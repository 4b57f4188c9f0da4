//! Which colour is the human's, and which the computer's.

use crate::{Colour, Grid};

/// For whom the computer plays.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Humans {
    /// One human, who is red. With a set that has no red, the human has the colour that begins.
    #[default]
    One,
    /// One human, with this colour.
    OneAs(Colour),
    /// Two humans, so no move is suggested.
    Two,
    /// None, so every move is suggested.
    None,
}

/// The two players' colours, which are a guess until both have been seen.
#[derive(Clone, Copy, Debug)]
pub(super) struct Seats {
    pub humans: Humans,
    /// The human's, then the computer's.
    pub colours: [Colour; 2],
    /// Whether the first unexpected colour is taken for the computer's.
    is_stranger_computer: bool,
}

impl Seats {
    pub fn new(humans: Humans, first: Option<Colour>) -> Self {
        let human = match (humans, first) {
            (Humans::OneAs(colour), _) => colour,
            (_, Some(first)) if first.usual_opponent() != Colour::USUAL_FIRST => first,
            _ => Colour::USUAL_FIRST,
        };
        let computer = first.filter(|&first| first != human).unwrap_or(human.usual_opponent());
        let is_stranger_computer = matches!(humans, Humans::OneAs(_)) || first == Some(computer);
        Self { humans, colours: [human, computer], is_stranger_computer }
    }

    /// Gives each new colour on the board the seat of one that is not there.
    pub fn learn(&mut self, grid: &Grid) {
        for colour in grid.colours_by_count() {
            let seats = if self.is_stranger_computer { [1, 0] } else { [0, 1] };
            let free = seats.into_iter().find(|&seat| grid.count(self.colours[seat]) == 0);
            if let Some(seat) = free.filter(|_| !self.colours.contains(&colour)) {
                self.colours[seat] = colour;
                if seat == 0 && grid.count(self.colours[1]) == 0 {
                    self.colours[1] = colour.usual_opponent();
                }
            }
        }
        let has_usual_colour = grid.count(Colour::USUAL_FIRST) > 0;
        if self.humans == Humans::One && has_usual_colour && self.colours[1] == Colour::USUAL_FIRST
        {
            self.colours.reverse();
        }
    }

    pub fn other(&self, colour: Colour) -> Colour {
        self.colours[usize::from(colour == self.colours[0])]
    }

    pub fn is_computer(&self, colour: Colour) -> bool {
        match self.humans {
            Humans::Two => false,
            Humans::None => true,
            _ => colour == self.colours[1],
        }
    }
}
