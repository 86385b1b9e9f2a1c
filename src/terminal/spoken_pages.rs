//! Reader mode's answers on a terminal, a little at a time. A screen reader speaks only what is
//! still in the window, and a listener should not have to wait long before the next key.

use std::collections::VecDeque;
use std::time::Duration;

use console::measure_text_width;

use super::window;
use crate::text::{ear, t, wrap};

/// For the line that was typed, the note on what is left, and the prompt.
const OTHER_ROWS: usize = 4;
/// Times are reckoned at so many words a minute.
const USUAL_RATE: usize = 175;

/// How much more of an answer comes before the player asks for the rest.
#[derive(Clone, Copy, Default)]
pub enum Allowance {
    #[default]
    Windowful,
    /// So many more lines now, and so many each time after.
    Lines { left: usize, each: usize },
    /// So much more speech now, and a windowful each time after.
    Time(Duration),
}

#[derive(Default)]
pub struct SpokenPages {
    said: Vec<String>,
    waiting: VecDeque<String>,
    rows_used: usize,
    pub allowance: Allowance,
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

/// The length of the longest start of a line that can be said in this time. It ends with a
/// sentence, or where `may_split_a_list`, with an item of a list.
fn start_within(line: &str, time: Duration, may_split_a_list: bool) -> usize {
    let ends_with = |stops: &'static [char]| {
        let spaces = line.match_indices(' ').map(|(space, _)| space);
        spaces
            .filter(move |&space| line[..space].ends_with(stops))
            .chain([line.len()])
    };
    let fits = |&end: &usize| ear::speaking_time(&line[..end], USUAL_RATE) <= time;
    let sentences = ends_with(&['.', '!', '?']).take_while(fits).last();
    if sentences.is_some() || !may_split_a_list {
        return sentences.unwrap_or(0);
    }
    let items = || ends_with(&['.', '!', '?', ';', ',']);
    items()
        .take_while(fits)
        .last()
        .or(items().next())
        .unwrap_or(0)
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

    /// As much of the next line as the allowance has room for.
    fn take_line(&mut self) -> Option<String> {
        let line = self.waiting.front_mut()?;
        match &mut self.allowance {
            Allowance::Lines { left: 0, .. } => return None,
            Allowance::Lines { left, .. } => *left -= 1,
            Allowance::Time(left) => {
                // Something is always said.
                let end = start_within(line, *left, self.said.is_empty());
                *left = left.saturating_sub(ear::speaking_time(&line[..end], USUAL_RATE));
                if end < line.len() {
                    *left = Duration::ZERO;
                    return (end > 0)
                        .then(|| line.drain(..=end).collect::<String>().trim_end().to_owned());
                }
            }
            Allowance::Windowful => {}
        }
        self.waiting.pop_front()
    }

    fn fill(&mut self) -> Vec<String> {
        let first = self.said.len();
        while self
            .waiting
            .front()
            .is_some_and(|line| self.rows_used == 0 || self.rows_used + rows_of(line) <= room())
            && let Some(line) = self.take_line()
        {
            self.rows_used += rows_of(&line);
            self.said.push(line);
        }
        self.said[first..].to_vec()
    }

    pub fn is_holding_back(&self) -> bool {
        !self.waiting.is_empty()
    }

    /// What to say of the lines that are held back, if any are.
    pub fn note(&self) -> Option<String> {
        match (self.waiting.len(), self.allowance) {
            (0, _) => None,
            (_, Allowance::Time(_)) => Some(t!("Há mais.", "There is more.")),
            (1, _) => Some(t!(
                "Falta 1 linha: digite mais.",
                "1 line is left: type more."
            )),
            (left, _) => Some(t!(
                "Faltam {left} linhas: digite mais.",
                "{left} lines are left: type more."
            )),
        }
    }

    pub fn turn(&mut self) -> Vec<String> {
        self.rows_used = 0;
        self.allowance = match self.allowance {
            Allowance::Lines { each, .. } => Allowance::Lines { left: each, each },
            Allowance::Windowful | Allowance::Time(_) => Allowance::Windowful,
        };
        self.last = self.fill();
        self.last.clone()
    }

    /// The sentences that were said, and those that were held back.
    pub fn sentences(&self) -> [Vec<String>; 2] {
        let of = |lines: Vec<&String>| {
            lines
                .into_iter()
                .flat_map(|line| ear::sentences(line))
                .map(str::to_owned)
                .collect()
        };
        [
            of(self.said.iter().collect()),
            of(self.waiting.iter().collect()),
        ]
    }
}
