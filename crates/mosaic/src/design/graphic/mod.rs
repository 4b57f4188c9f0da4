//! Logos, text, sprites and line drawings.
//!
//! A graphic is separated into its inks, each ink is matched with one shade, and each cell is given
//! one of those. The target is then exactly how that board looks, and the weights say where the
//! rules, the counts and the limits may depart from it.

mod cells;
mod gradient;
mod harm;
mod hinting;
mod matching;
mod paint;
mod pitch;
mod plane;
mod recognise;
mod separate;
mod thinning;
mod window;

use boardlens_picture::{Picture, Region};

pub(super) use self::recognise::Graphic;
use self::{cells::Cover, plane::Plane, recognise::Kind};
use super::{
    Design, Subject, Tone,
    sampling::{Crop, Sampling, overlap},
    weight_under,
};
use crate::{Game, Objective, Problem, ProblemError, Target, board::Shape, problem::Materials};

/// The fine grid has about so many points along its longer side, and at most so many to a cell.
const FINE_SIDE: usize = 1000;
const MOST_ZOOM: usize = 32;
/// With fewer colours of pieces, a gradient is laid in one.
const FEWEST_PIECES_FOR_BANDS: usize = 4;
/// An automatic frame is widened in these steps until the pieces last, but by no more than this.
const MOST_WIDENING: f64 = 1.35;
const WIDENING_STEP: f64 = 1.02;
/// Weights are rounded to so many parts of one, which keeps a saved mosaic short.
const WEIGHT_STEPS: f64 = 1e4;

/// The part of a graphic that is shown, on a grid that is finer than the cells.
struct Separation {
    window: Crop,
    inks: Plane<u8>,
    points_a_cell: usize,
    /// For each ink as it is wanted, inverted and adjusted; `None` for transparency.
    colours: Vec<Option<[f64; 3]>>,
}

/// A graphic as cells, before the rules have their say.
struct Laying {
    window: Crop,
    cover: Cover,
    shades: Plane<u8>,
    ground: Option<u8>,
    has_transparency: bool,
}

impl Laying {
    /// The most cells that any colour should cover, for each of its pieces.
    fn cells_a_piece(&self, materials: &Materials) -> f64 {
        let need = |(shade, supply): (usize, Option<usize>)| {
            let cells = self.shades.values.iter().filter(|&&own| usize::from(own) == shade).count();
            Some(cells as f64 / supply?.max(1) as f64)
        };
        materials.supplies().into_iter().enumerate().filter_map(need).fold(0.0, f64::max)
    }
}

impl Design {
    /// The picture as a graphic, if this design takes it for one.
    pub(super) fn graphic(&self, picture: &Picture) -> Option<Graphic> {
        match self.subject {
            _ if self.tone != Tone::Fit => None,
            Subject::Auto => Graphic::recognise(picture),
            Subject::Photo => None,
            Subject::Graphic => Some(Graphic::force(picture)),
        }
    }

    /// The colour of each ink that is shown, and how many cells it covers.
    pub(super) fn ink_areas(
        &self,
        picture: &Picture,
        graphic: &Graphic,
        sampling: &Sampling,
    ) -> Vec<([f64; 3], f64)> {
        let Separation { inks, points_a_cell, colours, .. } =
            self.separation(picture, graphic, sampling, 1.0);
        let areas = inks.areas(colours.len(), points_a_cell);
        let shown = colours.into_iter().zip(areas).filter(|&(_, area)| area > 0.0);
        shown.filter_map(|(colour, area)| Some((colour?, area))).collect()
    }

