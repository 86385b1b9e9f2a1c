//! What programs are told of Corrente.

use serde::Serialize;

#[derive(Serialize)]
pub struct PositionFacts<'a> {
    /// In all the chains.
    #[serde(rename = "elos")]
    pub links: usize,
    #[serde(rename = "restam")]
    pub left: usize,
    #[serde(flatten)]
    pub rest: SettingFacts<'a>,
}

#[derive(Serialize)]
#[serde(untagged)]
pub enum SettingFacts<'a> {
    Classic {
        /// The links marked by each move so far.
        #[serde(rename = "marcados")]
        marked: Vec<usize>,
        /// 1 for whoever began, 2 for the other.
        #[serde(rename = "vez")]
        turn: usize,
    },
    Puzzle {
        /// The links left in each chain.
        #[serde(rename = "correntes")]
        chains: &'a [usize],
        /// How many links a move may mark.
        #[serde(rename = "retiradas")]
        takes: &'a [usize],
        #[serde(rename = "ultimo_perde")]
        last_loses: bool,
    },
}

#[derive(Serialize)]
pub struct MoveFacts {
    #[serde(flatten)]
    pub mover: Mover,
    /// From 1, in a puzzle.
    #[serde(rename = "corrente", skip_serializing_if = "Option::is_none")]
    pub chain: Option<usize>,
}

/// Who moved, and how many links they marked.
#[derive(Serialize)]
pub enum Mover {
    #[serde(rename = "jogador")]
    Player(usize),
    #[serde(rename = "computador")]
    Computer(usize),
}
