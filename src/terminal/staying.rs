//! Staying on the full screen from the first page to the last. Meanwhile, whatever is said waits
//! for the next page to show it.

use std::mem;

use super::{Mode, Passage, Ui};
use crate::picture::{Ink, Line};
use crate::stop::Result;

impl Ui {
    pub fn stay_on_the_screen(&mut self) {
        self.stay.is_wanted = true;
    }

    pub fn is_on_the_screen(&self) -> bool {
        self.stay.is_wanted && self.mode == Mode::Rich
    }

    /// Writes what is to outlive the screen, and what no page has shown.
    pub fn leave_the_screen(&mut self) -> Result {
        let stay = mem::take(&mut self.stay);
        for lines in [stay.last_round, stay.shared]
            .iter()
            .filter(|lines| !lines.is_empty())
        {
            self.draw(lines)?;
        }
        self.put_passages(stay.messages)
    }

    pub fn keep_round(&mut self, lines: Vec<Line>) {
        self.stay.last_round = lines;
    }

    pub fn keep_shared(&mut self, lines: Vec<Line>) {
        self.stay.shared = lines;
    }

    pub fn take_messages(&mut self) -> Vec<(Ink, String)> {
        let paragraph = |passage| match passage {
            Passage::Paragraph(ink, text) => (ink, text),
            Passage::Drawing(line) => (Ink::Plain, line.text()),
        };
        self.stay.messages.drain(..).map(paragraph).collect()
    }

    pub fn take_passages(&mut self) -> Vec<Passage> {
        mem::take(&mut self.stay.messages)
    }
}
