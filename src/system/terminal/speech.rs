//! Reader mode's text: words only, as much of an answer as fits the window, and the rest on request.

use std::mem;

use super::running_text::unlike_an_outcome;
use super::spoken_pages::SpokenPages;
use super::streams::{write_lines, write_to_stderr};
use crate::kit::picture::Passage;
use crate::kit::text::{Phrase, ear, t};
use crate::system::stop::Result;

pub const MORE: Phrase = Phrase::new("mais", "more");

#[derive(Default)]
pub struct Speech {
    /// On a terminal. Through a pipe nothing is held back.
    pages: Option<SpokenPages>,
    /// What was said since the voice last took it.
    unspoken: String,
    next_prompt: NextPrompt,
}

/// What an answer does to the prompt that follows it.
#[derive(Default)]
pub enum NextPrompt {
    #[default]
    Usual,
    /// On a braille line, these words go before it.
    After(String),
    /// A sound was the whole answer.
    Silent,
}

/// A voice drops the two hyphens of a flag, which the player has to type.
fn for_a_voice(text: &str) -> String {
    let text = format!(" {text}").replace(" --", &t!(" hífen hífen ", " dash dash "));
    ear::mended(text.trim())
}

impl Speech {
    pub fn turn_pages_on(&mut self) {
        self.pages = Some(SpokenPages::default());
    }

    pub fn turn_pages_off(&mut self) {
        self.pages = None;
    }

    pub fn unspoken(&self) -> &str {
        &self.unspoken
    }

    pub fn take_unspoken(&mut self) -> String {
        mem::take(&mut self.unspoken)
    }

    pub fn shape_the_next_prompt(&mut self, shape: NextPrompt) {
        self.next_prompt = shape;
    }

    pub fn take_the_next_prompt(&mut self) -> NextPrompt {
        mem::take(&mut self.next_prompt)
    }

    pub(super) fn tell(&mut self, passage: &Passage) -> Result {
        match passage {
            Passage::Paragraph(_, text) => self.say(text),
            Passage::Whole(_, text) => self.put(ear::mended(text)),
            Passage::Drawing { words, .. } => words.iter().try_for_each(|text| self.say(text)),
        }
    }

    pub(super) fn warn(&mut self, text: &str) {
        let text = for_a_voice(text);
        self.unspoken.extend([&text, "\n"]);
        write_to_stderr(&text);
    }

    fn say(&mut self, text: &str) -> Result {
        if text.is_empty() {
            return Ok(());
        }
        self.put(unlike_an_outcome(&for_a_voice(text)))
    }

    fn put(&mut self, line: String) -> Result {
        let lines = match &mut self.pages {
            Some(pages) => pages.admit(line),
            None => vec![line],
        };
        self.write(&lines)
    }

    fn write(&mut self, lines: &[String]) -> Result {
        self.unspoken
            .extend(lines.iter().flat_map(|line| [line, "\n"]));
        write_lines(lines)
    }

    /// Of the answer so far, the facts that were said, and those that were held back.
    pub fn facts(&self) -> [Vec<String>; 2] {
        self.pages
            .as_ref()
            .map(SpokenPages::lines)
            .unwrap_or_default()
    }

    pub fn is_holding_back(&self) -> bool {
        self.pages
            .as_ref()
            .is_some_and(SpokenPages::is_holding_back)
    }

    /// Ends an answer, and says if any of it is held back.
    pub fn tell_of_pages(&mut self) -> Result {
        if !self.is_holding_back() {
            return Ok(());
        }
        self.write(&[t!(
            "Há mais: Enter continua.",
            "There is more: Enter goes on."
        )])
    }

    /// Obeys `mais`, an empty line while there is more, or `repetir` after it, and tells whether the line was one of those. Any other
    /// starts a new answer.
    pub fn turn_page(&mut self, line: &str) -> Result<bool> {
        let Some(pages) = &mut self.pages else {
            return Ok(false);
        };
        let mut lines = if MORE.matches(line) || line.is_empty() && pages.is_holding_back() {
            pages.turn()
        } else if Phrase::new("repetir", "repeat").matches(line) && !pages.last.is_empty() {
            pages.last.clone()
        } else {
            *pages = SpokenPages::default();
            return Ok(false);
        };
        if lines.is_empty() {
            lines.push(t!("Não há mais nada.", "There is no more."));
        }
        self.write(&lines)?;
        Ok(true)
    }
}
