//! Users' words in a narrow space, at a size that can still be read.

use boardlens_canvas::text_width;

const ELLIPSIS: &str = "…";

/// The words, or as much of them as fits in `room` with an ellipsis.
pub(super) fn shortened(words: &str, size: f32, room: f32) -> String {
    if fitting(words, size, room) == words {
        return words.to_owned();
    }
    let start = fitting(words, size, room - text_width(ELLIPSIS, size));
    format!("{}{ELLIPSIS}", start.trim_end())
}

/// The words in at most so many lines, broken at spaces where there are any.
pub(super) fn wrapped(mut words: &str, size: f32, room: f32, most_lines: usize) -> Vec<String> {
    let mut lines = Vec::new();
    while lines.len() + 1 < most_lines {
        let start = fitting(words, size, room);
        if start == words {
            break;
        }
        let (line, rest) = words.split_at(start.rfind(' ').unwrap_or(start.len()));
        lines.push(line.to_owned());
        words = rest.trim_start();
    }
    lines.push(shortened(words, size, room));
    lines
}

/// The longest start of the words that fits.
fn fitting(words: &str, size: f32, room: f32) -> &str {
    let mut width = 0.0;
    for (index, letter) in words.char_indices() {
        width += text_width(&letter.to_string(), size);
        if width > room {
            return &words[..index];
        }
    }
    words
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn wrapping_loses_no_letter_until_the_lines_run_out() {
        for words in ["Тёмно-вишнёвый с перламутром, полупрозрачный", &"é".repeat(40)]
        {
            let lines = wrapped(words, 3.0, 30.0, 5);
            assert!(lines.len() > 2 && lines.iter().all(|line| text_width(line, 3.0) <= 30.0));
            assert_eq!(lines.concat().replace(' ', ""), words.replace(' ', ""));
            let cut = wrapped(words, 3.0, 30.0, 2);
            assert!(cut.len() == 2 && cut[1].ends_with(ELLIPSIS), "{cut:?}");
        }
    }
}
