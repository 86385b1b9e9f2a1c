//! A numbered list in which each entry stands for a value.

use super::arrows::{Arrows, SpokenItem};
use super::rich::ListPage;
use crate::round::Keyword;
use crate::rules::Prompt;
use crate::session::Session;
use crate::stop::Result;
use crate::terminal::Item;
use crate::text::{Phrase, Refusal, t};

#[derive(Clone)]
pub struct Choices<T> {
    items: Vec<Item>,
    /// For each item. The way out has none.
    values: Vec<Option<T>>,
    /// Words that are not listed, with what they stand for.
    words: Vec<(Phrase, T)>,
    /// The place of the item that Enter alone gives.
    default: usize,
}

impl<T: Copy> Choices<T> {
    pub fn new() -> Self {
        Self {
            items: Vec::new(),
            values: Vec::new(),
            words: Vec::new(),
            default: 0,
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

    /// The same as `pick`, as a question of the form that was begun.
    pub fn pick_in_a_form(&self, session: &mut Session, question: &str) -> Result<Option<T>> {
        if !session.ui.is_on_the_screen() || !session.ui.can_open_a_dialog()? {
            return self.pick(session, question);
        }
        session.tell_notices();
        let place = session
            .ui
            .open_a_dialog(question, &self.items, self.default)?;
        Ok(place.and_then(|place| self.values[place]))
    }

    /// Asks for one. It gives `None` if the player backs out.
    pub fn pick(&self, session: &mut Session, question: &str) -> Result<Option<T>> {
        session.tell_notices();
        let default = &self.items[self.default].name;
        if session.ui.is_on_the_screen() {
            let place = session.show(&mut ListPage::new(question, &self.items, self.default))?;
            session.speaker.cut();
            return Ok(place.and_then(|place| self.values[place]));
        }
        let text = if !session.ui.has_spoken_menus() {
            session.ui.list(&self.items)?;
            t!(
                "{question} (Enter é {default})",
                "{question} (Enter is {default})"
            )
        } else {
            t!(
                "{question}? Enter para {default}",
                "{question}? Enter for {default}"
            )
        };
        let prompt = self.prompt(text);
        let mut arrows = self.arrows();
        let read = |text: &str| match self.read(text) {
            Err(_) if Keyword::read(text) == Some(Keyword::Help) => Ok(Reply::List),
            read => read.map(Reply::Chosen),
        };
        loop {
            match session.ask_with(&prompt, &mut |key| arrows.press(key), read)? {
                Some(Reply::List) => session.ui.list(&self.items)?,
                Some(Reply::Chosen(value)) => return Ok(value),
                None => return Ok(None),
            }
        }
    }

    /// Enter alone gives the default.
    fn read(&self, text: &str) -> std::result::Result<Option<T>, Refusal> {
        if let Some(&(_, value)) = self.words.iter().find(|(word, _)| word.matches(text)) {
            return Ok(Some(value));
        }
        let place = if text.is_empty() {
            self.default
        } else {
            self.find(text)?
        };
        Ok(self.values[place])
    }

    fn arrows(&self) -> Arrows {
        Arrows::new(
            self.items.iter().map(SpokenItem::of).collect(),
            self.default,
        )
    }
}

enum Reply<T> {
    /// The way out has no value.
    Chosen(Option<T>),
    /// The player asked to hear the whole list.
    List,
}
