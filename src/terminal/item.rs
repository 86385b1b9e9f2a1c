//! An entry of a list to choose from.

use crate::text::{Phrase, slug, typed};

/// An entry of a list to choose from.
#[derive(Clone)]
pub struct Item {
    pub number: usize,
    /// In the language in use.
    pub name: String,
    /// In every language, as it may be typed.
    pub spellings: Vec<String>,
    pub note: String,
}

impl Item {
    pub fn matches(&self, typed: &str) -> bool {
        typed::integer(typed) == Ok(self.number as i64)
            || self
                .spellings
                .iter()
                .any(|spelling| slug(spelling) == slug(typed))
    }

    pub fn new(number: usize, name: Phrase, note: String) -> Self {
        Self {
            number,
            name: name.to_string(),
            spellings: vec![name.pt.to_owned(), name.en.to_owned()],
            note,
        }
    }

    /// For a name that is the user's own.
    pub fn of_text(number: usize, name: &str, note: String) -> Self {
        Self {
            number,
            name: name.to_owned(),
            spellings: vec![name.to_owned()],
            note,
        }
    }

    /// For the ear.
    pub fn in_words(&self) -> String {
        let Self {
            number, name, note, ..
        } = self;
        if note.is_empty() {
            format!("{number}, {name}.")
        } else {
            format!("{number}, {name}: {}.", note.trim_end_matches(['?', '.']))
        }
    }

    pub fn name_width(items: &[Self]) -> usize {
        items
            .iter()
            .map(|item| item.name.chars().count())
            .max()
            .unwrap_or(0)
    }
}
