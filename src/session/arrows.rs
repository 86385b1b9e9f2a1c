//! A menu by ear: each arrow says one item, and Enter takes it.

use crate::session::Shortcut;
use crate::terminal::Item;
use crate::terminal::keys::{Direction, Key};

/// What is said of an item, and the line that chooses it.
pub struct SpokenItem {
    pub words: String,
    pub line: String,
}

impl SpokenItem {
    pub fn of(item: &Item) -> Self {
        Self {
            words: item.in_words(),
            line: item.number.to_string(),
        }
    }
}

pub struct Arrows {
    items: Vec<SpokenItem>,
    /// The place of the item that the first arrow says.
    start: usize,
    at: Option<usize>,
}

impl Arrows {
    pub fn new(items: Vec<SpokenItem>, start: usize) -> Self {
        Self {
            items,
            start,
            at: None,
        }
    }

    /// It goes round at the ends. Until an arrow is pressed, Enter is an empty line.
    pub fn press(&mut self, key: Key) -> Option<Shortcut> {
        let count = self.items.len();
        let next = match (key, self.at) {
            (Key::Enter, at) => return Some(Shortcut::Line(self.items[at?].line.clone())),
            (Key::Home, _) => 0,
            (Key::End, _) => count - 1,
            (Key::Arrow(_), None) => self.start,
            (Key::Arrow(Direction::Up | Direction::Left), Some(at)) => (at + count - 1) % count,
            (Key::Arrow(_), Some(at)) => (at + 1) % count,
            _ => return None,
        };
        self.at = Some(next);
        Some(Shortcut::Say(self.items[next].words.clone()))
    }
}
