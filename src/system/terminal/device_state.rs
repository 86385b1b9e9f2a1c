//! The terminal's modes, and the one way to put them back, whatever ends the program.

use parking_lot::{Mutex, MutexGuard};
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;
use std::{io, mem};

use crossterm::cursor::Show;
use crossterm::event::{
    DisableBracketedPaste, DisableMouseCapture, EnableBracketedPaste, EnableMouseCapture,
};
use crossterm::execute;
use crossterm::style::{Print, ResetColor};
use crossterm::terminal::{
    EndSynchronizedUpdate, EnterAlternateScreen, LeaveAlternateScreen, disable_raw_mode,
    enable_raw_mode,
};

use super::platform;

#[derive(Clone, Copy, PartialEq)]
pub enum DeviceState {
    AsFound,
    /// Key by key, with no echo. It lasts between prompts, so that typing ahead never shows a secret.
    Keys,
    /// On the alternate screen, for one of dialoguer's lists, which know no mouse.
    Dialog,
    /// Key by key, on the alternate screen, with the mouse.
    FullScreen,
}

static STATE: Mutex<DeviceState> = Mutex::new(DeviceState::AsFound);

/// Held while the terminal is being changed or drawn on, so that a signal never restores it halfway.
pub fn lock() -> MutexGuard<'static, DeviceState> {
    STATE.lock()
}

/// A keypad in application mode sends sequences that crossterm does not know.
const NUMERIC_KEYPAD: &str = "\x1b>";

static USES_THE_MOUSE: AtomicBool = AtomicBool::new(true);

/// Without it, the terminal lets the player select text as usual.
pub fn use_the_mouse(is_used: bool) {
    let has_changed = USES_THE_MOUSE.swap(is_used, Ordering::Relaxed) != is_used;
    let state = lock();
    if has_changed && *state == DeviceState::FullScreen {
        // If the terminal is gone, the next drawing says so.
        let _ = release_input().and_then(|()| capture_input());
    }
}

fn capture_input() -> io::Result<()> {
    if USES_THE_MOUSE.load(Ordering::Relaxed) {
        execute!(io::stdout(), EnableMouseCapture)?;
    }
    // On Windows, crossterm gets a paste as ordinary keys.
    if cfg!(unix) {
        execute!(io::stdout(), EnableBracketedPaste, Print(NUMERIC_KEYPAD))?;
    }
    Ok(())
}

fn release_input() -> io::Result<()> {
    if cfg!(unix) {
        execute!(io::stdout(), DisableBracketedPaste)?;
    }
    execute!(io::stdout(), EndSynchronizedUpdate, DisableMouseCapture)
}

impl DeviceState {
    pub fn is_on_the_alternate_screen(self) -> bool {
        matches!(self, Self::Dialog | Self::FullScreen)
    }

    fn is_raw(self) -> bool {
        match self {
            Self::AsFound => false,
            Self::Keys | Self::FullScreen => true,
            // On Unix this stops the echo between dialoguer's reads. On Windows it would hide Ctrl-C from it.
            Self::Dialog => cfg!(unix),
        }
    }

    pub fn set(&mut self, wanted: Self) -> io::Result<()> {
        let before = mem::replace(self, wanted);
        if before == wanted {
            return Ok(());
        }
        // The rest is done even if this fails, as it does when the output is gone.
        let mut left = if before == Self::FullScreen {
            release_input()
        } else {
            Ok(())
        };
        if before.is_on_the_alternate_screen() && !wanted.is_on_the_alternate_screen() {
            left = left.and(execute!(
                io::stdout(),
                ResetColor,
                LeaveAlternateScreen,
                Show
            ));
        }
        if wanted.is_raw() && !before.is_raw() {
            enable_raw_mode()?;
            platform::adjust_raw_mode()?;
        } else if before.is_raw() && !wanted.is_raw() {
            disable_raw_mode()?;
        }
        if wanted.is_on_the_alternate_screen() && !before.is_on_the_alternate_screen() {
            execute!(io::stdout(), EnterAlternateScreen)?;
        }
        if wanted == Self::FullScreen {
            capture_input()?;
        }
        left
    }
}

/// dialoguer sets the terminal around each key, and would undo its restoring. It draws after each key
/// too, so with stderr locked it soon comes to rest.
fn stop_the_dialog() {
    mem::forget(io::stderr().lock());
    std::thread::sleep(Duration::from_millis(50));
}

/// Restores the terminal and keeps the lock, so that nothing changes it again before the exit.
pub fn restore_for_good() {
    let Some(mut state) = STATE.try_lock_for(Duration::from_secs(1)) else {
        // The lock's holder is blocked in the middle of a write.
        let _ = disable_raw_mode();
        return;
    };
    if *state == DeviceState::Dialog {
        stop_the_dialog();
    }
    // Nothing more can be done for a terminal that is gone.
    let _ = state.set(DeviceState::AsFound);
    mem::forget(state);
}

/// Makes a panic restore the terminal before it is reported, and then end the program.
pub fn restore_on_panic() {
    let report = std::panic::take_hook();
    std::panic::set_hook(Box::new(move |panic| {
        restore_for_good();
        report(panic);
        std::process::exit(1);
    }));
}

/// Ctrl-Z. Returns when the shell brings the program back.
pub fn suspend() -> io::Result<()> {
    let before = *lock();
    lock().set(DeviceState::AsFound)?;
    platform::suspend();
    lock().set(before)
}
