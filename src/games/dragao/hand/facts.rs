//! What programs are told of a hand of blows.

use serde::Serialize;

use super::card::{Card, Effect};
use crate::games::dragao::blow::{Kind, Parts};

#[derive(Serialize)]
pub struct PositionFacts {
    #[serde(rename = "forma")]
    pub form: &'static str,
    #[serde(flatten)]
    pub parts: Parts,
    #[serde(rename = "limite")]
    pub limit: usize,
    #[serde(rename = "golpes")]
    pub cards: Vec<CardFacts>,
    /// Their letters, in order.
    #[serde(rename = "usados")]
    pub struck: Vec<String>,
}

#[derive(Serialize)]
pub struct CardFacts {
    #[serde(rename = "golpe")]
    letter: String,
    #[serde(rename = "efeito")]
    effect: &'static str,
    #[serde(rename = "corta")]
    cuts: Option<Parts>,
    #[serde(rename = "nasce")]
    grows: Option<Parts>,
    /// What it halves, or cuts the last of.
    #[serde(rename = "parte")]
    kind: Option<Kind>,
}

/// A blow, and the dragon that it left.
#[derive(Serialize)]
pub struct MoveFacts {
    #[serde(rename = "golpe")]
    pub letter: String,
    #[serde(flatten)]
    pub parts: Parts,
}

impl CardFacts {
    pub fn of(card: Card) -> Self {
        let (effect, kind) = match card.effect {
            Effect::Cut { .. } => ("corte", None),
            Effect::Clear(kind, _) => ("ultimas", Some(kind)),
            Effect::Halve(kind) => ("metade", Some(kind)),
            Effect::Swap => ("troca", None),
        };
        let (cuts, grows) = card.effect.fixed_counts().unzip();
        Self {
            letter: card.to_string(),
            effect,
            cuts,
            grows,
            kind,
        }
    }
}
