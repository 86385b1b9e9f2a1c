//! What programs are told of Senha. The facts of a move are its score.

use std::fmt::Display;

use serde::Serialize;

use super::format::CodeFormat;
use super::score::Score;
use crate::games::guessing::history::History;

#[derive(Serialize)]
pub struct PositionFacts {
    /// The player who is to guess, from 1.
    #[serde(rename = "vez")]
    pub turn: usize,
    #[serde(rename = "tentativas")]
    pub attempts: Vec<AttemptFacts>,
    /// Only a stage has one.
    #[serde(flatten)]
    pub format: Option<CodeFormat>,
}

#[derive(Serialize)]
pub struct AttemptFacts {
    /// As text, since it may start with zero.
    #[serde(rename = "palpite")]
    guess: String,
    #[serde(flatten)]
    score: Score,
}

pub fn attempts(tried: &History<impl Display, Score>) -> Vec<AttemptFacts> {
    tried
        .in_order()
        .map(|attempt| AttemptFacts {
            guess: attempt.guess.to_string(),
            score: attempt.answer,
        })
        .collect()
}
