//! A numbered list in which each entry stands for a value.

use crate::kit::rules::Prompt;
use crate::kit::text::{Phrase, Refusal};
use crate::system::terminal::Item;

#[derive(Clone)]
pub struct Choices<T> {
    items: Vec<Item>,
    /// For each item. The way out has none.
    values: Vec<Option<T>>,
    /// Words that are not listed, with what they stand for.
    words: Vec<(Phrase, T)>,
    /// The place of the item that Enter alone gives.
    default: usize,
    /// Where a full screen's cursor starts, if not on the default.
    cursor: Option<usize>,
}

impl<T: Copy> Choices<T> {
    pub fn new() -> Self {
        Self {
            items: Vec::new(),
            values: Vec::new(),
            words: Vec::new(),
            default: 0,
            cursor: None,
        }
    }

    /// Entries are numbered from 1.
    pub fn add(&mut self, name: Phrase, note: String, value: T) {
        self.items.push(Item::new(self.items.len() + 1, name, note));
        self.values.push(Some(value));
    }

    pub fn add_text(&mut self, name: &str, note: String, value: T) {
        self.items
            .push(Item::of_text(self.items.len() + 1, name, note));
        self.values.push(Some(value));
    }

    pub fn with(mut self, name: Phrase, value: T) -> Self {
        self.add(name, String::new(), value);
        self
    }

    /// In running text, this word is taken too.
    pub fn with_word(mut self, word: Phrase, value: T) -> Self {
        self.words.push((word, value));
        self
    }

    pub fn map<Other>(self, convert: impl Fn(T) -> Other) -> Choices<Other> {
        Choices {
            items: self.items,
            values: self
                .values
                .into_iter()
                .map(|value| value.map(&convert))
                .collect(),
            words: self
                .words
                .into_iter()
                .map(|(word, value)| (word, convert(value)))
                .collect(),
            default: self.default,
            cursor: self.cursor,
        }
    }

    /// Ends the list with entry 0.
    pub fn with_way_out(mut self, name: Phrase) -> Self {
        self.items.push(Item::new(0, name, String::new()));
        self.values.push(None);
        self
    }

    pub fn default_to_latest(&mut self) {
        self.default = self.items.len() - 1;
    }

    pub fn items(&self) -> &[Item] {
        &self.items
    }

    pub fn value_at(&self, place: usize) -> Option<T> {
        self.values[place]
    }

    /// The place of the item whose number or name was typed.
    pub fn find(&self, text: &str) -> std::result::Result<usize, Refusal> {
        Item::find(&self.items, text)
    }

    pub fn prompt(&self, text: String) -> Prompt {
        Prompt::new(text, Item::wanted(&self.items))
    }

    pub fn place_of_the_default(&self) -> usize {
        self.default
    }

    pub fn default_to_value(&mut self, value: T)
    where
        T: PartialEq,
    {
        self.default = self
            .values
            .iter()
            .position(|&own| own == Some(value))
            .unwrap_or(0);
    }

    pub fn default_to(&mut self, place: usize) {
        self.default = place;
    }

    /// In running text Enter alone then gives the last item, while a cursor still starts on the first item.
    pub fn default_to_the_last(&mut self) {
        self.cursor = Some(0);
        self.default_to_latest();
    }

    pub fn place_of_the_cursor(&self) -> usize {
        self.cursor.unwrap_or(self.default)
    }

    pub fn name_of_the_default(&self) -> &str {
        &self.items[self.default].name
    }

    pub fn default_value(&self) -> Option<T> {
        self.values[self.default]
    }

    /// What a typed line stands for. The way out gives `None`.
    pub fn read(&self, text: &str) -> std::result::Result<Option<T>, Refusal> {
        if let Some(&(_, value)) = self.words.iter().find(|(word, _)| word.matches(text)) {
            return Ok(Some(value));
        }
        Ok(self.values[self.find(text)?])
    }
}
