//! What a page offers, in no mode's terms: something to choose, or something to read.

use super::choices::Choices;
use crate::engine::round::Keyword;
use crate::kit::picture::{Ink, Passage};
use crate::kit::text::{Refusal, t};

/// It gives `None` for the way out.
pub type ReadLine<'a, T> = &'a dyn Fn(&str) -> Result<Option<T>, Refusal>;

/// A question, and the entries to answer it from.
pub struct Offer<'a, T> {
    pub question: &'a str,
    pub choices: &'a Choices<T>,
    pub kind: OfferKind,
    /// A listener who has the arrows is spared it.
    pub title: Option<String>,
    /// It stands for a list that would be too long to show whole.
    pub overview: Option<Passage>,
    /// For a question that takes more than its entries' numbers and names.
    pub read: Option<ReadLine<'a, T>>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum OfferKind {
    /// On a page of its own.
    Alone,
    /// One of the questions of the form that was begun.
    InAForm,
    /// It has no default, and Esc does not leave it.
    MainMenu,
}

pub enum Reply<T> {
    /// The way out has no value.
    Chosen(Option<T>),
    /// The player asked for the whole list.
    List,
}

impl<'a, T: Copy> Offer<'a, T> {
    pub fn new(question: &'a str, choices: &'a Choices<T>) -> Self {
        Self {
            question,
            choices,
            kind: OfferKind::Alone,
            title: None,
            overview: None,
            read: None,
        }
    }

    /// The prompt under a list that was given whole.
    pub fn prompt_after_the_list(&self) -> String {
        let question = self.question;
        if self.kind == OfferKind::MainMenu {
            return question.to_owned();
        }
        let default = self.choices.name_of_the_default();
        t!(
            "{question} (Enter é {default})",
            "{question} (Enter is {default})"
        )
    }

    pub fn reply_to(&self, text: &str) -> Result<Reply<T>, Refusal> {
        let chosen = match self.read {
            _ if text.is_empty() && self.kind != OfferKind::MainMenu => {
                Ok(self.choices.default_value())
            }
            Some(read) => read(text),
            None => self.choices.read(text),
        };
        match chosen {
            Err(_) if Keyword::read(text) == Some(Keyword::Help) => Ok(Reply::List),
            chosen => chosen.map(Reply::Chosen),
        }
    }
}

/// A long text. A listener who has the arrows picks its sections, one at a time.
pub struct Reading {
    pub whole: Vec<Passage>,
    pub sections: Vec<Section>,
    /// What is said before the sections are offered, and the question that offers them.
    pub lead: String,
    pub question: String,
    /// The place of the section that Enter gives first. With none, Enter goes back.
    pub first: Option<usize>,
}

pub struct Section {
    pub name: String,
    pub note: String,
    pub passages: Vec<Passage>,
}

impl Reading {
    /// Each heading starts a section.
    pub fn of_paragraphs(paragraphs: &[(Ink, String)]) -> Self {
        let mut sections = Vec::new();
        for section in paragraphs.chunk_by(|_, (ink, _)| ![Ink::ACCENT, Ink::Strong].contains(ink))
        {
            let name = match &section[0] {
                (Ink::Strong, _) => t!("Introdução", "Introduction"),
                (_, heading) => heading.clone(),
            };
            sections.push(Section {
                name,
                note: String::new(),
                passages: Passage::paragraphs(&section[1..]),
            });
        }
        Self {
            whole: Passage::paragraphs(paragraphs),
            lead: t!(
                "São {} partes. Esc volta.",
                "There are {} parts. Esc goes back.",
                sections.len()
            ),
            question: t!("Qual parte", "Which part"),
            // The rules come after the story.
            first: Some(usize::from(paragraphs[0].0 == Ink::Strong)),
            sections,
        }
    }
}
