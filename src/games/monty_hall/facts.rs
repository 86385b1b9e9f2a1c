//! What programs are told of Monty Hall.

use serde::Serialize;

use super::door::DoorView;

#[derive(Serialize)]
pub struct PositionFacts {
    #[serde(rename = "portas")]
    pub doors: Vec<DoorView>,
    /// The player's door, once there is one.
    #[serde(rename = "escolhida")]
    pub picked: Option<usize>,
}

/// A move before the last, with its door.
#[derive(Serialize)]
pub enum DoorFacts {
    #[serde(rename = "escolhida")]
    Picked(usize),
    #[serde(rename = "aberta")]
    Opened(usize),
    /// With more than three doors, the host opens all the others.
    #[serde(rename = "fechada")]
    LeftClosed(usize),
}

#[derive(Serialize)]
pub struct DecisionFacts {
    #[serde(rename = "escolhida")]
    pub kept: usize,
    #[serde(rename = "trocou")]
    pub swapped: bool,
    #[serde(flatten)]
    pub cars: CarFacts,
}

/// Where the car was. A stage may have two.
#[derive(Serialize)]
pub enum CarFacts {
    #[serde(rename = "carro")]
    Usual(usize),
    #[serde(rename = "carros")]
    InStage(Vec<usize>),
}
