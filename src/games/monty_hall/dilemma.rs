//! A stage in play: one decision, against a host with a stated habit.

use std::ops::RangeInclusive;

use serde::Serialize;

use super::door::{DoorView, SeenDoor};
use super::facts::{CarFacts, DoorFacts, HostFacts, PositionFacts, StageFacts};
use super::host::{Case, GameShow};
use super::offer::Offer;
use super::{door_art, steps};
use crate::dice::Dice;
use crate::marking::{Markable, Numbers};
use crate::picture::Spot;
use crate::picture::number_chart::{NumberChart, NumberState};
use crate::picture::scene::{Handling, Scene, SceneRequest, Size};
use crate::picture::target::Target;
use crate::rules::price::{Cost, Grade, Price, TINY};
use crate::rules::{Coach, Event, Hint, HintStep, Play, Prompt, Reveal, Show, Turn, View};
use crate::text::{Noun, Phrase, Refusal, joined, one_of, percent, t, typed};

#[derive(Clone, Debug)]
pub struct Dilemma {
    pub show: GameShow,
    pub offer: Offer,
    /// Each door's chance of a car, given all that was seen.
    pub chances: Vec<f64>,
    pub chance_question: ChanceQuestion,
}

/// A door can be guessed, so harder puzzles go on to ask for its chance, as a percentage.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ChanceQuestion {
    None,
    Unanswered,
    Answered,
}

const PERCENTAGES: RangeInclusive<usize> = 1..=100;

impl Dilemma {
    /// `None` if the host did not show only goats.
    pub fn draw(show: GameShow, dice: &mut Dice) -> Option<Self> {
        let offer = show.play(dice)?;
        Some(Self {
            show,
            chances: show.chances(&offer.opened),
            offer,
            chance_question: ChanceQuestion::None,
        })
    }
    fn doors(&self) -> RangeInclusive<usize> {
        1..=self.chances.len()
    }

    fn chance(&self, door: usize) -> f64 {
        self.chances[door - 1]
    }

    /// The door whose chance is being asked for.
    fn asks_about(&self) -> Option<usize> {
        self.offer
            .kept
            .filter(|_| self.chance_question == ChanceQuestion::Unanswered)
    }

    fn percentage(&self, door: usize) -> usize {
        ((100.0 * self.chance(door)).round() as usize).max(1)
    }

    /// Either whole number beside the true figure will do.
    fn price_of_percentage(&self, door: usize, stated: usize) -> Price {
        let error = (stated as f64 / 100.0 - self.chance(door)).abs();
        let cost = if error < 0.01 + TINY { 0.0 } else { error };
        let why = t!(
            "A porta {door} tinha {} de chance.",
            "Door {door} had a {} chance.",
            percent(self.chance(door))
        );
        Price::new(
            Grade::of(cost, 0.05, 0.2),
            Cost::Chance(cost),
            self.percentage(door),
            why,
        )
    }

    /// The doors, over the percentages to pick from.
    fn with_percentages(&self, doors: &[SeenDoor], request: &SceneRequest) -> Scene {
        let chart =
            NumberChart::new(PERCENTAGES, Size::Small, request).filter(|_| request.has_cursor());
        let rows = request
            .rows
            .saturating_sub(chart.as_ref().map_or(0, NumberChart::height) + 1);
        let mut scene = door_art::scene(
            doors,
            |_| None,
            &SceneRequest {
                rows,
                ..request.clone()
            },
        );
        scene.handling = Handling::Typing;
        if let Some(chart) = chart {
            let top = scene.canvas.height() + 1;
            let left = scene.canvas.width().saturating_sub(chart.width()) / 2;
            chart.place(&mut scene, top, left, |_| NumberState::Open);
        }
        // The marks are on the doors.
        for target in &mut scene.targets {
            target.spot = None;
        }
        scene
    }

