//! Tables as CSV, in which a user's text stays text when a spreadsheet opens them.

use csv::{QuoteStyle, Terminator, WriterBuilder};

/// A spreadsheet takes a month and a number, such as "Mar 3", for a date.
const MONTHS: [&str; 12] =
    ["jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec"];

/// A cell for this text. An apostrophe, a spreadsheet's own mark for text, goes before whatever it
/// might take for a formula, a number, a date or a truth value.
pub(crate) fn text(text: &str) -> String {
    let lower = text.to_lowercase();
    let word: String = lower.chars().take_while(|letter| letter.is_alphabetic()).collect();
    let is_date = MONTHS.iter().any(|month| word.starts_with(month))
        && lower.ends_with(|last: char| last.is_ascii_digit());
    let is_plain = !word.is_empty() && !is_date && lower != "true" && lower != "false";
    if is_plain || text.is_empty() { text.to_owned() } else { format!("'{text}") }
}

/// The file's text. All rows have the same length.
pub(crate) fn table(rows: &[Vec<String>]) -> String {
    let cells = || rows.iter().flatten();
    // Where the semicolon is the delimiter, a bare one would begin a new cell, and perhaps a formula.
    let has_semicolon = cells().any(|cell| cell.contains(';'));
    let mut writer = WriterBuilder::new()
        .terminator(Terminator::CRLF)
        .quote_style(if has_semicolon { QuoteStyle::NonNumeric } else { QuoteStyle::Necessary })
        .from_writer(Vec::new());
    for row in rows {
        writer.write_record(row).expect("the rows have one length");
    }
    let bytes = writer.into_inner().expect("writing to memory cannot fail");
    // Without a byte order mark, Excel reads anything but ASCII in the system's old encoding.
    let mark = if cells().all(|cell| cell.is_ascii()) { "" } else { "\u{feff}" };
    format!("{mark}{}", String::from_utf8_lossy(&bytes))
}
