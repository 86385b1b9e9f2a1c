//! A stage in play: one decision, against a host with a stated habit.

use std::ops::RangeInclusive;

use serde::Serialize;

use super::door::{DoorView, SeenDoor};
use super::facts::{CarFacts, DecisionFacts, HostFacts, PositionFacts, StageFacts};
use super::host::{Case, GameShow};
use super::{STAY, SWAP, door_art};
use crate::dice::Dice;
use crate::picture::Spot;
use crate::picture::scene::{Scene, SceneRequest};
use crate::picture::target::Target;
use crate::rules::markable::Markable;
use crate::rules::price::{Cost, Grade, Price, TINY};
use crate::rules::{Event, Hint, HintStep, Play, Prompt, Reveal, Turn, View};
use crate::text::{Noun, Phrase, Refusal, joined, one_of, percent, refusal, t, typed};

#[derive(Clone, Debug)]
pub struct Dilemma {
    pub show: GameShow,
    pub picked: usize,
    pub opened: Vec<usize>,
    /// Each door's chance of a car, given all that was seen.
    pub chances: Vec<f64>,
    /// The doors that hide one.
    pub cars: Vec<usize>,
    /// The player's decision, which ends the round.
    pub kept: Option<usize>,
}

impl Dilemma {
    fn doors(&self) -> RangeInclusive<usize> {
        1..=self.chances.len()
    }

    fn chance(&self, door: usize) -> f64 {
        self.chances[door - 1]
    }

    pub fn closed(&self) -> Vec<usize> {
        self.doors()
            .filter(|door| !self.opened.contains(door))
            .collect()
    }

    fn yours(&self) -> usize {
        self.kept.unwrap_or(self.picked)
    }

    /// The likeliest door. In a tie, it is the player's own.
    fn best(&self) -> usize {
        let mut best = self.picked;
        for door in self.closed() {
            if self.chance(door) > self.chance(best) + TINY {
                best = door;
            }
        }
        best
    }

    /// The chance that is given away by taking this door.
    pub fn cost(&self, door: usize) -> f64 {
        let cost = self.chance(self.best()) - self.chance(door);
        if cost > TINY { cost } else { 0.0 }
    }

    /// Another show in which the host has done the same.
    pub fn with_other_cars(&self, dice: &mut Dice) -> Self {
        let cases = self.show.cases(&self.opened);
        let shows: Vec<&Case> = cases
            .iter()
            .flat_map(|case| std::iter::repeat_n(case, case.alike))
            .collect();
        Self {
            cars: dice.pick(&shows).cars.clone(),
            ..self.clone()
        }
    }

    fn odds(&self) -> String {
        let each = self.closed().into_iter().map(|door| {
            t!(
                "porta {door}, {}",
                "door {door}, {}",
                percent(self.chance(door))
            )
        });
        t!(
            "Pesando cada lugar do carro pela chance de ele agir assim: {}.",
            "Weighing each place of the car by the chance that he acts so: {}.",
            joined(each, "; ")
        )
    }

    fn seen(&self, door: usize) -> SeenDoor {
        let is_open = self.kept.is_some() || self.opened.contains(&door);
        let view = if !is_open {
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
        }
    }
}

impl Play for Dilemma {
    type Move = usize;

    fn turn(&self) -> Turn {
        let doors = one_of(self.closed());
        let cars = self.reveal().sentence;
        match self.kept {
            None => Turn::Player(Prompt::new(
                t!("Fique com a porta {doors}", "Take door {doors}"),
                doors,
            )),
            Some(door) if self.cars.contains(&door) => Turn::won(t!(
                "A porta {door} tinha um carro.",
                "Door {door} had a car."
            )),
            Some(door) => Turn::lost(t!(
                "A porta {door} tinha um bode. {cars}",
                "Door {door} had a goat. {cars}"
            )),
        }
    }

    fn read(&self, text: &str) -> Result<usize, Refusal> {
        if STAY.matches(text) {
            return Ok(self.picked);
        }
        let mut others = self.closed();
        others.retain(|&door| door != self.picked);
        match others[..] {
            [only] if SWAP.matches(text) => Ok(only),
            _ => typed::number(text, self.doors()),
        }
    }

    fn play(&self, &door: &usize) -> Result<(Self, Event), Refusal> {
        if self.opened.contains(&door) {
            return Err(refusal!(
                "A porta {door} já mostrou um bode: escolha outra.",
                "Door {door} has shown a goat: pick another."
            ));
        }
        let facts = DecisionFacts {
            kept: door,
            swapped: door != self.picked,
            cars: CarFacts::InStage(self.cars.clone()),
        };
        let next = Self {
            kept: Some(door),
            ..self.clone()
        };
        Ok((next, Event::default().with_facts(facts)))
    }

    fn moves(&self) -> Option<Vec<usize>> {
        Some(self.closed())
    }

    fn count(&self) -> usize {
        usize::from(self.kept.is_some())
    }

    fn view(&self) -> View {
        let sentences: Vec<String> = self
            .doors()
            .map(|door| self.seen(door).sentence())
            .collect();
        View {
            summary: vec![sentences.join(" ")],
            ..View::default()
        }
    }

    fn scene(&self, request: &SceneRequest) -> Scene {
        let doors: Vec<SeenDoor> = self.doors().map(|door| self.seen(door)).collect();
        let target_of = |door: usize| {
            Some(Target {
                is_playable: self.seen(door).view == DoorView::Closed,
                ..Target::previewed(door, t!("Ficar com a porta {door}", "Take door {door}"))
                    .marking(Spot::of([door]))
            })
        };
        Scene {
            focus: Some(self.picked.to_string()),
            ..door_art::scene(&doors, target_of, request)
        }
    }

    fn facts(&self) -> impl Serialize {
        StageFacts {
            position: PositionFacts {
                doors: self.doors().map(|door| self.seen(door).view).collect(),
                picked: Some(self.yours()),
            },
            cars: self.show.cars,
            favourite: self.show.favourite,
            host: HostFacts::of(&self.show),
        }
    }

    fn markable(&self) -> Markable {
        Markable::Numbers(self.doors())
    }

    fn reveal(&self) -> Reveal {
        let cars = Noun::new(
            Phrase::new("carro na porta", "was a car behind door"),
            Phrase::new("carros nas portas", "were cars behind doors"),
        );
        Reveal::solution(t!("Havia {}.", "There {}.", cars.naming(&self.cars)))
    }

    fn hint(&self) -> Hint<usize> {
        Hint::play(self.best(), self.odds())
    }

    fn steps(&self) -> Vec<HintStep> {
        super::steps::of_a_stage(self)
    }

    fn price(&self, &door: &usize) -> Option<Price> {
        let cost = self.cost(door);
        let grade = Grade::of(cost, 0.0, 0.4);
        Some(Price::new(grade, Cost::Chance(cost), self.best(), self.odds()).sudden())
    }
}
