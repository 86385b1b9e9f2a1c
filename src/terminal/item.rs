//! An entry of a list to choose from.

use crate::text::{Phrase, typed};

/// An entry of a list to choose from.
#[derive(Clone)]
pub struct Item {
    pub number: usize,
    pub name: Phrase,
    pub note: String,
}

impl Item {
    pub fn matches(&self, typed: &str) -> bool {
        typed::integer(typed) == Ok(self.number as i64) || self.name.matches(typed)
    }

    pub fn new(number: usize, name: Phrase, note: String) -> Self {
        Self { number, name, note }
    }

    pub fn name_width(items: &[Self]) -> usize {
        items
            .iter()
            .map(|item| item.name.get().chars().count())
            .max()
            .unwrap_or(0)
    }
}
