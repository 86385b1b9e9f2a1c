//! A numbered list in which each entry stands for a value.

use super::arrows::{Arrows, SpokenItem};
use crate::round::Keyword;
use crate::rules::Prompt;
use crate::session::{Session, Shortcut};
use crate::stop::Result;
use crate::terminal::Item;
use crate::terminal::keys::Key;
use crate::text::{Phrase, Refusal, t};

#[derive(Clone)]
pub struct Choices<T> {
    items: Vec<Item>,
    /// For each item. The way out has none.
    values: Vec<Option<T>>,
    /// The place of the item that Enter alone gives.
    default: usize,
}

impl<T: Copy> Choices<T> {
    pub fn new() -> Self {
        Self {
            items: Vec::new(),
            values: Vec::new(),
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

    pub fn default_to(&mut self, place: usize) {
        self.default = place;
    }

    /// The same as `pick`, as a question of the form that was begun.
    pub fn pick_in_a_form(&self, session: &mut Session, question: &str) -> Result<Option<T>> {
        if !session.ui.is_on_the_screen() {
            return self.pick(session, question);
        }
        session.tell_notices();
        let place = session
            .ui
            .select_in_a_form(question, &self.items, self.default)?;
        Ok(place.and_then(|place| self.values[place]))
    }

    /// The same as `pick`, but by ear `r` gives `review` at once.
    pub fn pick_after_a_round(
        &self,
        session: &mut Session,
        question: &str,
        review: T,
    ) -> Result<Option<T>>
    where
        T: PartialEq,
    {
        if !session.ui.has_spoken_menus() {
            return self.pick(session, question);
        }
        let place = self.pick_by_ear(
            session,
            question,
            self.values.iter().position(|&value| value == Some(review)),
        )?;
        Ok(place.and_then(|place| self.values[place]))
    }

    /// Asks for one. It gives `None` if the player backs out.
    pub fn pick(&self, session: &mut Session, question: &str) -> Result<Option<T>> {
        session.tell_notices();
        let place = if session.ui.is_on_the_screen() {
            let place = session.ui.select(question, &self.items, self.default)?;
            session.speaker.cut();
            place
        } else if session.ui.has_spoken_menus() {
            self.pick_by_ear(session, question, None)?
        } else {
            session.ui.list(&self.items)?;
            let prompt = self.prompt(t!(
                "{question} (Enter é {})",
                "{question} (Enter is {})",
                self.items[self.default].name
            ));
            let mut arrows = self.arrows();
            session.ask_with(&prompt, &mut |key| arrows.press(key), |text| {
                self.read(text)
            })?
        };
        Ok(place.and_then(|place| self.values[place]))
    }

    fn arrows(&self) -> Arrows {
        Arrows::new(
            self.items.iter().map(SpokenItem::of).collect(),
            self.default,
        )
    }

    /// `ajuda` reads the whole list. After a round, `r` gives the item at `review`, and no more is
    /// said than the question, since the verdict has just been.
    fn pick_by_ear(
        &self,
        session: &mut Session,
        question: &str,
        review: Option<usize>,
    ) -> Result<Option<usize>> {
        let default = &self.items[self.default].name;
        let text = if review.is_some() {
            question.to_owned()
        } else {
            t!(
                "{question}? Setas, ou Enter para {default}",
                "{question}? Arrows, or Enter for {default}"
            )
        };
        let text = if session.is_due(&text) {
            text
        } else {
            question.to_owned()
        };
        let mut arrows = self.arrows();
        let mut press = |key| match (key, review) {
            (Key::Char('r' | 'R'), Some(place)) => {
                Some(Shortcut::Line(self.items[place].number.to_string()))
            }
            (Key::Escape, Some(_)) => Some(Shortcut::Line("0".to_owned())),
            _ => arrows.press(key),
        };
        let read = |text: &str| {
            (Keyword::read(text) != Some(Keyword::Help))
                .then(|| self.read(text))
                .transpose()
        };
        loop {
            match session.ask_with(&self.prompt(text.clone()), &mut press, read)? {
                Some(None) => session.ui.list(&self.items)?,
                place => return Ok(place.flatten()),
            }
        }
    }

    /// The place of the item that was typed. Enter alone gives the default.
    fn read(&self, text: &str) -> std::result::Result<usize, Refusal> {
        if text.is_empty() {
            Ok(self.default)
        } else {
            self.find(text)
        }
    }
}