    /// The problem of laying a graphic, without the user's own pins.
    pub(super) fn graphic_problem(
        &self,
        picture: &Picture,
        graphic: &Graphic,
        sampling: &Sampling,
        materials: Materials,
    ) -> Result<Problem, ProblemError> {
        let shape = sampling.shape;
        let rules = materials.rules;
        let Laying { window, cover, mut shades, ground, has_transparency } =
            self.solid_laying(picture, graphic, sampling, &materials);
        let hollows = harm::hollows(&shades, &materials);
        harm::open_liberties(&mut shades, &hollows, &cover, &materials);

        let must_balance = rules.handicap().is_some() && rules.players() > 1;
        let margin = match ground {
            Some(ground) if must_balance => harm::margin(&shades, ground),
            _ => shades.map(|_| false),
        };
        let mut weights = harm::weights(&shades, &margin);
        if rules.game() == Game::Gomoku {
            harm::prefer_regular_gaps(&mut weights, &margin);
        }
        if let Some(mask) = &self.mask {
            let region = Region::whole(mask).part(window);
            let means = mask.cell_means(region, shape.cols, shape.rows);
            for (weight, mean) in weights.iter_mut().zip(means) {
                *weight *= weight_under(mean);
            }
        }
        for weight in &mut weights {
            *weight = (*weight * WEIGHT_STEPS).round() / WEIGHT_STEPS;
        }

        // The eye would have every forced gap made up for by stray pieces around it.
        let is_usual = self.objective == Objective::Eye && self.distance.is_none();
        let objective = if is_usual { Objective::Cell } else { self.objective };
        let is_filled = materials.filled;
        let target = look_of(&shades, &materials);
        let mut problem =
            Problem::in_materials(target, materials, objective)?.with_weights(weights)?;
        problem.is_graphic = true;
        problem.region = Some(overlap(window, sampling.crop));
        for cell in 0..shape.cells() {
            let may_balance = margin.values[cell] && !is_filled;
            let is_clear = has_transparency && shades.values[cell] == rules.empty() && !may_balance;
            if is_clear || hollows.values[cell] {
                problem = problem.with_pin(shape.point(cell), rules.empty())?;
            }
        }
        Ok(problem)
    }

    /// Where the frame is ours to choose, a slightly smaller graphic is better than a hollow one.
    fn solid_laying(
        &self,
        picture: &Picture,
        graphic: &Graphic,
        sampling: &Sampling,
        materials: &Materials,
    ) -> Laying {
        let widened = |widening| self.laying(picture, graphic, sampling, materials, widening);
        let usual = widened(1.0);
        let mut need = usual.cells_a_piece(materials);
        let mut widening = 1.0;
        while self.is_grid_fitted && graphic.ground.is_some() && need > 1.0 {
            widening *= need.sqrt().max(WIDENING_STEP);
            if widening > MOST_WIDENING {
                break;
            }
            let smaller = widened(widening);
            need = smaller.cells_a_piece(materials);
            if need <= 1.0 {
                return smaller;
            }
        }
        usual
    }

    fn laying(
        &self,
        picture: &Picture,
        graphic: &Graphic,
        sampling: &Sampling,
        materials: &Materials,
        widening: f64,
    ) -> Laying {
        let Separation { window, inks, points_a_cell, colours } =
            self.separation(picture, graphic, sampling, widening);
        let (inks, colours) = match materials.rules.players() {
            ..FEWEST_PIECES_FOR_BANDS => graphic.without_bands(&inks, colours, points_a_cell),
            _ => (inks, colours),
        };
        let shade_of = matching::shades(graphic, &colours, &inks, points_a_cell, materials);
        let ground = graphic.ground.map(|ink| shade_of[ink]);
        let fine = inks.map(|ink| shade_of[usize::from(ink)]);
        let cover =
            Cover::new(&fine, sampling.shape, ground, !matches!(graphic.kind, Kind::Poster));
        let shades = cover.shades();
        Laying { window, cover, shades, ground, has_transparency: colours.contains(&None) }
    }

    fn separation(
        &self,
        picture: &Picture,
        graphic: &Graphic,
        sampling: &Sampling,
        widening: f64,
    ) -> Separation {
        let Shape { cols, rows } = sampling.shape;
        let zoom = (FINE_SIDE / cols.max(rows)).clamp(1, MOST_ZOOM);
        let grid = Shape { cols: zoom * cols, rows: zoom * rows };
        let adjusted = |rgb: [f64; 3]| {
            let mut rgb = rgb.map(|value| if self.invert { 1.0 - value } else { value });
            self.adjust(&mut rgb);
            rgb.map(|value| value.clamp(0.0, 1.0))
        };
        let window = self.window(picture, graphic, sampling, widening);
        Separation {
            window,
            inks: graphic.separate(picture, sampling.crop, window, grid),
            points_a_cell: zoom * zoom,
            colours: (0..graphic.inks.len()).map(|ink| graphic.colour(ink).map(adjusted)).collect(),
        }
    }
}

/// The target that these shades meet exactly.
fn look_of(shades: &Plane<u8>, materials: &Materials) -> Target {
    let looks = shades.map(|shade| materials.looks[usize::from(shade)]);
    let chroma = looks.map(|[_, blue, red]| [blue, red]).values;
    Target {
        shape: shades.shape,
        greys: looks.map(|[grey, ..]| grey.clamp(0.0, 1.0)).values,
        chroma: if materials.palette.is_coloured() { chroma } else { Vec::new() },
    }
}
