//! Scenes with one hardship each, as most people's photos have.

use std::ops::Range;

use glam::{Vec3, vec3};

use crate::{Chance, Scene, Sensor, paint};

/// A blurred photo's blur is so many pixels, and a share of the holes' spacing.
const LEAST_BLUR: f32 = 0.5;
const BLUR_SHARES: Range<f32> = 0.015..0.04;

/// Something that makes a board hard to read.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[allow(missing_docs, reason = "the names say it all")]
pub enum Hardship {
    Small,
    Rolled,
    UpsideDown,
    Fisheye,
    Translucent,
    Glare,
    Dim,
    Warm,
    Backlit,
    Flash,
    Shirt,
    Tray,
    Blur,
}

impl Hardship {
    /// Every hardship.
    pub const ALL: [Self; 13] = {
        use Hardship::*;
        [
            Small,
            Rolled,
            UpsideDown,
            Fisheye,
            Translucent,
            Glare,
            Dim,
            Warm,
            Backlit,
            Flash,
            Shirt,
            Tray,
            Blur,
        ]
    };

    /// The one whose turn it is, as seeds count up.
    pub const fn of_seed(seed: u64) -> Self {
        Self::ALL[(seed % Self::ALL.len() as u64) as usize]
    }
}

impl Scene {
    /// Like [`random`](Self::random) in its frame, discs, room and angles, but with just this one
    /// hardship, where that draws every one by itself and so often piles several up.
    pub fn with_hardship(hardship: Hardship, seed: u64, yaw: f32, elevation: f32) -> Self {
        let chance = &mut Chance::new(!seed);
        let mut scene = Self::random(seed, yaw, elevation);
        scene.ease(hardship, chance);
        let may_turn =
            scene.board.as_ref().is_some_and(|board| scene.discs.show_which_way_is_up(board));
        let (camera, mut scales) = (&mut scene.camera, 24.0..70.0);
        (camera.roll, camera.fisheye, camera.stretch) = (chance.around(8.0), 0.0, 1.0);
        match hardship {
            Hardship::Small => scales = 14.0..20.0,
            Hardship::Rolled => camera.roll = chance.within(-60.0..60.0),
            Hardship::UpsideDown if may_turn => camera.roll += 180.0,
            Hardship::Fisheye => camera.fisheye = chance.within(0.2..0.5),
            _ => {}
        }
        if let Some(board) = &scene.board {
            camera.frame(board, scales, chance);
        }
        if hardship == Hardship::Blur {
            // The framing has just changed the holes' spacing.
            scene.sensor.blur = blur(camera.scale, chance);
        }
        scene
    }

    /// Takes away every hardship but one, leaving the camera's place and lens as they are.
    pub fn ease(&mut self, hardship: Hardship, chance: &mut Chance) {
        let Self { board: Some(board), camera, discs, room, light, sensor, .. } = self else {
            return;
        };
        (board.translucency, board.stand.loose_discs) = (0.0, 0.0);
        (room.shirt, room.decoys) = (None, Vec::new());
        discs.remove_blemishes();
        light.even_out();
        let gain = chance.tint(0.1) * chance.scale(0.7..1.2);
        *sensor =
            Sensor { gain, noise: chance.scale(0.003..0.015), jpeg: Some(85), ..Sensor::default() };
        match hardship {
            Hardship::Small | Hardship::Rolled | Hardship::UpsideDown | Hardship::Fisheye => {}
            Hardship::Translucent => board.translucency = chance.within(0.25..0.7),
            Hardship::Glare => light.glare.push((
                chance.offset(4.0),
                chance.within(1.0..3.5),
                chance.within(0.3..0.8),
            )),
            Hardship::Dim => sensor.gain *= chance.scale(0.08..0.25),
            Hardship::Warm => {
                sensor.gain *= (vec3(1.0, 0.0, -1.5) * chance.within(0.25..0.55)).exp()
            }
            Hardship::Backlit => light.on_board = Vec3::splat(chance.scale(0.15..0.4)),
            Hardship::Flash => {
                (light.on_board, light.towards) =
                    (Vec3::splat(chance.scale(1.3..2.0)), chance.offset(0.15))
            }
            Hardship::Shirt => {
                room.shirt = Some(paint::hsv(chance, -15.0..10.0, 0.6..0.95, 0.45..0.85))
            }
            Hardship::Tray => {
                (board.stand.tray_depth, board.stand.loose_discs) =
                    (chance.within(1.5..3.5), chance.within(0.2..0.8))
            }
            Hardship::Blur => sensor.blur = blur(camera.scale, chance),
        }
    }
}

fn blur(spacing: f32, chance: &mut Chance) -> f32 {
    LEAST_BLUR + spacing * chance.within(BLUR_SHARES)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn blur_is_in_proportion_to_the_board_as_framed() {
        for seed in 0..50 {
            let scene = Scene::with_hardship(Hardship::Blur, seed, 60.0, 65.0);
            let share = (scene.sensor.blur - LEAST_BLUR) / scene.camera.scale;
            assert!(BLUR_SHARES.contains(&share), "seed {seed}: {share}");
        }
    }
}
