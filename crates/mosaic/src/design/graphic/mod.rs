//! Logos, text, sprites and line drawings.
//!
//! A graphic is separated into its inks, each ink is matched with one shade, and each cell is given
//! one of those. The target is then exactly how that board looks, and the weights say where the
//! rules, the counts and the limits may depart from it.

mod cells;
mod gradient;
mod harm;
mod hinting;
mod laying;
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
use self::{laying::Laying, plane::Plane};
use super::{
    Design, Subject, Tone,
    sampling::{Sampling, overlap},
    weight_under,
};
use crate::{Game, Objective, Problem, ProblemError, Target, problem::Materials};

/// Weights are rounded to so many parts of one, which keeps a saved mosaic short.
const WEIGHT_STEPS: f64 = 1e4;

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
