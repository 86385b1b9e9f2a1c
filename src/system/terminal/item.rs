//! An entry of a list to choose from.

use crate::kit::picture::{Ink, Line, Role};
use crate::kit::text::{
    Phrase, Refusal, capitalised, is_same_name, nearest, refusal, slug, t, typed,
};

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

    /// The place of the item whose number or name was typed.
    pub fn find(items: &[Self], text: &str) -> Result<usize, Refusal> {
        if text.is_empty() {
            return Err(typed::nothing());
        }
        // Two people's names may differ by an accent alone.
        let exact = items
            .iter()
            .position(|item| is_same_name(&item.name, text) && typed::integer(text).is_err());
        if let Some(place) = exact.or_else(|| items.iter().position(|item| item.matches(text))) {
            return Ok(place);
        }
        if typed::integer(text).is_err() && !slug(text).is_empty() {
            let begun =
                (0..items.len()).filter(|&place| slug(&items[place].name).starts_with(&slug(text)));
            match Vec::from_iter(begun)[..] {
                [place] => return Ok(place),
                [first, second, ..] => {
                    return Err(refusal!(
                        "Pode ser {} ou {}",
                        "That may be {} or {}",
                        items[first].name,
                        items[second].name
                    ));
                }
                [] => {}
            }
        }
        Err(match nearest(text, items.iter().map(|item| &item.name)) {
            Some(near) => refusal!("Não achei; talvez seja {near}", "Not found; perhaps {near}"),
            None => refusal!("Essa opção não existe", "There is no such option"),
        })
    }

    /// What `find` wants, to finish a refusal.
    pub fn wanted(items: &[Self]) -> String {
        let numbers = || items.iter().map(|item| item.number);
        let a_number = typed::a_number(numbers().min().unwrap_or(0)..=numbers().max().unwrap_or(0));
        t!(
            "{a_number}, ou o nome da opção",
            "{a_number}, or the option's name"
        )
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
        let has_its_number = name.ends_with(&format!(" {number}"));
        let name = if has_its_number {
            capitalised(name)
        } else {
            format!("{number}, {name}")
        };
        if note.is_empty() {
            format!("{name}.")
        } else {
            format!("{name}: {}.", note.trim_end_matches(['?', '.']))
        }
    }

    /// For a full screen.
    pub fn line(&self, name_width: usize, is_active: bool) -> Line {
        let Self {
            number, name, note, ..
        } = self;
        let (pointer, ink) = if is_active {
            ("►", Ink::On(Role::Accent))
        } else {
            (" ", Ink::Plain)
        };
        Line::new(Ink::ACCENT, pointer)
            .with(ink, format!(" {number:>2}  {name:name_width$} "))
            .with(Ink::Quiet, format!(" {note}"))
    }

    pub fn name_width(items: &[Self]) -> usize {
        items
            .iter()
            .map(|item| item.name.chars().count())
            .max()
            .unwrap_or(0)
    }
}
