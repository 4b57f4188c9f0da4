//! Every public item of the released libraries, with its type and its traits, as rustdoc listed them.
//! `scripts/check-released-api` compiles this file. It describes the release, so it never changes.

#![allow(dead_code, unused_imports, reason = "nothing here is run")]

use std::panic::{RefUnwindSafe, UnwindSafe};

trait Auto: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe {}
impl<T: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe> Auto for T {}

macro_rules! implements {
    ($type:ty: $($bounds:tt)+) => {{
        fn check<T: $($bounds)+>() {}
        check::<$type>();
    }};
}

#[rustfmt::skip]
fn picture<'a>() {
    use boardlens_picture::*;
    let _: u64 = video::MAX_FRAME_PIXELS;

    implements!(video::StreamError: Send + Sync + Unpin + std::fmt::Debug + std::error::Error + std::fmt::Display + From<std::io::Error>);
    let _ = |value: video::StreamError| match value {
        video::StreamError::Io(field0) => { let _: std::io::Error = field0; }
        video::StreamError::UnknownFormat => {}
        video::StreamError::Unsupported(field0) => { let _: String = field0; }
        video::StreamError::Size => {}
        _ => {}
    };

    implements!(video::Stream<std::io::Empty>: Auto + std::fmt::Debug);
    let _: fn(std::io::Empty) -> Result<video::Stream<std::io::Empty>, video::StreamError> = video::Stream::new;
    let _: fn(&video::Stream<std::io::Empty>) -> Option<f64> = video::Stream::frames_per_second;
    let _: fn(&mut video::Stream<std::io::Empty>) -> Result<Option<video::Frame>, video::StreamError> = video::Stream::next_frame;

    implements!(video::Frame: Auto + Clone + std::fmt::Debug);
    let _: fn(video::Frame) -> Result<Picture, PictureError> = video::Frame::decode;

    implements!(Mean: Auto + Clone + Copy + std::fmt::Debug + Default + PartialEq);
    let _: fn(Mean) -> f64 = Mean::opacity;
    let _: fn(Mean) -> [f64; 3] = Mean::rgb;
    let _: fn(Mean) -> f64 = Mean::grey;

    implements!(Region: Auto + Clone + Copy + std::fmt::Debug + PartialEq);
    let _: fn(&Picture) -> Region = Region::whole;
    let _: fn(Region, [f64; 4]) -> Region = Region::part;
    let _: fn([f64; 3]) -> f64 = luma;
    let _: u64 = MAX_FILE_BYTES;
    let _: u64 = MAX_PIXELS;

    implements!(PictureError: Send + Sync + Unpin + std::fmt::Debug + std::error::Error + std::fmt::Display + From<std::io::Error>);
    let _ = |value: PictureError| match value {
        PictureError::Io(field0) => { let _: std::io::Error = field0; }
        PictureError::UnknownFormat => {}
        PictureError::Avif => {}
        PictureError::Damaged(field0) => { let _: String = field0; }
        PictureError::Unsupported(field0) => { let _: String = field0; }
        PictureError::Size { width, height, most, .. } => { let _: u32 = width; let _: u32 = height; let _: u64 = most; }
        PictureError::ByteCount { width, height, found, .. } => { let _: u32 = width; let _: u32 = height; let _: usize = found; }
        _ => {}
    };
    fn _read_bytes(source: impl std::io::Read) -> std::io::Result<Vec<u8>> { read_bytes(source) }

    implements!(Picture: Auto + Clone + std::fmt::Debug);
    let _: fn(&Picture, Region, usize, usize) -> Vec<Mean> = Picture::cell_means;
    fn _picture_open(path: impl AsRef<std::path::Path>) -> Result<Picture, PictureError> { Picture::open(path) }
    fn _picture_read(source: impl std::io::Read) -> Result<Picture, PictureError> { Picture::read(source) }
    let _: fn(&[u8]) -> Result<Picture, PictureError> = Picture::decode;
    let _: fn(&[u8], u64) -> Result<Picture, PictureError> = Picture::decode_at_most;
    let _: fn(&[u8], &[u8]) -> Result<Picture, PictureError> = Picture::decode_copy;
    let _: fn(u32, u32, Vec<u8>) -> Result<Picture, PictureError> = Picture::from_rgb8;
    let _: fn(&Picture) -> u32 = Picture::width;
    let _: fn(&Picture) -> u32 = Picture::height;
    let _: fn(Picture, u32) -> Picture = Picture::shrunk;
    let _: fn(&Picture) -> Result<Vec<u8>, PictureError> = Picture::to_png;
    let _: fn(&Picture) -> std::borrow::Cow<'_, [u8]> = Picture::rgb8;
}

#[rustfmt::skip]
fn canvas<'a>() {
    use boardlens_canvas::*;
    let _: fn(&str, &[Drawing], f32) -> Result<Vec<u8>, String> = to_pdf;

    implements!(RasterError: Auto + Clone + std::fmt::Debug + PartialEq + Eq + std::fmt::Display + std::error::Error);

    implements!(Rgb: Auto + Clone + std::fmt::Debug);
    let _ = |value: Rgb| -> [u32; 2] { value.size };
    let _ = |value: Rgb| -> Vec<u8> { value.bytes };
    let _ = |Rgb { size, bytes }| Rgb { size, bytes };
    let _: fn(&Rgb, Option<u32>) -> Result<Vec<u8>, RasterError> = Rgb::to_png;
    let _ = |value: Point| -> [f32; 2] { value };

    implements!(Segment: Auto + Clone + Copy + std::fmt::Debug);
    let _ = |value: Segment| match value {
        Segment::Move(field0) => { let _: Point = field0; }
        Segment::Line(field0) => { let _: Point = field0; }
        Segment::Curve(field0, field1, field2) => { let _: Point = field0; let _: Point = field1; let _: Point = field2; }
        Segment::Close => {}
    };

    implements!(Shape: Auto + Clone + std::fmt::Debug + std::fmt::Display);
    fn _shape_new(segments: impl IntoIterator<Item = Segment>) -> Shape { Shape::new(segments) }
    fn _shape_polyline(points: impl IntoIterator<Item = Point>) -> Shape { Shape::polyline(points) }
    fn _shape_polygon(points: impl IntoIterator<Item = Point>) -> Shape { Shape::polygon(points) }
    let _: fn(Point, Point) -> Shape = Shape::rectangle;
    let _: fn(Point, Point, f32) -> Shape = Shape::rounded;
    let _: fn(Point, f32) -> Shape = Shape::circle;

    implements!(Align: Auto + Clone + Copy + std::fmt::Debug + PartialEq + Eq);
    let _ = |value: Align| match value {
        Align::Start => {}
        Align::Middle => {}
    };
    let _: fn(&str) -> bool = can_write;
    let _: fn(&str, f32, f32) -> f32 = size_to_fit;
    let _: fn(&str, f32) -> f32 = text_width;

    implements!(Ink: Auto + Clone + Copy + std::fmt::Debug + PartialEq);
    let _: Ink = Ink::BLACK;
    let _: Ink = Ink::WHITE;
    let _: fn([u8; 3]) -> Ink = Ink::new;
    let _: fn(Ink, f32) -> Ink = Ink::faded;
    let _: fn(Ink, Ink, f32) -> Ink = Ink::towards;
    let _: fn(Ink) -> [u8; 3] = Ink::rgb;

    implements!(Paint: Auto + Clone + std::fmt::Debug + From<Ink>);
    let _ = |value: Paint| match value {
        Paint::Flat(field0) => { let _: Ink = field0; }
        Paint::Radial { centre, radius, stops } => { let _: Point = centre; let _: f32 = radius; let _: Vec<(f32, Ink)> = stops; }
    };

    implements!(Drawing: Auto + Clone + std::fmt::Debug);
    let _: fn(&Drawing, f32) -> Result<Rgb, RasterError> = Drawing::to_rgb;
    let _: fn(&Drawing, &[u8], u32, u32) -> Result<Vec<u8>, RasterError> = Drawing::paint_over;
    let _: fn(&Drawing, f32, &str) -> String = Drawing::to_svg;
    let _: fn(f32, f32) -> Drawing = Drawing::new;
    let _: fn(Ink, f32, f32) -> Drawing = Drawing::on;
    let _: fn(&Drawing) -> Point = Drawing::size;
    fn _drawing_fill(this: &mut Drawing, shape: Shape, paint: impl Into<Paint>) { Drawing::fill(this, shape, paint) }
    let _: fn(&mut Drawing, Shape, Ink, f32) = Drawing::stroke;
    let _: fn(&mut Drawing, &str, Point, f32, Align, Ink) = Drawing::write;
    let _: fn(&mut Drawing, &std::sync::Arc<Drawing>, Point, f32) = Drawing::place;
}

