//! Follows each ray through the frame, past the discs, to whatever stands behind.

use glam::{IVec2, Vec2, Vec3, Vec3Swizzles, ivec2, vec2};

use crate::{
    Board, Pixels, Scene,
    texture::{floor, hash, noise, ramp},
};

/// Draws the board, its stand and any cover over the room in `pixels`.
pub(crate) fn draw_board(scene: &Scene, board: &Board, pixels: &mut Pixels) {
    let camera = &scene.camera;
    let lens = camera.lens();
    let tracer = Tracer { scene, board, eye: lens.eye };
    // A small board needs more rays a pixel for smooth edges.
    let spots: &[Vec2] = if camera.scale * camera.obliquity().to_radians().cos() < 18.0 {
        &[vec2(0.375, 0.125), vec2(0.875, 0.375), vec2(0.625, 0.875), vec2(0.125, 0.625)]
    } else {
        &[vec2(0.25, 0.25), vec2(0.75, 0.75)]
    };
    for (y, row) in pixels.chunks_mut(camera.size.x as usize).enumerate() {
        for (x, pixel) in row.iter_mut().enumerate() {
            let seen =
                |spot: &Vec2| tracer.trace(lens.ray(vec2(x as f32, y as f32) + spot), *pixel);
            *pixel = spots.iter().map(seen).sum::<Vec3>() / spots.len() as f32;
        }
    }
}

struct Tracer<'a> {
    scene: &'a Scene,
    board: &'a Board,
    eye: Vec3,
}

/// A ray, by where it crosses the board's face.
#[derive(Clone, Copy)]
struct Ray {
    entry: Vec2,
    /// Its step across the face for each step into the board.
    slope: Vec2,
    /// The colour of the room in its direction.
    room: Vec3,
}

impl Ray {
    fn at(self, depth: f32) -> Vec2 {
        self.entry + self.slope * depth
    }
}

