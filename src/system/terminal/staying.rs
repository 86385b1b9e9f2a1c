//! What waits while the program stays on the full screen, from its first page to its last.

use std::collections::BTreeMap;

use crate::kit::picture::{Ink, Passage};

#[derive(Default)]
pub struct Stay {
    /// It takes effect in Rich mode alone, which the player may switch on and off.
    pub is_wanted: bool,
    /// What was said since a page last showed it.
    pub messages: Vec<Passage>,
    pub form_title: String,
    /// The latest of each kind, which go to the scrollback at the end.
    pub kept: BTreeMap<Keepsake, Vec<Passage>>,
}

/// What outlives the full screen, in the order in which it is written.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Keepsake {
    LastRound,
    LinesToShare,
    PlaceOfAFile,
}

impl Stay {
    pub fn take_paragraphs(&mut self) -> Vec<(Ink, String)> {
        let mut paragraphs = Vec::new();
        for passage in self.messages.drain(..) {
            match passage {
                Passage::Paragraph(ink, text) | Passage::Whole(ink, text) => {
                    paragraphs.push((ink, text))
                }
                Passage::Drawing { lines, .. } => {
                    paragraphs.extend(lines.iter().map(|line| (Ink::Plain, line.text())))
                }
            }
        }
        paragraphs
    }
}
