//! What a mosaic is of: the game, the boards, and how the picture is prepared.

use boardlens_framing::{Rect, Window};
use boardlens_mosaic::{Design, Game, Layout, Objective, Problem, Rules, Size, Subject, Tone};
use boardlens_picture::Picture;

use super::{
    crop,
    framer::{Frame, Framer},
    materials::Materials,
};
use crate::{
    error::Result,
    kit::Kit,
    settings::{Given, Setting, Take, units},
};

/// The choices that make a picture into a problem.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct DesignOptions {
    /// The game whose rule the board keeps.
    pub game: Game,
    /// By default one for each piece colour, or else [`USUAL_PLAYERS`](Self::USUAL_PLAYERS).
    pub players: Option<usize>,
    /// By how many pieces two players may differ; `None` for no such rule.
    pub handicap: Option<usize>,
    /// The size of the board, or of each of several.
    pub size: Option<Size>,
    /// How many boards the picture is spread over, across and down.
    pub boards: Option<[usize; 2]>,
    /// From a board's outer line to its edge.
    pub board_margin: Option<f64>,
    /// From one line to the next, across and down.
    pub spacing: Option<[f64; 2]>,
    /// How the difference from the picture is measured.
    pub objective: Objective,
    /// How far away the viewer stands, in metres, for the eye objective.
    pub distance: Option<f64>,
    /// How the picture's greys are adjusted first.
    pub tone: Tone,
    /// What to take the picture for, where its tones are fitted.
    pub subject: Subject,
    /// The left, top, width and height to use, in pixels or with `%`: `"25%,0,50%,60%"`. Or the
    /// name of a [`Frame`].
    pub crop: Option<String>,
    /// Up to [`Design::MOST_ADJUSTMENT`] either way.
    pub brightness: f64,
    /// Up to [`Design::MOST_ADJUSTMENT`] either way.
    pub contrast: f64,
    /// Whether to use the picture's negative.
    pub invert: bool,
    /// The board and the pieces.
    pub materials: Materials,
}

impl Default for DesignOptions {
    fn default() -> Self {
        Self {
            game: Game::default(),
            players: None,
            handicap: Some(0),
            size: None,
            boards: None,
            board_margin: None,
            spacing: None,
            objective: Objective::default(),
            distance: None,
            tone: Tone::default(),
            subject: Subject::default(),
            crop: None,
            brightness: 0.0,
            contrast: 0.0,
            invert: false,
            materials: Materials::default(),
        }
    }
}

impl Take for DesignOptions {
    fn take(given: &mut Given) -> Result<Self> {
        let usual = Kit::take(given)?.map_or_else(Self::default, Self::for_kit);
        Ok(Self {
            game: given.choice(Setting::Game, Game::ALL, Game::name)?.unwrap_or(usual.game),
            players: given.one(Setting::Players, units::count)?,
            handicap: given.one(Setting::Handicap, units::pieces)?.unwrap_or(usual.handicap),
            size: given.one(Setting::Size, str::parse)?,
            boards: given.one(Setting::Boards, units::counts)?.or(usual.boards),
            board_margin: given.one(Setting::BoardMargin, units::millimetres)?,
            spacing: given.one(Setting::Spacing, units::spacing)?,
            objective: given
                .choice(Setting::Objective, Objective::ALL, Objective::name)?
                .unwrap_or(usual.objective),
            distance: given.one(Setting::Distance, units::amount)?,
            tone: given.choice(Setting::Tone, Tone::ALL, Tone::name)?.unwrap_or(usual.tone),
            subject: given
                .choice(Setting::Subject, Subject::ALL, Subject::name)?
                .unwrap_or(usual.subject),
            crop: given.text(Setting::Crop)?.or(usual.crop),
            brightness: given.one(Setting::Brightness, units::signed)?.unwrap_or(usual.brightness),
            contrast: given.one(Setting::Contrast, units::signed)?.unwrap_or(usual.contrast),
            invert: given.switch(Setting::Invert)?,
            materials: Materials::take(given, usual.materials.kit)?,
        })
    }
}

impl DesignOptions {
    /// How many play, unless a number or the pieces' colours are given.
    pub const USUAL_PLAYERS: usize = 2;

