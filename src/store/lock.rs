//! The lock that keeps two copies of the program from changing the folder at once.

use std::fs::{self, File, TryLockError};
use std::io::{self, ErrorKind};
use std::path::Path;
use std::thread;
use std::time::{Duration, Instant};

/// A copy that is suspended while it holds the lock must not freeze the others.
const PATIENCE: Duration = Duration::from_millis(1800);

/// Shows that no other copy is changing the folder.
pub struct Lock {
    _file: File,
}

/// Takes the lock, and remembers how the last try went.
#[derive(Default)]
pub struct Locker {
    /// Once a wait has been in vain, it waits no more until it has had the lock again.
    is_locked_out: bool,
}

impl Locker {
    /// Fails with `WouldBlock` if another copy keeps the lock.
    pub fn lock(&mut self, folder: &Path) -> io::Result<Lock> {
        fs::create_dir_all(folder)?;
        let file = File::options()
            .create(true)
            .append(true)
            .read(true)
            .open(folder.join(".trava"))?;
        let patience = if self.is_locked_out {
            Duration::ZERO
        } else {
            PATIENCE
        };
        let deadline = Instant::now() + patience;
        while !try_lock(&file)? {
            if Instant::now() >= deadline {
                self.is_locked_out = true;
                return Err(ErrorKind::WouldBlock.into());
            }
            thread::sleep(Duration::from_millis(1));
        }
        self.is_locked_out = false;
        Ok(Lock { _file: file })
    }
}

/// Tells whether the folder may be changed now.
fn try_lock(file: &File) -> io::Result<bool> {
    match file.try_lock() {
        Ok(()) => Ok(true),
        Err(TryLockError::WouldBlock) => Ok(false),
        // Some network disks have no locks; one copy at a time still works there.
        Err(TryLockError::Error(error)) if has_no_locks(&error) => Ok(true),
        Err(TryLockError::Error(error)) => Err(error),
    }
}

fn has_no_locks(error: &io::Error) -> bool {
    #[cfg(unix)]
    if error.raw_os_error() == Some(libc::ENOLCK) {
        return true;
    }
    error.kind() == ErrorKind::Unsupported
}
