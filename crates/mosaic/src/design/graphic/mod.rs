//! Logos, text, sprites and line drawings.

#![allow(dead_code)]

mod paint;
mod plane;
mod recognise;

pub(super) use self::recognise::Graphic;
