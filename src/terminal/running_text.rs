//! Text that is added under what is there already: sentences, lists and pictures.

use std::io::{self, IsTerminal, Write};
use std::time::Duration;

use super::{Item, Mode, Passage, Ui, glyphs, leave_full_screen, paint, window, write};
use crate::picture::{Ink, Line};
use crate::rules::Outcome;
use crate::stop::Result;
use crate::text::{ear, t, wrap};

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

    pub(super) fn write_lines(&mut self, lines: &[String]) -> Result {
        // Even an empty write would leave the full screen.
        if lines.is_empty() {
            return Ok(());
        }
        let text: String = lines.iter().flat_map(|line| [line, "\n"]).collect();
        if self.is_reader() {
            self.unspoken += &text;
        }
        write(&text)
    }

    /// Empty text makes a blank line, which Reader mode leaves out.
    pub fn say(&mut self, ink: Ink, text: &str) -> Result {
        if self.is_on_the_screen() {
            self.stay
                .messages
                .push(Passage::Paragraph(ink, text.to_owned()));
            return Ok(());
        }
        let lines = self.lay_out(ink, text);
        self.put(lines)
    }

    pub fn say_all(&mut self, paragraphs: &[(Ink, String)]) -> Result {
        for (ink, text) in paragraphs {
            self.say(*ink, text)?;
        }
        Ok(())
    }

    pub fn put_passages(&mut self, passages: Vec<Passage>) -> Result {
        passages.into_iter().try_for_each(|passage| match passage {
            Passage::Paragraph(ink, text) => self.say(ink, &text),
            Passage::Drawing(line) => self.draw(&[line]),
        })
    }

    /// For the lines that scripts read, which are never wrapped.
    pub fn say_whole(&mut self, ink: Ink, text: &str) -> Result {
        if self.is_on_the_screen() {
            return self.say(ink, text);
        }
        self.put(vec![if self.is_reader() {
            ear::mended(text)
        } else {
            paint::text(ink, text)
        }])
    }

    /// By ear a long solution waits, so that it does not hide the medal.
    pub fn say_outcome(&mut self, ink: Ink, outcome: &Outcome) -> Result {
        const LONGEST: Duration = Duration::from_secs(7);
        if self.pages.is_none() || ear::usual_time(&outcome.line()) <= LONGEST {
            return self.say_whole(ink, &outcome.line());
        }
        self.say_whole(ink, &outcome.result())?;
        self.say_last(&outcome.solution)
    }

    /// Reader mode draws nothing.
    pub fn draw(&mut self, picture: &[Line]) -> Result {
        if self.is_reader() {
            return Ok(());
        }
        if self.is_on_the_screen() {
            self.stay
                .messages
                .extend(picture.iter().cloned().map(Passage::Drawing));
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
        // A full screen that opens next would hide it.
        if self.mode == Mode::Rich {
            self.stay
                .messages
                .push(Passage::Paragraph(Ink::BAD, text.to_owned()));
        }
        if self.is_on_the_screen() {
            return;
        }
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
