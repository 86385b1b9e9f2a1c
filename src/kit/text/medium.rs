//! Whether sentences are made to be read or to be heard.

use std::cell::Cell;

#[derive(Clone, Copy, PartialEq)]
pub enum Medium {
    /// On a screen, or by a script.
    Read,
    Heard,
}

thread_local! {
    static MEDIUM: Cell<Medium> = const { Cell::new(Medium::Read) };
}

impl Medium {
    pub fn current() -> Self {
        MEDIUM.get()
    }

    pub fn set(self) {
        MEDIUM.set(self);
    }
}
