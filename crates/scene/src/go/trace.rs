//! Draws a scene: the board by casting a ray for each pixel, then the stones from far to near.

use glam::{UVec2, Vec2, Vec3, Vec3Swizzles, uvec2, vec2};

use super::{
    Goban, Scene, glyph,
    goban::band,
    stones::{Finish, Spheroid},
};
use crate::{
    Pixels,
    camera::Lens,
    texture::{hash, noise, ramp, wave},
};

/// A ray that falls less steeply than this never meets the table.
const LEAST_DESCENT: f32 = 0.02;

pub(super) fn trace(scene: &Scene) -> Pixels {
    let view = View::new(scene);
    let mut spheroids: Vec<Spheroid> =
        scene.boards().flat_map(|(goban, position)| scene.stones.lay(goban, position)).collect();
    spheroids.retain(|spheroid| {
        view.pixels_near(spheroid.centre, 4.0 * spheroid.radii.x).next().is_some()
    });
    // The highest are drawn last, and of those that are level, the nearest.
    let depth =
        |spheroid: &Spheroid| spheroid.centre.distance(view.lens.eye) + 20.0 * spheroid.centre.z;
    spheroids.sort_by(|a, b| depth(b).total_cmp(&depth(a)));

    let mut pixels = scene.room.paint(&scene.camera);
    let light = light_on_board(scene, &view, &spheroids);
    let mut is_drawn = vec![false; pixels.len()];
    for (goban, _) in scene.boards() {
        draw_board(scene, goban, &view, &light, &mut pixels, &mut is_drawn);
    }
    for spheroid in &spheroids {
        draw_spheroid(scene, &view, spheroid, &mut pixels);
    }
    for (pixel, &point) in pixels.iter_mut().zip(&view.points) {
        if let Some(colour) = scene.cover_at(point) {
            *pixel = colour;
        } else if scene.cover_at(point - 2.5 * scene.light.towards).is_some() {
            *pixel *= scene.light.ambient;
        }
        *pixel *= scene.lamps.dapple_at(point) * scene.light.on_board;
    }
    scene.light.shade(&scene.camera, &mut pixels);
    pixels
}

/// Each pixel's ray, and the point at which it meets the plane of the board's face.
struct View {
    lens: Lens,
    size: UVec2,
    /// Pixels a pitch, at a distance of one pitch.
    focal_length: f32,
    rays: Vec<Vec3>,
    points: Vec<Vec2>,
}

impl View {
    fn new(scene: &Scene) -> Self {
        let (lens, size) = (scene.camera.lens(), scene.camera.size);
        let pixels =
            (0..size.y).flat_map(|y| (0..size.x).map(move |x| uvec2(x, y).as_vec2() + 0.5));
        let rays: Vec<Vec3> = pixels.map(|pixel| lens.ray(pixel).normalize()).collect();
        let meet = |ray: &Vec3| lens.eye.xy() - ray.xy() * lens.eye.z / ray.z.max(LEAST_DESCENT);
        let focal_length = scene.camera.scale * scene.camera.distance;
        Self { points: rays.iter().map(meet).collect(), rays, lens, size, focal_length }
    }

    /// The pixels that may show a ball.
    fn pixels_near(&self, centre: Vec3, radius: f32) -> impl Iterator<Item = usize> + use<> {
        let (eye, width) = (self.lens.eye, self.size.x);
        let pixel = self.lens.project(eye.xy() + (centre - eye).xy() * eye.z / (eye.z - centre.z));
        // A wide lens stretches what is near the picture's edge.
        let reach = 1.3 * radius * self.focal_length / centre.distance(eye) + 1.5;
        let (low, high) = ((pixel - reach).as_uvec2(), (pixel + reach).as_uvec2().min(self.size));
        (low.y..high.y).flat_map(move |y| (low.x..high.x).map(move |x| (y * width + x) as usize))
    }
}

/// The light that gets past the stones to each pixel's point of the board.
fn light_on_board(scene: &Scene, view: &View, spheroids: &[Spheroid]) -> Pixels {
    let mut light = vec![scene.lamps.ambient; view.points.len()];
    let standing = || spheroids.iter().filter(|one| one.centre.z < 0.0 && one.radii.z > 0.01);
    for stone in standing() {
        for index in view.pixels_near(stone.centre.with_z(0.0), 1.5 * stone.radii.x) {
            let distance = view.points[index].distance(stone.centre.xy()) / stone.radii.x;
            light[index] *= 1.0 - (4.0 * stone.radii.z).min(0.85) * ramp((1.5 - distance) / 0.8);
        }
    }
    for lamp in &scene.lamps.all {
        let mut lit = vec![1.0; light.len()];
        let slant = lamp.towards.xy() / lamp.towards.z;
        for stone in standing() {
            let centre = (stone.centre.xy() - slant * stone.centre.z).extend(0.0);
            let blur = 0.1 + 4.0 * lamp.size * stone.radii.z * (1.0 + slant.length());
            let reach = stone.radii.x * (1.0 + blur) + slant.length() * stone.radii.z;
            for index in view.pixels_near(centre, reach) {
                let (miss, _) = stone.approach(view.points[index].extend(0.0), lamp.towards);
                lit[index] *= ramp(0.5 + (miss.length() - 1.0) / blur);
            }
        }
        for (light, lit) in light.iter_mut().zip(lit) {
            *light += lamp.colour * lit;
        }
    }
    light
}

