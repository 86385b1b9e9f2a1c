//! On Unix.

use std::io;
use std::sync::OnceLock;

use nix::sys::signal::{SigHandler, SigSet, Signal, signal};
use rustix::event::{PollFd, PollFlags, poll};
use rustix::termios::{OptionalActions, OutputModes, SpecialCodeIndex, tcgetattr, tcsetattr};

pub fn obeys_escapes() -> bool {
    std::env::var_os("TERM").is_some_and(|term| term != "dumb")
}

pub fn adjust_raw_mode() -> io::Result<()> {
    let mut modes = tcgetattr(io::stdin())?;
    // Running text needs `\n` to go back to the margin.
    modes.output_modes.insert(OutputModes::OPOST);
    // After a key that it cannot parse, crossterm reads again, and that must not wait for another.
    modes.special_codes[SpecialCodeIndex::VMIN] = 0;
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

static WAY_OUT: OnceLock<fn()> = OnceLock::new();

/// Tells whether the signal was ignored already.
fn ignore(which: Signal) -> bool {
    // SAFETY: no handler is installed, and the former one is only compared.
    unsafe { signal(which, SigHandler::SigIgn) }
        .is_ok_and(|former| matches!(former, SigHandler::SigIgn))
}

/// A signal that the caller ignores, as `nohup` does a hang-up, stays ignored.
pub fn on_interrupt(way_out: fn()) {
    WAY_OUT.get_or_init(|| way_out);
    let mut ignored = vec![Signal::SIGINT, Signal::SIGTERM, Signal::SIGHUP];
    ignored.retain(|&which| ignore(which));
    ctrlc::set_handler(way_out).expect("it is the only handler");
    for which in ignored {
        ignore(which);
    }
}

/// crossterm would read a closed terminal for ever, and no signal tells a program that ignores a
/// hang-up or is not in the terminal's session. So a thread waits for the closing.
pub fn watch_for_hang_up() {
    std::thread::spawn(|| {
        let terminal = io::stdin();
        // Linux tells of a hang-up unasked, but macOS watches nothing unless it is asked.
        let mut watched = [PollFd::new(&terminal, PollFlags::HUP)];
        while poll(&mut watched, None) == Err(rustix::io::Errno::INTR) {}
        if watched[0].revents().contains(PollFlags::HUP)
            && let Some(way_out) = WAY_OUT.get()
        {
            way_out();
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
