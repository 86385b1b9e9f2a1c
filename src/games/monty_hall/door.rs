//! What the player can see of a door.

use serde::Serialize;

use crate::kit::rules::{NamedPart, View};
use crate::kit::text::{Noun, Phrase, joined, t};

#[derive(Clone, Copy, PartialEq, Serialize)]
pub enum DoorView {
    #[serde(rename = "fechada")]
    Closed,
    #[serde(rename = "carro")]
    Car,
    #[serde(rename = "bode")]
    Goat,
}

impl DoorView {
    pub fn name(self) -> Phrase {
        match self {
            Self::Closed => Phrase::new("fechada", "closed"),
            Self::Car => Phrase::new("carro", "car"),
            Self::Goat => Phrase::new("bode", "goat"),
        }
    }
}

pub const DOORS: Noun = Noun::feminine(["porta", "portas"], ["door", "doors"]);

/// One door of a position.
#[derive(Clone, Copy)]
pub struct SeenDoor {
    pub number: usize,
    pub view: DoorView,
    pub is_yours: bool,
    /// In the raffle that hid the car.
    pub tickets: Option<usize>,
}

impl SeenDoor {
    /// What follows its name or its number, to tell that it is the player's.
    pub fn owner(self) -> String {
        if self.is_yours {
            t!(", a sua", ", yours")
        } else {
            String::new()
        }
    }

    pub fn sentence(self) -> String {
        t!(
            "Porta {}{}: {}.",
            "Door {}{}: {}.",
            self.number,
            self.owner(),
            self.view.name()
        )
    }
}

/// The only doors that are still closed.
#[derive(Clone, Copy)]
pub struct TwoDoors {
    pub picked: usize,
    pub other: usize,
}

/// Each door can be asked for. The summary leaves out those that are closed, and not the player's.
pub fn view(doors: &[SeenDoor]) -> View {
    let telling = doors
        .iter()
        .filter(|door| door.is_yours || door.view != DoorView::Closed);
    let mut summary = joined(telling.map(|door| door.sentence()), " ");
    if summary.is_empty() {
        summary = t!(
            "São {} portas fechadas.",
            "There are {} closed doors.",
            doors.len()
        );
    }
    View {
        summary: vec![summary],
        parts: doors
            .iter()
            .map(|door| NamedPart::new(DOORS, door.number, door.sentence()))
            .collect(),
        ..View::default()
    }
}
