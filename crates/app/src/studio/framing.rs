//! A word to the user where a head is cut, or the board is too small for its subject.

use boardlens_framing::{Face, Rect, Window, growth_for_strokes};
use boardlens_mosaic::{Design, Size};

use super::Note;
use crate::{
    error::Result,
    message::Message,
    options::{DesignOptions, Frame, Framer},
    settings::Setting,
};

/// A crop that keeps this share of the picture leaves nothing out that matters.
const NEARLY_ALL: f32 = 0.97;
/// A head is cut if it loses more than this share, and its face if that does.
const MOST_OF_HEAD_LOST: f32 = 0.15;
const MOST_OF_FACE_LOST: f32 = 0.05;
/// A size that is larger by less than this factor would look no different.
const LEAST_GROWTH: f32 = 1.1;
/// No more boards than this are suggested along either side.
const MOST_BOARDS: usize = 12;

/// What is amiss with the part of the picture that a design shows. The design is the one that
/// these options make with this framer.
pub fn framing_notes(
    options: &DesignOptions,
    design: &Design,
    framer: &Framer,
) -> Result<Vec<Note>> {
    let picture = framer.picture();
    let shown = Rect::part_of(picture, design.shown_part(picture)?);
    let asked = Rect::part_of(picture, options.given_crop(picture)?);
    let board = Board { options, framer, shown, cells: design.board_size(picture)? };
    let mut notes = Vec::new();
    let is_trimmed = asked.share_within(shown) < NEARLY_ALL;
    if is_trimmed && options.frame() != Some(Frame::CloseUp) && !framer.is_graphic(options.subject)
    {
        notes.extend(board.cut_heads(asked).map(Note::warning));
    }
    if options.frame() == Some(Frame::Auto) {
        notes.extend(board.too_small()?.map(Note::remark));
    }
    Ok(notes)
}

struct Board<'a> {
    options: &'a DesignOptions,
    framer: &'a Framer<'a>,
    shown: Rect,
    /// The columns and rows.
    cells: [usize; 2],
}

impl Board<'_> {
    /// What the board's shape costs the heads in the part that was asked for.
    fn cut_heads(&self, asked: Rect) -> Option<Message> {
        let focus = self.framer.focus();
        let lost_in = |frame: Rect| {
            let loss = |part: Rect| part.share_within(asked) - part.share_within(frame);
            let is_lost = |face: &&Face| {
                loss(face.head) > MOST_OF_HEAD_LOST || loss(face.features) > MOST_OF_FACE_LOST
            };
            focus.faces().iter().filter(is_lost).count()
        };
        let lost = lost_in(self.shown);
        let fault = match (lost, focus.faces().len()) {
            (0, _) => return None,
            (_, 1) => "cuts the head".to_owned(),
            (_, all) => format!("cuts or leaves out {lost} of the {all} heads"),
        };
        let window = Window::fixed(self.cells, self.shown.aspect());
        let remedy = if lost_in(focus.frame(window)) == 0 {
            Setting::Crop.set_to(Frame::Auto.name())
        } else {
            let is_wider = focus.heads()?.aspect() > self.shown.aspect();
            let shape = if is_wider { "a wider shape" } else { "a taller shape" };
            let setting =
                if self.options.boards.is_some() { Setting::Boards } else { Setting::Size };
            let and_frame = match self.options.frame() {
                Some(Frame::Auto) => message![""],
                _ => message![", and ", Setting::Crop.set_to(Frame::Auto.name())],
            };
            message![shape, " for ", setting, and_frame]
        };
        Some(message![format!("cropping the picture to the board's shape {fault}; try "), remedy])
    }

    /// How large a board the subject needs, if this one is smaller.
    fn too_small(&self) -> Result<Option<Message>> {
        let is_graphic = self.framer.is_graphic(self.options.subject);
        let (growth, faces) = if is_graphic {
            (growth_for_strokes(self.framer.picture(), self.shown, self.cells), &[][..])
        } else {
            let focus = self.framer.focus();
            (focus.growth_needed(self.shown, self.cells), focus.faces())
        };
        if growth <= if self.options.boards.is_some() { 1.0 } else { LEAST_GROWTH } {
            return Ok(None);
        }
        let grown = |count: usize| (count as f32 * growth).ceil() as usize;
        let need = match self.options.boards.map(|boards| boards.map(grown)) {
            Some([across, down]) if across.max(down) <= MOST_BOARDS => message![
                format!("{} boards, ", across * down),
                Setting::Boards.set_to(format!("{across}x{down}")),
            ],
            Some(_) => message![format!("more than {MOST_BOARDS} boards along a side")],
            None => {
                let [cols, rows] = self.cells.map(grown);
                Setting::Size.set_to(match self.options.size {
                    Some(Size::Exact { .. }) => Size::Exact { cols, rows },
                    _ => Size::Longer(cols.max(rows)),
                })
            }
        };
        let (subject, otherwise) = match faces.len() {
            0 => ("this picture's detail".to_owned(), message![""]),
            1 => (
                "a likeness".to_owned(),
                message![", or ", Setting::Crop.set_to(Frame::CloseUp.name())],
            ),
            all => (format!("{all} faces"), message![", or a ", Setting::Crop, " to fewer"]),
        };
        let [cols, rows] = self.cells;
        Ok(Some(message![
            format!("{cols}×{rows} cells are too few for {subject}; it would need "),
            need,
            otherwise,
        ]))
    }
}
