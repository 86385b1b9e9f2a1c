//! The terminal on Unix.

use std::fs::File;
use std::io::{self, PipeReader, Read, Write};
use std::os::fd::{AsFd, AsRawFd, BorrowedFd, IntoRawFd, OwnedFd};
use std::sync::atomic::AtomicI32;
use std::sync::atomic::Ordering::SeqCst;
use std::sync::{LazyLock, OnceLock};
use std::time::Duration;

use rustix::event::{
    FdSetElement, FdSetIter, Timespec, fd_set_insert, fd_set_num_elements, select,
};
use rustix::fs::{Mode, OFlags};
use rustix::process::{Signal, kill_current_process_group};
use rustix::pty::{OpenptFlags, grantpt, openpt, ptsname, unlockpt};
use rustix::stdio::{dup2_stdin, stdin};
use rustix::termios::{
    InputModes, LocalModes, OptionalActions, SpecialCodeIndex, Termios, tcgetattr, tcsetattr,
};

use super::{Input, Reading};

/// The player's terminal, even while a relay stands in for standard input.
fn keyboard() -> BorrowedFd<'static> {
    static KEYBOARD: LazyLock<Option<OwnedFd>> =
        LazyLock::new(|| stdin().try_clone_to_owned().ok());
    KEYBOARD.as_ref().map_or(stdin(), AsFd::as_fd)
}

pub fn obeys_escapes() -> bool {
    std::env::var_os("TERM").is_some_and(|term| term != "dumb")
}

pub fn set(reading: Reading) -> io::Result<()> {
    const DISABLED: u8 = if cfg!(target_os = "linux") { 0 } else { 0xFF };
    static ORIGINAL: OnceLock<Termios> = OnceLock::new();
    let found = tcgetattr(keyboard())?;
    let mut modes = ORIGINAL.get_or_init(|| found).clone();
    if reading != Reading::Lines {
        modes.local_modes.remove(LocalModes::ECHO);
    }
    if matches!(reading, Reading::Keys | Reading::Everything) {
        modes
            .local_modes
            .remove(LocalModes::ICANON | LocalModes::IEXTEN);
        // Ctrl-S would seem to freeze the game.
        modes
            .input_modes
            .remove(InputModes::ICRNL | InputModes::IXON);
        modes.special_codes[SpecialCodeIndex::VMIN] = 1;
        modes.special_codes[SpecialCodeIndex::VTIME] = 0;
        // Ctrl-Z and Ctrl-\ arrive as keys, so that neither leaves the terminal like this.
        modes.special_codes[SpecialCodeIndex::VSUSP] = DISABLED;
        modes.special_codes[SpecialCodeIndex::VQUIT] = DISABLED;
    }
    if reading == Reading::Everything {
        modes.special_codes[SpecialCodeIndex::VINTR] = DISABLED;
    }
    Ok(tcsetattr(keyboard(), OptionalActions::Now, &modes)?)
}

/// Which of them can be read, now or in time. macOS can `select` on a terminal but not `poll`.
fn first_ready(fds: &[BorrowedFd], wait: Option<Duration>) -> Option<usize> {
    let bound = fds.iter().map(AsRawFd::as_raw_fd).max()? + 1;
    let mut set = vec![FdSetElement::default(); fd_set_num_elements(fds.len(), bound)];
    fds.iter()
        .for_each(|fd| fd_set_insert(&mut set, fd.as_raw_fd()));
    let wait = wait.map(|wait| Timespec::try_from(wait).unwrap_or_default());
    // SAFETY: the set holds only borrowed descriptors, which are open.
    match unsafe { select(bound, Some(&mut set), None, None, wait.as_ref()) } {
        Ok(_) => fds
            .iter()
            .position(|fd| FdSetIter::new(&set).any(|ready| ready == fd.as_raw_fd())),
        Err(rustix::io::Errno::INTR) => first_ready(fds, Some(Duration::ZERO)),
        // The read that follows will tell what is wrong.
        Err(_) => Some(0),
    }
}

pub fn input_within(wait: Duration) -> bool {
    first_ready(&[keyboard()], Some(wait)).is_some()
}

static RESIZE_WRITER: AtomicI32 = AtomicI32::new(-1);

extern "C" fn note_resize(_: libc::c_int) {
    // SAFETY: writing is safe in a signal handler, and the descriptor is never closed.
    unsafe { libc::write(RESIZE_WRITER.load(SeqCst), b"!".as_ptr().cast(), 1) };
}

fn watch_resizes(is_on: bool) {
    let handler = if is_on {
        note_resize as *const () as libc::sighandler_t
    } else {
        libc::SIG_DFL
    };
    // SAFETY: the handler does nothing but write.
    unsafe { libc::signal(libc::SIGWINCH, handler) };
}

static RESIZES: LazyLock<Option<PipeReader>> = LazyLock::new(|| {
    let (reader, writer) = io::pipe().ok()?;
    rustix::io::ioctl_fionbio(&writer, true).ok()?;
    RESIZE_WRITER.store(writer.into_raw_fd(), SeqCst);
    watch_resizes(true);
    Some(reader)
});

/// Called before the window is first measured, so that no resize goes unnoticed.
pub fn prepare() {
    LazyLock::force(&RESIZES);
}

/// One byte at a time, so that what is typed ahead stays there for the shell.
pub fn next(wait: Option<Duration>) -> io::Result<Input> {
    let fds: Vec<_> = [keyboard()]
        .into_iter()
        .chain(RESIZES.as_ref().map(AsFd::as_fd))
        .collect();
    match (first_ready(&fds, wait), RESIZES.as_ref()) {
        (Some(0), _) => {
            let mut byte = [0];
            match rustix::io::read(keyboard(), &mut byte)? {
                0 => Err(io::ErrorKind::UnexpectedEof.into()),
                _ => Ok(Input::Byte(byte[0])),
            }
        }
        (Some(_), Some(mut resizes)) => resizes.read(&mut [0; 64]).map(|_| Input::Resized),
        _ => Ok(Input::Nothing),
    }
}

pub fn suspend() {
    let _ = kill_current_process_group(Signal::TSTP);
}

/// A pseudo-terminal that stands in for standard input, and gives a library only what it is sent.
pub struct Relay(File);

impl Relay {
    pub fn open() -> io::Result<Self> {
        let master = openpt(OpenptFlags::RDWR | OpenptFlags::NOCTTY)?;
        grantpt(&master)?;
        unlockpt(&master)?;
        let slave = rustix::fs::open(
            ptsname(&master, Vec::new())?,
            OFlags::RDWR | OFlags::NOCTTY,
            Mode::empty(),
        )?;
        let mut modes = tcgetattr(keyboard())?;
        modes.make_raw();
        tcsetattr(&slave, OptionalActions::Now, &modes)?;
        dup2_stdin(slave)?;
        // console takes a read that a signal interrupts for Ctrl-C.
        watch_resizes(false);
        Ok(Self(master.into()))
    }

    pub fn send(&mut self, keys: &str) -> io::Result<()> {
        self.0.write_all(keys.as_bytes())
    }
}

impl Drop for Relay {
    fn drop(&mut self) {
        let _ = dup2_stdin(keyboard());
        watch_resizes(true);
    }
}

pub fn decode_input(line: &[u8]) -> String {
    crate::text::decode::text(line).into_owned()
}

/// Here Ctrl-C never looks like the end of input.
pub fn await_interrupt() {}

/// Here a terminal outlives its program.
pub fn is_window_ours() -> bool {
    false
}
