//! What programs are told of Primos.

use serde::Serialize;

use super::seating::Seating;

#[derive(Serialize)]
pub struct PositionFacts<'a> {
    #[serde(rename = "fila")]
    pub row: &'a [usize],
    #[serde(rename = "restam")]
    pub left: Vec<usize>,
    /// Only in a stage.
    #[serde(flatten)]
    pub seating: Option<&'a Seating>,
}

#[derive(Serialize)]
pub struct MoveFacts {
    #[serde(rename = "numero")]
    pub number: usize,
    /// With the number before it, if there is one.
    #[serde(rename = "soma")]
    pub sum: Option<usize>,
}
