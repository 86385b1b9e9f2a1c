//! A response as the object of JSON play. docs/json.md describes its fields.

use serde_json::{Map, Value, json};

use super::Round;
use super::respond::{Answer, Response, Status};
use crate::rules::Event;

const MOST_MOVES_LISTED: usize = 1000;

/// The facts of a move and of the computer's replies to it, in one object.
fn folded(events: &[Event]) -> Value {
    let facts: Map<_, _> = events.iter().filter_map(|event| event.facts.as_object().cloned()).flatten().collect();
    if facts.is_empty() { Value::Null } else { facts.into() }
}

impl Round {
    pub fn end_json(&self) -> Value {
        let (count, secret) = (self.position.count(), self.position.reveal().secret);
        let mut end = Map::from_iter([
            ("vitoria".into(), self.outcome().map(|outcome| outcome.won).into()),
            ("contagem".into(), count.into()),
            ("segredo".into(), secret.into()),
        ]);
        end.extend(self.review().json());
        end.extend(self.stage.as_ref().map(|_| ("medalha".into(), self.medal().map(|medal| medal.name().id()).into())));
        end.into()
    }

    /// `text` is the answer in sentences.
    pub fn json(&self, Response { answer, is_repeated, status, .. }: &Response, text: &str) -> Value {
        let (facts, refusal) = match answer {
            _ if *is_repeated => (None, None),
            Answer::Opened(events) => (Some(folded(events)), None),
            Answer::Played(played) => (played.moves.last().map(|events| folded(events)), played.refusal.as_ref()),
            Answer::Refused(sentence) => (None, Some(sentence)),
            _ => (None, None),
        };
        let hint = match answer {
            Answer::Hint(advice) => json!({ "jogada": advice.mv, "motivo": advice.why }),
            _ => Value::Null,
        };
        let (moves, end) = match status {
            Status::Over(_) => (Some(Vec::new()), self.end_json()),
            _ => (self.position.moves().filter(|moves| moves.len() <= MOST_MOVES_LISTED), Value::Null),
        };
        let mut position = self.position.facts();
        if let Some(stage) = self.stage_json() {
            position["fase"] = stage;
        }
        json!({ "jogo": self.game().id(),
            "opcoes": self.save.deal.options.json(),
            "texto": text,
            "recusa": refusal,
            "resposta": facts,
            "posicao": position,
            "jogadas": moves,
            "dica": hint,
            "fim": end,
        })
    }
}
