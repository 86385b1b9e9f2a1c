//! All that the terminal needs from the operating system. Each platform gives keys and clicks as
//! the bytes that a VT terminal would send, so everything above this is written once.

#[cfg(unix)]
mod unix;
#[cfg(windows)]
mod windows;

#[cfg(unix)]
pub use unix::*;
#[cfg(windows)]
pub use windows::*;

#[derive(Clone, Copy, PartialEq)]
pub enum Reading {
    /// As the terminal was found.
    Lines,
    /// Lines with no echo, for a secret.
    Unseen,
    /// Key by key. Ctrl-C is still a signal, so that it can stop a long job.
    Keys,
    /// Key by key, Ctrl-C too, and with the mouse.
    Everything,
}

pub enum Input {
    Byte(u8),
    Resized,
    Nothing,
}
