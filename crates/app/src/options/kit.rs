//! What a kit stands for: the defaults that it brings, and its best pieces for one picture.

use boardlens_mosaic::{Demand, Design, Game, MAX_PLAYERS, Palette, Selection, Size, Stock};
use boardlens_picture::Picture;

use super::{
    design::DesignOptions,
    materials::{MIDDLE_GREY, Materials},
};
use crate::{
    error::{Error, Result},
    kit::{Item, Kit},
    settings::Setting,
};

/// The longer sides that a kit file's mosaic may have, unless a size is chosen. It takes the first
/// that its counts allow.
const SIDES: [usize; 5] = [DesignOptions::USUAL_KIT_SIZE, 40, 34, 29, 24];
/// The counts allow a size if they add no more than this to the error in colour, where from black
/// to white is 1. It is about the least difference that can be seen.
const HARMLESS_ERROR: f64 = 0.02;

impl DesignOptions {
    /// The cells along the longer side of a kit file's mosaic, if there are pieces enough.
    pub const USUAL_KIT_SIZE: usize = 48;

    /// The defaults that go with a kit.
    pub fn for_kit(kit: Kit) -> Self {
        let is_go_set = kit.is_go_set();
        Self {
            game: if is_go_set { Game::Go } else { Game::Free },
            boards: is_go_set.then_some([1, 1]),
            handicap: None,
            materials: Materials { kit: Some(kit), ..Materials::default() },
            ..Self::default()
        }
    }

    /// The same options without the kit: its part in this picture's mosaic is spelt out.
    pub(super) fn unpacked(
        &self,
        kit: &Kit,
        picture: &Picture,
        mask: Option<&Picture>,
    ) -> Result<Self> {
        let items = self.items(kit)?;
        let mut plain = self.clone();
        plain.materials.kit = None;
        plain.materials.pins = self.materials.pins_by_colour(kit)?;
        if kit.is_go_set() {
            plain.size = Some(square(self.size));
        }
        let board = self.materials.chosen_board().or(kit.go_board());
        let chosen = plain.choose(&items, kit.is_go_set(), board, picture, mask)?;
        let materials = &mut plain.materials;
        materials.palette = None;
        materials.pieces = chosen.iter().map(|item| item.colour).collect();
        materials.limits = chosen.iter().map(|item| item.count).collect();
        materials.labels = chosen.iter().map(|item| item.label.clone()).collect();
        materials.board_colour = Some(apart(board.unwrap_or(MIDDLE_GREY), &materials.pieces));
        Ok(plain)
    }

    /// The kit's pieces, after any colours and limits that were given beside it.
    fn items(&self, kit: &Kit) -> Result<Vec<Item>> {
        let mut items = kit.items(self.layout()?.count());
        let colours = self.materials.chosen_pieces();
        if kit.is_go_set() && colours.len() == items.len() {
            items.iter_mut().zip(colours).for_each(|(item, colour)| item.colour = colour);
        } else if !colours.is_empty() {
            let item = |colour| {
                let owned = items.iter().find(|item| item.colour == colour).cloned();
                owned.unwrap_or(Item { label: Default::default(), colour, count: None })
            };
            items = colours.into_iter().map(item).collect();
        }
        match self.materials.limits[..] {
            [] => {}
            [for_all] => items.iter_mut().for_each(|item| item.count = for_all),
            ref each if each.len() == items.len() => {
                items.iter_mut().zip(each).for_each(|(item, &count)| item.count = count);
            }
            ref each => {
                let (numbers, colours) = (each.len(), items.len());
                return Err(Error::new(message![
                    Setting::Limit,
                    format!(
                        " has {numbers} numbers for the kit's {colours} colours; give one, or one each in the kit's order"
                    ),
                ]));
            }
        }
        Ok(items)
    }

