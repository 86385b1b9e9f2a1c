//! On Unix.

use std::io;

use nix::sys::signal::{SigSet, Signal};
use rustix::event::{PollFd, PollFlags, poll};
use rustix::termios::{OptionalActions, OutputModes, tcgetattr, tcsetattr};

pub fn obeys_escapes() -> bool {
    std::env::var_os("TERM").is_some_and(|term| term != "dumb")
}

/// Raw mode also stops `\n` from going back to the margin, which running text needs.
pub fn keep_line_breaks() -> io::Result<()> {
    let mut modes = tcgetattr(io::stdin())?;
    modes.output_modes.insert(OutputModes::OPOST);
    Ok(tcsetattr(io::stdin(), OptionalActions::Now, &modes)?)
}

/// console takes a read that a resize interrupts for Ctrl-C.
pub fn ignoring_resizes<T>(job: impl FnOnce() -> T) -> T {
    let resizes = SigSet::from(Signal::SIGWINCH);
    let _ = resizes.thread_block();
    let result = job();
    let _ = resizes.thread_unblock();
    result
}

/// crossterm would read a closed terminal for ever, and no signal tells a program that is not in
/// the terminal's session. So a thread waits for the closing, and then sends that signal.
pub fn watch_for_hang_up() {
    std::thread::spawn(|| {
        let terminal = io::stdin();
        let mut watched = [PollFd::new(&terminal, PollFlags::empty())];
        while poll(&mut watched, None) == Err(rustix::io::Errno::INTR) {}
        if watched[0].revents().contains(PollFlags::HUP) {
            let _ = nix::sys::signal::raise(Signal::SIGHUP);
        }
    });
}

pub fn suspend() {
    let _ = rustix::process::kill_current_process_group(rustix::process::Signal::TSTP);
}

/// Here Ctrl-C never looks like the end of input.
pub fn await_interrupt() {}

/// Here a terminal outlives its program.
pub fn is_window_ours() -> bool {
    false
}
