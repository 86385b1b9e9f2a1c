//! How much of an answer Reader mode gives at once, and the words that ask for the rest.

use std::time::Duration;

use super::Ui;
use super::spoken_pages::SpokenPages;
use crate::picture::Ink;
use crate::stop::Result;
use crate::text::{Phrase, t};

pub const MORE: Phrase = Phrase::new("mais", "more");

impl Ui {
    /// Makes the pages of this answer longer than usual.
    pub fn allow_more(&mut self, more: Duration) {
        if let Some(time) = self
            .pages
            .as_mut()
            .and_then(|pages| pages.time_allowed.as_mut())
        {
            *time += more;
        }
    }

    /// By ear it waits until the rest of the answer has been said.
    pub fn say_last(&mut self, text: &str) -> Result {
        match &mut self.pages {
            Some(pages) => pages.asides.push(text.to_owned()),
            None => self.say(Ink::Plain, text)?,
        }
        Ok(())
    }

    pub fn say_the_asides(&mut self) -> Result {
        let asides = self
            .pages
            .as_mut()
            .map(|pages| std::mem::take(&mut pages.asides));
        asides
            .into_iter()
            .flatten()
            .try_for_each(|aside| self.say(Ink::Plain, &aside))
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
        self.say_the_asides()?;
        if !self.is_holding_back() {
            return Ok(());
        }
        let note = if std::mem::replace(&mut self.has_told_of_pages, true) {
            t!("Há mais.", "There is more.")
        } else {
            t!("Há mais: digite mais.", "Type more for the rest.")
        };
        self.write_lines(&[note])
    }

    /// Obeys `mais`, or `repetir` after it, and tells whether the line was one of those. Any other
    /// starts a new answer.
    pub fn turn_page(&mut self, line: &str) -> Result<bool> {
        let Some(pages) = &mut self.pages else {
            return Ok(false);
        };
        let mut lines = if MORE.matches(line) {
            pages.turn()
        } else if Phrase::new("repetir", "repeat").matches(line) && !pages.last.is_empty() {
            pages.last.clone()
        } else {
            *pages = SpokenPages::new(!self.is_verbose);
            return Ok(false);
        };
        if lines.is_empty() {
            lines.push(t!("Não há mais nada.", "There is no more."));
        }
        self.write_lines(&lines)?;
        Ok(true)
    }
}