    /// Picks the pieces, and settles the size that they can build.
    fn choose(
        &mut self,
        items: &[Item],
        is_go_set: bool,
        board: Option<[u8; 3]>,
        picture: &Picture,
        mask: Option<&Picture>,
    ) -> Result<Vec<Item>> {
        let is_given = is_go_set || !self.materials.chosen_pieces().is_empty();
        let colours = match self.players {
            Some(players) => players..=players,
            None if is_given => items.len()..=items.len(),
            None => 1..=MAX_PLAYERS,
        };
        if *colours.start() > items.len() {
            return Err(Error::new(message![
                Setting::Players.set_to(colours.start()),
                format!(" asks for more colours than the kit's {}; ask for fewer", items.len()),
            ]));
        }
        if is_go_set && *colours.start() == items.len() {
            return Ok(items.to_vec());
        }

        let is_size_open = self.size.is_none() && self.layout()?.count() == 1;
        if is_size_open {
            self.size = Some(Size::Longer(Self::USUAL_KIT_SIZE));
        }
        let bare = Self { materials: Materials::default(), players: None, ..self.clone() };
        let demand = bare.design(picture, mask.cloned())?.demand(picture)?;
        let stock = self.stock(items, *colours.end())?;
        let would_fill = self.game == Game::Free && board.is_none() && items.len() > 1;
        let ground = (!would_fill).then(|| board.unwrap_or(MIDDLE_GREY));
        let select =
            |demand: &Demand, stock: &[Stock]| demand.choose(stock, colours.clone(), ground);

        let mut selection = select(&demand, &stock);
        if is_size_open && stock.iter().any(|stock| stock.count.is_some()) {
            let ideal = select(&demand, &in_plenty(&stock));
            let is_harmed = |selection: &Selection| selection.error > ideal.error + HARMLESS_ERROR;
            for side in SIDES.into_iter().skip(1) {
                if !is_harmed(&selection) {
                    break;
                }
                self.size = Some(Size::Longer(side));
                let share = (side as f64 / Self::USUAL_KIT_SIZE as f64).powi(2);
                selection = select(&demand.scaled(share), &stock);
            }
        }
        Ok(selection.chosen.iter().map(|&index| items[index].clone()).collect())
    }

    /// The items, of which those that are pinned are required.
    fn stock(&self, items: &[Item], most_colours: usize) -> Result<Vec<Stock>> {
        let pinned = self.materials.pinned_colours();
        let stock_of = |item: &Item| {
            let mut stock = Stock::new(item.colour, item.count);
            stock.is_required = pinned.contains(&item.colour);
            stock
        };
        let stock: Vec<Stock> = items.iter().map(stock_of).collect();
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
    /// The pins, with the kit's names and codes replaced by their colours.
    fn pins_by_colour(&self, kit: &Kit) -> Result<Vec<String>> {
        let by_colour = |text: &String| {
            let [row, col, name] = text.splitn(3, ',').collect::<Vec<_>>()[..] else {
                return Ok(text.clone());
            };
            let colour =
                kit.colour_named(name).map_err(|error| error.during(Setting::Pin.set_to(text)))?;
            Ok(colour
                .map_or(text.clone(), |colour| format!("{row},{col},{}", Palette::code(colour))))
        };
        self.pins.iter().map(by_colour).collect()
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

/// A Go set's board is square, whatever the picture's shape.
fn square(size: Option<Size>) -> Size {
    let side = match size {
        Some(Size::Longer(side)) => side,
        Some(exact) => return exact,
        None => Design::DEFAULT_BOARD_SIZE,
    };
    Size::Exact { cols: side, rows: side }
}

fn in_plenty(stock: &[Stock]) -> Vec<Stock> {
    let mut stock = stock.to_vec();
    for stock in &mut stock {
        stock.count = stock.count.filter(|&count| count == 0);
    }
    stock
}

/// The board's colour, moved by a step too small to see if a piece has it: a palette's colours
/// must all differ.
fn apart(board: [u8; 3], pieces: &[[u8; 3]]) -> [u8; 3] {
    let mut nearby = (0..=u8::MAX).map(|step| board.map(|channel| channel.abs_diff(step)));
    nearby.find(|colour| !pieces.contains(colour)).unwrap_or(board)
}
