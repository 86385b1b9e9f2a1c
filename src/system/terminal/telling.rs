//! Where a passage goes in each mode.

use std::path::Path;

use super::staying::Keepsake;
use super::streams::{write_lines, write_to_stderr};
use super::{Mode, Ui, paint, running_text};
use crate::kit::picture::{Ink, Line, Passage};
use crate::system::stop::Result;

impl Ui {
    /// On the full screen it waits for the next page to show it.
    pub fn tell(&mut self, passage: Passage) -> Result {
        match self.mode() {
            Mode::Rich => {
                self.stay.messages.push(passage);
                Ok(())
            }
            Mode::Plain => write_lines(&running_text::lines(&passage, self.screen.is_ascii)),
            Mode::Reader(_) => self.speech.tell(&passage),
        }
    }

    /// For what a page has shown, and is to outlive the full screen. Running text stays anyway.
    pub fn leave_behind(&mut self, keepsake: Keepsake, passages: Vec<Passage>) {
        if self.mode() == Mode::Rich {
            self.stay.kept.insert(keepsake, passages);
        }
    }

    /// Off the full screen it goes to stderr, so that it never mixes with what a script reads.
    pub fn warn(&mut self, text: &str) {
        // A full screen that opens next would hide stderr.
        if self.chosen_mode == Mode::Rich {
            self.stay
                .messages
                .push(Passage::Paragraph(Ink::BAD, text.to_owned()));
        }
        match self.mode() {
            Mode::Rich => {}
            Mode::Plain => write_to_stderr(&paint::text(Ink::BAD, text)),
            Mode::Reader(_) => self.speech.warn(text),
        }
    }

    pub fn tell_all(&mut self, passages: Vec<Passage>) -> Result {
        passages
            .into_iter()
            .try_for_each(|passage| self.tell(passage))
    }

    pub fn say(&mut self, ink: Ink, text: &str) -> Result {
        self.tell(Passage::Paragraph(ink, text.to_owned()))
    }

    pub fn say_all(&mut self, paragraphs: &[(Ink, String)]) -> Result {
        self.tell_all(Passage::paragraphs(paragraphs))
    }

    pub fn say_whole(&mut self, ink: Ink, text: &str) -> Result {
        self.tell(Passage::Whole(ink, text.to_owned()))
    }

    /// The path has a line of its own. A pane may have to break it, so it also outlives the full screen.
    pub fn say_where(&mut self, lead: String, path: &Path) -> Result {
        let passages = Passage::place_of_a_file(lead, path);
        self.leave_behind(Keepsake::PlaceOfAFile, passages.clone());
        self.tell_all(passages)
    }

    pub fn draw(&mut self, picture: &[Line]) -> Result {
        self.tell(Passage::drawing(picture.to_vec()))
    }

    /// Ends a stay on the full screen. It writes what was kept, and what no page has shown.
    pub fn leave_the_screen(&mut self) -> Result {
        let stay = std::mem::take(&mut self.stay);
        self.tell_all(stay.kept.into_values().flatten().collect())?;
        self.tell_all(stay.messages)
    }
}
