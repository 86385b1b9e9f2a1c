//! Monty Hall's rules from the moment that the host has opened his doors: keep one that is closed,
//! and win if it hides a car.

use super::door::{DoorView, SeenDoor};
use crate::kit::rules::Event;
use crate::kit::text::{Phrase, Refusal, refusal, typed};
use serde::Serialize;

pub const SWAP: Phrase = Phrase::new("trocar", "swap");
pub const STAY: Phrase = Phrase::new("manter", "stay");

#[derive(Clone, Debug)]
pub struct Offer {
    pub doors: usize,
    /// The doors that hide one.
    pub cars: Vec<usize>,
    pub picked: usize,
    pub opened: Vec<usize>,
    /// The player's decision, after which every door is open.
    pub kept: Option<usize>,
}

#[derive(Serialize)]
struct DecisionFacts {
    #[serde(rename = "escolhida")]
    kept: usize,
    #[serde(rename = "trocou")]
    swapped: bool,
    #[serde(flatten)]
    cars: CarFacts,
}

/// Where the car was. A stage may have two.
#[derive(Serialize)]
pub enum CarFacts {
    #[serde(rename = "carro")]
    Usual(usize),
    #[serde(rename = "carros")]
    InStage(Vec<usize>),
}

impl Offer {
    pub fn closed(&self) -> Vec<usize> {
        (1..=self.doors)
            .filter(|door| !self.opened.contains(door))
            .collect()
    }

    pub fn yours(&self) -> usize {
        self.kept.unwrap_or(self.picked)
    }

    pub fn is_won(&self) -> bool {
        self.cars.contains(&self.yours())
    }

    /// The door to swap to, if there is just one.
    pub fn only_other(&self) -> Option<usize> {
        match self.closed()[..] {
            [first, second] => Some(if first == self.picked { second } else { first }),
            _ => None,
        }
    }

    /// The door that a word for staying or for swapping stands for.
    pub fn read_word(&self, text: &str) -> Option<usize> {
        if typed::is_any_of(&[STAY, Phrase::new("mantenho", "keep")], text) {
            return Some(self.picked);
        }
        self.only_other()
            .filter(|_| typed::is_any_of(&[SWAP, Phrase::new("troco", "switch")], text))
    }

    pub fn keeping(&self, door: usize) -> Result<Self, Refusal> {
        if self.opened.contains(&door) {
            return Err(refusal!(
                "A porta {door} já mostrou um bode: escolha outra.",
                "Door {door} has shown a goat: pick another."
            ));
        }
        Ok(Self {
            kept: Some(door),
            ..self.clone()
        })
    }

    pub fn decision(&self, cars: CarFacts) -> Event {
        let kept = self.yours();
        Event::default().with_facts(DecisionFacts {
            kept,
            swapped: kept != self.picked,
            cars,
        })
    }

    pub fn seen(&self, door: usize) -> SeenDoor {
        let view = if self.kept.is_none() && !self.opened.contains(&door) {
            DoorView::Closed
        } else if self.cars.contains(&door) {
            DoorView::Car
        } else {
            DoorView::Goat
        };
        SeenDoor {
            number: door,
            view,
            is_yours: door == self.yours(),
            tickets: None,
        }
    }
}
