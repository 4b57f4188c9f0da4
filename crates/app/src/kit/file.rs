//! A kit file: a table as a spreadsheet saves it.

use std::{cmp::Reverse, collections::BTreeMap};

use boardlens_mosaic::{Label, Palette};
use csv::{ReaderBuilder, StringRecord, Trim};

use super::{Item, count};

/// Each delimiter, with the mark that groups thousands where it is the custom.
const DELIMITERS: [(u8, Option<char>); 4] =
    [(b',', Some(',')), (b';', Some('.')), (b'\t', None), (b'|', None)];
/// Joins the names, or the codes, of rows that have one colour.
pub(super) const BETWEEN_LABELS: &str = " / ";
pub(super) const MOST_BYTES: usize = 2 << 20;
pub(super) const MOST_COLOURS: usize = 5000;
/// In a name or a code.
const MOST_LETTERS: usize = 100;

/// Each column's headings. The first that a file has is taken.
const NAME: &[&str] = &["name", "colour name", "color name"];
const CODE: &[&str] = &["code"];
const COLOUR: &[&str] = &["hex", "colour", "color"];
const COUNT: &[&str] = &[
    "count", "counts", "quantity", "qty", "owned", "stock", "in stock", "amount", "pieces",
    "how many",
];
/// Columns of numbers that are plainly not counts.
const OTHER_NUMBERS: &[&str] = &["r", "g", "b", "red", "green", "blue", "id", "price", "needed"];

/// A row that is not blank, with its line's number.
type Line = (u64, StringRecord);

/// An error unless a file of so many bytes is worth reading.
pub(super) fn check_length(length: usize) -> Result<(), String> {
    if length > MOST_BYTES {
        let megabytes = MOST_BYTES >> 20;
        return Err(format!("it is larger than {megabytes} MB; check that it is the right file"));
    }
    Ok(())
}

/// The kit's colours, in the file's order. An error is its cause and its remedy.
pub(super) fn items(text: &str) -> Result<Vec<Item>, String> {
    let text = text.trim_start_matches('\u{feff}').replace("\r\n", "\n").replace('\r', "\n");
    let tables = DELIMITERS.iter().filter_map(|&(delimiter, thousands)| {
        let mut rows = rows(&text, delimiter).peekable();
        let header = |(line, row): &Line| Some((*line, Header::new(row, thousands)?));
        let mut found = rows.find_map(|row| header(&row))?;
        // A title such as "Beads by name, colour, count" looks like a header, but the real one follows.
        while let Some(later) = rows.peek().and_then(header) {
            found = later;
            rows.next();
        }
        Some((found, rows))
    });
    match tables.min_by_key(|((line, _), _)| Reverse(*line)) {
        Some(((_, header), rows)) => header.items(rows),
        None if text.matches('"').count() % 2 == 1 => {
            Err("a quote is opened above the header and never closed; close or remove it".into())
        }
        None => Err("it has no header that names a colour column and one for names, codes or counts; \
                     put the row name,code,colour,count above the colours, and save the sheet as CSV UTF-8"
            .into()),
    }
}

fn rows(text: &str, delimiter: u8) -> impl Iterator<Item = Line> {
    let reader = ReaderBuilder::new()
        .delimiter(delimiter)
        .has_headers(false)
        .flexible(true)
        .trim(Trim::All)
        .from_reader(text.as_bytes());
    let numbered = |row: StringRecord| {
        // A row's position is that of the blank lines before it.
        let start = row.position()?;
        let rest = text.as_bytes().get(start.byte() as usize..)?;
        let blank_lines = rest.iter().take_while(|&&byte| byte == b'\n').count();
        Some((start.line() + blank_lines as u64, row))
    };
    // Valid text with rows of any length gives the reader nothing to fail on.
    let rows = reader.into_records().flatten();
    rows.filter(|row| row.iter().any(|cell| !cell.is_empty())).filter_map(numbered)
}

struct Header {
    headings: Vec<String>,
    name: Option<usize>,
    code: Option<usize>,
    colour: usize,
    count: Option<usize>,
    thousands: Option<char>,
}

