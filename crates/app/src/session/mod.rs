//! A live game, which joins the camera's tracker, the referee and an engine.
//!
//! Pictures and people's moves go in, and [`Event`]s come out. A board of another size than the
//! standard one has no camera, and is played on a [`Tabletop`].
//!
//! ```
//! use boardlens_app::{
//!     coach::Coach,
//!     connect4::{Column, Grid, Limit},
//!     session::{Change, Session},
//! };
//!
//! let mut session = Session::new(&Default::default())?;
//! session.change(Change::Set(Grid::EMPTY))?;
//! let update = session.change(Change::Drop(Column::ALL[3], None))?;
//! assert_eq!(update.events[0].text, "Red played column 4.");
//!
//! let mut coach = Coach::new(&Default::default(), &Default::default())?;
//! let suggestion = session.suggest(&mut coach, &Limit::none()).expect("it is yellow's turn");
//! assert!(suggestion.text.starts_with("Play yellow in column"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod archivist;
mod briefing;
mod change;
mod claim;
mod event;
mod game;
mod lookout;
mod question;
mod replay;
mod robot;
mod start;
mod state;
mod tabletop;
mod update;

pub use archivist::{Archivist, Filing};
pub use change::Change;
pub use event::{Event, EventKind};
pub use game::Session;
pub use lookout::Lookout;
pub use question::{Question, Thought};
pub use replay::Replay;
pub use state::{Disc, State, Trouble};
pub use tabletop::Tabletop;
pub use update::Update;
