//! Whether a person started the program from a shell, or by a double-click.

use std::io::{self, IsTerminal};

pub fn is_double_click() -> bool {
    let has_terminal =
        io::stdin().is_terminal() || io::stdout().is_terminal() || io::stderr().is_terminal();
    !has_terminal || has_own_console()
}

/// Windows opens a console for a double-click, in which the program is then alone.
#[cfg(windows)]
#[allow(unsafe_code, reason = "the standard library has no such call")]
fn has_own_console() -> bool {
    unsafe extern "system" {
        fn GetConsoleProcessList(list: *mut u32, length: u32) -> u32;
    }
    let mut processes = [0; 2];
    // SAFETY: the list has the length that is given for it.
    unsafe { GetConsoleProcessList(processes.as_mut_ptr(), 2) == 1 }
}

#[cfg(not(windows))]
fn has_own_console() -> bool {
    false
}
