//! A number of pieces as a spreadsheet writes it.

/// What may stand between thousands without being a decimal mark anywhere.
const SPACERS: &[char] = &[' ', '\u{a0}', '\u{2009}', '\u{202f}', '\'', '’'];

/// `None` for plenty. `thousands` is the point or comma that groups digits in this file, if its
/// delimiter tells. An error is the remedy.
pub(super) fn parse(text: &str, thousands: Option<char>) -> Result<Option<usize>, String> {
    if text.is_empty() {
        return Ok(None);
    }
    let count = match text.rfind(['.', ',']).map(|place| text.split_at(place)) {
        Some((whole, tail @ (".000" | ",000"))) if whole.len() <= 3 => {
            if !thousands.is_some_and(|mark| tail.starts_with(mark)) {
                return Err(format!("may mean {whole} or {whole}000; write it with digits alone"));
            }
            grouped(text)
        }
        Some((whole, tail)) if tail.bytes().skip(1).all(|digit| digit == b'0') => {
            let is_decimal_mark = !whole.contains(&tail[..1]);
            grouped(if is_decimal_mark { whole } else { text })
        }
        _ => grouped(text),
    };
    count.map(Some).ok_or_else(|| {
        "is not a number of pieces; give a whole number, 0 for none, or leave it blank for plenty"
            .to_owned()
    })
}

/// Digits, which may be in groups of three.
fn grouped(text: &str) -> Option<usize> {
    let groups: Vec<&str> =
        text.split(|mark| SPACERS.contains(&mark) || mark == '.' || mark == ',').collect();
    let (first, rest) = groups.split_first()?;
    let can_lead = (1..=3).contains(&first.len()) && !first.starts_with('0');
    let is_regular = rest.is_empty() || (can_lead && rest.iter().all(|group| group.len() == 3));
    groups.concat().parse::<u32>().ok().filter(|_| is_regular).map(|count| count as usize)
}
