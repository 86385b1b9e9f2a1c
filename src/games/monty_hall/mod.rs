//! Monty Hall: pick a door, see a goat behind another, then swap or stay.

pub(super) mod chance;
mod coach;
mod course;
pub(super) mod description;
pub(super) mod dilemma;
mod door;
mod door_art;
mod facts;
mod graded;
pub(super) mod host;
pub(super) mod host_draw;
mod info;
mod offer;
mod picture;
mod rule;
mod signs;
mod stages;
mod steps;
mod techniques;
mod weights;

use std::fmt::{self, Display};

use crate::kit::cue::Cue;
use crate::kit::dice::Dice;
use crate::kit::rules::{Event, Play, Prompt, Reveal, Turn, out_of_turn};
use crate::kit::text::{Refusal, t, typed};
use door::{DoorView, SeenDoor, TwoDoors};
use facts::DoorFacts;
use offer::{CarFacts, Offer, STAY, SWAP};

const USUAL_DOORS: usize = 3;

pub enum Move {
    /// The player's pick, or the door that the host opens. With more than three doors, it is the one
    /// that he leaves closed.
    Door(usize),
    Swap,
    Stay,
}

impl Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Door(door) => door.fmt(f),
            Self::Swap => SWAP.fmt(f),
            Self::Stay => STAY.fmt(f),
        }
    }
}

#[derive(Clone, Debug)]
enum Phase {
    Picking,
    /// It is the host's turn.
    Picked(usize),
    Offered(Offer),
}

#[derive(Clone, Debug)]
pub struct MontyHall {
    doors: usize,
    car: usize,
    phase: Phase,
}

impl MontyHall {
    /// While the player is to swap or to stay.
    fn choice(&self) -> Option<TwoDoors> {
        match &self.phase {
            Phase::Offered(offer) if offer.kept.is_none() => Some(TwoDoors {
                picked: offer.picked,
                other: offer.only_other()?,
            }),
            _ => None,
        }
    }

    fn other_than(&self, first: usize, second: usize) -> Vec<usize> {
        (1..=self.doors)
            .filter(|&door| door != first && door != second)
            .collect()
    }

    fn seen(&self, number: usize) -> SeenDoor {
        match &self.phase {
            Phase::Offered(offer) => offer.seen(number),
            phase => SeenDoor {
                number,
                view: DoorView::Closed,
                tickets: None,
                is_yours: matches!(phase, Phase::Picked(picked) if *picked == number),
            },
        }
    }

    fn in_phase(&self, phase: Phase) -> Self {
        Self { phase, ..*self }
    }

    fn host_moves(&self, picked: usize, door: usize) -> Result<(Self, Event), Refusal> {
        let (opened, event) = if self.doors == USUAL_DOORS {
            let event = Event::new(
                t!(
                    "O apresentador abre a porta {door}: um bode!",
                    "The host opens door {door}: a goat!"
                ),
                Cue::count(door),
            )
            .with_brief(t!("Bode na porta {door}.", "A goat behind door {door}."));
            (vec![door], event.with_facts(DoorFacts::Opened(door)))
        } else {
            let event = Event::said(t!(
                "Ele só deixa a porta {door}: nas outras, bodes!",
                "He leaves only door {door}: the others have goats!"
            ));
            (
                self.other_than(picked, door),
                event.with_facts(DoorFacts::LeftClosed(door)),
            )
        };
        if door == picked || opened.contains(&self.car) {
            return Err(out_of_turn());
        }
        let offer = Offer {
            doors: self.doors,
            cars: vec![self.car],
            picked,
            opened,
            kept: None,
        };
        Ok((self.in_phase(Phase::Offered(offer)), event))
    }

    fn decide(&self, offer: &Offer, door: usize) -> Result<(Self, Event), Refusal> {
        let offer = offer.keeping(door)?;
        let event = offer.decision(CarFacts::Usual(self.car));
        Ok((self.in_phase(Phase::Offered(offer)), event))
    }
}

impl Play for MontyHall {
    type Move = Move;

