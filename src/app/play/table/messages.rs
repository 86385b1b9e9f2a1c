//! What the table's message pane holds: the last answer, over the steps or the moves before it.

use super::layout::TableLayout;
use crate::engine::round::Round;
use crate::engine::round::response::Answer;
use crate::kit::picture::Ink;
use crate::kit::text::t;

/// So many earlier moves at most fill the room that an answer leaves.
const MOVES_SHOWN: usize = 40;

#[derive(Default)]
pub struct Messages {
    pub answer: Vec<(Ink, String)>,
    /// The steps of a hint since the last move, the latest last.
    steps: Vec<String>,
    moves: Vec<String>,
}

impl Messages {
    pub fn take(&mut self, round: &Round, answer: &Answer, words: Vec<(Ink, String)>) {
        self.answer = words;
        match answer {
            Answer::Nudge(nudge) => {
                if self.steps.last() != Some(&nudge.step.words) {
                    self.steps.push(nudge.step.words.clone());
                }
                self.answer.clear();
            }
            Answer::Opened(_) | Answer::Played(_) => {
                self.steps.clear();
                self.moves = round.timeline.earlier_moves(MOVES_SHOWN);
            }
            _ => {}
        }
    }

    pub fn title(&self) -> String {
        if self.steps.is_empty() {
            String::new()
        } else {
            t!("Passos", "Steps")
        }
    }

    /// As much as the layout has room for. The earliest steps and moves give way first.
    pub fn shown(&self, layout: &TableLayout) -> Vec<(Ink, String)> {
        let mut shown = self.answer.clone();
        for (at, step) in self.steps.iter().enumerate().rev() {
            let is_latest = at + 1 == self.steps.len();
            shown.insert(
                0,
                (
                    if is_latest { Ink::Plain } else { Ink::Quiet },
                    format!("{}. {step}", at + 1),
                ),
            );
            if shown.len() > 1 && !layout.has_room_for(&shown) {
                shown.remove(0);
                break;
            }
        }
        if self.steps.is_empty() && !self.moves.is_empty() {
            shown.push((Ink::Plain, String::new()));
            for earlier in &self.moves {
                shown.push((Ink::Quiet, earlier.clone()));
            }
            while shown.len() > self.answer.len() && !layout.has_room_for(&shown) {
                shown.pop();
            }
        }
        shown
    }
}
