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
