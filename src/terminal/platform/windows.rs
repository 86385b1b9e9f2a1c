//! The console on Windows.

use std::collections::VecDeque;
use std::io;
use std::sync::{Mutex, MutexGuard, OnceLock, PoisonError};
use std::time::{Duration, Instant};

use windows_sys::Win32::Foundation::HANDLE;
use windows_sys::Win32::Globalization::{CP_OEMCP, CP_UTF8, MultiByteToWideChar};
use windows_sys::Win32::Storage::FileSystem::{FILE_TYPE_PIPE, GetFileType};
use windows_sys::Win32::System::Console::*;
use windows_sys::Win32::System::Threading::{INFINITE, WaitForSingleObject};

use super::{Input, Reading};

/// The console's events that have been read, and what is needed to make sense of the next.
struct Pending {
    inputs: VecDeque<Input>,
    buttons: u32,
    first_half: Option<u16>,
}

fn pending() -> MutexGuard<'static, Pending> {
    static PENDING: Mutex<Pending> = Mutex::new(Pending {
        inputs: VecDeque::new(),
        buttons: 0,
        first_half: None,
    });
    PENDING.lock().unwrap_or_else(PoisonError::into_inner)
}

fn handle(which: STD_HANDLE) -> HANDLE {
    // SAFETY: it only looks a handle up.
    unsafe { GetStdHandle(which) }
}

fn checked(result: i32) -> io::Result<()> {
    if result == 0 {
        Err(io::Error::last_os_error())
    } else {
        Ok(())
    }
}

fn mode_of(which: STD_HANDLE) -> io::Result<CONSOLE_MODE> {
    let mut mode = 0;
    // SAFETY: `mode` outlives the call.
    checked(unsafe { GetConsoleMode(handle(which), &mut mode) }).map(|()| mode)
}

fn set_mode(which: STD_HANDLE, mode: CONSOLE_MODE) -> io::Result<()> {
    // SAFETY: a bad handle or mode only makes it fail.
    checked(unsafe { SetConsoleMode(handle(which), mode) })
}

/// Switches them on. Colour has no say in this, since the table needs them with or without it.
pub fn obeys_escapes() -> bool {
    let switch_on = |which| {
        mode_of(which).and_then(|mode| set_mode(which, mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING))
    };
    std::env::var_os("TERM").is_none_or(|term| term != "dumb")
        && switch_on(STD_ERROR_HANDLE).is_ok()
}

pub fn set(reading: Reading) -> io::Result<()> {
    static ORIGINAL: OnceLock<CONSOLE_MODE> = OnceLock::new();
    let found = mode_of(STD_INPUT_HANDLE)?;
    let original = *ORIGINAL.get_or_init(|| found);
    let by_keys = original
        & !(ENABLE_ECHO_INPUT | ENABLE_LINE_INPUT | ENABLE_VIRTUAL_TERMINAL_INPUT)
        | ENABLE_WINDOW_INPUT;
    let mode = match reading {
        Reading::Lines => original,
        Reading::Unseen => original & !ENABLE_ECHO_INPUT,
        Reading::Keys => by_keys,
        // Quick edit would take the mouse for selecting text.
        Reading::Everything => {
            by_keys & !(ENABLE_PROCESSED_INPUT | ENABLE_QUICK_EDIT_MODE)
                | ENABLE_MOUSE_INPUT
                | ENABLE_EXTENDED_FLAGS
        }
    };
    set_mode(STD_INPUT_HANDLE, mode)
}

/// Virtual key codes, and what a VT terminal sends for each.
const NAMED_KEYS: [(u16, &str); 9] = [
    (0x21, "\x1b[5~"),
    (0x22, "\x1b[6~"),
    (0x23, "\x1b[F"),
    (0x24, "\x1b[H"),
    (0x25, "\x1b[D"),
    (0x26, "\x1b[A"),
    (0x27, "\x1b[C"),
    (0x28, "\x1b[B"),
    (0x2E, "\x1b[3~"),
];

/// The first row of the buffer that is in the window.
fn window_top() -> i16 {
    let mut info = CONSOLE_SCREEN_BUFFER_INFO::default();
    // SAFETY: `info` outlives the call, and stays zero if it fails.
    unsafe { GetConsoleScreenBufferInfo(handle(STD_OUTPUT_HANDLE), &mut info) };
    info.srWindow.Top
}

impl Pending {
    fn key(&mut self, key: KEY_EVENT_RECORD) -> String {
        const ALT: u16 = 0x12;
        // SAFETY: the wide function filled it in.
        let unit = unsafe { key.uChar.UnicodeChar };
        // A character typed by its Alt code comes as Alt is let go.
        if key.bKeyDown == 0 && key.wVirtualKeyCode != ALT {
            return String::new();
        }
        let is_modified = key.dwControlKeyState
            & (LEFT_CTRL_PRESSED | RIGHT_CTRL_PRESSED | LEFT_ALT_PRESSED)
            != 0;
        let named = NAMED_KEYS
            .iter()
            .find(|(code, _)| *code == key.wVirtualKeyCode && !is_modified);
        let text = match unit {
            0 => named
                .map(|(_, sequence)| sequence.to_string())
                .unwrap_or_default(),
            0xD800..0xDC00 => {
                self.first_half = Some(unit);
                String::new()
            }
            _ => char::decode_utf16(self.first_half.take().into_iter().chain([unit]))
                .flatten()
                .collect(),
        };
        text.repeat(key.wRepeatCount.max(1).into())
    }

