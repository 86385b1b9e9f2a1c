//! A pseudo-terminal's settings, to compare before and after a program. A unit test uses this too.

use portable_pty::MasterPty;

pub fn modes_of(terminal: &dyn MasterPty) -> String {
    let modes = terminal.get_termios().unwrap();
    // macOS sets this flag by itself when canonical mode comes back.
    let local_flags = modes.local_flags.bits() & !libc::PENDIN;
    format!(
        "{:?} {:?} {:?} {local_flags:#x} {:?}",
        modes.input_flags, modes.output_flags, modes.control_flags, modes.control_chars
    )
}
