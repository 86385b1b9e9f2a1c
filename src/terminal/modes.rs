//! The terminal's modes, and the one way to put them back, whatever ends the program.

use std::io::{self, Write};
use std::sync::{LazyLock, Mutex, MutexGuard, PoisonError, TryLockError};
use std::time::Duration;

use console::Term;

use super::platform::{self, Reading};

pub struct Changes {
    reading: Reading,
    /// What undoes the escape sequences that are in force, and leaves a board in the scrollback.
    pub parting: String,
}

static CHANGES: Mutex<Changes> = Mutex::new(Changes {
    reading: Reading::Lines,
    parting: String::new(),
});

/// Held while the terminal is being changed, so that a signal never restores it halfway.
pub fn changes() -> MutexGuard<'static, Changes> {
    CHANGES.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Changes {
    /// It lasts between prompts too, so that type-ahead never shows a secret.
    pub fn read(&mut self, reading: Reading) -> io::Result<()> {
        if std::mem::replace(&mut self.reading, reading) == reading {
            Ok(())
        } else {
            platform::set(reading)
        }
    }

    pub fn restore(&mut self) {
        // Nothing more can be done for a terminal that is gone.
        let _ = io::stderr().write_all(std::mem::take(&mut self.parting).as_bytes());
        let _ = self.read(Reading::Lines);
    }
}

/// Restores the terminal and keeps the lock, so that nothing changes it again before the exit.
pub fn restore_for_good() {
    for _ in 0..1000 {
        let mut changes = match CHANGES.try_lock() {
            Ok(changes) => changes,
            Err(TryLockError::Poisoned(poisoned)) => poisoned.into_inner(),
            Err(TryLockError::WouldBlock) => {
                std::thread::sleep(Duration::from_millis(2));
                continue;
            }
        };
        changes.restore();
        return std::mem::forget(changes);
    }
    // The lock's holder is blocked in the middle of a write, or has panicked.
    let _ = platform::set(Reading::Lines);
}

/// Ctrl-Z. Returns when the shell brings the program back.
pub fn suspend() -> io::Result<()> {
    let reading = changes().reading;
    changes().restore();
    platform::suspend();
    changes().read(reading)
}

/// Rows and columns.
pub fn size() -> (usize, usize) {
    static SCREEN: LazyLock<Term> = LazyLock::new(Term::stdout);
    let (rows, columns) = SCREEN.size();
    (rows.into(), columns.into())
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

#[cfg(all(test, unix))]
mod tests {
    use std::io::Read;

    use portable_pty::{CommandBuilder, PtySize, native_pty_system};

    use super::*;
    use crate::terminal::screen::Screen;

    #[test]
    #[ignore = "the next test runs it, in a terminal"]
    fn panic_on_a_full_screen() {
        restore_on_panic();
        Screen::default().draw(vec!["a picture".into()]).unwrap();
        panic!("on purpose");
    }

    #[test]
    fn a_panic_leaves_the_terminal_as_it_was() {
        let pair = native_pty_system().openpty(PtySize::default()).unwrap();
        let modes = format!("{:?}", pair.master.get_termios());
        let mut command = CommandBuilder::new(std::env::current_exe().unwrap());
        command.args(["--ignored", "--nocapture", "panic_on_a_full_screen"]);
        let mut child = pair.slave.spawn_command(command).unwrap();
        drop(pair.slave);
        let mut written = Vec::new();
        let mut output = pair.master.try_clone_reader().unwrap();
        output.read_to_end(&mut written).unwrap();

        let mut parser = vt100::Parser::new(200.try_into().unwrap(), 80.try_into().unwrap(), 0);
        parser.process(&written);
        let screen = parser.screen();
        assert_eq!(child.wait().unwrap().exit_code(), 1);
        assert!(screen.contents().contains("on purpose"));
        assert!(!screen.alternate_screen() && !screen.hide_cursor());
        assert_eq!(screen.mouse_protocol_mode(), vt100::MouseProtocolMode::None);
        assert_eq!(format!("{:?}", pair.master.get_termios()), modes);
    }
}
