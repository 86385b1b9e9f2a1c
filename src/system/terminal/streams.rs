//! The standard streams, and what can be done with them in any mode.

use std::io::{self, IsTerminal, Write};

use crossterm::clipboard::CopyToClipboard;

use super::device_state::{self, DeviceState};
use super::platform;
use crate::system::stop::Result;

/// Writes running text, after leaving any full screen.
pub fn write(text: &str) -> Result {
    leave_full_screen()?;
    let mut out = io::stdout().lock();
    out.write_all(text.as_bytes())?;
    Ok(out.flush()?)
}

pub fn write_lines(lines: &[String]) -> Result {
    // Even an empty write would leave the full screen.
    if lines.is_empty() {
        return Ok(());
    }
    write(&(lines.join("\n") + "\n"))
}

/// There is nowhere left to report a failure to do this.
pub fn write_to_stderr(line: &str) {
    let _ = leave_full_screen();
    let _ = writeln!(io::stderr(), "{line}");
}

fn leave_full_screen() -> Result {
    let mut state = device_state::lock();
    if state.is_on_the_alternate_screen() {
        state.set(DeviceState::Keys)?;
    }
    Ok(())
}

/// One line for a script, the same in every mode.
pub fn print(line: &dyn std::fmt::Display) -> Result {
    write(&format!("{line}\n"))
}

pub fn can_redraw_stderr() -> bool {
    io::stderr().is_terminal() && platform::obeys_escapes()
}

/// Not every terminal obeys, and none says whether it did.
pub fn copy_to_the_clipboard(text: &str) -> Result {
    Ok(crossterm::execute!(
        io::stdout(),
        CopyToClipboard::to_clipboard_from(text)
    )?)
}

/// Whether a person is typing, and not a script.
pub fn is_attended() -> bool {
    io::stdin().is_terminal() && io::stdout().is_terminal()
}

/// How many of the standard streams are terminals. A terminal that is closed stops being one.
pub fn terminal_streams() -> usize {
    let streams = [
        io::stdin().is_terminal(),
        io::stdout().is_terminal(),
        io::stderr().is_terminal(),
    ];
    streams
        .into_iter()
        .filter(|&is_terminal| is_terminal)
        .count()
}