#[rustfmt::skip]
fn connect4<'a>() {
    use boardlens_connect4::*;

    implements!(referee::Event: Auto + Clone + std::fmt::Debug + PartialEq + Eq + std::fmt::Display);
    let _ = |value: referee::Event| match value {
        referee::Event::Board(field0) => { let _: Grid = field0; }
        referee::Event::SeveralDiscs(field0) => { let _: usize = field0; }
        referee::Event::Move { colour, column, in_turn, .. } => { let _: Colour = colour; let _: Column = column; let _: bool = in_turn; }
        referee::Event::OutOfTurn(field0) => { let _: Colour = field0; }
        referee::Event::OtherColumn { suggested, played, .. } => { let _: Column = suggested; let _: Column = played; }
        referee::Event::TakeBack { colour, column, .. } => { let _: Colour = colour; let _: Column = column; }
        referee::Event::NewGame => {}
        referee::Event::Rearranged(field0) => { let _: Grid = field0; }
        referee::Event::Corrected(field0) => { let _: Grid = field0; }
        referee::Event::GameOver { winner, discs, .. } => { let _: Option<Colour> = winner; let _: Vec<Cell> = discs; }
        _ => {}
    };

    implements!(referee::Record: Auto + Clone + std::fmt::Debug + Default + PartialEq + Eq + std::fmt::Display);
    let _: fn(&referee::Record) -> &Grid = referee::Record::grid;
    let _: fn(&referee::Record) -> &[Cell] = referee::Record::discs;
    let _: fn(&referee::Record) -> usize = referee::Record::guessed;
    let _: fn(&referee::Record) -> Option<Colour> = referee::Record::first;
    let _: fn(&referee::Record) -> Option<MoveList> = referee::Record::moves;
    let _: fn(&referee::Record) -> Option<Outcome> = referee::Record::outcome;
    let _: fn(&referee::Record) -> Vec<Cell> = referee::Record::winning_discs;

    implements!(referee::Humans: Auto + Clone + Copy + std::fmt::Debug + Default + PartialEq + Eq);
    let _ = |value: referee::Humans| match value {
        referee::Humans::One => {}
        referee::Humans::OneAs(field0) => { let _: Colour = field0; }
        referee::Humans::Two => {}
        referee::Humans::None => {}
        _ => {}
    };

    implements!(referee::Referee: Auto + Clone + std::fmt::Debug);
    let _: fn(referee::Humans, Option<Colour>) -> referee::Referee = referee::Referee::new;
    let _: fn(&mut referee::Referee, &Grid) -> Result<Vec<referee::Event>, IllegalGrid> = referee::Referee::observe;
    let _: fn(&mut referee::Referee, &Grid) -> Result<Vec<referee::Event>, IllegalGrid> = referee::Referee::correct;
    let _: fn(&mut referee::Referee, &Grid) -> Result<Vec<referee::Event>, IllegalGrid> = referee::Referee::observe_any_game;
    let _: fn(&referee::Referee) -> Option<&referee::Record> = referee::Referee::record;
    let _: fn(&referee::Referee) -> Option<Game> = referee::Referee::game;
    let _: fn(&referee::Referee) -> bool = referee::Referee::awaits_suggestion;
    let _: fn(&referee::Referee) -> bool = referee::Referee::is_computers_turn;
    let _: fn(&referee::Referee) -> bool = referee::Referee::is_clearing;
    let _: fn(&mut referee::Referee) = referee::Referee::begin_clearing;
    let _: fn(&mut referee::Referee, Column) = referee::Referee::suggest;
    let _: fn(&referee::Referee) -> Option<Column> = referee::Referee::suggestion;
    let _: fn(&referee::Referee) -> [Colour; 2] = referee::Referee::colours;
    let _: fn(&referee::Referee) -> Option<Grid> = referee::Referee::undone;
    let _: usize = COLUMNS;

    implements!(Cell: Auto + Clone + Copy + std::fmt::Debug + PartialEq + Eq + PartialOrd + Ord + std::hash::Hash + std::fmt::Display);
    let _: fn(Column, usize) -> Option<Cell> = Cell::new;
    fn _cell_all() -> impl Iterator<Item = Cell> + Clone { Cell::all() }
    let _: fn(Cell) -> Column = Cell::column;
    let _: fn(Cell) -> usize = Cell::row;
    let _: fn(Cell) -> usize = Cell::index;

    implements!(Column: Auto + Clone + Copy + std::fmt::Debug + PartialEq + Eq + PartialOrd + Ord + std::hash::Hash + std::fmt::Display);
    let _: [Column; 7] = Column::ALL;
    let _: fn(usize) -> Option<Column> = Column::from_number;
    let _: fn(Column) -> usize = Column::number;
    let _: fn(Column) -> usize = Column::index;
    let _: fn(Column) -> Column = Column::mirrored;
    fn _column_cells(this: Column) -> impl DoubleEndedIterator<Item = Cell> + ExactSizeIterator + Clone { Column::cells(this) }
    let _: usize = ROWS;

    implements!(Colour: Auto + Clone + Copy + std::fmt::Debug + PartialEq + Eq + PartialOrd + Ord + std::hash::Hash + std::fmt::Display + std::str::FromStr);
    let _ = |value: Colour| match value {
        Colour::Black => {}
        Colour::Blue => {}
        Colour::Red => {}
        Colour::Green => {}
        Colour::Orange => {}
        Colour::Yellow => {}
        Colour::White => {}
        _ => {}
    };
    let _: &[Colour] = Colour::ALL;
    let _: fn(Colour) -> &'static str = Colour::name;
    let _: Colour = Colour::USUAL_FIRST;
    let _: fn(Colour) -> char = Colour::letter;
    let _: fn() -> String = Colour::letters;
    let _: fn(char) -> Option<Colour> = Colour::from_letter;
    let _: fn(Colour) -> [u8; 3] = Colour::srgb;
    let _: fn(Colour) -> bool = Colour::is_dark;
    let _: fn(Colour) -> Colour = Colour::usual_opponent;

    implements!(UnknownColour: Auto + Clone + std::fmt::Debug + PartialEq + Eq + std::error::Error + std::fmt::Display);

    implements!(Game: Auto + Clone + Copy + std::fmt::Debug + PartialEq + Eq);
    let _: fn(Position, Colour) -> Game = Game::new;
    let _: fn(Game, Colour) -> Game = Game::against;
    let _: fn(&Grid, Option<Colour>) -> Result<Game, IllegalGrid> = Game::from_grid;
    let _: fn(&Game) -> Position = Game::position;
    let _: fn(&Game) -> Colour = Game::to_move;
    let _: fn(&Game) -> Colour = Game::last_mover;
    let _: fn(&Game) -> Option<Outcome> = Game::outcome;
    let _: fn(&Game) -> Vec<Cell> = Game::winning_discs;
    let _: fn(&Game, Column) -> Result<Game, IllegalMove> = Game::play;
    let _: fn(&Game) -> Grid = Game::grid;

    implements!(IllegalGrid: Auto + Clone + std::fmt::Debug + PartialEq + Eq + std::error::Error + std::fmt::Display);
    let _ = |value: IllegalGrid| match value {
        IllegalGrid::Floating(field0) => { let _: Cell = field0; }
        IllegalGrid::TooManyColours(field0) => { let _: usize = field0; }
        IllegalGrid::FirstIsAbsent(field0) => { let _: Colour = field0; }
        IllegalGrid::Counts { first, first_discs, second, second_discs, .. } => { let _: Colour = first; let _: usize = first_discs; let _: Colour = second; let _: usize = second_discs; }
        IllegalGrid::TwoWinners => {}
        IllegalGrid::PlayAfterWin(field0) => { let _: Colour = field0; }
        _ => {}
    };

    implements!(Outcome: Auto + Clone + Copy + std::fmt::Debug + PartialEq + Eq);
    let _ = |value: Outcome| match value {
        Outcome::Won(field0) => { let _: Colour = field0; }
        Outcome::Drawn => {}
    };
    let _: fn(Outcome) -> Option<Colour> = Outcome::winner;

    implements!(Grid: Auto + Clone + Copy + PartialEq + Eq + std::hash::Hash + Default + std::ops::Index<Cell> + std::ops::IndexMut<Cell> + std::fmt::Display + std::fmt::Debug + std::str::FromStr);
    let _: Grid = Grid::EMPTY;
    let _: fn(&Grid, Colour) -> usize = Grid::count;
    let _: fn(&Grid) -> Vec<Colour> = Grid::colours;
    let _: fn(Grid) -> Grid = Grid::mirrored;
    let _: fn(&Grid, Column) -> Option<Cell> = Grid::landing_cell;
    let _: fn(&Grid) -> Option<Cell> = Grid::floating_disc;
    fn _grid_diagram(this: &Grid, arrow: Option<Column>, marked: &[Cell], paint: impl Fn(Colour, &str) -> String) -> String { Grid::diagram(this, arrow, marked, paint) }

    implements!(Level: Auto + Clone + Copy + std::fmt::Debug + PartialEq + Eq + PartialOrd + Ord + std::hash::Hash);
    let _ = |value: Level| match value {
        Level::Child => {}
        Level::Easy => {}
        Level::Medium => {}
        Level::Hard => {}
        Level::Expert => {}
        Level::Perfect => {}
        _ => {}
    };
    let _: &[Level] = Level::ALL;
    let _: fn(Level) -> &'static str = Level::name;

    implements!(Limit: Auto + Clone + std::fmt::Debug + Default);
    let _: fn() -> Limit = Limit::none;
    let _: fn(Limit, std::time::Duration) -> Limit = Limit::time;
    let _: fn(Limit) -> Limit = Limit::shared;
    let _: fn(Limit, u64) -> Limit = Limit::nodes;
    let _: fn(Limit, std::sync::Arc<std::sync::atomic::AtomicBool>) -> Limit = Limit::stop_flag;
    let _: fn(&Limit) -> bool = Limit::is_stopped;

    implements!(MoveList: Auto + Clone + std::fmt::Debug + Default + PartialEq + Eq + std::fmt::Display + std::str::FromStr);
    let _: fn() -> MoveList = MoveList::new;
    let _: fn(&mut MoveList, Column) -> Result<(), IllegalMove> = MoveList::push;
    let _: fn(&MoveList) -> &[Column] = MoveList::columns;
    let _: fn(&MoveList) -> Position = MoveList::position;
    fn _movelist_positions(this: &MoveList) -> impl Iterator<Item = Position> { MoveList::positions(this) }

    implements!(Heading: Auto + Clone + Copy + std::fmt::Debug + Default + PartialEq + Eq);
    let _: fn(Heading, &str) -> Result<Heading, NotationError> = Heading::with;

    implements!(MoveListError: Auto + Clone + std::fmt::Debug + PartialEq + Eq + std::error::Error + std::fmt::Display);
    let _ = |value: MoveListError| match value {
        MoveListError::NotAColumn { number, found, .. } => { let _: usize = number; let _: char = found; }
        MoveListError::Mixed { number, .. } => { let _: usize = number; }
        MoveListError::Grouped => {}
        MoveListError::Illegal { number, reason, .. } => { let _: usize = number; let _: IllegalMove = reason; }
        _ => {}
    };

    implements!(Notation: Auto + Clone + std::fmt::Debug + PartialEq + Eq + From<Grid> + std::str::FromStr);
    let _: fn(&[&str]) -> Result<Notation, NotationError> = Notation::from_words;
    let _: fn(&Notation) -> Option<&MoveList> = Notation::moves;
    let _: fn(&Notation) -> Option<&Grid> = Notation::grid;
    let _: fn(&Notation) -> usize = Notation::guessed;
    let _: fn(Notation, Heading) -> Notation = Notation::under;
    let _: fn(&str) -> &str = Notation::without_comment;
    let _: fn(&Notation, Option<Colour>) -> Result<Game, IllegalGrid> = Notation::game;
    let _: fn(&Notation, Position, Option<Colour>) -> Game = Notation::with_players;

    implements!(NotationError: Auto + Clone + std::fmt::Debug + PartialEq + Eq + std::error::Error + std::fmt::Display + From<MoveListError> + From<ParseGridError> + From<UnknownColour>);
    let _ = |value: NotationError| match value {
        NotationError::Moves(field0) => { let _: MoveListError = field0; }
        NotationError::Grid(field0) => { let _: ParseGridError = field0; }
        NotationError::Player(field0) => { let _: UnknownColour = field0; }
        _ => {}
    };

    implements!(ParseGridError: Auto + Clone + std::fmt::Debug + PartialEq + Eq + std::error::Error + std::fmt::Display);
    let _ = |value: ParseGridError| match value {
        ParseGridError::RowCount(field0) => { let _: usize = field0; }
        ParseGridError::RowLength { row, cells, .. } => { let _: usize = row; let _: usize = cells; }
        ParseGridError::Letter { row, letter, .. } => { let _: usize = row; let _: char = letter; }
        _ => {}
    };

    implements!(Outlook: Auto + Clone + Copy + std::fmt::Debug + PartialEq + Eq + std::fmt::Display);
    let _ = |value: Outlook| match value {
        Outlook::Wins { winner, moves, .. } => { let _: Colour = winner; let _: usize = moves; }
        Outlook::Draw => {}
        Outlook::Favours(field0) => { let _: Colour = field0; }
        Outlook::Open => {}
        _ => {}
    };
    let _: fn(&Game, i32) -> Outlook = Outlook::proven;

    implements!(Advice: Auto + Clone + Copy + std::fmt::Debug + PartialEq + Eq);
    let _ = |value: Advice| -> Column { value.column };
    let _ = |value: Advice| -> Option<i32> { value.score };
    let _: fn(&Advice, &Game) -> Outlook = Advice::outlook;

    implements!(Engine: Auto + Clone + Copy + std::fmt::Debug);
    let _: Engine = Engine::PERFECT;
    let _: usize = Engine::CLASSIC_DEPTH;
    let _: fn(Level, u64) -> Engine = Engine::level;
    let _: fn(usize) -> Engine = Engine::classic;
    let _: fn(&Engine, Position, &mut Solver, &Limit) -> Option<Advice> = Engine::advise;

    implements!(IllegalMove: Auto + Clone + Copy + std::fmt::Debug + PartialEq + Eq + std::error::Error + std::fmt::Display);
    let _ = |value: IllegalMove| match value {
        IllegalMove::ColumnFull(field0) => { let _: Column = field0; }
        IllegalMove::AlreadyWon => {}
        _ => {}
    };

    implements!(Position: Auto + Clone + Copy + std::fmt::Debug + Default + PartialEq + Eq + std::hash::Hash + std::str::FromStr);
    let _: fn() -> Position = Position::new;
    let _: fn(Position) -> usize = Position::plies;
    let _: fn(Position) -> bool = Position::is_won;
    let _: fn(Position) -> bool = Position::is_over;
    let _: fn(Position) -> Option<i32> = Position::final_score;
    fn _position_legal_moves(this: Position) -> impl Iterator<Item = Column> { Position::legal_moves(this) }
    let _: fn(Position) -> Position = Position::mirrored;
    let _: fn(Position, Column) -> Result<Position, IllegalMove> = Position::play;

    implements!(Remark: Auto + Clone + Copy + std::fmt::Debug + PartialEq + Eq);
    let _ = |value: Remark| -> Position { value.position };
    let _ = |value: Remark| -> Column { value.column };
    let _ = |value: Remark| -> Option<i32> { value.best_score };
    let _ = |value: Remark| -> Option<i32> { value.score };
    let _ = |value: Remark| -> Option<Column> { value.better };
    let _: fn(&Remark) -> Verdict = Remark::verdict;

    implements!(Verdict: Auto + Clone + Copy + std::fmt::Debug + PartialEq + Eq + std::fmt::Display);
    let _ = |value: Verdict| match value {
        Verdict::Best => {}
        Verdict::Kept => {}
        Verdict::WinToDraw => {}
        Verdict::WinToLoss => {}
        Verdict::DrawToLoss => {}
        Verdict::Unknown => {}
        _ => {}
    };
    let _: fn(Verdict) -> &'static str = Verdict::code;
    let _: fn(Verdict) -> bool = Verdict::is_mistake;

    implements!(Solver: Auto);
    let _: fn(&mut Solver, &MoveList, usize, &Limit) -> Vec<Remark> = Solver::review;
    let _: fn() -> SolverSettings = Solver::settings;
    let _: fn(&mut Solver, Position) -> i32 = Solver::score;
    let _: fn(&mut Solver, Position, &Limit) -> Option<i32> = Solver::score_within;
    let _: fn(&mut Solver, Position, &Limit) -> [Option<i32>; 7] = Solver::column_scores;
    let _: fn(&mut Solver, Position, &Limit) -> Vec<Column> = Solver::best_line;
    let _: fn(&Solver) -> u64 = Solver::nodes;
    let _: fn(&mut Solver) = Solver::clear;

    implements!(SolverSettings: Auto + Clone + Copy + std::fmt::Debug);
    let _: usize = SolverSettings::DEFAULT_TABLE_MEGABYTES;
    let _: fn(SolverSettings, usize) -> SolverSettings = SolverSettings::table_megabytes;
    let _: fn(SolverSettings, usize) -> SolverSettings = SolverSettings::threads;
    let _: fn(SolverSettings, bool) -> SolverSettings = SolverSettings::book;
    let _: fn(SolverSettings) -> Result<Solver, TableTooLarge> = SolverSettings::build;

    implements!(TableTooLarge: Auto + Clone + Copy + std::fmt::Debug + PartialEq + Eq + std::error::Error + std::fmt::Display);
}

