//! On Windows.

use std::io::{self, IsTerminal};
use std::os::windows::io::AsRawHandle;
use std::time::Duration;

use windows_sys::Win32::Globalization::{CP_OEMCP, CP_UTF8, MultiByteToWideChar};
use windows_sys::Win32::Storage::FileSystem::{FILE_TYPE_PIPE, GetFileType};
use windows_sys::Win32::System::Console::{GetConsoleOutputCP, GetConsoleProcessList};

use crate::text::decode;

/// Asking switches them on.
pub fn obeys_escapes() -> bool {
    std::env::var_os("TERM").is_none_or(|term| term != "dumb")
        && crossterm::ansi_support::supports_ansi()
}

/// Here raw mode leaves the output alone.
pub fn keep_line_breaks() -> io::Result<()> {
    Ok(())
}

/// Here a resize interrupts no read.
pub fn ignoring_resizes<T>(job: impl FnOnce() -> T) -> T {
    job()
}

/// Here a closed console ends its programs.
pub fn watch_for_hang_up() {}

pub fn suspend() {}

/// The console's own commands write to a pipe in its code page, which the bytes alone do not tell.
pub fn decode_input(line: &[u8]) -> String {
    // SAFETY: it only asks about the handle.
    let is_pipe = unsafe { GetFileType(io::stdin().as_raw_handle()) } == FILE_TYPE_PIPE;
    if !is_pipe || str::from_utf8(line).is_ok() {
        return decode::text(line).into_owned();
    }
    // SAFETY: it takes no arguments.
    let page = match unsafe { GetConsoleOutputCP() } {
        0 | CP_UTF8 => CP_OEMCP,
        page => page,
    };
    let size = line.len() as i32;
    let mut units = vec![0; line.len()];
    // SAFETY: both buffers have that size.
    let count =
        unsafe { MultiByteToWideChar(page, 0, line.as_ptr(), size, units.as_mut_ptr(), size) };
    String::from_utf16_lossy(&units[..count as usize])
}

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
