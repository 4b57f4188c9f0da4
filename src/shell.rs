//! Words as a shell must be given them, so that each stays one word and stays text.

use std::{ffi::OsStr, path::Path};

/// A flag with its value, or a switch.
pub fn flag(name: &str, value: Option<impl AsRef<OsStr>>) -> String {
    let Some(value) = value else { return format!("--{name}") };
    let text = value.as_ref().to_string_lossy();
    let looks_like_a_flag = text.starts_with('-') && text.parse::<f64>().is_err();
    format!("--{name}{}{}", if looks_like_a_flag { '=' } else { ' ' }, quoted(value.as_ref()))
}

/// A file's name, which the program will not take for a flag.
pub fn path(path: &Path) -> String {
    let looks_like_a_flag = path != Path::new("-") && path.to_string_lossy().starts_with('-');
    if looks_like_a_flag {
        quoted(Path::new(".").join(path).as_os_str())
    } else {
        quoted(path.as_os_str())
    }
}

fn quoted(word: &OsStr) -> String {
    let is_plain = |letter: char| letter.is_alphanumeric() || "_-./,%".contains(letter);
    match word.to_str() {
        Some(text) if !text.is_empty() && text.chars().all(is_plain) => text.to_owned(),
        _ if cfg!(windows) => for_powershell(&word.to_string_lossy()),
        _ => for_posix(word.as_encoded_bytes()),
    }
}

/// What a terminal cannot show, or would obey, is spelt out for `printf`.
fn for_posix(word: &[u8]) -> String {
    let spelt = |bytes: &[u8]| {
        let octal: String = bytes.iter().map(|byte| format!("\\{byte:03o}")).collect();
        format!("'\"$(printf '{octal}')\"'")
    };
    let mut inside = String::new();
    for chunk in word.utf8_chunks() {
        for letter in chunk.valid().chars() {
            match letter {
                '\'' => inside += r"'\''",
                // A shell would drop a line break from what `printf` gives.
                _ if letter == '\n' || !letter.is_control() => inside.push(letter),
                _ => inside += &spelt(letter.to_string().as_bytes()),
            }
        }
        if !chunk.invalid().is_empty() {
            inside += &spelt(chunk.invalid());
        }
    }
    format!("'{inside}'")
}

/// PowerShell also ends a quotation at a typographer's apostrophe. Each kind is doubled.
fn for_powershell(word: &str) -> String {
    let times = |letter| if "'‘’‚‛".contains(letter) { 2 } else { 1 };
    let inside: String =
        word.chars().flat_map(|letter| std::iter::repeat_n(letter, times(letter))).collect();
    format!("'{inside}'")
}

#[cfg(all(test, unix))]
mod tests {
    use std::{os::unix::ffi::OsStrExt, process::Command};

    use super::*;

    #[test]
    fn a_shell_gives_each_word_back() {
        let words: [&[u8]; 8] = [
            b"",
            b"two words",
            b"it's \"$HOME\" `pwd` \\ ; * ! &",
            b"~",
            b"#fff",
            b"line\nbreak\n",
            b"\x1b[31m\t\r",
            b"caf\xe9 \xc3\xa9",
        ];
        for word in words {
            let script = format!("printf '<%s>' {}", quoted(OsStr::from_bytes(word)));
            assert!(!script.contains('\x1b'));
            let printed = Command::new("sh").args(["-c", &script]).output().unwrap().stdout;
            assert_eq!(printed, [b"<", word, b">"].concat(), "{script}");
        }
    }

    #[test]
    fn no_value_is_taken_for_a_flag() {
        assert_eq!(flag("brightness", Some("-40")), "--brightness -40");
        assert_eq!(flag("kit", Some("-my beads.csv")), "--kit='-my beads.csv'");
        assert_eq!([path("-a.png".as_ref()), path("-".as_ref())], ["./-a.png", "-"]);
        assert_eq!(for_powershell("Jo's Jo’s $x"), "'Jo''s Jo’’s $x'");
    }
}