    fn turn(&self) -> Turn {
        match &self.phase {
            Phase::Picking if self.doors == USUAL_DOORS => Turn::Player(Prompt::new(
                t!("Escolha a porta 1, 2 ou 3", "Pick door 1, 2 or 3"),
                t!("1, 2 ou 3", "1, 2 or 3"),
            )),
            Phase::Picking => Turn::Player(Prompt::new(
                t!(
                    "Escolha uma porta, de 1 a {}",
                    "Pick a door, from 1 to {}",
                    self.doors
                ),
                typed::a_number(1..=self.doors),
            )),
            Phase::Picked(_) => Turn::Computer,
            Phase::Offered(offer) if offer.kept.is_none() => Turn::Player(Prompt::new(
                t!(
                    "Trocar para a porta {}? Digite trocar ou manter",
                    "Swap to door {}? Type swap or stay",
                    offer.only_other().unwrap_or_default()
                ),
                t!("{SWAP} ou {STAY}", "{SWAP} or {STAY}"),
            )),
            Phase::Offered(offer) => {
                let choice = if offer.yours() != offer.picked {
                    t!("trocou", "swapped")
                } else {
                    t!("manteve a porta", "stayed")
                };
                if offer.is_won() {
                    Turn::won(t!(
                        "Você {choice} e ganhou o carro.",
                        "You {choice} and won the car."
                    ))
                } else {
                    Turn::lost(t!(
                        "Você {choice} e ganhou um bode. {}",
                        "You {choice} and got a goat. {}",
                        self.reveal().sentence
                    ))
                }
            }
        }
    }

    fn read(&self, text: &str) -> Result<Move, Refusal> {
        let Phase::Offered(offer) = &self.phase else {
            return typed::number(text, 1..=self.doors).map(Move::Door);
        };
        let swaps = offer.read_word(text).map(|door| door != offer.picked);
        match swaps.or_else(|| typed::yes_or_no(text)) {
            Some(true) => Ok(Move::Swap),
            Some(false) => Ok(Move::Stay),
            None => Err(typed::not_understood()),
        }
    }

    fn play(&self, mv: &Move) -> Result<(Self, Event), Refusal> {
        match (&self.phase, mv, self.choice()) {
            (Phase::Picking, &Move::Door(door), _) => {
                let event = Event::said(t!(
                    "Você escolheu a porta {door}.",
                    "You picked door {door}."
                ))
                .with_brief(String::new())
                .with_facts(DoorFacts::Picked(door));
                Ok((self.in_phase(Phase::Picked(door)), event))
            }
            (&Phase::Picked(picked), &Move::Door(door), _) => self.host_moves(picked, door),
            (Phase::Offered(offer), Move::Stay, Some(doors)) => self.decide(offer, doors.picked),
            (Phase::Offered(offer), Move::Swap, Some(doors)) => self.decide(offer, doors.other),
            _ => Err(out_of_turn()),
        }
    }

    fn computer(&self, dice: &mut Dice) -> Option<Move> {
        let Phase::Picked(picked) = self.phase else {
            return None;
        };
        let must_leave_the_car = self.doors > USUAL_DOORS && picked != self.car;
        Some(Move::Door(if must_leave_the_car {
            self.car
        } else {
            dice.pick(&self.other_than(picked, self.car))
        }))
    }

    fn moves(&self) -> Option<Vec<Move>> {
        Some(match self.choice() {
            Some(_) => vec![Move::Swap, Move::Stay],
            None => (1..=self.doors).map(Move::Door).collect(),
        })
    }

    fn count(&self) -> usize {
        match &self.phase {
            Phase::Picking => 0,
            Phase::Picked(_) => 1,
            Phase::Offered(offer) => 1 + usize::from(offer.kept.is_some()),
        }
    }

    fn reveal(&self) -> Reveal {
        Reveal::secret(
            self.car,
            t!(
                "O carro estava na porta {}.",
                "The car was behind door {}.",
                self.car
            ),
        )
    }
}
