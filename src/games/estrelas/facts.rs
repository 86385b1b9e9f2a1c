//! What programs are told of Estrelas.

use serde::Serialize;

use crate::games::guessing::history::History;

#[derive(Serialize)]
pub struct PositionFacts {
    /// The whole range, whatever the answers were.
    #[serde(rename = "minimo")]
    pub lowest: usize,
    #[serde(rename = "maximo")]
    pub highest: usize,
    #[serde(rename = "tentativas")]
    pub attempts: Vec<AttemptFacts>,
    /// The most stars that a miss shows. Only a stage has it.
    #[serde(rename = "teto", skip_serializing_if = "Option::is_none")]
    pub most_stars: Option<usize>,
    /// How many of the given clues are false, where any is.
    #[serde(rename = "pistas_falsas", skip_serializing_if = "Option::is_none")]
    pub false_clues: Option<usize>,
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
    /// 8 for a hit.
    #[serde(rename = "estrelas")]
    pub stars: usize,
}

pub fn attempts(tried: &History<usize, usize>) -> Vec<AttemptFacts> {
    tried
        .in_order()
        .map(|attempt| AttemptFacts {
            guess: attempt.guess,
            answer: AnswerFacts {
                stars: attempt.answer,
            },
        })
        .collect()
}
