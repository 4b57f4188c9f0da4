//! One game, with a method for each of its routes.

use boardlens_app::{
    Error,
    api::{self, Advised, Created, Frame, NewGame, Photo, SetBoard, Tap, parse},
    picture::Decoder,
    session::{Change, Disc, Session, Thought},
    units::seconds,
};
use boardlens_site::{Reply, json};
use wasm_bindgen::prelude::*;

use crate::wire;

/// The worker that holds the games never gives its memory back, and this takes about 100 MB.
const MOST_PHOTO_PIXELS: u64 = 17_000_000;

/// A game in progress.
#[wasm_bindgen]
pub struct Table(Session);

#[wasm_bindgen]
impl Table {
    /// Starts the game that a request to `POST /api/games` asks for.
    #[wasm_bindgen(constructor)]
    pub fn new(request: &[u8]) -> Reply<Self> {
        Ok(Self(parse::<NewGame>(request)?.session()?))
    }

    /// The reply to that request.
    pub fn created(&self, name: String) -> String {
        json(&Created::new(name, self.0.state()))
    }

    /// As the routes `/move`, `/board`, `/tap` and `/undo`.
    pub fn change(&mut self, route: &str, request: &[u8], version: Option<u32>) -> Reply {
        let change = || match route {
            "move" => parse::<Disc>(request)?.change(),
            "board" => parse::<SetBoard>(request)?.change(),
            "tap" => parse::<Tap>(request)?.change(),
            "undo" => Ok(Change::Undo),
            _ => Err(Error::new(format!("a game has no route named {route}"))),
        };
        Ok(json(&api::change(&mut self.0, version.map(u64::from), change)?))
    }

    /// As `/frame`.
    pub fn frame(&mut self, file: &[u8], time: &str) -> Reply {
        let time = seconds(time).map_err(Error::new)?;
        Ok(json(&Frame::decode_with(Decoder::COMMON, file)?.show(&mut self.0, time)))
    }

    /// As `/photo`, or nothing if the file is too large or of another kind. Its working copy can
    /// then be read, and making that names any fault of the file.
    pub fn photo(&mut self, file: &[u8]) -> Option<String> {
        let photo = Photo::decode_with(Decoder::COMMON.at_most(MOST_PHOTO_PIXELS), file).ok()?;
        Some(json(&photo.show(&mut self.0)))
    }

    /// The position, for a thinker.
    pub fn question(&self) -> Reply {
        Ok(wire::write_question(&self.0.position()?))
    }

    /// The moves as a saved game, for a thinker.
    pub fn record(&self) -> String {
        self.0.record().map(ToString::to_string).unwrap_or_default()
    }

    /// The reply to `/suggest`, once a thinker has answered the question.
    pub fn hear(&mut self, question: &str, advice: &str) -> Reply {
        let thought = Thought::new(wire::read_question(question)?, wire::read_advice(advice)?);
        Ok(json(&Advised::new(&mut self.0, &thought)))
    }
}
