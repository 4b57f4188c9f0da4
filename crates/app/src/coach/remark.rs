//! The review of one move.

use std::{fmt, time::Duration};

use boardlens_connect4::{
    Colour, Outlook, Slip,
    sized::{Game, Notation, Remark},
};
use serde::{Serialize, Serializer};

use super::words;

/// One move of a review. As text, it is a row of a table, with any lesson under it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[non_exhaustive]
pub struct ReviewedMove {
    /// Its place in the game, from 1.
    pub number: usize,
    /// The letter of the colour that played it.
    pub colour: char,
    /// Its column, from 1.
    pub column: usize,
    /// What it did to the result, as a word for programs.
    pub verdict: &'static str,
    /// Whether it threw away a win or a draw.
    pub mistake: bool,
    /// The verdict, for a person.
    pub text: String,
    /// The score that it gave its player.
    pub score: Option<i32>,
    /// The best score that its player could have had.
    pub best_score: Option<i32>,
    /// A column with that score, if this one falls short of it.
    pub better: Option<usize>,
    /// Whether it landed out of sight with others, so that its place in the game is a guess.
    pub unseen: bool,
    /// Whether the other side made the move before it, or this side was making up a missed turn.
    pub in_turn: bool,
    /// A fault that a beginner can see, as a word for programs.
    pub slip: Option<&'static str>,
    /// The columns that show it: those passed over, or those that the other side can now use.
    pub slip_columns: Vec<usize>,
    /// The same as a sentence.
    pub lesson: Option<String>,
    /// Whether it is the last move that changed who wins with best play.
    pub turning_point: bool,
    /// When it was seen in a video. In JSON it is in seconds.
    #[serde(serialize_with = "in_seconds")]
    #[cfg_attr(test, ts(type = "number | null"))]
    pub time: Option<Duration>,
    #[serde(skip)]
    pub(super) player: Colour,
    /// The slip, or else the verdict.
    #[serde(skip)]
    gist: String,
    #[serde(skip)]
    pub(super) outlook: Option<Outlook>,
}

fn in_seconds<S: Serializer>(time: &Option<Duration>, serializer: S) -> Result<S::Ok, S::Error> {
    time.map(|time| time.as_millis() as f64 / 1e3).serialize(serializer)
}

impl ReviewedMove {
    /// `last_player` made the move before it.
    pub(super) fn new(
        remark: &Remark,
        game: &Game,
        last_player: Option<Colour>,
        notation: &Notation,
    ) -> Self {
        let (verdict, player) = (remark.verdict(), game.to_move());
        let number = remark.position.plies() + 1;
        let after = game.play(remark.column).ok();
        let (slip, columns) = remark.position.slip_in(remark.column).unzip();
        let columns = columns.unwrap_or_default();
        let is_behind = game.grid().count(player) < game.grid().count(game.last_mover());
        let in_turn = last_player != Some(player) || is_behind;
        Self {
            number,
            colour: player.letter(),
            column: remark.column,
            verdict: verdict.code(),
            mistake: verdict.is_mistake(),
            text: verdict.to_string(),
            score: remark.score,
            best_score: remark.best_score,
            // A win at once is best, even if what was played instead was not solved.
            better: remark
                .better
                .or(columns.first().copied().filter(|_| slip == Some(Slip::MissedWin))),
            unseen: notation.unseen().contains(&number),
            in_turn,
            slip: slip.map(|slip| slip.name()),
            lesson: slip.map(|slip| words::lesson(game, slip, &columns)),
            slip_columns: columns,
            turning_point: false,
            time: notation.time_of(number),
            player,
            gist: match slip {
                Some(slip) => words::slip(slip).to_owned(),
                None if in_turn => verdict.to_string(),
                None => "played out of turn".to_owned(),
            },
            outlook: after.zip(remark.score).map(|(after, score)| after.outlook(-score)),
        }
    }
}

impl fmt::Display for ReviewedMove {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { number, player, column, gist, .. } = self;
        let clock =
            |time: Duration| format!("{:2}:{:02}  ", time.as_secs() / 60, time.as_secs() % 60);
        let time = self.time.map_or(String::new(), clock);
        let mark = if self.mistake && self.in_turn || self.slip.is_some() { '?' } else { ' ' };
        let better = self.better.map_or(String::new(), |column| format!("best was {column}"));
        let outlook = self.outlook.map_or(String::new(), |outlook| outlook.to_string());
        let row =
            format!("{time}{number:2}. {player:6} {column}{mark} {gist:24} {better:11} {outlook}");
        f.write_str(row.trim_end())?;
        f.write_str(if self.unseen { " (if the guessed order is right)" } else { "" })?;
        let notes = [
            (!self.in_turn && self.slip.is_some()).then(|| format!("It was not {player}'s turn.")),
            self.lesson.clone(),
            self.turning_point.then(|| match self.mistake && self.in_turn {
                true => format!("This is the turning point: it {}.", self.text),
                false => "This is the turning point.".to_owned(),
            }),
        ];
        notes.iter().flatten().try_for_each(|note| write!(f, "\n{:1$}{note}", "", time.len() + 4))
    }
}
