//! A menu by ear: each arrow says one item, and Enter takes it.

use crate::app::session::Shortcut;
use crate::kit::text::fold;
use crate::system::terminal::Item;
use crate::system::terminal::keys::{Direction, Key};

pub struct Arrows<'a> {
    items: &'a [Item],
    /// The place of the item that the first arrow says.
    start: usize,
    at: Option<usize>,
}

fn initial(text: &str) -> Option<char> {
    fold(text).chars().next()
}

impl<'a> Arrows<'a> {
    /// To the next item that starts with this letter.
    fn jump(&mut self, letter: char) -> Option<Shortcut> {
        let wanted = initial(&letter.to_string());
        let first = self.at.map_or(0, |at| at + 1);
        let mut places = (first..self.items.len()).chain(0..first);
        let place = places.find(|&place| initial(&self.items[place].name) == wanted)?;
        self.at = Some(place);
        Some(Shortcut::Jump(self.items[place].in_words()))
    }
    pub fn new(items: &'a [Item], start: usize) -> Self {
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
            (Key::Enter, at) => return Some(Shortcut::Line(self.items[at?].number.to_string())),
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
        Some(Shortcut::Say(self.items[next].in_words()))
    }
}