#[rustfmt::skip]
fn mosaic<'a>() {
    use boardlens_mosaic::*;

    implements!(Board: Auto + Clone + std::fmt::Debug + PartialEq + Eq);
    let _: fn(&[Vec<u8>]) -> Option<Board> = Board::from_rows;
    let _: fn(&Board) -> usize = Board::cols;
    let _: fn(&Board) -> usize = Board::rows;
    let _: fn(&Board) -> &[u8] = Board::shades;
    let _: fn(&Board, Point) -> Option<usize> = Board::index;
    fn _board_points(this: &Board) -> impl Iterator<Item = (Point, u8)> { Board::points(this) }

    implements!(Point: Auto + Clone + Copy + std::fmt::Debug + PartialEq + Eq + PartialOrd + Ord + std::hash::Hash + std::fmt::Display);
    let _ = |value: Point| -> usize { value.row };
    let _ = |value: Point| -> usize { value.col };
    let _ = |Point { row, col }| Point { row, col };

    implements!(Fault: Auto + Clone + std::fmt::Debug + PartialEq + std::error::Error + std::fmt::Display);
    let _ = |value: Fault| match value {
        Fault::Size { board, target, .. } => { let _: [usize; 2] = board; let _: [usize; 2] = target; }
        Fault::UnknownShade { point, shade, .. } => { let _: Point = point; let _: u8 = shade; }
        Fault::Rule { game, points, .. } => { let _: Game = game; let _: Vec<Point> = points; }
        Fault::Counts { stones, handicap, .. } => { let _: Vec<usize> = stones; let _: usize = handicap; }
        Fault::OnBoard { number, fault, .. } => { let _: usize = number; let _: Box<Fault> = fault; }
        Fault::Limit { colour, used, limit, .. } => { let _: [u8; 3] = colour; let _: usize = used; let _: usize = limit; }
        Fault::Pin { point, pinned, shade, .. } => { let _: Point = point; let _: u8 = pinned; let _: u8 = shade; }
        Fault::Error { stated, actual, .. } => { let _: f64 = stated; let _: f64 = actual; }
        Fault::Bound { bound, error, .. } => { let _: f64 = bound; let _: f64 = error; }
        Fault::Unproven => {}
        _ => {}
    };
    let _: fn(&Fault) -> &[Point] = Fault::points;

    implements!(Faults: Auto + Clone + std::fmt::Debug + PartialEq + std::fmt::Display + std::error::Error);
    let _: fn(&Faults) -> &[Fault] = Faults::all;

    implements!(Conflict: Auto + Clone + std::fmt::Debug + PartialEq + std::error::Error + std::fmt::Display);
    let _ = |value: Conflict| match value {
        Conflict::PinsAndRule(field0) => { let _: Fault = field0; }
        Conflict::PinsAndLimit { colour, pinned, limit, .. } => { let _: [u8; 3] = colour; let _: usize = pinned; let _: usize = limit; }
        Conflict::BalanceAndLimit { colour, needed, limit, .. } => { let _: [u8; 3] = colour; let _: usize = needed; let _: usize = limit; }
        Conflict::BalanceAndRoom { needed, free, .. } => { let _: usize = needed; let _: usize = free; }
        _ => {}
    };

    implements!(Design: Auto + Clone + std::fmt::Debug);
    let _: usize = Design::DEFAULT_SIZE;
    let _: usize = Design::DEFAULT_BOARD_SIZE;
    let _: f64 = Design::MOST_ADJUSTMENT;
    let _: fn(Rules) -> Design = Design::new;
    let _: fn(Design, Objective) -> Design = Design::objective;
    let _: fn(Design, Tone) -> Design = Design::tone;
    let _: fn(Design, Size) -> Design = Design::size;
    let _: fn(Design, Layout) -> Design = Design::layout;
    let _: fn(Design, Palette) -> Design = Design::palette;
    let _: fn(Design, Vec<Option<usize>>) -> Design = Design::limits;
    let _: fn(Design, f64) -> Design = Design::distance;
    let _: fn(Design, [f64; 4]) -> Design = Design::crop;
    let _: fn(Design, f64) -> Design = Design::brightness;
    let _: fn(Design, f64) -> Design = Design::contrast;
    let _: fn(Design, bool) -> Design = Design::invert;
    let _: fn(Design, boardlens_picture::Picture) -> Design = Design::mask;
    let _: fn(Design, Point, u8) -> Design = Design::pin;
    let _: fn(&Design, &boardlens_picture::Picture) -> Result<[usize; 2], DesignError> = Design::board_size;
    let _: fn(&Design, &boardlens_picture::Picture) -> Result<[f64; 4], DesignError> = Design::shown_part;
    let _: fn(&Design, &boardlens_picture::Picture) -> Result<Problem, DesignError> = Design::problem;

    implements!(DesignError: Auto + Clone + std::fmt::Debug + PartialEq + std::error::Error + std::fmt::Display + From<TargetError> + From<ProblemError>);
    let _ = |value: DesignError| match value {
        DesignError::Target(field0) => { let _: TargetError = field0; }
        DesignError::Problem(field0) => { let _: ProblemError = field0; }
        DesignError::Crop { picture, .. } => { let _: [u32; 2] = picture; }
        DesignError::Distance { nearest, furthest, .. } => { let _: f64 = nearest; let _: f64 = furthest; }
        DesignError::Adjustment => {}
        DesignError::MaskShape { mask, picture, .. } => { let _: [u32; 2] = mask; let _: [u32; 2] = picture; }
        _ => {}
    };

    implements!(ParseSizeError: Auto + Clone + std::fmt::Debug + PartialEq + Eq + std::error::Error + std::fmt::Display);

    implements!(Size: Auto + Clone + Copy + std::fmt::Debug + PartialEq + Eq + std::str::FromStr + std::fmt::Display);
    let _ = |value: Size| match value {
        Size::Longer(field0) => { let _: usize = field0; }
        Size::Exact { cols, rows } => { let _: usize = cols; let _: usize = rows; }
        _ => {}
    };
    let _: &[char] = Size::SEPARATORS;

    implements!(Tone: Auto + Clone + Copy + std::fmt::Debug + Default + PartialEq + Eq + std::fmt::Display + std::str::FromStr);
    let _ = |value: Tone| match value {
        Tone::Fit => {}
        Tone::Stretch => {}
        Tone::None => {}
        _ => {}
    };
    let _: &[Tone] = Tone::ALL;
    let _: fn(Tone) -> &'static str = Tone::name;

    implements!(LoadError: Auto + Clone + std::fmt::Debug + PartialEq + std::error::Error + std::fmt::Display);
    let _ = |value: LoadError| match value {
        LoadError::NotAMosaic(field0) => { let _: String = field0; }
        LoadError::Newer(field0) => { let _: u32 = field0; }
        LoadError::Damaged(field0) => { let _: String = field0; }
        LoadError::Illegal(field0) => { let _: Faults = field0; }
        _ => {}
    };

    implements!(Game: Auto + Clone + Copy + std::fmt::Debug + Default + PartialEq + Eq + std::fmt::Display + std::str::FromStr);
    let _ = |value: Game| match value {
        Game::Gomoku => {}
        Game::Knights => {}
        Game::KnightsAltered => {}
        Game::Go => {}
        _ => {}
    };
    let _: &[Game] = Game::ALL;
    let _: fn(Game) -> &'static str = Game::name;
    let _: fn(Game) -> &'static str = Game::title;
    let _: fn(Game) -> &'static str = Game::rule_in_words;
    let _: fn(Game) -> bool = Game::is_chess;
    let _: fn(Game) -> f64 = Game::coverage;

    implements!(Layout: Auto + Clone + Copy + std::fmt::Debug + PartialEq + Default);
    let _: fn([usize; 2], [f64; 2], f64) -> Result<Layout, LayoutError> = Layout::new;
    let _: fn([usize; 2]) -> Result<Layout, LayoutError> = Layout::go_boards;
    let _: fn(Layout, [f64; 2]) -> Result<Layout, LayoutError> = Layout::with_spacing;
    let _: fn(&Layout) -> f64 = Layout::piece_size;
    let _: fn(&Layout) -> [usize; 2] = Layout::boards;
    let _: fn(&Layout) -> [f64; 2] = Layout::spacing;
    let _: fn(&Layout) -> f64 = Layout::margin;
    let _: fn(&Layout, [usize; 2]) -> [f64; 2] = Layout::board_size;
    let _: fn(&Layout, [usize; 2]) -> [f64; 2] = Layout::size;
    let _: fn(&Layout, usize, [usize; 2]) -> [std::ops::Range<usize>; 2] = Layout::extent;
    let _: fn(&Layout) -> usize = Layout::count;

    implements!(LayoutError: Auto + Clone + Copy + std::fmt::Debug + PartialEq + Eq + std::error::Error + std::fmt::Display);
    let _ = |value: LayoutError| match value {
        LayoutError::Boards => {}
        LayoutError::Spacing => {}
        LayoutError::Margin => {}
        _ => {}
    };

    implements!(Effort: Auto + Clone + Copy + std::fmt::Debug + Default + PartialEq + Eq);
    let _ = |value: Effort| -> std::time::Duration { value.time };
    let _ = |value: Effort| -> u64 { value.nodes };

    implements!(Mosaic: Auto + Clone + std::fmt::Debug + PartialEq);
    let _: fn(&Mosaic) -> String = Mosaic::to_json;
    let _: fn(&str) -> Result<Mosaic, LoadError> = Mosaic::from_json;
    let _: fn(Problem, Board) -> Result<Mosaic, Faults> = Mosaic::new;
    let _: fn(&Mosaic) -> &Problem = Mosaic::problem;
    let _: fn(&Mosaic) -> &Board = Mosaic::board;
    let _: fn(&Mosaic) -> f64 = Mosaic::error;
    let _: fn(&Mosaic) -> f64 = Mosaic::average_error;
    let _: fn(&Mosaic) -> Option<f64> = Mosaic::bound;
    let _: fn(&Mosaic) -> Option<f64> = Mosaic::gap;
    let _: fn(&Mosaic) -> Status = Mosaic::status;
    let _: fn(&Mosaic) -> Vec<usize> = Mosaic::stones;
    let _: fn(&Mosaic) -> usize = Mosaic::spread;
    let _: fn(&Mosaic) -> String = Mosaic::players_in_words;
    let _: fn(&Mosaic) -> String = Mosaic::proof_in_words;
    let _: fn(&Mosaic) -> Option<&SolveError> = Mosaic::setback;
    let _: fn(&Mosaic) -> Option<Effort> = Mosaic::effort;
    let _: fn(&Mosaic) -> Vec<Vec<Move>> = Mosaic::games;

    implements!(Status: Auto + Clone + Copy + std::fmt::Debug + PartialEq + Eq + std::fmt::Display + std::str::FromStr);
    let _ = |value: Status| match value {
        Status::Optimal => {}
        Status::Feasible => {}
        _ => {}
    };
    let _: &[Status] = Status::ALL;
    let _: fn(Status) -> &'static str = Status::name;

    implements!(UnknownName: Auto + Clone + std::fmt::Debug + PartialEq + Eq + std::error::Error + std::fmt::Display);

    implements!(Objective: Auto + Clone + Copy + std::fmt::Debug + Default + PartialEq + Eq + std::fmt::Display + std::str::FromStr);
    let _ = |value: Objective| match value {
        Objective::Eye => {}
        Objective::Cell => {}
        Objective::Block => {}
        _ => {}
    };
    let _: &[Objective] = Objective::ALL;
    let _: fn(Objective) -> &'static str = Objective::name;
    let _: fn(Objective) -> bool = Objective::has_bound;

    implements!(Move: Auto + Clone + Copy + std::fmt::Debug + PartialEq + Eq);
    let _ = |value: Move| -> Point { value.point };
    let _ = |value: Move| -> u8 { value.shade };
    let _ = |value: Move| -> bool { value.handicap };

    implements!(Palette: Auto + Clone + std::fmt::Debug + PartialEq + Eq);
    let _: &[(&str, [u8; 3])] = Palette::NAMED_COLOURS;
    let _: fn(&str) -> Result<[u8; 3], PaletteError> = Palette::parse_colour;
    let _: fn([u8; 3]) -> String = Palette::code;
    let _: fn([u8; 3]) -> String = Palette::describe;
    let _: fn(&Palette, u8) -> String = Palette::name;
    let _: &[&str] = Palette::PRESETS;
    let _: fn(&Rules) -> Palette = Palette::thesis;
    let _: fn([u8; 3], &[[u8; 3]]) -> Result<Palette, PaletteError> = Palette::new;
    let _: fn(&str) -> Result<Palette, PaletteError> = Palette::preset;
    let _: fn(&Palette) -> &[[u8; 3]] = Palette::colours;
    let _: fn(&Palette) -> u8 = Palette::empty;
    let _: fn(&Palette) -> [u8; 3] = Palette::board;
    fn _palette_pieces(this: &Palette) -> impl Iterator<Item = [u8; 3]> { Palette::pieces(this) }
    let _: fn(&Palette) -> [Option<u8>; 2] = Palette::black_and_white;
    let _: fn(&Palette) -> usize = Palette::players;
    fn _palette_player_shades(this: &Palette) -> impl Iterator<Item = u8> + Clone { Palette::player_shades(this) }
    let _: fn(&Palette, [u8; 3]) -> Option<u8> = Palette::shade_of;

    implements!(PaletteError: Auto + Clone + std::fmt::Debug + PartialEq + Eq + std::error::Error + std::fmt::Display);
    let _ = |value: PaletteError| match value {
        PaletteError::NotAColour(field0) => { let _: String = field0; }
        PaletteError::NotAPreset(field0) => { let _: String = field0; }
        PaletteError::Repeated(field0) => { let _: String = field0; }
        PaletteError::Count(field0) => { let _: usize = field0; }
        _ => {}
    };

    implements!(Problem: Auto + Clone + std::fmt::Debug + PartialEq);
    let _: fn(Target, Rules, Objective) -> Problem = Problem::new;
    let _: fn(Problem, Palette) -> Result<Problem, ProblemError> = Problem::with_palette;
    let _: fn(Problem, Layout) -> Result<Problem, ProblemError> = Problem::with_layout;
    let _: fn(Problem, &[Option<usize>]) -> Result<Problem, ProblemError> = Problem::with_limits;
    let _: fn(Problem, Vec<f64>) -> Result<Problem, ProblemError> = Problem::with_weights;
    let _: fn(Problem, Point, u8) -> Result<Problem, ProblemError> = Problem::with_pin;
    let _: fn(Problem, f64) -> Result<Problem, ProblemError> = Problem::with_blur;
    let _: fn(&Problem) -> &Target = Problem::target;
    let _: fn(&Problem) -> &Rules = Problem::rules;
    let _: fn(&Problem) -> Objective = Problem::objective;
    let _: fn(&Problem) -> &Palette = Problem::palette;
    let _: fn(&Problem) -> &Layout = Problem::layout;
    let _: fn(&Problem) -> Vec<Option<usize>> = Problem::limits;
    let _: fn(&Problem) -> [usize; 2] = Problem::board_lines;
    let _: fn(&Problem) -> usize = Problem::patterns;

    implements!(ProblemError: Auto + Clone + std::fmt::Debug + PartialEq + std::error::Error + std::fmt::Display);
    let _ = |value: ProblemError| match value {
        ProblemError::Colours { players, colours, .. } => { let _: usize = players; let _: usize = colours; }
        ProblemError::Limits { players, limits, .. } => { let _: usize = players; let _: usize = limits; }
        ProblemError::Weights => {}
        ProblemError::PinOffBoard { point, rows, cols, .. } => { let _: Point = point; let _: usize = rows; let _: usize = cols; }
        ProblemError::PinShade { point, shade, .. } => { let _: Point = point; let _: u8 = shade; }
        ProblemError::Blur(field0) => { let _: f64 = field0; }
        ProblemError::Boards => {}
        ProblemError::LatePalette => {}
        _ => {}
    };

    implements!(Model<'static>: Auto + Clone + std::fmt::Debug);
    fn _model_write_lp<'a>(this: &Model<'a>, out: impl std::io::Write) -> std::io::Result<()> { Model::write_lp(this, out) }
    let _: fn(&'a Problem) -> Result<Model<'a>, ModelError> = Model::new;
    let _: fn(&Problem) -> Result<usize, ModelError> = Model::terms;
    fn _model_write_mps<'a>(this: &Model<'a>, out: impl std::io::Write) -> std::io::Result<()> { Model::write_mps(this, out) }

    implements!(ModelError: Auto + Clone + Copy + std::fmt::Debug + PartialEq + Eq + std::error::Error + std::fmt::Display);
    let _ = |value: ModelError| match value {
        ModelError::TooLarge(field0) => { let _: usize = field0; }
        ModelError::Eye => {}
        ModelError::Go => {}
        ModelError::Boards => {}
        _ => {}
    };

    implements!(OutsideSolution: Auto + Clone + std::fmt::Debug);
    let _ = |value: OutsideSolution| -> Mosaic { value.mosaic };
    let _ = |value: OutsideSolution| -> Option<f64> { value.conflicting_error };
    let _: fn(&Problem, &str) -> Result<OutsideSolution, SolutionError> = OutsideSolution::parse;

    implements!(SolutionError: Auto + Clone + std::fmt::Debug + PartialEq + std::error::Error + std::fmt::Display);
    let _ = |value: SolutionError| match value {
        SolutionError::NoValues => {}
        SolutionError::NotANumber { line, name, .. } => { let _: usize = line; let _: String = name; }
        SolutionError::Fractional { line, name, value, .. } => { let _: usize = line; let _: String = name; let _: f64 = value; }
        SolutionError::Foreign { line, name, .. } => { let _: usize = line; let _: String = name; }
        SolutionError::TwoShades { line, point, .. } => { let _: usize = line; let _: Point = point; }
        SolutionError::NoShade(field0) => { let _: Point = field0; }
        SolutionError::Illegal(field0) => { let _: Faults = field0; }
        _ => {}
    };
    let _: usize = MAX_PLAYERS;

    implements!(PlayerCountError: Auto + Clone + Copy + std::fmt::Debug + PartialEq + Eq + std::error::Error + std::fmt::Display);

    implements!(Rules: Auto + Clone + Copy + std::fmt::Debug + PartialEq + Eq);
    let _: fn(Game, usize) -> Result<Rules, PlayerCountError> = Rules::new;
    let _: fn(Rules, Option<usize>) -> Rules = Rules::with_handicap;
    let _: fn(&Rules) -> Game = Rules::game;
    let _: fn(&Rules) -> usize = Rules::players;
    let _: fn(&Rules) -> Option<usize> = Rules::handicap;
    let _: fn(&Rules) -> String = Rules::players_in_words;

    implements!(Method: Auto + Clone + Copy + std::fmt::Debug + Default + PartialEq + Eq + std::fmt::Display + std::str::FromStr);
    let _ = |value: Method| match value {
        Method::Auto => {}
        Method::Highs => {}
        _ => {}
    };
    let _: &[Method] = Method::ALL;
    let _: fn(Method) -> &'static str = Method::name;

    implements!(Progress<'static>: Auto + Clone + Copy + std::fmt::Debug);
    let _ = |value: Progress<'a>| -> &'a [u8] { value.shades };
    let _ = |value: Progress<'a>| -> f64 { value.error };
    let _ = |value: Progress<'a>| -> Option<f64> { value.bound };
    let _: fn(&Progress<'a>) -> Option<f64> = Progress::gap;

    implements!(SolveError: Auto + Clone + std::fmt::Debug + PartialEq + std::error::Error + std::fmt::Display + From<ModelError> + From<Conflict>);
    let _ = |value: SolveError| match value {
        SolveError::Highs(field0) => { let _: String = field0; }
        SolveError::NoHighs => {}
        SolveError::Model(field0) => { let _: ModelError = field0; }
        SolveError::Conflict(field0) => { let _: Conflict = field0; }
        SolveError::NotFound => {}
        SolveError::Illegal(field0) => { let _: Faults = field0; }
        _ => {}
    };

    implements!(Solver: Auto + Clone + std::fmt::Debug + Default);
    let _: fn() -> Solver = Solver::new;
    let _: fn(Solver, Method) -> Solver = Solver::method;
    let _: fn(Solver, f64) -> Solver = Solver::gap;
    let _: fn(Solver, std::time::Duration) -> Solver = Solver::time_limit;
    let _: fn(Solver, usize) -> Solver = Solver::threads;
    let _: fn(Solver, u64) -> Solver = Solver::seed;
    let _: fn(Solver, std::sync::Arc<std::sync::atomic::AtomicBool>) -> Solver = Solver::stop_flag;
    fn _solver_highs_command(this: Solver, command: impl IntoIterator<Item = impl Into<std::ffi::OsString>>) -> Solver { Solver::highs_command(this, command) }
    let _: fn(&Solver) -> bool = Solver::may_build_large_model;
    let _: fn(&Solver, &Problem) -> Result<Mosaic, SolveError> = Solver::solve;
    fn _solver_solve_watching(this: &Solver, problem: &Problem, watch: impl FnMut(Progress<'_>)) -> Result<Mosaic, SolveError> { Solver::solve_watching(this, problem, watch) }
    let _: usize = MAX_CELLS;

    implements!(Target: Auto + Clone + std::fmt::Debug + PartialEq);
    let _: fn(&[Vec<f64>]) -> Result<Target, TargetError> = Target::from_rows;
    let _: fn(&Target) -> usize = Target::cols;
    let _: fn(&Target) -> usize = Target::rows;
    let _: fn(&Target) -> &[f64] = Target::greys;

    implements!(TargetError: Auto + Clone + std::fmt::Debug + PartialEq + std::error::Error + std::fmt::Display);
    let _ = |value: TargetError| match value {
        TargetError::Size { cols, rows, .. } => { let _: usize = cols; let _: usize = rows; }
        TargetError::NotRectangular => {}
        TargetError::Brightness(field0) => { let _: f64 = field0; }
        _ => {}
    };
}

#[rustfmt::skip]
fn vision<'a>() {
    use boardlens_vision::*;

    implements!(Inspection: Auto + Clone + std::fmt::Debug);
    let _: fn(&Inspection) -> &Result<Reading, Refusal> = Inspection::result;
    let _: fn(&Inspection) -> &[Stage] = Inspection::stages;
    let _: fn(&Inspection) -> &Stage = Inspection::overlay;

    implements!(Stage: Auto + Clone + std::fmt::Debug);
    let _: fn(&Stage) -> &str = Stage::name;
    let _: fn(&Stage) -> Vec<u8> = Stage::to_png;

    implements!(Method: Auto + Clone + Copy + std::fmt::Debug + Default + PartialEq + Eq);
    let _ = |value: Method| match value {
        Method::Auto => {}
        Method::Markers => {}
        _ => {}
    };
    let _: &[Method] = Method::ALL;
    let _: fn(Method) -> &'static str = Method::name;

    implements!(Reader: Auto + Clone + std::fmt::Debug + Default);
    let _: fn() -> Reader = Reader::new;
    let _: fn(Reader, Method) -> Reader = Reader::method;
    let _: fn(Reader, [[f32; 2]; 4]) -> Reader = Reader::corners;
    let _: fn(Reader, boardlens_connect4::Colour, boardlens_connect4::Colour) -> Reader = Reader::colours;
    let _: fn(&Reader, &boardlens_picture::Picture) -> Result<Reading, Refusal> = Reader::read;
    let _: fn(&Reader, &boardlens_picture::Picture) -> Inspection = Reader::inspect;

    implements!(Reading: Auto + Clone + std::fmt::Debug);
    let _: fn(&Reading) -> &boardlens_connect4::Grid = Reading::grid;
    let _: fn(&Reading, boardlens_connect4::Cell) -> f32 = Reading::confidence;
    let _: fn(&Reading, boardlens_connect4::Cell) -> [f32; 2] = Reading::centre;

    implements!(Refusal: Auto + Clone + std::fmt::Debug + PartialEq + Eq + std::error::Error + std::fmt::Display);
    let _ = |value: Refusal| match value {
        Refusal::NoBoard => {}
        Refusal::CutOff(field0) => { let _: Side = field0; }
        Refusal::Covered { holes, .. } => { let _: usize = holes; }
        Refusal::InFlight(field0) => { let _: boardlens_connect4::Column = field0; }
        Refusal::OtherSize { columns, rows, .. } => { let _: usize = columns; let _: usize = rows; }
        Refusal::TooDark => {}
        Refusal::Unsure(field0) => { let _: boardlens_connect4::Cell = field0; }
        Refusal::Markers(field0) => { let _: usize = field0; }
        Refusal::Corners => {}
        Refusal::NotBlue => {}
        _ => {}
    };
    let _: fn(&Refusal) -> &'static str = Refusal::code;

    implements!(Side: Auto + Clone + Copy + std::fmt::Debug + PartialEq + Eq + std::fmt::Display);
    let _ = |value: Side| match value {
        Side::Left => {}
        Side::Top => {}
        Side::Right => {}
        Side::Bottom => {}
    };

    implements!(Tracker: Auto + Clone + std::fmt::Debug);
    let _: u32 = Tracker::FRAMES_PER_SECOND;
    let _: fn(Reader) -> Tracker = Tracker::new;
    let _: fn(&mut Tracker, &boardlens_picture::Picture, std::time::Duration) -> Vec<boardlens_connect4::Grid> = Tracker::see;
    let _: fn(&mut Tracker, &boardlens_picture::Picture) -> Option<boardlens_connect4::Grid> = Tracker::see_still;
    let _: fn(&Tracker, std::time::Duration) -> bool = Tracker::wants_frame;
    let _: fn(&Tracker) -> Option<&Refusal> = Tracker::refusal;
    let _: fn(&Tracker) -> Option<&Refusal> = Tracker::trouble;
    let _: fn(&Tracker, boardlens_connect4::Cell) -> Option<[f32; 2]> = Tracker::centre;
    let _: fn(&mut Tracker, &boardlens_connect4::Grid) = Tracker::correct;
}

#[rustfmt::skip]
fn export<'a>() {
    use boardlens_export::*;
    let _: fn(&boardlens_mosaic::Mosaic) -> Result<Vec<u8>, ExportError> = animation;

    implements!(Figure: Auto + Clone + std::fmt::Debug);
    let _: fn(&boardlens_connect4::Grid, Option<(boardlens_connect4::Column, boardlens_connect4::Colour)>, &[boardlens_connect4::Cell]) -> Figure = Figure::connect_four;
    let _: fn(&[boardlens_mosaic::Mosaic], Style) -> Figure = Figure::contact_sheet;
    let _: fn(Figure, Print) -> Result<Figure, ExportError> = Figure::printed;
    let _: fn(&Figure) -> Result<Vec<u8>, ExportError> = Figure::to_png;
    let _: fn(&Figure) -> String = Figure::to_svg;
    let _: fn(&Figure, &str) -> Result<Vec<u8>, ExportError> = Figure::to_pdf;
    let _: fn(&boardlens_mosaic::Mosaic, Style) -> Figure = Figure::mosaic;

    implements!(Print: Auto + Clone + Copy + std::fmt::Debug + Default + PartialEq);
    let _: f32 = Print::DEFAULT_DPI;
    let _: fn() -> Print = Print::new;
    let _: fn(Print, f32) -> Print = Print::width;
    let _: fn(Print, f32) -> Print = Print::margin;
    let _: fn(Print, f32) -> Print = Print::dpi;
    let _: fn(&boardlens_mosaic::Mosaic) -> String = chart_csv;
    let _: fn(&boardlens_mosaic::Mosaic) -> String = move_list;

    implements!(Style: Auto + Clone + Copy + std::fmt::Debug + Default + PartialEq + Eq);
    let _ = |value: Style| match value {
        Style::Game => {}
        Style::Flat => {}
        _ => {}
    };
    let _: &[Style] = Style::ALL;
    let _: fn(Style) -> &'static str = Style::name;
    let _: fn(boardlens_mosaic::Game) -> String = piece_outline;

    implements!(Paper: Auto + Clone + Copy + std::fmt::Debug + Default + PartialEq + Eq);
    let _ = |value: Paper| match value {
        Paper::A4 => {}
        Paper::Letter => {}
        _ => {}
    };
    let _: &[Paper] = Paper::ALL;
    let _: fn(Paper) -> &'static str = Paper::name;

    implements!(Plan<'static>: Auto + Clone + std::fmt::Debug);
    let _: fn(&Plan<'a>) -> Result<Vec<u8>, ExportError> = Plan::booklet;
    let _: fn(&Plan<'a>) -> Result<Vec<u8>, ExportError> = Plan::template;
    let _: fn(&'a boardlens_mosaic::Mosaic, &str) -> Plan<'a> = Plan::new;
    let _: fn(&Plan<'a>) -> bool = Plan::can_print_title;
    let _: fn(Plan<'a>, Paper) -> Plan<'a> = Plan::paper;
    let _: fn(Plan<'a>, usize, usize) -> Plan<'a> = Plan::section;
    let _: fn(Plan<'a>, [f64; 2]) -> Result<Plan<'a>, ExportError> = Plan::spacing;

    implements!(SgfForm: Auto + Clone + Copy + std::fmt::Debug + Default + PartialEq + Eq);
    let _ = |value: SgfForm| match value {
        SgfForm::Moves => {}
        SgfForm::Setup => {}
        _ => {}
    };
    let _: &[SgfForm] = SgfForm::ALL;
    let _: fn(SgfForm) -> &'static str = SgfForm::name;
    let _: fn(&boardlens_mosaic::Problem) -> Result<(), ExportError> = check_sgf;
    let _: fn(&boardlens_mosaic::Mosaic, SgfForm, &str) -> Result<Vec<String>, ExportError> = sgf;

    implements!(ExportError: Auto + Clone + std::fmt::Debug + PartialEq + Eq + std::error::Error + std::fmt::Display);
}
