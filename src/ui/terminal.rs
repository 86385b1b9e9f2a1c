//! The terminal's modes, and the one way to put them back, whatever ends the program.

use std::io::{self, Write};
use std::sync::{LazyLock, Mutex, MutexGuard, PoisonError, TryLockError};
use std::time::Duration;

use console::Term;
pub use platform::{input_within, read_unseen, suspend};

pub const ENTER_FULL_SCREEN: &str = "\x1b[?1049h";
pub const LEAVE_FULL_SCREEN: &str = "\x1b[?1049l";

pub struct Changes {
    modes: platform::Modes,
    /// What leaves the full screen and keeps its board in the scrollback.
    pub parting: String,
}

static CHANGES: Mutex<Changes> = Mutex::new(Changes { modes: platform::Modes::UNTOUCHED, parting: String::new() });

/// Held while the terminal is being changed, so that a signal never restores it halfway.
pub fn changes() -> MutexGuard<'static, Changes> {
    CHANGES.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Changes {
    /// Echo stays off between keys too; console alone would let type-ahead show a secret.
    pub fn read_by_keys(&mut self) -> io::Result<()> {
        self.modes.hush(true)
    }

    pub fn restore(&mut self) {
        // Nothing more can be done for a terminal that is gone.
        let _ = io::stderr().write_all(std::mem::take(&mut self.parting).as_bytes());
        self.modes.restore();
    }
}

/// Restores the terminal and keeps the lock, so that nothing changes it again before the exit.
pub fn restore_for_good() {
    for _ in 0..100 {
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
    // The lock's holder is blocked in the middle of a key, or has panicked.
    let mut modes = platform::Modes::UNTOUCHED;
    modes.restore();
}

/// Rows and columns.
pub fn size() -> (usize, usize) {
    static SCREEN: LazyLock<Term> = LazyLock::new(Term::stdout);
    let (rows, columns) = SCREEN.size();
    (rows.into(), columns.into())
}

#[cfg(unix)]
mod platform {
    use std::io;
    use std::os::fd::AsRawFd;
    use std::sync::OnceLock;
    use std::time::Duration;

    use rustix::event::{FdSetElement, Timespec, fd_set_insert, select};
    use rustix::process::{Signal, kill_current_process_group};
    use rustix::stdio::stdin;
    use rustix::termios::{LocalModes, OptionalActions, SpecialCodeIndex, Termios, tcgetattr, tcsetattr};

    static ORIGINAL: OnceLock<Termios> = OnceLock::new();

    pub struct Modes {
        by_keys: bool,
    }

    impl Modes {
        pub const UNTOUCHED: Self = Self { by_keys: false };

        pub fn hush(&mut self, by_keys: bool) -> io::Result<()> {
            if self.by_keys {
                return Ok(());
            }
            let mut modes = tcgetattr(stdin())?;
            ORIGINAL.get_or_init(|| modes.clone());
            modes.local_modes.remove(LocalModes::ECHO);
            if by_keys {
                modes.local_modes.remove(LocalModes::ICANON);
                modes.special_codes[SpecialCodeIndex::VMIN] = 1;
                modes.special_codes[SpecialCodeIndex::VTIME] = 0;
                // Ctrl-Z and Ctrl-\ arrive as keys, so that neither leaves the terminal like this.
                let disabled = if cfg!(target_os = "linux") { 0 } else { 0xFF };
                modes.special_codes[SpecialCodeIndex::VSUSP] = disabled;
                modes.special_codes[SpecialCodeIndex::VQUIT] = disabled;
            }
            self.by_keys = by_keys;
            Ok(tcsetattr(stdin(), OptionalActions::Now, &modes)?)
        }

        pub fn restore(&mut self) {
            self.by_keys = false;
            if let Some(original) = ORIGINAL.get() {
                let _ = tcsetattr(stdin(), OptionalActions::Now, original);
            }
        }
    }

    /// Whether input is waiting, or comes in time. macOS can `select` on a terminal but not `poll`.
    pub fn input_within(wait: Duration) -> bool {
        let mut set = [FdSetElement::default()];
        fd_set_insert(&mut set, stdin().as_raw_fd());
        let wait = Timespec::try_from(wait).unwrap_or_default();
        // SAFETY: the set holds only standard input, which stays open.
        let ready = unsafe { select(1, Some(&mut set), None, None, Some(&wait)) };
        ready.map_or_else(|error| error != rustix::io::Errno::INTR, |ready| ready > 0)
    }

    /// Shows a prompt and reads a line, with echo off from before the prompt appears.
    pub fn read_unseen<T>(
        prompt: impl FnOnce() -> io::Result<()>,
        read: impl FnOnce(&mut dyn io::BufRead) -> io::Result<T>,
    ) -> io::Result<T> {
        super::changes().modes.hush(false)?;
        let line = prompt().and_then(|()| read(&mut io::stdin().lock()));
        super::changes().restore();
        line
    }

    /// Ctrl-Z. Returns when the shell brings the program back.
    pub fn suspend() {
        super::changes().restore();
        let _ = kill_current_process_group(Signal::TSTP);
    }
}

/// On Windows, console reads each key without echo, and changes no lasting mode.
#[cfg(not(unix))]
mod platform {
    use std::io;
    use std::time::Duration;

    pub struct Modes;

    impl Modes {
        pub const UNTOUCHED: Self = Self;

        pub fn hush(&mut self, _by_keys: bool) -> io::Result<()> {
            Ok(())
        }

        pub fn restore(&mut self) {}
    }

    /// console cannot look ahead here, so input never seems to be waiting.
    pub fn input_within(wait: Duration) -> bool {
        std::thread::sleep(wait);
        false
    }

    /// Key by key, so that echo is never left off by a Ctrl-C.
    pub fn read_unseen<T>(
        prompt: impl FnOnce() -> io::Result<()>,
        read: impl FnOnce(&mut dyn io::BufRead) -> io::Result<T>,
    ) -> io::Result<T> {
        prompt()?;
        let mut line = String::new();
        loop {
            match console::Term::stderr().read_key()? {
                console::Key::Char(c) => line.push(c),
                console::Key::Backspace => drop(line.pop()),
                console::Key::Enter => return read(&mut (line + "\n").as_bytes()),
                _ if !console::user_attended_stderr() => return read(&mut io::stdin().lock()),
                _ => {}
            }
        }
    }

    pub fn suspend() {}
}
