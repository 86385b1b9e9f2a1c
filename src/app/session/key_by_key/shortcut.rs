//! What a key stands for in Reader mode.

use crate::kit::cue::Cue;
use crate::system::terminal::keys::{Direction, Key};

/// What a key does when nothing has been typed.
pub enum Shortcut {
    Say(String),
    /// A tone, and the words that go with it.
    Sound(Cue, String),
    /// A letter has gone to the entry with these words. It is typed only if another letter follows.
    Jump(String),
    /// One more of the things that can be heard again.
    Recall(Direction),
    /// It stands for this line.
    Line(String),
}

/// What a listener has at a prompt, beyond typing.
#[derive(Default)]
pub struct KeyAids<'a> {
    /// It gets each key that is pressed with nothing typed, and [`Key::Redraw`] each time that the
    /// prompt is given.
    pub shortcut: Option<&'a mut dyn FnMut(Key) -> Option<Shortcut>>,
    /// What can be heard again, from before the last answer. It grows with the round, so it is
    /// worked out only for a key that asks for it.
    pub earlier: Option<&'a dyn Fn() -> Vec<String>>,
}

impl<'a> KeyAids<'a> {
    pub fn of_keys(shortcut: &'a mut dyn FnMut(Key) -> Option<Shortcut>) -> Self {
        Self {
            shortcut: Some(shortcut),
            earlier: None,
        }
    }

    pub(super) fn press(&mut self, key: Key) -> Option<Shortcut> {
        self.shortcut.as_mut()?(key)
    }
}