/// `is_drawn` marks the pixels that show a board's face, which no other board's side may hide.
fn draw_board(
    scene: &Scene,
    goban: &Goban,
    view: &View,
    light: &Pixels,
    pixels: &mut Pixels,
    is_drawn: &mut [bool],
) {
    let width = view.size.x as usize;
    let places: Vec<Vec2> = view.points.iter().map(|&point| goban.place(point)).collect();
    for (index, pixel) in pixels.iter_mut().enumerate() {
        let (point, place) = (view.points[index], places[index]);
        let beside = if index % width == 0 { index + 1 } else { index - 1 };
        let above = if index < width { index + width } else { index - width };
        let [across, down] = [beside, above].map(|other| places[other] - place);
        let span = (across * across + down * down).map(f32::sqrt).max(Vec2::splat(1e-4));
        let on_face = (0.5 - goban.distance(place) / span.max_element()).clamp(0.0, 1.0);
        if on_face < 1.0 && !is_drawn[index] {
            let ray = view.rays[index];
            let at_depth =
                |share: f32| point + ray.xy() / ray.z.max(LEAST_DESCENT) * goban.thickness * share;
            let gap = |point: Vec2| goban.distance(goban.place(point));
            if [0.3, 0.65, 1.0].into_iter().any(|share| gap(at_depth(share)) < 0.0) {
                *pixel = goban.colour * scene.light.ambient * (0.7 + 0.1 * noise(point * 2.0));
            } else {
                let shadow = gap(at_depth(1.0) + scene.light.towards * goban.thickness);
                let grain = 1.0 + 0.2 * goban.thickness.min(1.0) * noise(point * vec2(0.3, 2.5));
                *pixel *=
                    grain * (0.55 + 0.45 * ramp(0.5 + shadow / (0.02 + 0.5 * goban.thickness)));
            }
        }
        if on_face > 0.0 {
            is_drawn[index] = true;
            // A stone that shades a point also hides the lamp that would be mirrored there.
            let glare = scene.light.glare_at(point)
                * light[index].y.min(1.0).powi(2)
                * goban.sheen_at(place, span);
            *pixel = pixel.lerp(goban.colour_at(place, span) * light[index] + glare, on_face);
        }
    }
}

fn draw_spheroid(scene: &Scene, view: &View, spheroid: &Spheroid, pixels: &mut Pixels) {
    let Spheroid { centre, radii, colour, .. } = *spheroid;
    let blur = centre.distance(view.lens.eye) / view.focal_length / radii.x;
    let glare = scene.light.glare_at(centre.xy());
    for index in view.pixels_near(centre, radii.x) {
        let ray = view.rays[index];
        let (miss, along) = spheroid.approach(view.lens.eye, ray);
        let share = (0.5 + (1.0 - miss.length()) / blur).clamp(0.0, 1.0);
        if share == 0.0 {
            continue;
        }
        let hit = miss - along * (1.0 - miss.length_squared()).max(0.0).sqrt();
        // The lower part of a flat-bottomed stone would be inside the board.
        if centre.z < 0.0 && centre.z + hit.z * radii.z > 0.01 {
            continue;
        }
        let seen = match scene.stones.finish {
            Finish::Solid { gloss, roughness, translucency } => {
                let normal = (hit / radii).normalize();
                let mirrored = ray.reflect(normal);
                let bounce = scene.goban.colour * 0.25 * (1.0 + normal.z);
                let diffuse =
                    scene.lamps.diffuse(normal).lerp(Vec3::splat(0.85), translucency) + bounce;
                let around =
                    if mirrored.z < 0.0 { scene.lamps.ambient } else { 0.5 * scene.goban.colour };
                let fresnel = 0.015 + 0.4 * (1.0 + ray.dot(normal)).clamp(0.0, 1.0).powi(4);
                // The lamp that glares on the board shows in the level top of a stone too.
                let top =
                    glare * (0.04 + ramp(1.0 - 3.0 * (1.0 + normal.z) / (0.15 + roughness)) * 0.5);
                colour * diffuse
                    + gloss * scene.lamps.highlight(mirrored, roughness)
                    + gloss.min(1.0) * (fresnel * around + top)
            }
            Finish::Drawn { outline, shading, stripes, marks } => {
                let at = hit.xy();
                let shine = ramp(1.0 - at.distance(Vec2::splat(-0.35)) / 1.3);
                let streak = wave(3.0 * at.dot(Vec2::from_angle(3.0 * hash(spheroid.key, 8))));
                let shaded =
                    colour * (1.0 - 0.6 * shading * (1.0 - shine)) * (1.0 - stripes * ramp(streak))
                        + 0.3 * shading * shine.powi(4);
                let ink = if colour.y > 0.4 { Vec3::ZERO } else { Vec3::ONE };
                let mark = if hash(spheroid.key, 9).abs() < marks {
                    mark_at(at, spheroid.key, blur)
                } else {
                    0.0
                };
                let rim = band(miss.length() - 1.0 + outline, 2.0 * outline, blur) / share;
                shaded.lerp(ink, mark) * (1.0 - rim.min(1.0))
            }
        };
        pixels[index] = pixels[index].lerp(seen, share);
    }
}

/// The share of a pixel that a drawn stone's number, ring or dot covers.
fn mark_at(at: Vec2, key: i32, blur: f32) -> f32 {
    match hash(key, 10) {
        ..-0.8 => band(at.length() - 0.5, 0.15, blur),
        ..-0.65 => band(at.length(), 0.6, blur),
        _ => band(0.42 * glyph::distance(at / 0.42, key), 0.13, blur),
    }
}

impl Spheroid {
    /// In the space where it is the unit ball: a ray's nearest point to the centre, and its direction.
    fn approach(&self, origin: Vec3, direction: Vec3) -> (Vec3, Vec3) {
        // Starting near the centre keeps the precision that a thin spheroid needs.
        let offset = origin - self.centre;
        let offset = (offset - direction * offset.dot(direction)) / self.radii;
        let along = (direction / self.radii).normalize();
        (offset - along * offset.dot(along), along)
    }
}