impl Header {
    /// A row is the header if it names the colour's column and one of the others.
    fn new(row: &StringRecord, thousands: Option<char>) -> Option<Self> {
        let headings: Vec<String> = row.iter().map(heading).collect();
        let column = |names: &[&str]| {
            names.iter().find_map(|name| headings.iter().position(|heading| heading == name))
        };
        let colour = column(COLOUR)?;
        let header = Self {
            // Beside a column of hex codes, one that is headed "colour" holds names.
            name: column(NAME).or(column(&COLOUR[1..]).filter(|_| headings[colour] == COLOUR[0])),
            code: column(CODE),
            colour,
            count: column(COUNT),
            thousands,
            headings,
        };
        header.name.or(header.code).or(header.count).map(|_| header)
    }

    fn items(&self, rows: impl Iterator<Item = Line>) -> Result<Vec<Item>, String> {
        self.check()?;
        let rows = rows.filter(|(_, row)| !self.is_furniture(row));
        let rows: Vec<Line> = rows.take(MOST_COLOURS + 1).collect();
        if rows.len() > MOST_COLOURS {
            return Err(format!("it has more than {MOST_COLOURS} colours; remove some"));
        }
        if let Some(heading) = self.likely_counts(&rows) {
            return Err(format!(
                "its column {heading:?} holds numbers; head it \"count\" if they are how many you own, or else add an empty column of that name"
            ));
        }
        let mut items: Vec<Item> = Vec::new();
        let mut places: BTreeMap<[u8; 3], usize> = BTreeMap::new();
        for (line, row) in rows {
            let item = self.item(&row).map_err(|cause| format!("on line {line}, {cause}"))?;
            let place = *places.entry(item.colour).or_insert(items.len());
            match items.get_mut(place) {
                Some(earlier) => pool(earlier, item),
                None => items.push(item),
            }
        }
        if items.iter().all(|item| item.count == Some(0)) {
            return Err("it has no pieces; list the colours that you own under the header".into());
        }
        Ok(items)
    }

    fn check(&self) -> Result<(), String> {
        for column in [self.name, self.code, Some(self.colour), self.count].into_iter().flatten() {
            let heading = &self.headings[column];
            if self.headings[column + 1..].contains(heading) {
                return Err(format!("two columns are headed {heading:?}; rename one"));
            }
        }
        Ok(())
    }

    /// The heading of a column that may hold the counts, in a file that would else mean plenty of all.
    fn likely_counts(&self, rows: &[Line]) -> Option<&String> {
        let holds_numbers = |column: usize| {
            let counts = rows.iter().map(|(_, row)| cell(row, Some(column)));
            let counts = counts.map(|text| count::parse(text, self.thousands));
            counts.collect::<Result<Vec<_>, _>>().is_ok_and(|all| all.iter().any(Option::is_some))
        };
        let known = [self.name, self.code, Some(self.colour)];
        let is_likely = |&(column, heading): &(usize, &String)| {
            !known.contains(&Some(column))
                && !OTHER_NUMBERS.contains(&heading.as_str())
                && holds_numbers(column)
        };
        let mut columns = self.headings.iter().enumerate().filter(|_| self.count.is_none());
        columns.find(is_likely).map(|(_, heading)| heading)
    }

    /// Whether a row is the header again, a total or a comment, and so no colour.
    fn is_furniture(&self, row: &StringRecord) -> bool {
        let first = row.iter().find(|cell| !cell.is_empty()).unwrap_or_default();
        let is_total = matches!(heading(first).as_str(), "total" | "totals" | "sum");
        let is_aside = is_total || first.starts_with("# ");
        let has_colour = Palette::parse_colour(cell(row, Some(self.colour))).is_ok();
        (is_aside && !has_colour) || row.iter().map(heading).eq(self.headings.iter().cloned())
    }