impl Tracer<'_> {
    fn trace(&self, direction: Vec3, room: Vec3) -> Vec3 {
        if direction.z < 0.01 {
            return room;
        }
        let (board, light) = (self.board, &self.scene.light);
        let slope = direction.xy() / direction.z;
        let ray = Ray { entry: self.eye.xy() - slope * self.eye.z, slope, room };
        let cover = self.scene.cover.as_ref().and_then(|cover| cover.colour_at(ray.entry));
        if let Some(colour) = cover.or_else(|| board.marker_at(ray.entry)) {
            return colour * light.on_board;
        }
        if !board.contains(ray.entry) {
            return self.beside(ray);
        }
        let (hole, offset) = board.nearest_hole(ray.entry);
        if offset.length_squared() < board.hole_radius * board.hole_radius
            || board.is_in_slot(hole, offset)
        {
            return self.through_hole(ray, hole, offset);
        }
        let mut face = light.reflect(board.face(ray.entry, offset), board.gloss, 1.0);
        if board.translucency > 0.0 {
            let within = self.piece(ray, hole, offset).unwrap_or_else(|| self.behind(ray));
            face = face.lerp(self.filtered(within), board.translucency);
        }
        face + light.glare_at(ray.entry) * light.on_board
    }

    /// Light after it has passed through the translucent frame.
    fn filtered(&self, light: Vec3) -> Vec3 {
        light * self.board.colour / self.board.colour.max_element()
    }

    /// The frame's edge, its legs, or what lies past them.
    fn beside(&self, ray: Ray) -> Vec3 {
        let (board, light) = (self.board, &self.scene.light);
        let (half, stand) = (board.half_size(), &board.stand);
        if [0.5, 1.0].iter().any(|&share| board.contains(ray.at(share * board.thickness))) {
            return light.reflect((board.colour * 0.8, ray.entry / half), 0.0, 1.0);
        }
        let across = (ray.entry.x.abs() - half.x) / stand.leg_width.max(1e-6);
        if (0.0..1.0).contains(&across) && (-1.0..half.y + stand.height).contains(&ray.entry.y) {
            return light.reflect((stand.colour, vec2(2.0 * across - 1.0, 0.0)), board.gloss, 1.0);
        }
        self.behind(ray)
    }

    fn through_hole(&self, ray: Ray, hole: IVec2, offset: Vec2) -> Vec3 {
        let (board, light) = (self.board, &self.scene.light);
        let blocked_at = |depth: f32| {
            let reached = offset + ray.slope * depth;
            reached.length() > board.hole_radius && !board.is_in_slot(hole, reached)
        };
        let wall = |depth: f32, brightness: f32| {
            let inwards = -(offset + ray.slope * depth).normalize_or_zero();
            let wall = light.reflect((board.colour * brightness, inwards * 1.5), board.gloss, 1.0);
            if board.translucency > 0.0 {
                wall.lerp(self.filtered(ray.room), board.translucency)
            } else {
                wall
            }
        };
        if blocked_at(board.recess) {
            return wall(board.recess, 0.9);
        }
        if let Some(piece) = self.piece(ray, hole, offset) {
            return piece
                + 1.6 * self.scene.discs.gloss * light.glare_at(ray.entry) * light.on_board;
        }
        let beyond = if !blocked_at(board.thickness) {
            self.behind(ray)
        } else if blocked_at(board.thickness - board.recess) {
            wall(board.thickness, board.inside)
        } else {
            wall(board.thickness, 0.9)
        };
        match self.scene.discs.falling_over(board, ray.at(board.recess)) {
            Some((face, share)) => {
                let lit = self.through_opening(offset + (ray.slope + light.towards) * board.recess);
                beyond.lerp(light.reflect(face, self.scene.discs.gloss, lit), share)
            }
            None => beyond,
        }
    }

    /// The resting disc or ball that the ray meets in this hole's cell.
    fn piece(&self, ray: Ray, hole: IVec2, offset: Vec2) -> Option<Vec3> {
        let steps: &[i32] = if self.scene.discs.can_overlap() { &[0, -1, 1] } else { &[0] };
        steps.iter().find_map(|&step| self.piece_of(ray, hole + IVec2::Y * step, step, offset))
    }

    /// The same for the piece of one hole, which is so many rows below that which the ray entered.
    fn piece_of(&self, ray: Ray, hole: IVec2, below: i32, offset: Vec2) -> Option<Vec3> {
        let (board, discs, light) = (self.board, &self.scene.discs, &self.scene.light);
        let player = discs.player_at(board, hole)?;
        let depth = if discs.balls { 0.45 * board.thickness } else { board.recess };
        let reached = offset + ray.slope * depth;
        let spot = discs.on_disc(board, hole, reached - Vec2::Y * (below as f32 * board.row_pitch));
        if spot.length_squared() > 1.0 {
            return None;
        }
        let (colour, tilt) = discs.face(player, hole, spot);
        let towards_lamp = reached + light.towards * depth;
        let is_bare = board.is_in_slot(hole, towards_lamp);
        let lit = if is_bare { 1.0 } else { self.through_opening(towards_lamp) };
        Some(
            light.reflect((colour, tilt), discs.gloss, lit)
                + colour * ray.room.min(Vec3::ONE) * discs.glow,
        )
    }

    /// The share of the lamp's light that passes a hole's rim at this offset from its centre.
    fn through_opening(&self, offset: Vec2) -> f32 {
        ramp(0.5 + (self.board.hole_radius - offset.length()) / self.scene.light.softness)
    }

    fn behind(&self, ray: Ray) -> Vec3 {
        self.backing(ray).or_else(|| self.tray(ray)).unwrap_or_else(|| {
            self.board
                .backdrops
                .iter()
                .fold(ray.room, |behind, thing| thing.over(ray.entry, behind))
        })
    }

    /// A sheet behind the frame, with the frame's shadow on it.
    fn backing(&self, ray: Ray) -> Option<Vec3> {
        let (board, light) = (self.board, &self.scene.light);
        let (colour, gap) = self.scene.room.backing?;
        let depth = board.thickness + gap;
        let point = ray.at(depth);
        let (overhang, blur) = if board.casts_sharp_shadow { (8.0, 0.05) } else { (1.5, 0.7) };
        if point.abs().cmpgt(board.half_size() + overhang).any() {
            return None;
        }
        let shading_point = point + light.towards * depth;
        let mut lit = 1.0;
        if board.contains(shading_point) {
            let (hole, offset) = board.nearest_hole(shading_point);
            let open = self.scene.discs.player_at(board, hole).is_none();
            let sharp = if open { self.through_opening(offset) } else { 0.0 };
            // A distant sheet gets a blurred shadow.
            lit = (sharp + (0.4 - sharp) * (gap * blur).min(1.0)).max(board.translucency);
        }
        Some(light.reflect((colour * (1.0 + 0.06 * noise(point * 0.8)), Vec2::ZERO), 0.0, lit))
    }

    /// The tray under the frame, with loose discs in it.
    fn tray(&self, ray: Ray) -> Option<Vec3> {
        let (half, stand) = (self.board.half_size(), &self.board.stand);
        let depth = (half.y + stand.height - ray.entry.y) / ray.slope.y;
        let place = vec2(ray.at(depth).x, depth);
        if !(ray.slope.y > 0.0 && place.y.abs() < stand.tray_depth && place.x.abs() < half.x) {
            return None;
        }
        let mut colour = stand.colour * (0.7 + 0.3 * noise(place * vec2(0.3, 2.5)));
        for layer in [0, 31] {
            let place = place + layer as f32 * 0.37;
            let slot = ivec2(floor(place.x), floor(place.y));
            let [present, player, shade] =
                [0, 50, 90].map(|salt| hash(slot.x + salt, slot.y + layer));
            let radius = place.distance(slot.as_vec2() + 0.5 + vec2(shade, player) * 0.06);
            if present.abs() < stand.loose_discs && radius < 0.44 {
                let rim = if (0.28..0.35).contains(&radius) { 0.7 } else { 1.0 };
                colour = self.scene.discs.colours[usize::from(player > 0.0)]
                    * (0.85 + 0.3 * shade)
                    * rim;
            }
        }
        Some(colour * self.scene.light.on_board)
    }
}
