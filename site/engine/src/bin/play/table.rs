//! One game, with a method for each of its routes.

use boardlens_app::{
    Error,
    api::{self, Created, Frame, Photo, SetBoard, Tap, parse},
    picture::Decoder,
    units::seconds,
};
use boardlens_site::{Reply, json};
use wasm_bindgen::prelude::*;

use crate::wire;

/// The worker that holds the games never gives its memory back, and this takes about 100 MB.
const MOST_PHOTO_PIXELS: u64 = 17_000_000;

/// A game in progress.
#[wasm_bindgen]
pub struct Table(api::Table);

#[wasm_bindgen]
impl Table {
    /// Starts the game that a request to `POST /api/games` asks for.
    #[wasm_bindgen(constructor)]
    pub fn new(request: &[u8]) -> Reply<Self> {
        Ok(Self(api::Table::new(&parse(request)?)?))
    }

    /// The reply to that request.
    pub fn created(&self, name: String) -> String {
        json(&Created::new(name, self.0.state()))
    }

    /// As `/restore`.
    pub fn restore(&mut self, request: &[u8]) -> Reply {
        Ok(json(&self.0.restore(&parse(request)?)?))
    }

    /// As the routes `/move`, `/board`, `/tap` and `/undo`.
    pub fn change(&mut self, route: &str, request: &[u8], version: Option<u32>) -> Reply {
        let (table, version) = (&mut self.0, version.map(u64::from));
        Ok(json(&match route {
            "move" => table.drop_disc(version, &parse(request)?),
            "undo" => table.undo(version),
            "board" => {
                api::change(table.session()?, version, || parse::<SetBoard>(request)?.change())
            }
            "tap" => api::change(table.session()?, version, || parse::<Tap>(request)?.change()),
            _ => Err(Error::new(format!("a game has no route named {route}"))),
        }?))
    }

    /// As `/frame`.
    pub fn frame(&mut self, file: &[u8], time: &str) -> Reply {
        let time = seconds(time).map_err(Error::new)?;
        Ok(json(&Frame::decode_with(Decoder::COMMON, file)?.show(self.0.session()?, time)))
    }

    /// As `/photo`, or nothing if the file is too large or of another kind. Its working copy can
    /// then be read, and making that names any fault of the file.
    pub fn photo(&mut self, file: &[u8]) -> Reply<Option<String>> {
        let session = self.0.session()?;
        let photo = Photo::decode_with(Decoder::COMMON.at_most(MOST_PHOTO_PIXELS), file).ok();
        Ok(photo.map(|photo| json(&photo.show(session))))
    }

    /// The position, for a thinker.
    pub fn question(&self) -> Reply {
        Ok(wire::write_question(&self.0.turn()?))
    }

    /// The moves as a saved game, for a thinker.
    pub fn record(&self) -> String {
        self.0.record().as_ref().map(ToString::to_string).unwrap_or_default()
    }

    /// The reply to `/suggest`, once a thinker has answered the question.
    pub fn hear(&mut self, question: &str, advice: &str) -> Reply {
        Ok(json(&self.0.hear(wire::read_question(question)?, wire::read_advice(advice)?)))
    }
}
