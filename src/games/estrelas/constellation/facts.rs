//! What programs are told of a constellation.

use serde::Serialize;

use super::clues::Constellation;
use crate::games::estrelas::facts::{AttemptFacts, attempts};
use crate::games::estrelas::number_set::{NumberSet, listed};
use crate::games::guessing::history::History;

#[derive(Serialize)]
pub struct ConstellationFacts {
    #[serde(rename = "forma")]
    form: &'static str,
    #[serde(rename = "minimo")]
    lowest: usize,
    #[serde(rename = "maximo")]
    highest: usize,
    /// How many there are.
    #[serde(rename = "escondidos")]
    hidden: usize,
    #[serde(rename = "pistas")]
    clues: Vec<AttemptFacts>,
    #[serde(rename = "tentativas")]
    attempts: Vec<TriedFacts>,
}

#[derive(Serialize)]
struct TriedFacts {
    #[serde(rename = "numeros")]
    numbers: Vec<usize>,
    #[serde(flatten)]
    verdict: Verdict,
}

#[derive(Clone, Copy, Debug, Serialize)]
pub struct Verdict {
    /// The first clue, from 1, that goes against the numbers. The right ones have none.
    #[serde(rename = "pista_contra")]
    pub clue_against: Option<usize>,
}

pub fn of(
    constellation: &Constellation,
    tried: &History<NumberSet, Verdict>,
) -> ConstellationFacts {
    let tried = tried.in_order().map(|attempt| TriedFacts {
        numbers: listed(attempt.guess),
        verdict: attempt.answer,
    });
    ConstellationFacts {
        form: "constelacao",
        lowest: *constellation.sky.range.start(),
        highest: *constellation.sky.range.end(),
        hidden: constellation.hidden,
        clues: attempts(&constellation.clues.iter().copied().collect()),
        attempts: tried.collect(),
    }
}
