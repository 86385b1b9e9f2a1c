//! Text that is added under what is there already: sentences, lists and pictures.

use std::io::{self, IsTerminal, Write};
use std::time::Duration;

use super::spoken_pages::{Allowance, SpokenPages};
use super::{Item, Mode, Ui, glyphs, leave_full_screen, paint, window, write};
use crate::picture::{Ink, Line};
use crate::rules::Outcome;
use crate::stop::Result;
use crate::text::{Phrase, ear, t, wrap};

const WIDEST: usize = 80;

/// Scripts take a line that starts with one of these words for the outcome.
fn is_outcome(line: &str) -> bool {
    Outcome::WORDS
        .iter()
        .any(|word| line.starts_with(word.pt) || line.starts_with(word.en))
}

/// A voice drops the two hyphens of a flag, which the player has to type.
fn with_spoken_flags(text: &str) -> String {
    format!(" {text}")
        .replace(" --", &t!(" hífen hífen ", " dash dash "))
        .trim()
        .to_owned()
}

impl Ui {
    pub fn unspoken(&self) -> &str {
        &self.unspoken
    }

    pub fn take_unspoken(&mut self) -> String {
        std::mem::take(&mut self.unspoken)
    }

    pub fn width(&self) -> usize {
        if io::stdout().is_terminal() {
            window::columns().saturating_sub(1).clamp(20, WIDEST)
        } else {
            WIDEST
        }
    }

    pub(super) fn drawable(&self, text: &str) -> String {
        if self.screen.is_ascii {
            glyphs::text_in_ascii(text)
        } else {
            text.to_owned()
        }
    }

    fn lay_out(&self, ink: Ink, text: &str) -> Vec<String> {
        let lines = match self.mode {
            Mode::Reader if text.is_empty() => Vec::new(),
            Mode::Reader => vec![ear::mended(&with_spoken_flags(text))],
            _ => wrap(&self.drawable(text), self.width()),
        };
        let apart = |line: &str| if is_outcome(line) { " " } else { "" };
        lines
            .iter()
            .map(|line| paint::text(ink, &format!("{}{line}", apart(line))))
            .collect()
    }

    fn put(&mut self, lines: Vec<String>) -> Result {
        let lines = match &mut self.pages {
            Some(pages) => lines
                .into_iter()
                .flat_map(|line| pages.admit(line))
                .collect(),
            None => lines,
        };
        self.write_lines(&lines)
    }

    fn write_lines(&mut self, lines: &[String]) -> Result {
        let text: String = lines.iter().flat_map(|line| [line, "\n"]).collect();
        if self.is_reader() {
            self.unspoken += &text;
        }
        write(&text)
    }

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

    /// From now on, what is said waits for `take_held`. So do the notices that were not yet seen.
    pub fn hold(&mut self) {
        let notices = self
            .take_unseen()
            .into_iter()
            .filter(|(ink, _)| *ink == Ink::BAD);
        self.held.get_or_insert_default().extend(notices);
    }

    pub fn take_held(&mut self) -> Vec<(Ink, String)> {
        self.held.as_mut().map(std::mem::take).unwrap_or_default()
    }

    /// Stops holding, and says what was still held.
    pub fn release(&mut self) -> Result {
        let held = self.held.take().unwrap_or_default();
        self.say_all(&held)
    }

    fn note_unseen(&mut self, ink: Ink, text: &str) {
        if self.mode == Mode::Rich && !text.is_empty() {
            self.unseen.push((ink, text.to_owned()));
        }
    }

    pub fn take_unseen(&mut self) -> Vec<(Ink, String)> {
        std::mem::take(&mut self.unseen)
    }

    /// Empty text makes a blank line, which Reader mode leaves out.
    pub fn say(&mut self, ink: Ink, text: &str) -> Result {
        if let Some(held) = &mut self.held {
            held.push((ink, text.to_owned()));
            return Ok(());
        }
        self.note_unseen(ink, text);
        let lines = self.lay_out(ink, text);
        self.put(lines)
    }

    pub fn say_all(&mut self, paragraphs: &[(Ink, String)]) -> Result {
        for (ink, text) in paragraphs {
            self.say(*ink, text)?;
        }
        Ok(())
    }

    /// For the lines that scripts read, which are only ever wrapped on a Rich terminal.
    pub fn say_whole(&mut self, ink: Ink, text: &str) -> Result {
        self.note_unseen(ink, text);
        let lines = match self.mode {
            Mode::Reader => vec![ear::mended(text)],
            Mode::Rich => wrap(text, self.width()),
            _ => vec![text.to_owned()],
        };
        self.put(lines.iter().map(|line| paint::text(ink, line)).collect())
    }

    /// Scripts read its numbers, so in Reader mode they stay as digits.
    pub fn say_outcome(&mut self, ink: Ink, text: &str) -> Result {
        if self.is_reader() {
            return self.put(vec![ear::with_clear_letters(text)]);
        }
        self.say_whole(ink, text)
    }

    /// Reader mode draws nothing.
    pub fn draw(&mut self, picture: &[Line]) -> Result {
        if self.is_reader() {
            return Ok(());
        }
        self.put(
            picture
                .iter()
                .map(|line| self.drawable(&paint::line(line)))
                .collect(),
        )
    }

    /// On stderr, so that it never mixes with what a script reads.
    pub fn warn(&mut self, text: &str) {
        if let Some(held) = &mut self.held {
            return held.push((Ink::BAD, text.to_owned()));
        }
        self.unseen.push((Ink::BAD, text.to_owned()));
        let text = if self.is_reader() {
            ear::mended(&with_spoken_flags(text))
        } else {
            paint::text(Ink::BAD, text)
        };
        if self.is_reader() {
            self.unspoken.extend([&text, "\n"]);
        }
        // There is nowhere left to report a failure to warn.
        let _ = leave_full_screen();
        let _ = writeln!(io::stderr(), "{text}");
    }

    pub fn list(&mut self, items: &[Item]) -> Result {
        let width = Item::name_width(items);
        for item in items {
            let Item {
                number, name, note, ..
            } = item;
            let line = match self.mode {
                Mode::Reader => item.in_words(),
                Mode::Rich | Mode::Plain => format!("  {number:>2}  {name:width$}  {note}"),
            };
            self.say(Ink::Plain, line.trim_end())?;
        }
        Ok(())
    }
}
