//! Reader mode's answers on a terminal, a window at a time, since a screen reader speaks only
//! what is still in the window.

use std::collections::VecDeque;

use console::measure_text_width;

use super::window;
use crate::kit::text::wrap;

/// For the line that was typed, the note on what is left, and the prompt.
const OTHER_ROWS: usize = 4;

/// Each line is one fact. A page ends inside one only if it is too long for any page.
#[derive(Default)]
pub struct SpokenPages {
    said: Vec<String>,
    waiting: VecDeque<String>,
    rows_used: usize,
    /// The page that `mais` last gave.
    pub last: Vec<String>,
}

fn rows_of(line: &str) -> usize {
    measure_text_width(line)
        .div_ceil(window::columns().max(1))
        .max(1)
}

fn room() -> usize {
    // In a narrow window the note and the prompt wrap too.
    let other_rows = if window::columns() < 60 {
        OTHER_ROWS + 2
    } else {
        OTHER_ROWS
    };
    window::rows().saturating_sub(other_rows).max(1)
}

impl SpokenPages {
    /// Gives what may be written now, and keeps the rest.
    pub fn admit(&mut self, line: String) -> Vec<String> {
        let is_holding_back = self.is_holding_back();
        if rows_of(&line) <= room() {
            self.waiting.push_back(line);
        } else {
            self.waiting
                .extend(wrap(&line, (room() * window::columns()).max(1)));
        }
        if is_holding_back {
            Vec::new()
        } else {
            self.fill()
        }
    }

    /// Something is always said.
    fn has_room_for(&self, line: &str) -> bool {
        self.rows_used == 0 || self.rows_used + rows_of(line) <= room()
    }

    fn fill(&mut self) -> Vec<String> {
        let first = self.said.len();
        while self
            .waiting
            .front()
            .is_some_and(|line| self.has_room_for(line))
            && let Some(line) = self.waiting.pop_front()
        {
            self.rows_used += rows_of(&line);
            self.said.push(line);
        }
        self.said[first..].to_vec()
    }

    pub fn is_holding_back(&self) -> bool {
        !self.waiting.is_empty()
    }

    pub fn turn(&mut self) -> Vec<String> {
        self.rows_used = 0;
        self.last = self.fill();
        self.last.clone()
    }

    /// The lines that were said, and those that were held back.
    pub fn lines(&self) -> [Vec<String>; 2] {
        [self.said.clone(), self.waiting.iter().cloned().collect()]
    }
}
