//! How much of an answer Reader mode gives at once, and the words that ask for the rest.

use std::time::Duration;

use super::Ui;
use super::spoken_pages::{Allowance, SpokenPages};
use crate::picture::Ink;
use crate::stop::Result;
use crate::text::{Phrase, ear, t};

impl Ui {
    /// By ear, the first few lines come now and the rest at `mais`.
    pub fn say_ranking(&mut self, lines: &[String]) -> Result {
        if let Some(pages) = &mut self.pages {
            pages.allowance = Allowance::Lines { left: 4, each: 4 };
        }
        for line in lines {
            self.say(Ink::Plain, line)?;
        }
        Ok(())
    }

    /// By ear, what is said from now on stops after so many seconds, and the rest waits to be asked for.
    pub fn say_no_more_than(&mut self, seconds: f32) {
        if let Some(pages) = self.pages.as_mut().filter(|_| !self.is_verbose) {
            pages.allowance = Allowance::Time(Duration::from_secs_f32(seconds));
        }
    }

    /// Of the answer so far, the sentences that were said, and those that were held back.
    pub fn sentences(&self) -> [Vec<String>; 2] {
        self.pages
            .as_ref()
            .map(SpokenPages::sentences)
            .unwrap_or_default()
    }

    pub fn is_holding_back(&self) -> bool {
        self.pages
            .as_ref()
            .is_some_and(SpokenPages::is_holding_back)
    }

    /// Says how much is held back, if anything is.
    pub fn tell_of_pages(&mut self) -> Result {
        let note = self.pages.as_ref().and_then(SpokenPages::note);
        self.write_lines(note.map(|note| ear::mended(&note)).as_slice())
    }

    /// Obeys `mais`, or `repetir` after it, and tells whether the line was one of those. Any other
    /// starts a new answer.
    pub fn turn_page(&mut self, line: &str) -> Result<bool> {
        let Some(pages) = &mut self.pages else {
            return Ok(false);
        };
        let mut lines = if Phrase::new("mais", "more").matches(line) {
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
        self.write_lines(&lines)?;
        Ok(true)
    }
}
