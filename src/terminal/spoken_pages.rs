//! Reader mode's answers on a terminal, a windowful at a time: a screen reader speaks only what is
//! still in the window.

use std::collections::VecDeque;

use console::measure_text_width;

use super::window;
use crate::text::{t, wrap};

/// For the line that was typed, the note on what is left, and the prompt.
const OTHER_ROWS: usize = 4;

#[derive(Default)]
pub struct SpokenPages {
    waiting: VecDeque<String>,
    rows_used: usize,
    /// How many more lines this page may take, and how many each later one, where that is limited.
    allowance: Option<(usize, usize)>,
    /// The page that `mais` last gave.
    pub last: Vec<String>,
}

fn rows_of(line: &str) -> usize {
    measure_text_width(line)
        .div_ceil(window::columns().max(1))
        .max(1)
}

fn room() -> usize {
    let rows = window::rows();
    let columns = window::columns();
    // In a narrow window the note and the prompt wrap too.
    rows.saturating_sub(if columns < 60 {
        OTHER_ROWS + 2
    } else {
        OTHER_ROWS
    })
    .max(1)
}

impl SpokenPages {
    /// Gives what may be written now, and keeps the rest.
    pub fn admit(&mut self, line: String) -> Vec<String> {
        if rows_of(&line) <= room() {
            self.waiting.push_back(line);
        } else {
            self.waiting
                .extend(wrap(&line, (room() * window::columns()).max(1)));
        }
        self.fill()
    }

    fn fill(&mut self) -> Vec<String> {
        let mut lines = Vec::new();
        while let Some(rows) = self.waiting.front().map(|line| rows_of(line)) {
            let fits = self.rows_used == 0 || self.rows_used + rows <= room();
            if !fits || matches!(self.allowance, Some((0, _))) {
                break;
            }
            self.rows_used += rows;
            self.allowance = self.allowance.map(|(left, each)| (left - 1, each));
            lines.extend(self.waiting.pop_front());
        }
        lines
    }

    pub fn allow(&mut self, first: usize, later: usize) {
        self.allowance = Some((first, later));
    }

    /// What to say of the lines that are held back, if any are.
    pub fn note(&self) -> Option<String> {
        match self.waiting.len() {
            0 => None,
            1 => Some(t!(
                "Falta 1 linha: digite mais.",
                "1 line is left: type more."
            )),
            left => Some(t!(
                "Faltam {left} linhas: digite mais.",
                "{left} lines are left: type more."
            )),
        }
    }

    pub fn turn(&mut self) -> Vec<String> {
        self.rows_used = 0;
        self.allowance = self.allowance.map(|(_, each)| (each, each));
        self.last = self.fill();
        self.last.clone()
    }
}
