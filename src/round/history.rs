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
    pub fn exchanges(&self) -> Vec<Exchange> {
        let mut exchanges: Vec<Exchange> = Vec::new();
        let said = |words| Exchange { mv: None, events: vec![Event { words, ..Event::default() }] };
        for step in &self.steps {
            match step {
                Step::Undo => exchanges.push(said(t!("Jogada desfeita.", "Move undone."))),
                Step::Restart => exchanges.push(said(t!("De volta ao início.", "Back to the start."))),
                Step::Move { before, mv, event } => match (before.turn(), exchanges.last_mut()) {
                    (Turn::Computer, Some(exchange)) => exchange.events.push(event.clone()),
                    (turn, _) => {
                        let mv = turn.prompt().filter(|prompt| !prompt.hidden).map(|_| before.spell(mv));
                        exchanges.push(Exchange { mv, events: vec![event.clone()] });
                    }
                },
            }
        }
        exchanges.iter_mut().for_each(|exchange| exchange.events.retain(|event| !event.words.is_empty()));
        exchanges.retain(|exchange| !exchange.events.is_empty());
        exchanges
    }

    pub fn history(&self) -> Vec<String> {
        let mut moves = 0;
        let line = |Exchange { mv, events }| {
            let answer = joined(events.iter().map(|event| &event.words), " ");
            let Some(mv) = mv else { return answer };
            moves += 1;
            t!("Jogada {moves}, você digitou {mv}: {answer}", "Move {moves}, you typed {mv}: {answer}")
        };
        let lines: Vec<String> = self.exchanges().into_iter().map(line).collect();
        if lines.is_empty() { vec![t!("Nenhuma jogada ainda.", "No moves yet.")] } else { lines }
    }
}
