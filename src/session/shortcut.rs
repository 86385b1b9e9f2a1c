//! What a key stands for in Reader mode.

use crate::cue::Cue;
use crate::terminal::keys::Direction;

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
