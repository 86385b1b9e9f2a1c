//! What programs are told of Armadilha.

use serde::Serialize;

use super::trap::{Side, Trap};
use crate::games::guessing::history::History;

#[derive(Serialize)]
pub struct PositionFacts {
    /// The whole range, whatever the answers were.
    #[serde(rename = "minimo")]
    pub lowest: usize,
    #[serde(rename = "maximo")]
    pub highest: usize,
    /// A limit that was typed alone, and waits for the other.
    #[serde(rename = "primeiro_limite")]
    pub first_limit: Option<usize>,
    #[serde(rename = "tentativas")]
    pub attempts: Vec<AttemptFacts>,
    /// How many numbers a trap may span. Only a stage has it.
    #[serde(rename = "largura", skip_serializing_if = "Option::is_none")]
    pub widest: Option<usize>,
    /// The numbers that are out from the start.
    #[serde(rename = "buracos", skip_serializing_if = "Vec::is_empty")]
    pub holes: Vec<usize>,
}

#[derive(Serialize)]
pub struct AttemptFacts {
    #[serde(flatten)]
    trap: Trap,
    #[serde(flatten)]
    answer: AnswerFacts,
}

#[derive(Serialize)]
pub struct AnswerFacts {
    #[serde(rename = "dentro")]
    is_inside: bool,
}

impl AnswerFacts {
    pub fn of(side: Side) -> Self {
        Self {
            is_inside: side == Side::Inside,
        }
    }
}

pub fn attempts(tried: &History<Trap, Side>) -> Vec<AttemptFacts> {
    tried
        .in_order()
        .map(|attempt| AttemptFacts {
            trap: attempt.guess,
            answer: AnswerFacts::of(attempt.answer),
        })
        .collect()
}
