//! Numbers as people write them.

use std::{fmt::Display, ops::RangeInclusive, str::FromStr, time::Duration};

use boardlens_mosaic::Size;

const AMBIGUOUS_COMMA: &str =
    "that comma may mark thousands or decimals; leave it out, or use a point";

/// A number with a decimal point or a decimal comma. A percent sign may follow it.
pub(crate) fn signed(text: &str) -> Result<f64, &'static str> {
    let text = text.trim().trim_end_matches('%').trim_end().replace('−', "-");
    if text
        .split_once(',')
        .is_some_and(|(whole, rest)| rest.len() == 3 && !whole.trim_matches(['-', '0']).is_empty())
    {
        return Err(AMBIGUOUS_COMMA);
    }
    let number = text.replace(',', ".").parse().ok().filter(|number: &f64| number.is_finite());
    number.ok_or("give a number, such as 0.5")
}

/// The same, but not negative.
pub(crate) fn amount(text: &str) -> Result<f64, &'static str> {
    Some(signed(text)?)
        .filter(|&number| number >= 0.0)
        .ok_or("give a number that is not negative, such as 0.5")
}

/// A time in seconds, with a decimal point or a decimal comma.
pub fn seconds(text: &str) -> Result<Duration, &'static str> {
    if text.trim().ends_with(char::is_alphabetic) {
        return Err("give a number of seconds without a unit, such as 90");
    }
    Duration::try_from_secs_f64(amount(text)?)
        .map_err(|_| "that is too long; leave the limit out instead")
}

/// A number of pieces, or `None` for no limit.
pub(crate) fn pieces(text: &str) -> Result<Option<usize>, &'static str> {
    if text.trim().eq_ignore_ascii_case("none") {
        return Ok(None);
    }
    text.trim().parse().map(Some).map_err(|_| "give a whole number of pieces, or none")
}

/// Several of those, with commas between them.
pub(crate) fn piece_list(text: &str) -> Result<Vec<Option<usize>>, &'static str> {
    let words: Vec<&str> = text.split(',').collect();
    let is_thousands = |pair: &[&str]| {
        let is_one_digit = matches!(pair[0].as_bytes(), [b'1'..=b'9']);
        matches!(pair[1].as_bytes(), [b'0'..=b'9', _, _])
            && (is_one_digit || pair[1].starts_with('0'))
    };
    if words.windows(2).any(is_thousands) {
        return Err(
            "that comma may mark thousands; leave it out, or give each colour's number separately",
        );
    }
    words.into_iter().map(pieces).collect()
}

/// A length with or without its unit.
pub(crate) fn millimetres(text: &str) -> Result<f64, &'static str> {
    let units = [("mm", 1.0), ("cm", 10.0), ("in", 25.4), ("m", 1e3), ("", 1.0)];
    if amount(text.trim_end_matches(char::is_alphabetic)) == Err(AMBIGUOUS_COMMA) {
        return Err(AMBIGUOUS_COMMA);
    }
    let length = units
        .iter()
        .find_map(|(unit, size)| Some(amount(text.trim().strip_suffix(unit)?).ok()? * size));
    length.filter(|_| !text.contains('%')).ok_or(
        "give a length such as 24, 24mm, 50cm, 1.2m or 20in; a bare number is in millimetres",
    )
}

/// Across and down, or one value for both.
fn pair<T: Copy>(text: &str, parse: impl Fn(&str) -> Option<T>) -> Option<[T; 2]> {
    let (across, down) = text.split_once(Size::SEPARATORS).unwrap_or((text, text));
    Some([parse(across.trim())?, parse(down.trim())?])
}

pub(crate) fn counts(text: &str) -> Result<[usize; 2], &'static str> {
    pair(text, |word| word.parse().ok().filter(|&count| count > 0))
        .ok_or("give two whole numbers above 0, such as 3x2, or one for both")
}

pub(crate) fn spacing(text: &str) -> Result<[f64; 2], &'static str> {
    let lengths = pair(text, |word| millimetres(word).ok().filter(|&length| length > 0.0));
    lengths.ok_or("give millimetres, such as 24, or across and down, such as 22x23.7")
}

/// A parser for a whole number in this range.
pub(crate) fn whole<T>(range: RangeInclusive<T>) -> impl Fn(&str) -> Result<T, String>
where
    T: FromStr + PartialOrd + Display,
{
    move |text| {
        let number = text.trim().parse().ok().filter(|number| range.contains(number));
        number
            .ok_or_else(|| format!("give a whole number from {} to {}", range.start(), range.end()))
    }
}

/// A whole number whose range is checked where it is used.
pub(crate) fn count(text: &str) -> Result<usize, &'static str> {
    text.trim().parse().map_err(|_| "give a whole number")
}
