//! Hearing one thing again: the clues, the moves and the facts of the last answer, in turn.

use crate::kit::text::{ear, t};
use crate::system::terminal::keys::Direction;

pub struct Recall {
    items: Vec<String>,
    /// How many of them have been heard, in the usual way.
    heard: usize,
    /// The place of the one that a key last gave.
    at: Option<usize>,
}

impl Recall {
    /// The `earlier` items come before the answer, unless it has them itself.
    pub fn new(earlier: &[String], [said, held_back]: [Vec<String>; 2]) -> Self {
        let answer = [&said[..], &held_back[..]].concat().join(" ");
        let mut items: Vec<String> = earlier.iter().map(|item| ear::mended(item)).collect();
        items.retain(|item| !answer.contains(item));
        items.extend(said);
        let heard = items.len();
        items.extend(held_back);
        Self {
            items,
            heard,
            at: None,
        }
    }

    pub fn step(&mut self, way: Direction) -> String {
        let next = match (way, self.at) {
            (Direction::Up, at) => at.unwrap_or(self.heard).checked_sub(1),
            (_, at) => Some(at.map_or(self.heard, |at| at + 1)),
        };
        match next.filter(|&next| next < self.items.len()) {
            Some(next) => {
                self.at = Some(next);
                self.items[next].clone()
            }
            None if way == Direction::Up => t!("Não há nada antes", "There is nothing before"),
            None => t!("Não há mais nada", "There is no more"),
        }
    }
}
