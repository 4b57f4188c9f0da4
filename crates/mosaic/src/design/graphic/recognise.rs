//! Whether a picture is a graphic, and in which inks.
//!
//! The picture is segmented into flat zones. In a graphic each zone has one colour throughout, few
//! colours recur, and whatever is not flat is an edge or a stroke beside such a zone. A photo has
//! shading, which makes a zone drift, and texture, which lies far from any.

use std::{cmp::Reverse, ops::Range};

use boardlens_picture::Picture;

use super::{
    gradient,
    paint::{Paint, ROUNDING},
    pitch::pitch,
    plane::{Plane, SIDES, rim},
};
use crate::{board::Shape, design::sampling::Crop};

/// Recognition works on a copy whose longer side has at most so many pixels.
const COPY_SIDE: f64 = 512.0;
/// A graphic has no more inks than this.
const MOST_INKS: usize = 24;
/// Paints this close are one ink.
const SAME_INK: f32 = 0.04;
/// A sprite has no more squares to a side than this, and at least so many pixels for each of its inks.
const SPRITE_SIDE: usize = 128;
const SPRITE_PIXELS_AN_INK: usize = 8;
/// A zone counts if it has this share of the picture, and so many pixels.
const LEAST_ZONE_SHARE: f64 = 0.0002;
const LEAST_ZONE: usize = 6;
/// A plain zone's pixels differ from its mean by no more than this on average, and this at most.
/// That allows for paper that was lit unevenly.
const MOST_SPREAD: f32 = 0.04;
const MOST_DRIFT: f32 = 0.16;
/// Gradients are allowed beside an ink with less spread than this, and this share of the picture.
const CLEAN_SPREAD: f32 = 0.006;
const LEAST_CLEAN_SHARE: f64 = 0.1;
/// An edge or a stroke lies within this share of the longer side from a plain zone.
const EDGE_REACH: f64 = 0.012;
const LEAST_EDGE_REACH: usize = 2;
/// Of all that is not the commonest ink, this share may be shading or texture.
const MOST_SHADING: f64 = 0.1;
/// The marks must stand out from the commonest ink by this many times its spread.
const CONTRAST_OVER_SPREAD: f32 = 8.0;
/// A stroke differs in tone by this much from what lies so many pixels away on both its sides.
const STROKE_CONTRAST: f32 = 0.08;
const STROKE_REACH: isize = 3;
/// A paint that is this far from every blend of the known inks is another ink.
const OTHER_INK: f32 = 0.12;
/// A ground takes this share of the picture's rim.
const GROUND_SHARE: f64 = 0.6;
/// What differs this much from the ground is a mark on it.
const MARK_CONTRAST: f32 = 0.15;
/// A shaded picture is reduced to so many inks, in so many rounds of k-means.
const POSTER_INKS: usize = 8;
const POSTER_ROUNDS: usize = 8;

/// How a picture's pixels relate to its inks.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Kind {
    /// Pixel art: each square with a side of `pitch` pixels is exactly one ink.
    Sprite { pitch: usize },
    /// Pixels on edges and thin strokes are blends of two inks.
    Drawing,
    /// The inks only approximate a shaded picture.
    Poster,
}

/// A picture in a few inks.
pub(in crate::design) struct Graphic {
    pub(super) kind: Kind,
    /// As they appear in the picture, with the commonest first.
    pub(super) inks: Vec<Paint>,
    /// The inks from this one on are seen only in thin strokes, and so perhaps diluted.
    pub(super) first_thin_ink: usize,
    /// For each gradient, the inks that are its bands.
    pub(super) gradients: Vec<Range<usize>>,
    /// The ink that surrounds the rest, if one does.
    pub(super) ground: Option<usize>,
    /// The part of the picture that holds all that is not the ground.
    pub(super) marked: Crop,
}

impl Graphic {
    /// `None` for a photo or a painting, and for a blank picture.
    pub fn recognise(picture: &Picture) -> Option<Self> {
        Self::sprite(picture).or_else(|| Self::drawing(picture))
    }

    fn sprite(picture: &Picture) -> Option<Self> {
        let [width, height] = [picture.width(), picture.height()].map(|side| side as usize);
        let pitch = pitch(picture, width.max(height).div_ceil(SPRITE_SIDE))?;
        let dots =
            Plane::of_part(picture, WHOLE, Shape { cols: width / pitch, rows: height / pitch });
        let inks = sprite_inks(&dots, MOST_INKS.min(width * height / SPRITE_PIXELS_AN_INK))?;
        Some(Self::new(Kind::Sprite { pitch }, &dots, inks, Vec::new()))
    }

    fn drawing(picture: &Picture) -> Option<Self> {
        let copy = small_copy(picture);
        let flat = copy.flat();
        let (inks, gradients) = zone_inks(&copy, &flat)?;
        let thin_inks = stroke_inks(&copy, &flat, &inks);
        let graphic = Self { gradients, ..Self::new(Kind::Drawing, &copy, inks, thin_inks) };
        (graphic.inks.len() > 1).then_some(graphic)
    }