    fn item(&self, row: &StringRecord) -> Result<Item, String> {
        self.check_cells(row)?;
        let count = cell(row, self.count);
        // In a list without names, a colour that is given in words goes by those.
        let given = cell(row, Some(self.colour));
        let is_in_words = given.chars().all(|letter| letter.is_alphabetic() || letter == ' ')
            && !given.chars().all(|letter| letter.is_ascii_hexdigit());
        let name = if self.name.is_none() && is_in_words { given } else { cell(row, self.name) };
        Ok(Item {
            label: Label::new(label(name)?, label(cell(row, self.code))?),
            colour: colour(cell(row, Some(self.colour)))?,
            count: count::parse(count, self.thousands)
                .map_err(|remedy| format!("the count {count:?} {remedy}"))?,
        })
    }

    /// Finds a cell that a delimiter without quotes has cut in two.
    fn check_cells(&self, row: &StringRecord) -> Result<(), String> {
        let is_too_long = row.len() > self.headings.len();
        if let Some(column) = self.count {
            let (count, next) = (cell(row, Some(column)), cell(row, Some(column + 1)));
            let is_stray =
                is_too_long || self.headings.get(column + 1).is_none_or(String::is_empty);
            if is_stray && next.len() == 3 && next.bytes().all(|byte| byte.is_ascii_digit()) {
                return Err(format!(
                    "the count {count:?} is followed by {next:?}; if that is one number, write {count}{next}"
                ));
            }
        }
        match row.iter().skip(self.headings.len()).find(|cell| !cell.is_empty()) {
            Some(extra) => Err(format!(
                "{extra:?} is past the last column; give it a heading, or put quotes around a cell that holds a comma"
            )),
            None => Ok(()),
        }
    }
}

fn cell(row: &StringRecord, column: Option<usize>) -> &str {
    column.and_then(|column| row.get(column)).unwrap_or_default()
}

/// "Count (pcs):" is "count".
fn heading(cell: &str) -> String {
    let words = cell.split(['(', '[', ':']).next().unwrap_or_default();
    words.trim_matches([' ', '#', '*', '"']).replace('_', " ").to_lowercase()
}

fn label(cell: &str) -> Result<&str, String> {
    if cell.chars().count() > MOST_LETTERS || cell.lines().count() > 2 {
        return Err(format!(
            "a name or code is longer than {MOST_LETTERS} letters or two lines; shorten it, or close its quotes"
        ));
    }
    if cell.contains(char::REPLACEMENT_CHARACTER) {
        return Err(format!("{cell:?} is not in UTF-8; save the sheet as CSV UTF-8"));
    }
    // A spreadsheet's mark for text, as in our own lists.
    Ok(cell.strip_prefix('\'').unwrap_or(cell))
}

fn colour(cell: &str) -> Result<[u8; 3], String> {
    if cell.is_empty() {
        return Err("there is no colour; give one such as #d02c28, or remove the row".to_owned());
    }
    if cell.len() < 6 && cell.bytes().all(|byte| byte.is_ascii_digit()) {
        return Err(format!(
            "the colour {cell:?} may have lost its first zeros; write it with a #, as in #{cell:0>6}"
        ));
    }
    Palette::parse_colour(cell)
        .map_err(|_| format!("{cell:?} is not a colour; give one such as #d02c28, or a CSS name"))
}

/// Pieces of one colour look alike in a mosaic, so they are counted together.
fn pool(item: &mut Item, more: Item) {
    if item.count == Some(0) {
        *item = more;
    } else if more.count != Some(0) {
        item.count = item.count.zip(more.count).map(|(some, more)| some.saturating_add(more));
        item.label = Label::new(
            &joined(item.label.name(), more.label.name()),
            &joined(item.label.code(), more.label.code()),
        );
    }
}

fn joined(known: &str, new: &str) -> String {
    let is_known = known.split(BETWEEN_LABELS).any(|part| part == new);
    if known.is_empty() {
        new.to_owned()
    } else if new.is_empty() || is_known || known.chars().count() > MOST_LETTERS {
        known.to_owned()
    } else {
        [known, new].join(BETWEEN_LABELS)
    }
}
