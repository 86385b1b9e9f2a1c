//! A response as the object of JSON play. docs/json.md describes its fields.

use serde_json::{Map, Value, json};

use super::Round;
use super::respond::{Answer, Response, Status};
use crate::rules::Event;
use crate::text::{Refusal, joined};

const MOST_MOVES_LISTED: usize = 1000;

/// The facts of a move and of the computer's replies to it, in one object.
fn folded(events: &[Event]) -> Value {
    let facts: Map<_, _> = events
        .iter()
        .filter_map(|event| event.facts.as_object().cloned())
        .flatten()
        .collect();
    if facts.is_empty() {
        Value::Null
    } else {
        facts.into()
    }
}

impl Round {
    fn bare_end(&self) -> Map<String, Value> {
        let count = self.position.count();
        let secret = self.position.reveal().secret;
        let mut end = Map::from_iter([
            (
                "vitoria".into(),
                self.outcome().map(|outcome| outcome.won).into(),
            ),
            ("contagem".into(), count.into()),
            ("segredo".into(), secret.into()),
        ]);

        end.extend(self.stage.as_ref().map(|_| {
            (
                "medalha".into(),
                self.medal().map(|medal| medal.name().id()).into(),
            )
        }));
        end
    }

    pub fn end_json(&self) -> Value {
        self.bare_end()
            .into_iter()
            .chain(self.review().json())
            .collect()
    }

    /// With no hint and no review, for the arena.
    pub fn uncoached_json(&self, events: &[Event], refusal: Option<&Refusal>) -> Value {
        let outcome = self.outcome().map(|outcome| outcome.line());
        let end = outcome
            .as_ref()
            .map_or(Value::Null, |_| self.bare_end().into());
        let sentences = events
            .iter()
            .map(|event| event.words.clone())
            .chain(refusal.map(Refusal::to_string))
            .chain(outcome)
            .filter(|words| !words.is_empty());
        self.object(
            &joined(sentences, "\n"),
            refusal,
            Some(folded(events)),
            Value::Null,
            end,
        )
    }

    /// `text` is the answer in sentences.
    pub fn json(
        &self,
        Response {
            answer,
            is_repeated,
            status,
            ..
        }: &Response,
        text: &str,
    ) -> Value {
        let (facts, refusal) = match answer {
            _ if *is_repeated => (None, None),
            Answer::Opened(events) => (Some(folded(events)), None),
            Answer::Played(played) => (
                played.moves.last().map(|events| folded(events)),
                played.refusal.as_ref(),
            ),
            Answer::Refused(sentence) => (None, Some(sentence)),
            _ => (None, None),
        };
        let hint = match answer {
            Answer::Hint(advice) => json!({ "jogada": advice.mv, "motivo": advice.why }),
            _ => Value::Null,
        };
        let end = if let Status::Over(_) = status {
            self.end_json()
        } else {
            Value::Null
        };
        self.object(text, refusal, facts, hint, end)
    }

    fn object(
        &self,
        text: &str,
        refusal: Option<&Refusal>,
        facts: Option<Value>,
        hint: Value,
        end: Value,
    ) -> Value {
        let moves = if end.is_null() {
            self.position
                .moves()
                .filter(|moves| moves.len() <= MOST_MOVES_LISTED)
        } else {
            Some(Vec::new())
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
