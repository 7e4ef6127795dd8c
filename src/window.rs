//! The console window that Windows opens for a double click, and closes the moment that Parlor ends.

use std::io::{IsTerminal, Write, stderr, stdin};

use parlor_game::Language;

use crate::wording::say;

/// Lets an error be read.
pub fn hold_open(language: Language) {
    if is_own() && stdin().is_terminal() {
        let _ = writeln!(stderr(), "{}", say(language, "enter-closes", &[]));
        let _ = stdin().read_line(&mut String::new());
    }
}

#[cfg(not(windows))]
fn is_own() -> bool {
    false
}

/// Whether no shell shares the window.
#[cfg(windows)]
#[expect(unsafe_code, reason = "no safe wrapper has this call")]
fn is_own() -> bool {
    let mut process = 0;
    // SAFETY: The list has room for the one id that is asked for.
    unsafe { windows_sys::Win32::System::Console::GetConsoleProcessList(&raw mut process, 1) == 1 }
}

/// A click into the window begins a selection, and until that ends, whoever writes to the log is stopped.
#[cfg(windows)]
pub fn keep_clicks_from_pausing() {
    use crossterm_winapi::{ConsoleMode, Handle};
    use windows_sys::Win32::System::Console::{ENABLE_EXTENDED_FLAGS, ENABLE_QUICK_EDIT_MODE};

    if let Ok(input) = Handle::current_in_handle().map(ConsoleMode::from)
        && let Ok(mode) = input.mode()
        && is_own()
    {
        let _ = input.set_mode(mode & !ENABLE_QUICK_EDIT_MODE | ENABLE_EXTENDED_FLAGS);
    }
}
