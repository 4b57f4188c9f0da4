//! Whether a reader has got a board right.

use boardlens_connect4::{Cell, Colour, Grid};

use crate::Discs;

impl Discs {
    /// Whether a reading is right. Red and yellow sets must be named, with orange counting as red;
    /// other colours need only be told apart, and not be called by each other's names.
    pub fn matches(&self, read: &Grid) -> bool {
        let plain = |disc: Option<Colour>| {
            disc.map(|colour| if colour == Colour::Orange { Colour::Red } else { colour })
        };
        let truth = self.grid();
        let pairs: Vec<_> =
            Cell::all().map(|cell| (plain(truth[cell]), plain(read[cell]))).collect();
        let names = self.names.map(|names| names.map(|name| plain(Some(name))));
        let must_be_named = names.is_some_and(|names| {
            names.contains(&Some(Colour::Red)) && names.contains(&Some(Colour::Yellow))
        });
        pairs.iter().all(|&(truth, seen)| {
            let swapped = names.is_some() && pairs.iter().any(|&(other, _)| other == seen);
            let named_well =
                truth == seen || (truth.is_some() && seen.is_some() && !must_be_named && !swapped);
            named_well && pairs.iter().all(|pair| (pair.0 == truth) == (pair.1 == seen))
        })
    }
}
