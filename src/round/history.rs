//! The moves so far, with their answers.

use super::{Round, Step};
use crate::rules::{Event, Turn};
use crate::text::{joined, t};

/// A move of the player's with the computer's replies, or a step back.
pub struct Exchange {
    /// As it is typed. A secret, or an opening by the computer, has none.
    pub mv: Option<String>,
    pub events: Vec<Event>,
}

impl Round {
    fn exchanges(&self) -> Vec<Exchange> {
        let mut exchanges: Vec<Exchange> = Vec::new();
        for step in &self.steps {
            let mut typed = None;
            if let Step::Move { before, mv, .. } = step {
                if let (Turn::Computer, Some(exchange)) = (before.turn(), exchanges.last_mut()) {
                    exchange.events.push(step.event());
                    continue;
                }
                typed = before
                    .turn()
                    .prompt()
                    .filter(|prompt| !prompt.hidden)
                    .map(|_| before.spell(mv));
            }
            exchanges.push(Exchange {
                mv: typed,
                events: vec![step.event()],
            });
        }
        exchanges
            .iter_mut()
            .for_each(|exchange| exchange.events.retain(|event| !event.words.is_empty()));
        exchanges.retain(|exchange| !exchange.events.is_empty());
        exchanges
    }

    pub(super) fn last_events(&self) -> Vec<Event> {
        match self.exchanges().pop() {
            Some(exchange) => exchange.events,
            None => vec![Event::said(t!(
                "Ainda não houve resposta.",
                "There is no answer yet."
            ))],
        }
    }

    /// The player's last moves as they were typed, with a mark for each step back.
    pub fn latest_moves(&self, most: usize) -> String {
        let typed = |step: &Step| match step {
            Step::Move { before, mv, .. } => before
                .turn()
                .prompt()
                .filter(|prompt| !prompt.hidden)
                .map(|_| before.spell(mv)),
            Step::Undo => Some("↶".to_owned()),
            Step::Restart => Some("↺".to_owned()),
        };
        let mut moves: Vec<String> = self
            .steps
            .iter()
            .rev()
            .filter_map(typed)
            .take(most + 1)
            .collect();
        if let Some(earlier) = moves.get_mut(most) {
            *earlier = "…".into();
        }
        joined(moves.iter().rev(), ", ")
    }

    pub fn history(&self) -> Vec<String> {
        let mut moves = 0;
        let line = |Exchange { mv, events }| {
            let answer = joined(events.iter().map(|event| &event.words), " ");
            let Some(mv) = mv else { return answer };
            moves += 1;
            t!(
                "Jogada {moves}, você digitou {mv}: {answer}",
                "Move {moves}, you typed {mv}: {answer}"
            )
        };
        let lines: Vec<String> = self.exchanges().into_iter().map(line).collect();
        if lines.is_empty() {
            vec![t!("Nenhuma jogada ainda.", "No moves yet.")]
        } else {
            lines
        }
    }
}
