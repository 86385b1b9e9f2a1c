//! The three ways in which the program meets a person, and how one is chosen.

use super::streams::{can_redraw_stderr, is_attended};
use super::window;
use crate::system::settings::{PLAIN, Settings, VERBOSE};

#[derive(Clone, Copy, PartialEq)]
pub enum Mode {
    /// Pages on the full screen.
    Rich,
    /// Running text with drawings, and typed lines.
    Plain,
    /// Words only.
    Reader(Listener),
}

/// How someone listens.
#[derive(Clone, Copy, PartialEq)]
pub struct Listener {
    /// Answers tell no more than has changed.
    pub is_brief: bool,
    /// Keys come one by one. A pipe sends whole lines, and so does a dumb terminal, such as Emacs's.
    pub has_keys: bool,
}

impl Listener {
    /// Whether a list waits for the arrows, in place of being read out whole.
    pub fn has_spoken_menus(self) -> bool {
        self.is_brief && self.has_keys
    }
}

impl Mode {
    pub fn choose(settings: &Settings) -> Self {
        if settings.reader() {
            let is_dumb = cfg!(unix) && std::env::var_os("TERM").is_some_and(|term| term == "dumb");
            return Self::Reader(Listener {
                is_brief: !settings.get(&VERBOSE),
                has_keys: is_attended() && !is_dumb,
            });
        }
        if !settings.get(&PLAIN)
            && is_attended()
            && can_redraw_stderr()
            && window::can_hold_a_full_screen()
        {
            Self::Rich
        } else {
            Self::Plain
        }
    }
}