    fn mouse(&mut self, mouse: MOUSE_EVENT_RECORD) -> String {
        let (column, row) = (
            mouse.dwMousePosition.X.max(0) + 1,
            (mouse.dwMousePosition.Y - window_top()).max(0) + 1,
        );
        if mouse.dwEventFlags == MOUSE_WHEELED {
            return format!(
                "\x1b[<{};{column};{row}M",
                if mouse.dwButtonState as i32 > 0 {
                    64
                } else {
                    65
                }
            );
        }
        let now = mouse.dwButtonState;
        let changed = now ^ std::mem::replace(&mut self.buttons, now);
        let buttons = [
            (FROM_LEFT_1ST_BUTTON_PRESSED, 0),
            (RIGHTMOST_BUTTON_PRESSED, 2),
        ]
        .into_iter();
        let report = |(bit, code)| {
            format!(
                "\x1b[<{code};{column};{row}{}",
                if now & bit == 0 { 'm' } else { 'M' }
            )
        };
        buttons
            .filter(|(bit, _)| changed & bit != 0)
            .map(report)
            .collect()
    }

    fn read_event(&mut self) -> io::Result<()> {
        let (mut record, mut count) = (INPUT_RECORD::default(), 0);
        // SAFETY: there is room for the one record that is asked for.
        checked(unsafe {
            ReadConsoleInputW(handle(STD_INPUT_HANDLE), &mut record, 1, &mut count)
        })?;
        // SAFETY: the event's type tells which part of the union it is.
        let text = match u32::from(record.EventType) {
            KEY_EVENT => self.key(unsafe { record.Event.KeyEvent }),
            MOUSE_EVENT => self.mouse(unsafe { record.Event.MouseEvent }),
            _ => String::new(),
        };
        self.inputs.extend(text.bytes().map(Input::Byte));
        if u32::from(record.EventType) == WINDOW_BUFFER_SIZE_EVENT {
            self.inputs.push_back(Input::Resized);
        }
        Ok(())
    }

    /// Reads events until one means something, or the time is up.
    fn fill(&mut self, wait: Option<Duration>) -> io::Result<()> {
        let deadline = wait.map(|wait| Instant::now() + wait);
        while self.inputs.is_empty() {
            let left = deadline.map_or(INFINITE, |deadline| {
                deadline
                    .saturating_duration_since(Instant::now())
                    .as_millis() as u32
            });
            // SAFETY: it only waits on the handle.
            if unsafe { WaitForSingleObject(handle(STD_INPUT_HANDLE), left) } != 0 {
                break;
            }
            self.read_event()?;
        }
        Ok(())
    }
}

pub fn prepare() {}

pub fn next(wait: Option<Duration>) -> io::Result<Input> {
    let mut pending = pending();
    pending.fill(wait)?;
    Ok(pending.inputs.pop_front().unwrap_or(Input::Nothing))
}

/// Whether a key is waiting. It takes nothing out, as a line may be read next.
pub fn input_within(wait: Duration) -> bool {
    let has_key = || {
        let (mut records, mut count) = ([INPUT_RECORD::default(); 64], 0);
        // SAFETY: there is room for as many records as are asked for, and a key's is read as one.
        unsafe {
            PeekConsoleInputW(
                handle(STD_INPUT_HANDLE),
                records.as_mut_ptr(),
                64,
                &mut count,
            )
        };
        let is_press = |record: &INPUT_RECORD| {
            u32::from(record.EventType) == KEY_EVENT
                && unsafe { record.Event.KeyEvent.bKeyDown != 0 }
        };
        !pending().inputs.is_empty() || records[..count as usize].iter().any(is_press)
    };
    has_key() || {
        std::thread::sleep(wait);
        has_key()
    }
}

pub fn suspend() {}

/// The console has no stand-in that a library could read.
pub enum Relay {}

impl Relay {
    pub fn open() -> io::Result<Self> {
        Err(io::ErrorKind::Unsupported.into())
    }

    pub fn send(&mut self, _: &str) -> io::Result<()> {
        match *self {}
    }
}

/// The console's own commands write to a pipe in its code page. A file comes from an editor.
pub fn decode_input(line: &[u8]) -> String {
    // SAFETY: it only asks about the handle.
    if str::from_utf8(line).is_ok()
        || unsafe { GetFileType(handle(STD_INPUT_HANDLE)) } != FILE_TYPE_PIPE
    {
        return crate::text::decode::text(line).into_owned();
    }
    let (mut units, size) = (vec![0; line.len()], line.len() as i32);
    // SAFETY: both buffers have that size.
    let count = unsafe {
        let page = Some(GetConsoleOutputCP())
            .filter(|&page| page != 0 && page != CP_UTF8)
            .unwrap_or(CP_OEMCP);
        MultiByteToWideChar(page, 0, line.as_ptr(), size, units.as_mut_ptr(), size)
    };
    String::from_utf16_lossy(&units[..count as usize])
}

/// Ctrl-C ends a read with nothing, a moment before its handler ends the program.
pub fn await_interrupt() {
    if mode_of(STD_INPUT_HANDLE).is_ok() {
        std::thread::sleep(Duration::from_millis(500));
    }
}

/// Whether the console was opened for this program alone, by a double click, and will close with it.
pub fn is_window_ours() -> bool {
    // SAFETY: there is room for the two ids that are asked for.
    unsafe { GetConsoleProcessList([0; 2].as_mut_ptr(), 2) == 1 }
}
