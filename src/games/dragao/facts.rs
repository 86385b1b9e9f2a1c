//! What programs are told of Dragão. The facts of a move are its blow.

use serde::Serialize;

use super::blow::{Blow, Parts};

#[derive(Serialize)]
pub struct PositionFacts {
    #[serde(flatten)]
    pub parts: Parts,
    #[serde(rename = "golpes")]
    pub blows: [Blow; 4],
    #[serde(rename = "jogadas")]
    pub moves: usize,
}