    /// The game, its players and its handicap.
    pub fn rules(&self) -> Result<Rules> {
        let players = self.chosen_players().unwrap_or(Self::USUAL_PLAYERS);
        Ok(Rules::new(self.game, players)?.with_handicap(self.handicap))
    }

    /// The handicap as it is written in a setting.
    pub fn handicap_text(&self) -> String {
        self.handicap.map_or("none".to_owned(), |pieces| pieces.to_string())
    }

    /// The problem of matching this picture. A `mask` has the picture's shape, and is white where
    /// a close match matters most.
    pub fn problem(&self, picture: &Picture, mask: Option<Picture>) -> Result<Problem> {
        Ok(self.design(picture, mask)?.problem(picture)?)
    }

    /// The step before [`problem`](Self::problem), which can tell the board's size at no cost.
    pub fn design(&self, picture: &Picture, mask: Option<Picture>) -> Result<Design> {
        self.design_with(&Framer::new(picture), mask)
    }

    /// The same, for a picture whose subject is then sought only once for many designs and notes.
    pub fn design_with(&self, framer: &Framer, mask: Option<Picture>) -> Result<Design> {
        let picture = framer.picture();
        if let Some(kit) = &self.materials.kit {
            let design = self.unpacked(kit, framer, mask.as_ref())?.design_with(framer, mask)?;
            return Ok(design.seen_closely(true));
        }
        let rules = self.rules()?;
        let mut design = Design::new(rules)
            .objective(self.objective)
            .tone(self.tone)
            .subject(self.subject)
            .layout(self.layout()?)
            .brightness(self.brightness)
            .contrast(self.contrast)
            .invert(self.invert);
        if let Some(size) = self.board_size() {
            design = design.size(size);
        }
        if let Some(metres) = self.distance {
            design = design.distance(metres);
        }
        design = match self.frame() {
            None | Some(Frame::Centre) => design.crop(self.given_crop(picture)?),
            Some(frame) => {
                let crop = framer.fractions(frame, self.window(&design, picture)?, self.subject);
                design.crop(crop).heads(framer.heads_in(crop, self.subject)).grid_fitted(true)
            }
        };
        if let Some(mask) = mask {
            design = design.mask(mask);
        }
        self.materials.apply(design, rules)
    }

    /// The crop, if it is named by a word.
    pub(crate) fn frame(&self) -> Option<Frame> {
        Frame::named(self.crop.as_ref()?)
    }

    /// The crop as fractions if it is given in numbers, and else the whole picture.
    pub(crate) fn given_crop(&self, picture: &Picture) -> Result<[f64; 4]> {
        match self.crop.as_ref().filter(|_| self.frame().is_none()) {
            Some(text) => crop::fractions(text, [picture.width(), picture.height()]),
            None => Ok([0.0, 0.0, 1.0, 1.0]),
        }
    }

    /// What a design that has no crop yet is framed for.
    fn window(&self, design: &Design, picture: &Picture) -> Result<Window> {
        let [cols, rows] = design.board_size(picture)?;
        if !matches!(self.board_size(), Some(Size::Exact { .. })) {
            return Ok(Window::free(cols.max(rows)));
        }
        // A photo's centre crop has the boards' true shape, with their margins.
        let centre = design.clone().subject(Subject::Photo).shown_part(picture)?;
        Ok(Window::fixed([cols, rows], Rect::part_of(picture, centre).aspect()))
    }

    pub(super) fn chosen_players(&self) -> Option<usize> {
        self.players.or(self.materials.players())
    }

    /// Boards that are asked for are square unless both sides are given, even if there is only one.
    fn board_size(&self) -> Option<Size> {
        if self.boards.is_none() {
            return self.size;
        }
        Some(match self.size.unwrap_or(Size::Longer(Design::DEFAULT_BOARD_SIZE)) {
            Size::Longer(side) => Size::Exact { cols: side, rows: side },
            exact => exact,
        })
    }

    pub(super) fn layout(&self) -> Result<Layout> {
        let usual = match self.boards {
            Some(boards) => Layout::go_boards(boards)?,
            None => Layout::default(),
        };
        Ok(match (self.spacing, self.board_margin) {
            (None, None) => usual,
            (Some(spacing), None) => usual.with_spacing(spacing)?,
            (spacing, Some(margin)) => {
                Layout::new(usual.boards(), spacing.unwrap_or(usual.spacing()), margin)?
            }
        })
    }
}
