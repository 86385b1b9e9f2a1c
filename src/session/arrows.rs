//! A menu by ear: each arrow says one item, and Enter takes it.

use crate::session::Shortcut;
use crate::terminal::Item;
use crate::terminal::keys::{Direction, Key};
use crate::text::{fold, t};

/// What is said of an item, and the line that chooses it.
pub struct SpokenItem {
    pub words: String,
    /// The key that jumps to it.
    pub initial: Option<char>,
    pub line: String,
}

impl SpokenItem {
    pub fn of(item: &Item) -> Self {
        Self {
            words: item.in_words(),
            initial: fold(&item.name).chars().next(),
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

/// The answer to `teclas` in a menu.
pub fn keys() -> String {
    t!(
        "Setas dizem as opções, uma letra pula até a que começa com ela, e Enter escolhe. Esc volta. Basta digitar o começo de um nome, e ajuda lê a lista.",
        "Arrows say the options, a letter jumps to the one that starts with it, and Enter chooses. Esc goes back. The start of a name is enough, and help reads the list."
    )
}

impl Arrows {
    /// To the next item that starts with this letter.
    fn jump(&mut self, letter: char) -> Option<Shortcut> {
        let initial = fold(&letter.to_string()).chars().next();
        let first = self.at.map_or(0, |at| at + 1);
        let mut places = (first..self.items.len()).chain(0..first);
        let place = places.find(|&place| self.items[place].initial == initial)?;
        self.at = Some(place);
        Some(Shortcut::Jump(self.items[place].words.clone()))
    }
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
            // The prompt has just said what Enter does.
            (Key::Redraw, _) => {
                self.start = self.at.take().unwrap_or(self.start);
                return None;
            }
            (Key::Char(letter), _) if letter.is_alphabetic() => return self.jump(letter),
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