    /// Any picture as a graphic: if it is none, in the inks that k-means finds.
    pub fn force(picture: &Picture) -> Self {
        Self::recognise(picture).unwrap_or_else(|| {
            let copy = small_copy(picture);
            Self::new(Kind::Poster, &copy, poster_inks(&copy.values), Vec::new())
        })
    }

    fn new(kind: Kind, copy: &Plane<Paint>, mut inks: Vec<Paint>, thin_inks: Vec<Paint>) -> Self {
        let first_thin_ink = inks.len();
        inks.extend(thin_inks);
        let mut on_rim = vec![0_usize; inks.len()];
        for pixel in rim(copy.shape) {
            on_rim[copy.values[pixel].nearest(&inks)] += 1;
        }
        let least = GROUND_SHARE * on_rim.iter().sum::<usize>() as f64;
        let ground = on_rim.iter().position(|&count| count as f64 >= least);
        let marked = ground.and_then(|ground| marked_part(copy, &inks, ground));
        let marked = marked.unwrap_or(WHOLE);
        Self { kind, inks, first_thin_ink, gradients: Vec::new(), ground, marked }
    }

    /// The colour that an ink was drawn in, or `None` for transparency.
    pub(super) fn colour(&self, ink: usize) -> Option<[f64; 3]> {
        let is_thin = ink >= self.first_thin_ink;
        if is_thin { self.inks[ink].undiluted(self.inks[0]).rgb() } else { self.inks[ink].rgb() }
    }
}

const WHOLE: Crop = [0.0, 0.0, 1.0, 1.0];

pub(super) fn small_copy(picture: &Picture) -> Plane<Paint> {
    let sides = [picture.width(), picture.height()].map(f64::from);
    let scale = (COPY_SIDE / sides[0].max(sides[1])).min(1.0);
    let [cols, rows] = sides.map(|side| ((side * scale).round() as usize).max(1));
    Plane::of_part(picture, WHOLE, Shape { cols, rows })
}

/// The colours of a picture that has at most so many, all clearly different.
fn sprite_inks(copy: &Plane<Paint>, most: usize) -> Option<Vec<Paint>> {
    let mut counted: Vec<(Paint, usize)> = Vec::new();
    for &paint in &copy.values {
        match counted.iter().position(|(ink, _)| ink.distance(paint) < SAME_INK) {
            Some(ink) if counted[ink].0.distance(paint) < ROUNDING => counted[ink].1 += 1,
            None if counted.len() < most => counted.push((paint, 1)),
            _ => return None,
        }
    }
    counted.sort_by_key(|&(_, count)| Reverse(count));
    (counted.len() > 1).then(|| counted.into_iter().map(|(ink, _)| ink).collect())
}

/// The inks of the zones, and which of them are the bands of gradients, if the zones and their
/// edges account for the picture.
fn zone_inks(copy: &Plane<Paint>, flat: &Plane<bool>) -> Option<(Vec<Paint>, Vec<Range<usize>>)> {
    let least = LEAST_ZONE.max((LEAST_ZONE_SHARE * copy.values.len() as f64) as usize);
    let mut zones = flat.components(&SIDES, false);
    zones.retain(|zone| zone.len() >= least);
    zones.sort_by_key(|zone| Reverse(zone.len()));

    // Each ink, with the spread of its largest zone.
    let mut inks: Vec<(Paint, f32)> = Vec::new();
    let mut ink_at: Plane<Option<usize>> = copy.map(|_| None);
    let mut shaded = Vec::new();
    for zone in zones {
        let paints = zone.iter().map(|&pixel| copy.values[pixel]);
        let mean = Paint::mean(paints.clone());
        let offsets = paints.map(|paint| paint.distance(mean));
        let spread = offsets.clone().sum::<f32>() / zone.len() as f32;
        if spread > MOST_SPREAD || offsets.fold(0.0, f32::max) > MOST_DRIFT {
            shaded.push(zone);
            continue;
        }
        let known = inks.iter().position(|(ink, own)| ink.distance(mean) < SAME_INK + 2.0 * own);
        let ink = known.unwrap_or(inks.len());
        if known.is_none() {
            inks.push((mean, spread));
        }
        if inks.len() > MOST_INKS {
            return None;
        }
        for pixel in zone {
            ink_at.values[pixel] = Some(ink);
        }
    }

    let &(commonest, spread) = inks.first()?;
    let mut inks: Vec<Paint> = inks.into_iter().map(|(ink, _)| ink).collect();
    let mut gradients = Vec::new();
    let plain = ink_at.values.iter().filter(|&&ink| ink == Some(0)).count();
    if spread < CLEAN_SPREAD && plain as f64 >= LEAST_CLEAN_SHARE * copy.values.len() as f64 {
        let roughness = copy.roughness();
        for zone in shaded.into_iter().filter(|zone| gradient::is_drawn(copy, &roughness, zone)) {
            let first = inks.len();
            inks.extend(gradient::new_bands(copy, &zone, &inks));
            gradients.push(first..inks.len());
            for pixel in zone {
                ink_at.values[pixel] = Some(inks.len() - 1);
            }
        }
    }

    let side = copy.shape.cols.max(copy.shape.rows);
    let reach = LEAST_EDGE_REACH.max((EDGE_REACH * side as f64).round() as usize);
    let near_a_zone = ink_at.map(|ink| ink.is_some()).dilated(reach, |a, b| a | b);
    let marks = (0..copy.values.len()).filter(|&pixel| ink_at.values[pixel] != Some(0));
    let shading = marks.clone().filter(|&pixel| !near_a_zone.values[pixel]).count();
    let contrasts = marks.map(|pixel| copy.values[pixel].distance(commonest));
    let is_shaded = shading as f64 > MOST_SHADING * contrasts.clone().count() as f64;
    let stands_out = contrasts.fold(0.0, f32::max) > CONTRAST_OVER_SPREAD * spread;
    (!is_shaded && stands_out && inks.len() <= MOST_INKS).then_some((inks, gradients))
}

