//! The locks that keep two copies of the program from changing one file at once.

use std::fs::{self, File, TryLockError};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::thread;
use std::time::{Duration, Instant};

use parking_lot::Mutex;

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
        let file = lock_file(&folder.join(".trava"))?;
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

/// Shows that no other copy has this round or puzzle open.
pub struct Claim {
    path: PathBuf,
    _file: File,
}

/// The files of this copy's claims. They are listed here since a signal drops no `Claim`.
static CLAIMED: Mutex<Vec<PathBuf>> = Mutex::new(Vec::new());

fn release(is_done_with: impl Fn(&Path) -> bool) {
    for path in CLAIMED.lock().extract_if(.., |path| is_done_with(path)) {
        let _ = fs::remove_file(path);
    }
}

pub fn release_all_claims() {
    release(|_| true);
}

/// Another copy has it.
pub struct Taken;

impl Claim {
    /// A folder that cannot be written has no claims, and nothing for them to protect.
    pub fn take(folder: Option<&Path>, name: &str) -> Result<Option<Self>, Taken> {
        let Some(folder) = folder else {
            return Ok(None);
        };
        let path = folder.join(format!(".aberta-{name}"));
        let Ok(file) = fs::create_dir_all(folder).and_then(|()| lock_file(&path)) else {
            return Ok(None);
        };
        match try_lock(&file) {
            Ok(false) => Err(Taken),
            // Its last holder has just removed it, so a third copy would not see this lock.
            Ok(true) if !path.exists() => Self::take(Some(folder), name),
            Ok(true) | Err(_) => {
                CLAIMED.lock().push(path.clone());
                Ok(Some(Self { path, _file: file }))
            }
        }
    }
}

impl Drop for Claim {
    fn drop(&mut self) {
        release(|path| path == self.path);
    }
}

/// Shows that a copy is using a profile, which must then keep its name. Any number may at once.
pub struct InUse(File);

impl InUse {
    /// There is none until the folder exists, nor where it cannot be written.
    pub fn take(folder: &Path) -> Option<Self> {
        let file = lock_file(&folder.join(".em-uso")).ok()?;
        file.try_lock_shared().ok()?;
        Some(Self(file))
    }

    /// Tells whether another copy has one.
    pub fn give_up(self) -> bool {
        let _ = self.0.unlock();
        matches!(try_lock(&self.0), Ok(false))
    }
}

fn lock_file(path: &Path) -> io::Result<File> {
    File::options()
        .create(true)
        .append(true)
        .read(true)
        .open(path)
}

/// Tells whether this copy now has the lock.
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
    if matches!(error.raw_os_error(), Some(libc::ENOLCK | libc::ENOTSUP)) {
        return true;
    }
    error.kind() == ErrorKind::Unsupported
}
