//! What a kit stands for: the defaults that it brings, and the plain options that it comes to.

use std::ops::RangeInclusive;

use boardlens_mosaic::{
    Demand, Design, Game, Label, Layout, MAX_PLAYERS, Palette, Size, Stock, Subject,
};
use boardlens_picture::Picture;

use super::{
    design::DesignOptions,
    framer::{Frame, Framer},
    materials::{MIDDLE_GREY, Materials},
};
use crate::{
    error::{Error, Result},
    kit::{Chooser, Filling, Item, Kit, USUAL_SIDE},
    settings::Setting,
};

impl DesignOptions {
    /// The defaults that go with a kit.
    pub fn for_kit(kit: Kit) -> Self {
        let is_go_set = kit.is_go_set();
        Self {
            game: if is_go_set { Game::Go } else { Game::Free },
            boards: is_go_set.then_some([1, 1]),
            handicap: None,
            crop: Some(Frame::Auto.name().to_owned()),
            materials: Materials { kit: Some(kit), ..Materials::default() },
            ..Self::default()
        }
    }

    /// The same options without the kit: its part in this picture's mosaic is spelt out.
    pub(super) fn unpacked(
        &self,
        kit: &Kit,
        framer: &Framer,
        mask: Option<&Picture>,
    ) -> Result<Self> {
        let mut plain = self.clone();
        plain.materials.kit = None;
        plain.materials.pins = pins_by_colour(&self.materials.pins, kit)?;
        let items = self.items(kit)?;
        let colours = self.colour_range(kit, items.len())?;
        let board = self.materials.chosen_board().or(kit.go_board());
        if kit.is_go_set() {
            plain.size = Some(square(self.size));
        } else if self.boards.is_some() {
            plain.abut_boards();
        }
        let chosen = if kit.is_go_set() && *colours.start() == items.len() {
            (0..items.len()).collect()
        } else {
            plain.settle(&items, colours, board, framer, mask)?
        };
        plain.materials.take_pieces(&items, &chosen, board.unwrap_or(MIDDLE_GREY))?;
        Ok(plain)
    }

    /// Pegboards and base plates have square cells, which run on from one to the next.
    fn abut_boards(&mut self) {
        let [across, down] = *self.spacing.get_or_insert(Layout::default().spacing());
        self.board_margin.get_or_insert(across.max(down) / 2.0);
    }

    /// The kit's pieces, after any colours and limits that were given beside it.
    fn items(&self, kit: &Kit) -> Result<Vec<Item>> {
        let mut items = kit.items(self.layout()?.count());
        let colours = self.materials.chosen_pieces();
        if kit.is_go_set() && colours.len() == items.len() {
            for (item, colour) in items.iter_mut().zip(colours) {
                item.colour = colour;
            }
        } else if !colours.is_empty() {
            let item = |colour| {
                let owned = items.iter().find(|item| item.colour == colour).cloned();
                owned.unwrap_or(Item { label: Label::default(), colour, count: None })
            };
            items = colours.into_iter().map(item).collect();
        }
        let limits = one_each(Setting::Limit, &self.materials.limits, items.len())?;
        for (item, limit) in items.iter_mut().zip(limits) {
            item.count = limit;
        }
        Ok(items)
    }

    /// How many of so many colours the mosaic may have.
    fn colour_range(&self, kit: &Kit, owned: usize) -> Result<RangeInclusive<usize>> {
        self.rules()?;
        let is_given = kit.is_go_set() || !self.materials.chosen_pieces().is_empty();
        match self.players {
            Some(players) if players > owned => Err(Error::new(message![
                Setting::Players.set_to(players),
                format!(" asks for more colours than the kit's {owned}; ask for fewer"),
            ])),
            Some(players) => Ok(players..=players),
            None if is_given => Ok(owned..=owned),
            None => Ok(1..=MAX_PLAYERS),
        }
    }

    /// Settles the size and the filling, where they are open. Returns which items to use.
    fn settle(
        &mut self,
        items: &[Item],
        colours: RangeInclusive<usize>,
        board: Option<[u8; 3]>,
        framer: &Framer,
        mask: Option<&Picture>,
    ) -> Result<Vec<usize>> {
        let is_size_open = self.size.is_none() && self.layout()?.count() == 1;
        if is_size_open {
            self.size = Some(Size::Longer(USUAL_SIDE));
        }
        let mut demand = self.demand(framer, mask)?;
        let filling = if self.materials.fill {
            Filling::Always
        } else if board.is_none()
            && items.len().min(*colours.end()) > 1
            && self.is_unconstrained()
            && demand.subject() == Subject::Photo
        {
            Filling::IfPossible
        } else {
            Filling::Never
        };
        let stock = self.stock(items, *colours.end())?;
        let chooser = Chooser { stock, colours, board: board.unwrap_or(MIDDLE_GREY), filling };
        if is_size_open {
            let side = chooser.side(&demand);
            if side != USUAL_SIDE {
                self.size = Some(Size::Longer(side));
                demand = self.demand(framer, mask)?;
            }
        }
        let choice = chooser.choose(&demand);
        self.materials.fill = choice.is_filled;
        Ok(choice.chosen)
    }