/// The inks of strokes that are too thin to have a flat zone. They are sought on ridges of tone,
/// since JPEG leaves stray hues along edges.
fn stroke_inks(copy: &Plane<Paint>, flat: &Plane<bool>, zone_inks: &[Paint]) -> Vec<Paint> {
    let tones = copy.map(Paint::tone);
    let is_ridge = |pixel: usize| {
        [(STROKE_REACH, 0), (0, STROKE_REACH)].into_iter().any(|(down, right)| {
            let rise =
                |step| tones.beside(pixel, step).map_or(0.0, |tone| tone - tones.values[pixel]);
            let [before, after] = [(-down, -right), (down, right)].map(rise);
            before.min(after) > STROKE_CONTRAST || before.max(after) < -STROKE_CONTRAST
        })
    };
    let ridges = (0..copy.values.len()).filter(|&pixel| !flat.values[pixel] && is_ridge(pixel));
    let mut strays: Vec<Paint> = ridges.map(|pixel| copy.values[pixel]).collect();
    let least = LEAST_ZONE.max((LEAST_ZONE_SHARE * copy.values.len() as f64) as usize);
    let mut inks = zone_inks.to_vec();
    while inks.len() < MOST_INKS {
        let mut misfits: Vec<(f32, Paint)> =
            strays.iter().map(|&paint| (misfit(paint, &inks), paint)).collect();
        misfits.retain(|&(misfit, _)| misfit > OTHER_INK);
        if misfits.len() < least {
            break;
        }
        // The strongest is the least diluted, but a few may be dirt.
        misfits.sort_by(|a, b| b.0.total_cmp(&a.0));
        inks.push(misfits[least / 2].1);
        strays = misfits.into_iter().map(|(_, paint)| paint).collect();
    }
    inks.split_off(zone_inks.len())
}

/// How far a paint is from every blend of two inks.
fn misfit(paint: Paint, inks: &[Paint]) -> f32 {
    let mut least = f32::INFINITY;
    for (index, &base) in inks.iter().enumerate() {
        for &ink in &inks[index..] {
            least = least.min(paint.unmix(base, ink).1);
        }
    }
    least
}

/// Lloyd's k-means, from the mean and then the farthest paints. The commonest ink comes first.
fn poster_inks(paints: &[Paint]) -> Vec<Paint> {
    let mut inks = vec![Paint::mean(paints.iter().copied())];
    while inks.len() < POSTER_INKS {
        let gaps = paints.iter().map(|&paint| (paint.distance(inks[paint.nearest(&inks)]), paint));
        match gaps.max_by(|a, b| a.0.total_cmp(&b.0)) {
            Some((gap, farthest)) if gap > OTHER_INK => inks.push(farthest),
            _ => break,
        }
    }
    for _ in 0..POSTER_ROUNDS {
        let mut clusters = vec![Vec::new(); inks.len()];
        for &paint in paints {
            clusters[paint.nearest(&inks)].push(paint);
        }
        clusters.retain(|cluster| !cluster.is_empty());
        clusters.sort_by_key(|cluster| Reverse(cluster.len()));
        inks = clusters.into_iter().map(|cluster| Paint::mean(cluster.into_iter())).collect();
    }
    inks
}

/// The bounding box of the marks on a ground.
fn marked_part(copy: &Plane<Paint>, inks: &[Paint], ground: usize) -> Option<Crop> {
    let is_mark = |paint: Paint| {
        paint.distance(inks[ground]) > MARK_CONTRAST || paint.nearest(inks) != ground
    };
    let marks = (0..copy.values.len()).filter(|&pixel| is_mark(copy.values[pixel]));
    let points: Vec<_> = marks.map(|pixel| copy.shape.point(pixel)).collect();
    let (top, bottom) = (points.first()?.row, points.last()?.row + 1);
    let left = points.iter().map(|point| point.col).min()?;
    let right = points.iter().map(|point| point.col).max()? + 1;
    let across = |pixels: usize| pixels as f64 / copy.shape.cols as f64;
    let down = |pixels: usize| pixels as f64 / copy.shape.rows as f64;
    Some([across(left), down(top), across(right - left), down(bottom - top)])
}
