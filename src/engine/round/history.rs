//! The moves so far, with their answers.

use super::Keyword;
use super::timeline::{Step, Timeline};
use crate::kit::rules::Event;
use crate::kit::text::{joined, t};

/// A move of the player's with the computer's replies, or a step back.
struct Exchange {
    events: Vec<Event>,
}

impl Step {
    /// A move of the player's, as it is typed. A secret is never given.
    fn typed_move(&self) -> Option<String> {
        let Self::Move { before, mv, .. } = self else {
            return None;
        };
        let prompt = before.turn().prompt()?;
        (!prompt.hidden).then(|| before.spell(mv))
    }

    /// The same, or in brackets the word for a step back.
    fn label(&self) -> Option<String> {
        match self {
            Self::Move { .. } => self.typed_move(),
            Self::Undo => Some(format!("({})", Keyword::Undo.spelt())),
            Self::Redo => Some(format!("({})", Keyword::Redo.spelt())),
            Self::Restart => Some(format!("({})", Keyword::Restart.spelt())),
        }
    }
}

impl Timeline {
    /// It can be read from the end, at a cost that does not grow with the round.
    fn exchanges(&self) -> impl DoubleEndedIterator<Item = Exchange> {
        let exchange = |steps: &[Step]| {
            let events = steps.iter().map(Step::event);
            let events = Vec::from_iter(events.filter(|event| !event.words.is_empty()));
            (!events.is_empty()).then_some(Exchange { events })
        };
        let with_their_replies = self.steps().chunk_by(|_, next| next.is_computers_move());
        with_their_replies.filter_map(exchange)
    }

    /// The player's last move, unless it was taken back.
    pub(super) fn last_typed_move(&self) -> Option<String> {
        let latest = self.steps().iter().rfind(|step| step.label().is_some())?;
        latest.typed_move()
    }

    pub(super) fn last_events(&self) -> Vec<Event> {
        match self.exchanges().next_back() {
            Some(exchange) => exchange.events,
            None => vec![Event::said(t!(
                "Ainda não houve resposta.",
                "There is no answer yet."
            ))],
        }
    }

    /// The player's last moves as they were typed, with a mark for each step back.
    pub fn latest_moves(&self, most: usize) -> String {
        let mut latest_first = self.steps().iter().rev().filter_map(Step::label);
        let mut moves: Vec<String> = latest_first.by_ref().take(most).collect();
        if latest_first.next().is_some() {
            moves.push("…".to_owned());
        }
        joined(moves.iter().rev(), ", ")
    }

    /// What each move was answered with.
    pub(super) fn answers(&self) -> Vec<String> {
        let answer =
            |exchange: Exchange| joined(exchange.events.iter().map(|event| &event.words), " ");
        self.exchanges().map(answer).collect()
    }
}
