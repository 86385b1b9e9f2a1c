//! The lock that keeps two copies of the program from changing the folder at once.

use std::fs::{self, File, TryLockError};
use std::io::{self, ErrorKind};
use std::path::Path;
use std::time::{Duration, Instant};

use super::Store;

/// A copy that is suspended while it holds the lock must not freeze the others.
const PATIENCE: Duration = Duration::from_millis(1800);

/// Shows that no other copy is changing the folder.
pub struct Lock {
    _file: File,
}

impl Store {
    /// Once a wait has been in vain, it waits no more until it has had the lock again.
    pub(super) fn lock(&mut self, folder: &Path) -> io::Result<Lock> {
        fs::create_dir_all(folder)?;
        let file = File::options()
            .create(true)
            .append(true)
            .read(true)
            .open(folder.join(".trava"))?;
        let deadline = Instant::now()
            + if self.is_locked_out {
                Duration::ZERO
            } else {
                PATIENCE
            };
        loop {
            match file.try_lock() {
                Ok(()) => break,
                // Some network disks have no locks; one copy at a time still works there.
                Err(TryLockError::Error(error)) if error.kind() == ErrorKind::Unsupported => break,
                Err(TryLockError::Error(error)) => return Err(error),
                Err(TryLockError::WouldBlock) if Instant::now() < deadline => {
                    std::thread::sleep(Duration::from_millis(1))
                }
                Err(TryLockError::WouldBlock) => {
                    self.is_locked_out = true;
                    return Err(ErrorKind::WouldBlock.into());
                }
            }
        }
        self.is_locked_out = false;
        Ok(Lock { _file: file })
    }
}
