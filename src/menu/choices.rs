//! A numbered list in which each entry stands for a value.

use super::arrows::{Arrows, SpokenItem};
use crate::round::Keyword;
use crate::rules::Prompt;
use crate::session::{Session, Shortcut};
use crate::stop::{Result, Stop};
use crate::terminal::Item;
use crate::terminal::keys::Key;
use crate::text::{Phrase, Refusal, is_same_name, nearest, refusal, t, typed};

pub const BACK: Phrase = Phrase::new("Voltar", "Back");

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
        if text.is_empty() {
            return Err(typed::nothing());
        }
        // Two people's names may differ by an accent alone.
        let exact = self
            .items
            .iter()
            .position(|item| is_same_name(&item.name, text) && typed::integer(text).is_err());
        if let Some(place) = exact.or_else(|| self.items.iter().position(|item| item.matches(text)))
        {
            return Ok(place);
        }
        Err(
            match nearest(text, self.items.iter().map(|item| &item.name)) {
                Some(near) => {
                    refusal!("Não achei; talvez seja {near}", "Not found; perhaps {near}")
                }
                None => refusal!("Essa opção não existe", "There is no such option"),
            },
        )
    }

    pub fn prompt(&self, text: String) -> Prompt {
        let numbers = || self.items.iter().map(|item| item.number);
        let range = numbers().min().unwrap_or(0)..=numbers().max().unwrap_or(0);
        Prompt::new(
            text,
            t!(
                "{}, ou o nome da opção",
                "{}, or the option's name",
                typed::a_number(range)
            ),
        )
    }

    /// Asks for one. It gives `None` if the player backs out.
    pub fn pick(&self, session: &mut Session, question: &str) -> Result<Option<T>> {
        session.tell_notices();
        let place = if session.ui.has_dialogs() && !session.ui.has_typed_ahead()? {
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

    /// The same, where Enter gives the default, `r` gives `review` and Esc goes back, each at once.
    /// Any other key opens the list.
    pub fn pick_with_one_key(
        &self,
        session: &mut Session,
        question: &str,
        review: T,
    ) -> Result<Option<T>>
    where
        T: PartialEq,
    {
        if session.ui.has_spoken_menus() {
            let place = self.pick_by_ear(
                session,
                question,
                self.values.iter().position(|&value| value == Some(review)),
            )?;
            return Ok(place.and_then(|place| self.values[place]));
        }
        if !session.ui.has_dialogs() {
            return self.pick(session, question);
        }
        let default = self.items[self.default].name.to_lowercase();
        let keys = [
            ("Enter", default),
            ("r", t!("revisar", "review")),
            ("↓", t!("mais", "more")),
            ("Esc", BACK.get().to_lowercase()),
        ];
        session.tell_notices();
        let key = session.ui.wait_for_one_of(&keys)?;
        session.speaker.cut();
        match key {
            Key::Enter => Ok(self.values[self.default]),
            Key::Char('r' | 'R') => Ok(Some(review)),
            Key::Escape => Ok(None),
            Key::EndOfInput => Err(Stop::EndOfInput),
            Key::Char(_) | Key::Pasted(_) => {
                session.ui.keyboard.unread(key);
                self.pick(session, question)
            }
            _ => self.pick(session, question),
        }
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
