//! Plain mode's text, added under what is there already. Rich mode writes the same, in colour,
//! while it is off the full screen.

use std::io::{self, IsTerminal};

use super::{glyphs, paint, window};
use crate::kit::picture::Passage;
use crate::kit::rules::Outcome;
use crate::kit::text::wrap_between_words;

const WIDEST: usize = 80;

pub fn width() -> usize {
    if io::stdout().is_terminal() {
        window::columns().saturating_sub(1).clamp(20, WIDEST)
    } else {
        WIDEST
    }
}

/// Scripts take a line that starts with the word of an outcome for one, so any other is indented.
pub fn unlike_an_outcome(line: &str) -> String {
    let is_like_one = Outcome::WORDS
        .iter()
        .any(|word| line.starts_with(word.pt) || line.starts_with(word.en));
    if is_like_one {
        format!(" {line}")
    } else {
        line.to_owned()
    }
}

pub fn lines(passage: &Passage, is_ascii: bool) -> Vec<String> {
    let drawable = |text: &str| {
        if is_ascii {
            glyphs::text_in_ascii(text)
        } else {
            text.to_owned()
        }
    };
    match passage {
        Passage::Paragraph(ink, text) => wrap_between_words(&drawable(text), width())
            .iter()
            .map(|line| paint::text(*ink, &unlike_an_outcome(line)))
            .collect(),
        Passage::Whole(ink, text) => vec![paint::text(*ink, text)],
        Passage::Drawing { lines, .. } => lines
            .iter()
            .map(|line| drawable(&paint::line(line)))
            .collect(),
    }
}
