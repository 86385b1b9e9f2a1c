//! What programs are told of Adivinhe.

use serde::Serialize;

use super::Verdict;
use crate::games::guessing::history::History;

#[derive(Serialize)]
pub struct PositionFacts {
    /// The bounds that the answers so far leave.
    #[serde(rename = "minimo")]
    pub low: usize,
    #[serde(rename = "maximo")]
    pub high: usize,
    /// A stage has no limit.
    #[serde(rename = "restantes")]
    pub attempts_left: Option<usize>,
    #[serde(rename = "tentativas")]
    pub attempts: Vec<AttemptFacts>,
}

#[derive(Serialize)]
pub struct StageFacts {
    #[serde(flatten)]
    pub position: PositionFacts,
    /// How many more guesses may be too big, where that is limited.
    #[serde(rename = "altos_restantes")]
    pub too_bigs_left: Option<usize>,
    /// How many attempts a guess that is too big counts as.
    #[serde(rename = "custo_do_alto")]
    pub too_big_cost: usize,
    #[serde(rename = "pode_mentir")]
    pub may_lie: bool,
}

#[derive(Serialize)]
pub struct AttemptFacts {
    #[serde(rename = "palpite")]
    guess: usize,
    #[serde(flatten)]
    answer: AnswerFacts,
}

#[derive(Serialize)]
pub struct AnswerFacts {
    /// `alto`, `baixo` or `certo`.
    #[serde(rename = "resultado")]
    pub result: String,
}

pub fn attempts(tried: &History<usize, Verdict>) -> Vec<AttemptFacts> {
    tried
        .in_order()
        .map(|attempt| AttemptFacts {
            guess: attempt.guess,
            answer: AnswerFacts {
                result: attempt.answer.to_string(),
            },
        })
        .collect()
}
