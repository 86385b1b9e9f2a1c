//! What programs are told of three secrets.

use serde::Serialize;

use super::comparison::{Comparison, Relation, Sum, Tie, name_of};
use super::riddle::Riddle;

#[derive(Serialize)]
pub struct RiddleFacts {
    #[serde(rename = "forma")]
    form: &'static str,
    #[serde(rename = "letras")]
    letters: Vec<char>,
    #[serde(rename = "minimo")]
    lowest: i32,
    #[serde(rename = "maximo")]
    highest: i32,
    #[serde(rename = "pistas")]
    clues: Vec<ClueFacts>,
    #[serde(rename = "tentativas")]
    attempts: Vec<AttemptFacts>,
}

#[derive(Serialize)]
struct ClueFacts {
    #[serde(rename = "esquerda")]
    left: SumFacts,
    /// `menor`, `maior`, `max` or `min`, of the left side.
    #[serde(rename = "relacao")]
    relation: &'static str,
    #[serde(rename = "direita")]
    right: SumFacts,
}

#[derive(Serialize)]
struct SumFacts {
    #[serde(rename = "letras")]
    letters: Vec<char>,
    #[serde(rename = "numero")]
    number: i32,
}

#[derive(Serialize)]
pub struct AttemptFacts {
    #[serde(rename = "palpite")]
    guess: Vec<i32>,
    /// `certo` or `errado`.
    #[serde(rename = "resultado")]
    result: &'static str,
    /// The first that it goes against, from 1.
    #[serde(rename = "pista")]
    clue: Option<usize>,
}

impl RiddleFacts {
    pub fn of(riddle: &Riddle, attempts: Vec<AttemptFacts>) -> Self {
        Self {
            form: "tres-segredos",
            letters: riddle.letters().map(name_of).collect(),
            lowest: 1,
            highest: riddle.highest,
            clues: riddle.clues.iter().map(ClueFacts::of).collect(),
            attempts,
        }
    }
}

impl ClueFacts {
    fn of(clue: &Comparison) -> Self {
        let side = |sum: &Sum| SumFacts {
            letters: sum.letters().into_iter().map(name_of).collect(),
            number: sum.numbers().sum(),
        };
        Self {
            left: side(&clue.left),
            relation: match (clue.relation, clue.tie) {
                (Relation::Less, Tie::Fails) => "menor",
                (Relation::More, Tie::Fails) => "maior",
                (Relation::Less, Tie::Holds) => "max",
                (Relation::More, Tie::Holds) => "min",
            },
            right: side(&clue.right),
        }
    }
}

impl AttemptFacts {
    pub fn of(guess: &[i32], broken: Option<usize>) -> Self {
        Self {
            guess: guess.to_vec(),
            result: if broken.is_some() { "errado" } else { "certo" },
            clue: broken.map(|place| place + 1),
        }
    }
}