    fn demand(&self, framer: &Framer, mask: Option<&Picture>) -> Result<Demand> {
        let any_pieces = Self { materials: Materials::default(), players: None, ..self.clone() };
        Ok(any_pieces.design_with(framer, mask.cloned())?.demand(framer.picture())?)
    }

    /// Whether nothing but the kit's counts can stand in the way of filling.
    fn is_unconstrained(&self) -> bool {
        self.game == Game::Free && self.handicap.is_none() && self.materials.board_limits.is_empty()
    }

    /// How many of each item can be used. Those that are pinned are required.
    fn stock(&self, items: &[Item], most_colours: usize) -> Result<Vec<Stock>> {
        let pinned = self.materials.pinned_colours();
        let boards = self.layout()?.count();
        let on_a_board = one_each(Setting::BoardLimit, &self.materials.board_limits, items.len())?;
        let stock_of = |(index, item): (usize, &Item)| {
            let mut stock = Stock::new(item.colour, item.count);
            if let Some(&Some(limit)) = on_a_board.get(index) {
                let on_all = limit.saturating_mul(boards);
                stock.count = Some(item.count.map_or(on_all, |count| count.min(on_all)));
            }
            stock.is_required = pinned.contains(&item.colour);
            stock
        };
        let stock: Vec<Stock> = items.iter().enumerate().map(stock_of).collect();
        let required = stock.iter().filter(|stock| stock.is_required).count();
        if required > most_colours {
            return Err(Error::new(message![
                Setting::Pin,
                format!(
                    " names {required} colours, but the mosaic may have {most_colours}; pin fewer"
                ),
            ]));
        }
        Ok(stock)
    }
}

impl Materials {
    /// Makes the chosen items the pieces.
    fn take_pieces(&mut self, items: &[Item], chosen: &[usize], board: [u8; 3]) -> Result<()> {
        let on_a_board = one_each(Setting::BoardLimit, &self.board_limits, items.len())?;
        self.board_limits =
            chosen.iter().filter_map(|&index| on_a_board.get(index).copied()).collect();
        let chosen = chosen.iter().map(|&index| &items[index]);
        self.pieces = chosen.clone().map(|item| item.colour).collect();
        self.limits = chosen.clone().map(|item| item.count).collect();
        self.labels = chosen.map(|item| item.label.clone()).collect();
        self.palette = None;
        self.board_colour = Some(apart(board, &self.pieces));
        Ok(())
    }

    fn pinned_colours(&self) -> Vec<[u8; 3]> {
        let colour = |pin: &String| Palette::parse_colour(pin.splitn(3, ',').nth(2)?).ok();
        self.pins.iter().filter_map(colour).collect()
    }

    fn chosen_board(&self) -> Option<[u8; 3]> {
        self.board_colour.or(self.palette.as_ref().map(Palette::board))
    }

    fn chosen_pieces(&self) -> Vec<[u8; 3]> {
        match &self.palette {
            Some(palette) if self.pieces.is_empty() => palette.pieces().collect(),
            _ => self.pieces.clone(),
        }
    }
}

/// The pins, with the kit's names and codes replaced by their colours.
fn pins_by_colour(pins: &[String], kit: &Kit) -> Result<Vec<String>> {
    let by_colour = |text: &String| {
        let [row, col, name] = text.splitn(3, ',').collect::<Vec<_>>()[..] else {
            return Ok(text.clone());
        };
        match kit.colour_named(name) {
            Ok(Some(colour)) => Ok(format!("{row},{col},{}", Palette::code(colour))),
            Ok(None) => Ok(text.clone()),
            Err(error) => Err(error.during(Setting::Pin.set_to(text))),
        }
    };
    pins.iter().map(by_colour).collect()
}

/// A setting's limit for each of a kit's colours; none if it was not given.
fn one_each(
    setting: Setting,
    limits: &[Option<usize>],
    colours: usize,
) -> Result<Vec<Option<usize>>> {
    match limits.len() {
        1 => Ok(vec![limits[0]; colours]),
        numbers if numbers == 0 || numbers == colours => Ok(limits.to_vec()),
        numbers => Err(Error::new(message![
            setting,
            format!(
                " has {numbers} numbers for the kit's {colours} colours; give one, or one each in the kit's order"
            ),
        ])),
    }
}

/// A Go set's board is square, whatever the picture's shape.
fn square(size: Option<Size>) -> Size {
    let side = match size {
        Some(Size::Longer(side)) => side,
        Some(exact) => return exact,
        None => Design::DEFAULT_BOARD_SIZE,
    };
    Size::Exact { cols: side, rows: side }
}

/// The board's colour, moved by a step too small to see if a piece has it: a palette's colours
/// must all differ.
fn apart(board: [u8; 3], pieces: &[[u8; 3]]) -> [u8; 3] {
    let mut nearby = (0..=u8::MAX).map(|step| board.map(|channel| channel.abs_diff(step)));
    nearby.find(|colour| !pieces.contains(colour)).unwrap_or(board)
}
