//! A move that is picked on the picture, by the table or by ear, until it is played.

use crate::engine::round::Round;
use crate::kit::text::t;

#[derive(Default)]
pub struct Picking {
    /// Of a move that is picked one piece at a time.
    pieces: Vec<String>,
    /// A whole move, which waits to be confirmed.
    pub proposed: Option<String>,
}

impl Picking {
    pub fn draft(&self) -> String {
        self.proposed
            .clone()
            .unwrap_or_else(|| self.pieces.join(" "))
    }

    pub fn count(&self) -> usize {
        self.pieces.len()
    }

    /// It gives the line, if that is to be played now. One that was begun on another target, or pinned, has
    /// been put together already, and one that is picked twice is confirmed.
    pub fn pick_line(&mut self, line: &str, round: &Round) -> Option<String> {
        let is_put_together =
            !self.pieces.is_empty() || round.pinned_line().as_deref() == Some(line);
        let is_confirmed = self.proposed.as_deref() == Some(line) || is_put_together;
        if !is_confirmed && round.position().play(line).is_ok() && round.is_the_next_move_final() {
            self.proposed = Some(line.to_owned());
            return None;
        }
        *self = Self::default();
        Some(line.to_owned())
    }

    pub fn select(&mut self, draft: &str) {
        *self = Self {
            pieces: vec![draft.to_owned()],
            proposed: None,
        };
    }

    /// The last piece makes a move to confirm.
    pub fn add_piece(&mut self, piece: &str, pieces_in_line: usize) {
        if self.pieces.len() < pieces_in_line {
            self.pieces.push(piece.to_owned());
        }
        if self.pieces.len() == pieces_in_line {
            self.proposed = Some(self.pieces.join(" "));
        }
    }

    /// It gives what was taken back.
    pub fn take_back(&mut self) -> Option<String> {
        let proposed = self.proposed.take();
        self.pieces.pop().or(proposed)
    }

    pub fn confirm(&mut self) -> Option<String> {
        let line = self.proposed.take()?;
        self.pieces.clear();
        Some(line)
    }

    /// The cursor has moved on, so Enter must not play a single target that it has left.
    pub fn leave_the_target(&mut self) {
        if self.pieces.is_empty() {
            self.proposed = None;
        }
    }

    /// What is said of a move that waits.
    pub fn question(&self, round: &Round) -> Option<String> {
        Some(t!(
            "Você escolheu: {}. Enter confirma, e Backspace desfaz.",
            "You chose: {}. Enter confirms it, and Backspace takes it back.",
            round.position().name_move(self.proposed.as_ref()?)
        ))
    }
}
