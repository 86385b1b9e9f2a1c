//! What programs are told of Sapos.

use serde::Serialize;

use super::pond::Stone;

#[derive(Serialize)]
pub struct PositionFacts {
    /// From left to right.
    #[serde(rename = "pedras")]
    pub stones: Vec<Stone>,
    #[serde(rename = "jogadas")]
    pub moves: usize,
}

#[derive(Serialize)]
pub struct MoveFacts {
    #[serde(rename = "de")]
    pub from: usize,
    #[serde(rename = "para")]
    pub to: usize,
    #[serde(rename = "salto")]
    pub is_jump: bool,
}
