//! A stage in play: one decision, against a host with a stated habit.

use std::ops::RangeInclusive;

use serde::Serialize;

use super::chance::{ChanceForm, Reply, common_divisor};
use super::door::{self, DoorView, SeenDoor};
use super::facts::{DoorFacts, HostFacts, PositionFacts, StageFacts};
use super::host::{Case, GameShow};
use super::offer::{CarFacts, Offer};
use super::weights::Weights;
use super::{door_art, steps};
use crate::kit::dice::Dice;
use crate::kit::pencil::{Markable, Numbers, WorkTable};
use crate::kit::picture::Spot;
use crate::kit::picture::number_chart::{NumberChart, NumberState};
use crate::kit::picture::scene::{Handling, Scene, SceneRequest, Size};
use crate::kit::picture::target::{Target, TargetAction};
use crate::kit::rules::price::{Cost, Grade, Price, TINY};
use crate::kit::rules::{
    Coach, Event, Hint, HintStep, Play, Prompt, Reveal, Show, Turn, View, out_of_turn,
};
use crate::kit::text::{Noun, Refusal, joined, one_of, percent, t, typed};

#[derive(Clone, Debug)]
pub struct Dilemma {
    pub show: GameShow,
    pub offer: Offer,
    /// Each door's chance of a car, given all that was seen.
    pub chances: Vec<f64>,
    /// How the chance of the door that is taken is asked for, if it is.
    pub chance_form: Option<ChanceForm>,
    is_chance_answered: bool,
}

impl Dilemma {
    pub fn new(show: GameShow, offer: Offer, chance_form: Option<ChanceForm>) -> Self {
        Self {
            show,
            chances: show.chances(&offer.opened),
            offer,
            chance_form,
            is_chance_answered: false,
        }
    }
    fn doors(&self) -> RangeInclusive<usize> {
        1..=self.chances.len()
    }

    pub fn chance(&self, door: usize) -> f64 {
        self.chances[door - 1]
    }

    /// The door whose chance is being asked for, and in which form.
    fn asks_about(&self) -> Option<(usize, ChanceForm)> {
        self.offer
            .kept
            .zip(self.chance_form)
            .filter(|_| !self.is_chance_answered)
    }

    pub fn weights(&self) -> Option<Weights<'_>> {
        Weights::of(&self.show, &self.offer)
    }

    fn right_chance(&self, door: usize, form: ChanceForm) -> Reply {
        match self.weights() {
            Some(weights) if form == ChanceForm::Fraction => weights.chance_of(door),
            _ => Reply::Number(((100.0 * self.chance(door)).round() as usize).max(1)),
        }
    }

    fn price_of_chance(&self, door: usize, form: ChanceForm, stated: Reply) -> Price {
        let error = (stated.share() - self.chance(door)).abs();
        let cost = if error < form.tolerance() { 0.0 } else { error };
        let why = t!(
            "A porta {door} tinha {} de chance.",
            "Door {door} had a {} chance.",
            percent(self.chance(door))
        );
        Price::new(
            Grade::of(cost, 0.05, 0.2),
            Cost::Chance(cost),
            self.right_chance(door, form),
            why,
        )
    }

    /// The numbers to pick the chance from. Until it is asked for, they only keep their room, so
    /// that the doors hold still.
    fn numbers(&self, request: &SceneRequest) -> Option<Scene> {
        let form = self.chance_form?;
        let chart = NumberChart::new(form.numbers(), Size::Small, request)
            .filter(|_| request.has_cursor() || request.may_grow())?;
        let mut scene = Scene::default();
        scene.canvas.reserve(chart.height(), chart.width());
        if self.asks_about().is_some() && request.has_cursor() {
            chart.place(&mut scene, 0, 0, |_| NumberState::Open);
        }
        // The marks are on the doors.
        for target in &mut scene.targets {
            target.spot = None;
            if form == ChanceForm::Fraction {
                target.action = TargetAction::Piece {
                    text: target.key.clone(),
                    pieces_in_line: 2,
                };
            }
        }
        Some(scene)
    }

    /// The likeliest door. In a tie, it is the player's own.
    pub fn best(&self) -> usize {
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

    /// By enough for the choice to matter.
    pub fn has_a_worse_door(&self) -> bool {
        self.offer
            .closed()
            .into_iter()
            .any(|door| self.cost(door) > 0.02)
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
            "Depois do que o apresentador fez, as chances de ter carro são: {}.",
            "After what the host did, the chances of a car are: {}.",
            joined(each, "; ")
        )
    }

    /// While its chance is asked for, the door that was kept is still closed.
    fn seen(&self, door: usize) -> SeenDoor {
        let seen = match self.asks_about() {
            Some((picked, _)) => Offer {
                picked,
                kept: None,
                ..self.offer.clone()
            }
            .seen(door),
            None => self.offer.seen(door),
        };
        SeenDoor {
            tickets: self.show.tickets_of(door),
            ..seen
        }
    }
}

impl Play for Dilemma {
    type Move = Reply;

