//! Finds the faces or the main subject of a picture, and frames them for a board.
//!
//! ```
//! use boardlens_framing::{Focus, Window};
//! use boardlens_picture::Picture;
//!
//! // A dark square near the right end of a pale strip.
//! let shade = |pixel: usize| {
//!     let is_inside = (240..280).contains(&(pixel % 300)) && (30..70).contains(&(pixel / 300));
//!     [if is_inside { 40 } else { 220 }; 3]
//! };
//! let picture = Picture::from_rgb8(300, 100, (0..30_000).flat_map(shade).collect())?;
//! let frame = Focus::of(&picture).frame(Window::fixed([19, 19], 1.0));
//! assert!(frame.left() <= 240.0 && frame.right() >= 280.0 && frame.width() < 100.0);
//! # Ok::<(), boardlens_picture::PictureError>(())
//! ```

mod blazeface;
mod detail;
mod faces;
mod focus;
mod ink;
mod rect;
mod saliency;
mod strokes;
mod thumbnail;
mod window;

pub use faces::Face;
pub use focus::Focus;
pub use ink::ink_frame;
pub use rect::Rect;
pub use strokes::growth_for_strokes;
pub use window::Window;
