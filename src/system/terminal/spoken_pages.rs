//! Reader mode's answers on a terminal, a little at a time. A screen reader speaks only what is
//! still in the window, and a listener should not have to wait long before the next key.

use std::collections::VecDeque;
use std::time::Duration;

use console::measure_text_width;

use super::window;
use crate::kit::text::{ear, wrap};

/// For the line that was typed, the note on what is left, and the prompt.
const OTHER_ROWS: usize = 4;

/// With that note and a menu's prompt, a page comes to 15 s.
const PAGE: Duration = Duration::from_millis(10_200);

/// Each line is one fact. A page ends inside one only if it is too long for any page.
pub struct SpokenPages {
    said: Vec<String>,
    waiting: VecDeque<String>,
    /// Lines that are to come after the rest of the answer.
    pub asides: Vec<String>,
    rows_used: usize,
    time_used: Duration,
    /// With none, a page is a windowful.
    pub time_allowed: Option<Duration>,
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

/// A line in pieces that can each be said in this time: its sentences, or else the items of its lists.
fn in_pieces(line: &str, time: Duration) -> Vec<String> {
    let fits = |text: &str| ear::usual_time(text) <= time;
    if fits(line) {
        return vec![line.to_owned()];
    }
    let mut pieces = Vec::new();
    for sentence in ear::sentences(line) {
        let separator = if sentence.contains("; ") { "; " } else { ", " };
        let mut piece = String::new();
        for item in sentence.split_inclusive(separator) {
            if !piece.is_empty() && !fits(&format!("{piece}{item}")) {
                pieces.push(std::mem::take(&mut piece).trim_end().to_owned());
            }
            piece += item;
        }
        pieces.push(piece);
    }
    pieces
}

impl SpokenPages {
    pub fn new(is_timed: bool) -> Self {
        Self {
            said: Vec::new(),
            waiting: VecDeque::new(),
            asides: Vec::new(),
            rows_used: 0,
            time_used: Duration::ZERO,
            time_allowed: is_timed.then_some(PAGE),
            last: Vec::new(),
        }
    }

    /// Gives what may be written now, and keeps the rest.
    pub fn admit(&mut self, line: String) -> Vec<String> {
        let is_holding_back = self.is_holding_back();
        let pieces = match self.time_allowed {
            Some(time) => in_pieces(&line, time),
            None => vec![line],
        };
        for piece in pieces {
            if rows_of(&piece) <= room() {
                self.waiting.push_back(piece);
            } else {
                self.waiting
                    .extend(wrap(&piece, (room() * window::columns()).max(1)));
            }
        }
        if is_holding_back {
            Vec::new()
        } else {
            self.fill()
        }
    }

    /// Something is always said.
    fn has_room_for(&self, line: &str) -> bool {
        let time = self.time_used + ear::usual_time(line);
        self.rows_used == 0
            || self.rows_used + rows_of(line) <= room()
                && self.time_allowed.is_none_or(|allowed| time <= allowed)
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
            self.time_used += ear::usual_time(&line);
            self.said.push(line);
        }
        self.said[first..].to_vec()
    }

    pub fn is_holding_back(&self) -> bool {
        !self.waiting.is_empty()
    }

    pub fn turn(&mut self) -> Vec<String> {
        self.rows_used = 0;
        self.time_used = Duration::ZERO;
        self.last = self.fill();
        self.last.clone()
    }

    /// The lines that were said, and those that were held back.
    pub fn lines(&self) -> [Vec<String>; 2] {
        [self.said.clone(), self.waiting.iter().cloned().collect()]
    }
}