    /// The likeliest door. In a tie, it is the player's own.
    fn best(&self) -> usize {
        let mut best = self.offer.picked;
        for door in self.offer.closed() {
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
        let cases = self.show.cases(&self.offer.opened);
        let shows: Vec<&Case> = cases
            .iter()
            .flat_map(|case| std::iter::repeat_n(case, case.alike))
            .collect();
        let mut other = self.clone();
        other.offer.cars.clone_from(&dice.pick(&shows).cars);
        other
    }

    fn odds(&self) -> String {
        let each = self.offer.closed().into_iter().map(|door| {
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

    /// While its chance is asked for, the door that was kept is still closed.
    fn seen(&self, door: usize) -> SeenDoor {
        match self.asks_about() {
            Some(picked) => Offer {
                picked,
                kept: None,
                ..self.offer.clone()
            }
            .seen(door),
            None => self.offer.seen(door),
        }
    }
}

impl Play for Dilemma {
    type Move = usize;

    fn turn(&self) -> Turn {
        if let Some(door) = self.asks_about() {
            return Turn::Player(Prompt::new(
                t!(
                    "Chance da porta {door}, por cento",
                    "Chance of door {door}, per cent"
                ),
                typed::a_number(PERCENTAGES),
            ));
        }
        let doors = one_of(self.offer.closed());
        let cars = self.reveal().sentence;
        match self.offer.kept {
            None => Turn::Player(Prompt::new(
                t!("Fique com a porta {doors}", "Take door {doors}"),
                doors,
            )),
            Some(door) if self.offer.is_won() => Turn::won(t!(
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
        if self.asks_about().is_some() {
            return typed::number(text.trim_end_matches(['%', ' ']), PERCENTAGES);
        }
        self.offer
            .read_word(text)
            .map_or_else(|| typed::number(text, self.doors()), Ok)
    }

    /// The move is a door, or else the percentage that was asked for.
    fn play(&self, &door: &usize) -> Result<(Self, Event), Refusal> {
        let mut next = self.clone();
        match self.asks_about() {
            Some(_) => next.chance_question = ChanceQuestion::Answered,
            None => next.offer = self.offer.keeping(door)?,
        }
        let event = match next.asks_about() {
            Some(_) => Event::said(t!(
                "Você ficou com a porta {door}.",
                "You took door {door}."
            ))
            .with_facts(DoorFacts::Picked(door)),
            None => next
                .offer
                .decision(CarFacts::InStage(self.offer.cars.clone())),
        };
        Ok((next, event))
    }

    fn moves(&self) -> Option<Vec<usize>> {
        Some(if self.asks_about().is_some() {
            PERCENTAGES.collect()
        } else {
            self.offer.closed()
        })
    }

    fn count(&self) -> usize {
        usize::from(self.offer.kept.is_some())
            + usize::from(self.chance_question == ChanceQuestion::Answered)
    }

    fn reveal(&self) -> Reveal {
        let cars = Noun::new(
            Phrase::new("carro na porta", "was a car behind door"),
            Phrase::new("carros nas portas", "were cars behind doors"),
        );
        Reveal::solution(t!("Havia {}.", "There {}.", cars.naming(&self.offer.cars)))
    }
}

impl Show for Dilemma {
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
        if self.asks_about().is_some() {
            return self.with_percentages(&doors, request);
        }
        let target_of = |door: usize| {
            Some(Target {
                is_playable: self.seen(door).view == DoorView::Closed,
                ..Target::previewed(door, t!("Ficar com a porta {door}", "Take door {door}"))
                    .marking(Spot::of([door]))
            })
        };
        Scene {
            focus: Some(self.offer.picked.to_string()),
            ..door_art::scene(&doors, target_of, request)
        }
    }

    fn facts(&self) -> impl Serialize {
        StageFacts {
            position: PositionFacts {
                doors: self.doors().map(|door| self.seen(door).view).collect(),
                picked: Some(self.offer.yours()),
            },
            cars: self.show.cars,
            favourite: self.show.favourite,
            host: HostFacts::of(&self.show),
        }
    }

    fn markable(&self) -> impl Markable + 'static {
        Numbers(self.doors())
    }
}

impl Coach for Dilemma {
    fn hint(&self) -> Hint<usize> {
        Hint::play(
            self.asks_about()
                .map_or(self.best(), |door| self.percentage(door)),
            self.odds(),
        )
    }

    fn steps(&self) -> Vec<HintStep> {
        steps::of_a_stage(&self.show, &self.offer)
    }

    fn price(&self, &number: &usize) -> Option<Price> {
        if let Some(door) = self.asks_about() {
            return Some(self.price_of_percentage(door, number));
        }
        let cost = self.cost(number);
        let grade = Grade::of(cost, 0.0, 0.4);
        Some(Price::new(grade, Cost::Chance(cost), self.best(), self.odds()).sudden())
    }
}
