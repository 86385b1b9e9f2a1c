//! On Windows.

use std::io::{self, IsTerminal};
use std::time::Duration;

use windows_sys::Win32::System::Console::GetConsoleProcessList;

/// Asking switches them on.
pub fn obeys_escapes() -> bool {
    std::env::var_os("TERM").is_none_or(|term| term != "dumb")
        && crossterm::ansi_support::supports_ansi()
}

pub fn on_interrupt(way_out: fn()) {
    // Without a handler the game still plays; only its clean-up after Ctrl-C is lost.
    let _ = ctrlc::set_handler(way_out);
}

/// Here raw mode leaves the output alone.
pub fn adjust_raw_mode() -> io::Result<()> {
    Ok(())
}

/// Here a resize interrupts no read.
pub fn ignoring_resizes<T>(job: impl FnOnce() -> T) -> T {
    job()
}

/// Here a closed console ends its programs.
pub fn watch_for_hang_up() {}

pub fn suspend() {}

/// Ctrl-C ends a read with nothing, a moment before its handler ends the program.
pub fn await_interrupt() {
    if io::stdin().is_terminal() {
        std::thread::sleep(Duration::from_millis(500));
    }
}

/// Whether the console was opened for this program alone, by a double click, and will close with it.
pub fn is_window_ours() -> bool {
    // SAFETY: there is room for the two ids that are asked for.
    unsafe { GetConsoleProcessList([0; 2].as_mut_ptr(), 2) == 1 }
}
