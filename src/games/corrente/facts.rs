//! What programs are told of Corrente.

use serde::Serialize;

#[derive(Serialize)]
pub struct PositionFacts<'a> {
    #[serde(rename = "elos")]
    pub links: usize,
    #[serde(rename = "restam")]
    pub left: usize,
    /// The links marked by each move so far.
    #[serde(rename = "marcados")]
    pub marked: &'a [usize],
    /// 1 for whoever began, 2 for the other.
    #[serde(rename = "vez")]
    pub turn: usize,
}

/// Who moved, and how many links they marked.
#[derive(Serialize)]
pub enum MoveFacts {
    #[serde(rename = "jogador")]
    Player(usize),
    #[serde(rename = "computador")]
    Computer(usize),
}

#[derive(Serialize)]
pub struct StageFacts<'a> {
    /// In all the chains.
    #[serde(rename = "elos")]
    pub links: usize,
    #[serde(rename = "restam")]
    pub left: usize,
    /// The links left in each chain.
    #[serde(rename = "correntes")]
    pub chains: &'a [usize],
    /// How many links a move may mark.
    #[serde(rename = "retiradas")]
    pub takes: &'a [usize],
    #[serde(rename = "ultimo_perde")]
    pub last_loses: bool,
}

#[derive(Serialize)]
pub struct StageMoveFacts {
    #[serde(flatten)]
    pub marked: MoveFacts,
    /// From 1.
    #[serde(rename = "corrente")]
    pub chain: usize,
}
