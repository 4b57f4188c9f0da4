//! Which piece, or the bare board, stands for each ink.
//!
//! It is a small quadratic assignment problem: an ink pays for its distance from its shade's
//! colour, and two inks that share a shade pay for the edge that is lost between them. Local search
//! over pairs of inks solves it.

use color::{ColorSpace, Oklab, Srgb};

use super::{Graphic, plane::Plane};
use crate::{Game, problem::Materials};

/// A wrong hue stands out more in a mosaic than Oklab says.
const HUE_EMPHASIS: f64 = 1.5;
/// A mark pays this for staying bare, so that a piece of about its colour is preferred.
const BARE_MARK: f64 = 0.05;
/// A ground stays bare unless a piece is closer to it than this.
const BARE_GROUND: f64 = 0.2;
/// Two inks in one shade pay their difference this many times for a whole outline that is lost,
/// and this many times even if they do not touch.
const LOST_EDGE: f64 = 3.0;
const LOST_DIFFERENCE: f64 = 0.15;
/// An ink differs from transparency as black does from white.
const OPAQUE: f64 = 1.0;
/// What an ink pays if there are no pieces at all for it.
const SHORTAGE: f64 = 1.0;
/// A hollow shape in the right hue is better than a solid one in a wrong hue, so where coloured
/// pieces may leave hollows, the share that is lacking is raised to this power.
const HOLLOW_POWER: i32 = 4;

/// The shade of each ink. `colours` has `None` for transparency, and `inks` is the picture on a
/// grid with so many points for each cell.
pub(super) fn shades(
    graphic: &Graphic,
    colours: &[Option<[f64; 3]>],
    inks: &Plane<u8>,
    points_a_cell: usize,
    materials: &Materials,
) -> Vec<u8> {
    let areas = inks.areas(colours.len(), points_a_cell);
    let is_coloured = materials.palette.is_coloured();
    let power = if is_coloured && !materials.filled { HOLLOW_POWER } else { 1 };
    let labs: Vec<_> = colours.iter().map(|rgb| rgb.map(lab)).collect();
    let supplies = materials.supplies();
    let own = |ink: usize| -> Vec<f64> {
        let cost = |(shade, &colour): (usize, &[u8; 3])| {
            let is_bare = shade == usize::from(materials.rules.empty());
            let Some(wanted) = labs[ink] else { return if is_bare { 0.0 } else { f64::INFINITY } };
            let piece = lab(colour.map(|channel| f64::from(channel) / 255.0));
            let misfit =
                if is_coloured { distance(wanted, piece) } else { (wanted[0] - piece[0]).abs() };
            let lacking = supplies[shade].map_or(0.0, |supply| 1.0 - supply as f64 / areas[ink]);
            let cost = match (is_bare, graphic.ground == Some(ink)) {
                (true, _) if materials.filled => return f64::INFINITY,
                (true, true) => misfit.min(BARE_GROUND) + f64::EPSILON,
                (true, false) => misfit + BARE_MARK,
                (false, true) if !materials.filled && (lacking > 0.0 || !can_cover(materials)) => {
                    return f64::INFINITY;
                }
                (false, _) => misfit + SHORTAGE * lacking.max(0.0).powi(power),
            };
            importance(areas[ink]) * cost
        };
        materials.palette.colours().iter().enumerate().map(cost).collect()
    };
    let costs = Costs {
        own: (0..colours.len()).map(own).collect(),
        shared: sharing_costs(graphic, &labs, &areas, inks),
    };
    costs.minimise().into_iter().map(|shade| shade as u8).collect()
}

/// Whether one colour can cover a whole ground without gaps, and without upsetting the counts.
fn can_cover(materials: &Materials) -> bool {
    let rules = materials.rules;
    rules.game() == Game::Free && (rules.handicap().is_none() || rules.players() == 1)
}

/// The root gives a small ink, such as an eye's, its say.
fn importance(cells: f64) -> f64 {
    cells.sqrt().max(f64::EPSILON)
}

fn lab(rgb: [f64; 3]) -> [f64; 3] {
    let [lightness, a, b] = Srgb::convert::<Oklab>(rgb.map(|value| value as f32)).map(f64::from);
    [lightness, HUE_EMPHASIS * a, HUE_EMPHASIS * b]
}

fn distance(a: [f64; 3], b: [f64; 3]) -> f64 {
    (0..3).map(|axis| (a[axis] - b[axis]).powi(2)).sum::<f64>().sqrt()
}

/// For each two inks, what they pay for having one shade.
fn sharing_costs(
    graphic: &Graphic,
    labs: &[Option<[f64; 3]>],
    areas: &[f64],
    inks: &Plane<u8>,
) -> Vec<Vec<f64>> {
    let count = labs.len();
    let mut edges = vec![vec![0.0_f64; count]; count];
    for (place, &ink) in inks.values.iter().enumerate() {
        for other in [(0, 1), (1, 0)].into_iter().filter_map(|step| inks.beside(place, step)) {
            if other != ink {
                edges[usize::from(ink)][usize::from(other)] += 1.0;
                edges[usize::from(other)][usize::from(ink)] += 1.0;
            }
        }
    }
    let lost = |ink: usize, to: usize| {
        importance(areas[ink]) * edges[ink][to] / edges[ink].iter().sum::<f64>().max(1.0)
    };
    let cost = |a: usize, b: usize| {
        if graphic.gradients.iter().any(|bands| bands.contains(&a) && bands.contains(&b)) {
            return 0.0;
        }
        let difference = labs[a].zip(labs[b]).map_or(OPAQUE, |(a, b)| distance(a, b));
        let (small, large) = if areas[a] < areas[b] { (a, b) } else { (b, a) };
        difference * (LOST_EDGE * lost(small, large) + LOST_DIFFERENCE * importance(areas[small]))
    };
    (0..count).map(|a| (0..count).map(|b| cost(a, b)).collect()).collect()
}

struct Costs {
    /// For each ink and shade.
    own: Vec<Vec<f64>>,
    /// For each two inks.
    shared: Vec<Vec<f64>>,
}

impl Costs {
    fn total(&self, shades: &[usize]) -> f64 {
        let mut total = 0.0;
        for (ink, &shade) in shades.iter().enumerate() {
            let sharers = (0..ink).filter(|&other| shades[other] == shade);
            total +=
                self.own[ink][shade] + sharers.map(|other| self.shared[ink][other]).sum::<f64>();
        }
        total
    }

    fn minimise(&self) -> Vec<usize> {
        let cheapest = |costs: &Vec<f64>| {
            (0..costs.len()).min_by(|&a, &b| costs[a].total_cmp(&costs[b])).unwrap_or(0)
        };
        let mut best: Vec<usize> = self.own.iter().map(cheapest).collect();
        while let Some(better) = self.improved(&best) {
            best = better;
        }
        best
    }

    /// The best change of two inks' shades, if any helps.
    fn improved(&self, shades: &[usize]) -> Option<Vec<usize>> {
        let choices = self.own[0].len();
        let mut least = self.total(shades);
        let mut best = None;
        for first in 0..shades.len() {
            for second in 0..first {
                let mut trial = shades.to_vec();
                for choice in 0..choices * choices {
                    trial[first] = choice / choices;
                    trial[second] = choice % choices;
                    let cost = self.total(&trial);
                    if cost < least {
                        least = cost;
                        best = Some(trial.clone());
                    }
                }
            }
        }
        best
    }
}