    fn turn(&self) -> Turn {
        if let Some((door, form)) = self.asks_about() {
            return Turn::Player(form.prompt(door));
        }
        let doors = one_of(self.offer.closed());
        let cars = self.reveal().sentence;
        match self.offer.kept {
            None => Turn::Player(
                Prompt::new(t!("Escolha a porta {doors}", "Choose door {doors}"), doors)
                    .with_short(t!("Porta", "Door")),
            ),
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

    fn read(&self, text: &str) -> Result<Reply, Refusal> {
        if let Some((_, form)) = self.asks_about() {
            return form.read(text);
        }
        self.offer
            .read_word(text)
            .map_or_else(|| typed::number(text, self.doors()), Ok)
            .map(Reply::Number)
    }

    fn play(&self, reply: &Reply) -> Result<(Self, Event), Refusal> {
        let mut next = self.clone();
        match (self.asks_about(), *reply) {
            (Some(_), _) => next.is_chance_answered = true,
            (None, Reply::Number(door)) => next.offer = self.offer.keeping(door)?,
            (None, Reply::Fraction { .. }) => return Err(out_of_turn()),
        }
        let event = match next.asks_about() {
            Some((door, _)) => Event::said(t!(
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

    fn moves(&self) -> Option<Vec<Reply>> {
        Some(match self.asks_about() {
            None => self.offer.closed().into_iter().map(Reply::Number).collect(),
            Some((_, form @ ChanceForm::Percentage)) => form.numbers().map(Reply::Number).collect(),
            Some((_, form)) => {
                let fractions = form
                    .numbers()
                    .flat_map(|whole| (0..=whole).map(move |part| (part, whole)));
                fractions
                    .filter(|&(part, whole)| common_divisor(part, whole) == 1)
                    .map(|(part, whole)| Reply::Fraction { part, whole })
                    .collect()
            }
        })
    }

    fn count(&self) -> usize {
        usize::from(self.offer.kept.is_some()) + usize::from(self.is_chance_answered)
    }

    fn reveal(&self) -> Reveal {
        let cars = Noun::masculine(
            ["carro na porta", "carros nas portas"],
            ["was a car behind door", "were cars behind doors"],
        );
        Reveal::solution(t!("Havia {}.", "There {}.", cars.naming(&self.offer.cars)))
    }
}

impl Show for Dilemma {
    fn view(&self) -> View {
        let doors: Vec<SeenDoor> = self.doors().map(|door| self.seen(door)).collect();
        door::view(&doors)
    }

    fn scene(&self, request: &SceneRequest) -> Scene {
        let doors: Vec<SeenDoor> = self.doors().map(|door| self.seen(door)).collect();
        let is_picking = self.asks_about().is_none();
        let target_of = |door: usize| {
            is_picking.then(|| Target {
                is_playable: self.seen(door).view == DoorView::Closed,
                ..Target::previewed(door, t!("Ficar com a porta {door}", "Take door {door}"))
                    .marking(Spot::of([door]))
            })
        };
        let mut numbers = self.numbers(request).unwrap_or_default();
        let above = SceneRequest {
            rows: request.rows.saturating_sub(numbers.canvas.height()),
            ..request.clone()
        };
        let mut scene = door_art::scene(&doors, target_of, &above);
        // Room that is only being kept gives way to the table.
        if is_picking && !above.fits(&scene) {
            numbers = Scene::default();
            scene = door_art::scene(&doors, target_of, request);
        }
        let (top, width) = (scene.canvas.height(), scene.canvas.width());
        let left = width.saturating_sub(numbers.canvas.width()) / 2;
        scene
            .canvas
            .reserve(top + numbers.canvas.height(), left + numbers.canvas.width());
        scene.attach(top, left, numbers);
        if is_picking {
            scene.focus = Some(self.offer.picked.to_string());
        } else {
            scene.handling = Handling::Typing;
        }
        scene
    }

    fn facts(&self) -> impl Serialize {
        StageFacts {
            position: PositionFacts {
                doors: self.doors().map(|door| self.seen(door).view).collect(),
                picked: Some(self.offer.yours()),
            },
            cars: self.show.cars,
            favourite: self.show.favourite,
            second_favourite: self.show.second_favourite,
            asks_a_fraction: self.chance_form == Some(ChanceForm::Fraction),
            host: HostFacts::of(&self.show),
        }
    }

    fn table(&self) -> Option<WorkTable> {
        Some(self.weights()?.table())
    }

    fn markable(&self) -> impl Markable + 'static {
        Numbers(self.doors())
    }
}

impl Coach for Dilemma {
    fn hint(&self) -> Hint<Reply> {
        Hint::play(
            self.asks_about()
                .map_or(Reply::Number(self.best()), |(door, form)| {
                    self.right_chance(door, form)
                }),
            self.odds(),
        )
    }

    fn steps(&self) -> Vec<HintStep> {
        let Some(weights) = self.weights() else {
            return steps::with_several_cars(&self.show, &self.offer);
        };
        let mut steps = weights.steps();
        steps.extend(
            self.asks_about()
                .map(|(door, form)| weights.share_step(door, self.right_chance(door, form))),
        );
        steps
    }

    fn price(&self, &reply: &Reply) -> Option<Price> {
        match (self.asks_about(), reply) {
            (Some((door, form)), _) => Some(self.price_of_chance(door, form, reply)),
            (None, Reply::Number(door)) => {
                let cost = self.cost(door);
                Some(
                    Price::new(
                        Grade::of(cost, 0.0, 0.4),
                        Cost::Chance(cost),
                        self.best(),
                        self.odds(),
                    )
                    .sudden(),
                )
            }
            (None, Reply::Fraction { .. }) => None,
        }
    }
}
