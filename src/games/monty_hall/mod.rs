//! Monty Hall: pick a door, see a goat behind another, then swap or stay.

mod coach;
mod dilemma;
mod door;
mod door_art;
mod facts;
mod graded;
mod host;
mod info;
mod picture;
mod stages;
mod steps;

use std::fmt::{self, Display};

use serde::Serialize;

use crate::cue::Cue;
use crate::dice::Dice;
use crate::marking::{Markable, Numbers};
use crate::picture::scene::{Scene, SceneRequest};
use crate::rules::price::Price;
use crate::rules::secret::Between;
use crate::rules::{Event, Hint, HintStep, Play, Prompt, Reveal, Turn, View, out_of_turn};
use crate::text::{Phrase, Refusal, t, typed};
use door::{DoorView, SeenDoor};
use facts::{CarFacts, DecisionFacts, DoorFacts, PositionFacts};

type Door = Between<1, 100>;

const USUAL_DOORS: usize = 3;
const SWAP: Phrase = Phrase::new("trocar", "swap");
const STAY: Phrase = Phrase::new("manter", "stay");

pub enum Move {
    /// The player's pick, or the door that the host opens. With more than three doors, it is the one
    /// that he leaves closed.
    Door(Door),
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

#[derive(Clone, Copy, Debug)]
enum Phase {
    Picking,
    /// It is the host's turn.
    Picked(Door),
    /// Only these two doors are still closed.
    Offered {
        picked: Door,
        other: Door,
    },
    Over {
        kept: Door,
        swapped: bool,
    },
}

#[derive(Debug)]
pub struct MontyHall {
    doors: usize,
    car: Door,
    phase: Phase,
}

impl MontyHall {
    fn all_doors(&self) -> Vec<Door> {
        Door::all().into_iter().take(self.doors).collect()
    }

    fn other_than(&self, first: Door, second: Door) -> Vec<Door> {
        let mut doors = self.all_doors();
        doors.retain(|&door| door != first && door != second);
        doors
    }

    fn yours(&self) -> Option<Door> {
        match self.phase {
            Phase::Picking => None,
            Phase::Picked(picked)
            | Phase::Offered { picked, .. }
            | Phase::Over { kept: picked, .. } => Some(picked),
        }
    }

    fn seen(&self, door: Door) -> SeenDoor {
        let is_open = match self.phase {
            Phase::Picking | Phase::Picked(_) => false,
            Phase::Offered { picked, other } => door != picked && door != other,
            Phase::Over { .. } => true,
        };
        let view = if !is_open {
            DoorView::Closed
        } else if door == self.car {
            DoorView::Car
        } else {
            DoorView::Goat
        };
        SeenDoor {
            number: door.get(),
            view,
            is_yours: self.yours() == Some(door),
        }
    }

    fn in_phase(&self, phase: Phase) -> Self {
        Self { phase, ..*self }
    }

    fn pick(&self, door: Door) -> (Self, Event) {
        let event = Event::said(t!(
            "Você escolheu a porta {door}.",
            "You picked door {door}."
        ))
        .with_brief(String::new())
        .with_facts(DoorFacts::Picked(door.get()));
        (self.in_phase(Phase::Picked(door)), event)
    }

    fn host_moves(&self, picked: Door, door: Door) -> Result<(Self, Event), Refusal> {
        let (other, event) = if self.doors == USUAL_DOORS {
            let event = Event::new(
                t!(
                    "O apresentador abre a porta {door}: um bode!",
                    "The host opens door {door}: a goat!"
                ),
                Cue::count(door.get()),
            )
            .with_brief(t!("Bode na porta {door}.", "A goat behind door {door}."))
            .with_facts(DoorFacts::Opened(door.get()));
            (self.other_than(picked, door)[0], event)
        } else {
            let event = Event::said(t!(
                "Ele só deixa a porta {door}: nas outras, bodes!",
                "He leaves only door {door}: the others have goats!"
            ))
            .with_facts(DoorFacts::LeftClosed(door.get()));
            (door, event)
        };
        let shows_the_car = self.car != picked && self.car != other;
        if door == picked || shows_the_car {
            return Err(out_of_turn());
        }
        Ok((self.in_phase(Phase::Offered { picked, other }), event))
    }

    fn decide(&self, picked: Door, kept: Door) -> (Self, Event) {
        let swapped = kept != picked;
        let facts = DecisionFacts {
            kept: kept.get(),
            swapped,
            cars: CarFacts::Usual(self.car.get()),
        };
        (
            self.in_phase(Phase::Over { kept, swapped }),
            Event::default().with_facts(facts),
        )
    }
}

impl Play for MontyHall {
    type Move = Move;

    fn turn(&self) -> Turn {
        match self.phase {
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
            Phase::Offered { other, .. } => Turn::Player(Prompt::new(
                t!(
                    "Trocar para a porta {}? Digite trocar ou manter",
                    "Swap to door {}? Type swap or stay",
                    other
                ),
                t!("{SWAP} ou {STAY}", "{SWAP} or {STAY}"),
            )),
            Phase::Over { kept, swapped } => {
                let choice = if swapped {
                    t!("trocou", "swapped")
                } else {
                    t!("manteve a porta", "stayed")
                };
                if kept == self.car {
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
        if !matches!(self.phase, Phase::Offered { .. }) {
            let number = typed::number(text, 1..=self.doors)?;
            return Ok(Move::Door(self.all_doors()[number - 1]));
        }
        match typed::yes_or_no(text) {
            Some(true) => Ok(Move::Swap),
            Some(false) => Ok(Move::Stay),
            None if typed::is_any_of(&[SWAP, Phrase::new("troco", "switch")], text) => {
                Ok(Move::Swap)
            }
            None if typed::is_any_of(&[STAY, Phrase::new("mantenho", "keep")], text) => {
                Ok(Move::Stay)
            }
            None => Err(typed::not_understood()),
        }
    }

    fn play(&self, mv: &Move) -> Result<(Self, Event), Refusal> {
        match (self.phase, mv) {
            (Phase::Picking, &Move::Door(door)) => Ok(self.pick(door)),
            (Phase::Picked(picked), &Move::Door(door)) => self.host_moves(picked, door),
            (Phase::Offered { picked, .. }, Move::Stay) => Ok(self.decide(picked, picked)),
            (Phase::Offered { picked, other }, Move::Swap) => Ok(self.decide(picked, other)),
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
        Some(match self.phase {
            Phase::Offered { .. } => vec![Move::Swap, Move::Stay],
            _ => self.all_doors().into_iter().map(Move::Door).collect(),
        })
    }

    fn count(&self) -> usize {
        match self.phase {
            Phase::Picking => 0,
            Phase::Picked(_) | Phase::Offered { .. } => 1,
            Phase::Over { .. } => 2,
        }
    }

    fn view(&self) -> View {
        picture::view(self)
    }

    fn scene(&self, request: &SceneRequest) -> Scene {
        picture::scene(self, request)
    }

    fn facts(&self) -> impl Serialize {
        let doors = self
            .all_doors()
            .into_iter()
            .map(|door| self.seen(door).view);
        PositionFacts {
            doors: doors.collect(),
            picked: self.yours().map(Door::get),
        }
    }

    fn markable(&self) -> impl Markable + 'static {
        Numbers(1..=self.doors)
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

    fn hint(&self) -> Hint<Move> {
        coach::hint(self.doors, self.phase)
    }

    fn steps(&self) -> Vec<HintStep> {
        steps::usual(self.doors, self.phase)
    }

    fn price(&self, mv: &Move) -> Option<Price> {
        Some(coach::price(self.doors, mv))
    }
}
