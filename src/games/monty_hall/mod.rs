//! Monty Hall: pick a door, see a goat behind another, then swap or stay.

mod coach;
mod dilemma;
mod info;
mod stages;

use std::fmt::{self, Display};

use serde::Serialize;
use serde_json::{Value, json};

use crate::cue::Cue;
use crate::dice::Dice;
use crate::picture::scene::{Scene, SceneRequest};
use crate::picture::target::{Reach, Target};
use crate::picture::{Ink, Line, beside};
use crate::rules::price::Price;
use crate::rules::secret::Between;
use crate::rules::{Event, Hint, Play, Prompt, Reveal, Turn, View, out_of_turn};
use crate::text::{Phrase, Refusal, t, typed};

type Door = Between<1, 100>;

const USUAL_DOORS: usize = 3;
const SWAP: Phrase = Phrase::new("trocar", "swap");
const STAY: Phrase = Phrase::new("manter", "stay");

const GOAT: [&str; 4] = [
    "  ))        ",
    " (oo)____,  ",
    "  \\/(    )  ",
    "    ||  ||  ",
];
const CAR: [&str; 4] = [
    "    ____    ",
    " __/_||_\\__ ",
    "|_  ____  _|",
    "  (o)  (o)  ",
];
const SHUT: [&str; 4] = [
    "░░░░░░░░░░░░",
    "░░░░░░░░░░░░",
    "░░░░░░░░░ o░",
    "░░░░░░░░░░░░",
];

pub enum Move {
    /// The player's pick, or the door that the host opens. With more than three, the one he leaves shut.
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
    Picked(Door),
    Offered { picked: Door, other: Door },
    Over { kept: Door, swapped: bool },
}

#[derive(Debug)]
pub struct MontyHall {
    doors: usize,
    car: Door,
    phase: Phase,
}

impl MontyHall {
    fn all(&self) -> Vec<Door> {
        Door::all().into_iter().take(self.doors).collect()
    }

    fn other_than(&self, a: Door, b: Door) -> Vec<Door> {
        self.all()
            .into_iter()
            .filter(|&door| door != a && door != b)
            .collect()
    }

    /// The doors that are drawn: of many, only those that matter.
    fn in_sight(&self) -> Vec<Door> {
        let matters = |&door: &Door| match self.phase {
            _ if self.doors == USUAL_DOORS => true,
            Phase::Offered { picked, other } => door == picked || door == other,
            Phase::Over { kept, .. } => door == kept || door == self.car,
            Phase::Picking | Phase::Picked(_) => false,
        };
        self.all().into_iter().filter(matters).collect()
    }

    fn host_opens(&self, picked: Door, door: Door) -> Option<(Phase, Event)> {
        let is_usual = self.doors == USUAL_DOORS;
        let other = if is_usual {
            self.other_than(picked, door)[0]
        } else {
            door
        };
        let event = if is_usual {
            Event::new(
                t!(
                    "O apresentador abre a porta {door}: um bode!",
                    "The host opens door {door}: a goat!"
                ),
                Cue::count(door.get()),
            )
            .with_brief(t!("Bode na porta {door}.", "A goat behind door {door}."))
            .with_facts(json!({ "aberta": door.get() }))
        } else {
            let words = t!(
                "Ele só deixa a porta {door}: nas outras, bodes!",
                "He leaves only door {door}: the others have goats!"
            );
            Event::said(words).with_facts(json!({ "fechada": door.get() }))
        };
        (door != picked && [picked, other].contains(&self.car))
            .then_some((Phase::Offered { picked, other }, event))
    }

    fn yours(&self) -> Option<Door> {
        match self.phase {
            Phase::Picking => None,
            Phase::Picked(picked)
            | Phase::Offered { picked, .. }
            | Phase::Over { kept: picked, .. } => Some(picked),
        }
    }

    /// A door's art and ink, and the name of what it shows.
    fn face(&self, door: Door) -> ([&'static str; 4], Ink, Phrase) {
        let is_open = match self.phase {
            Phase::Picking | Phase::Picked(_) => false,
            Phase::Offered { picked, other } => door != picked && door != other,
            Phase::Over { .. } => true,
        };
        match (is_open, door == self.car) {
            (false, _) => (SHUT, Ink::Blue, Phrase::new("fechada", "closed")),
            (true, true) => (CAR, Ink::Blue, Phrase::new("carro", "car")),
            (true, false) => (GOAT, Ink::Magenta, Phrase::new("bode", "goat")),
        }
    }

    fn keep(&self, kept: Door, swapped: bool) -> (Phase, Event) {
        let facts = json!({ "escolhida": kept.get(), "trocou": swapped, "carro": self.car.get() });
        (
            Phase::Over { kept, swapped },
            Event::default().with_facts(facts),
        )
    }

    /// A door's picture, and the sentence that says the same.
    fn show(&self, door: Door) -> (Vec<Line>, String) {
        let (art, ink, content) = self.face(door);
        let yours = self.yours() == Some(door);
        let frame = if yours { Ink::Blue } else { Ink::Plain };
        let yours = if yours {
            t!(", a sua", ", yours")
        } else {
            String::new()
        };
        let mut picture = vec![Line::new(frame, format!(" ╭{:─^14}╮", format!(" {door} ")))];
        picture.extend(art.map(|row| Line::new(frame, " │ ").with(ink, row).with(frame, " │")));
        picture.push(Line::new(frame, " ┴──────────────┴"));
        picture.push(Line::new(
            frame,
            format!(" {:^16}", format!("{content}{yours}")),
        ));
        (
            picture,
            t!(
                "Porta {door}{yours}: {content}.",
                "Door {door}{yours}: {content}."
            ),
        )
    }
}

impl Play for MontyHall {
    type Move = Move;

    fn turn(&self) -> Turn {
        match self.phase {
            Phase::Picking if self.doors > USUAL_DOORS => Turn::Player(Prompt::new(
                t!(
                    "Escolha uma porta, de 1 a {}",
                    "Pick a door, from 1 to {}",
                    self.doors
                ),
                typed::a_number(1..=self.doors),
            )),
            Phase::Picking => Turn::Player(Prompt::new(
                t!("Escolha a porta 1, 2 ou 3", "Pick door 1, 2 or 3"),
                t!("1, 2 ou 3", "1, 2 or 3"),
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
            return typed::number(text, 1..=self.doors)
                .map(|door| Move::Door(self.all()[door - 1]));
        }
        let answer = typed::yes_or_no(text);
        if answer == Some(true)
            || SWAP.matches(text)
            || Phrase::new("troco", "switch").matches(text)
        {
            Ok(Move::Swap)
        } else if answer == Some(false)
            || STAY.matches(text)
            || Phrase::new("mantenho", "keep").matches(text)
        {
            Ok(Move::Stay)
        } else {
            Err(typed::not_understood())
        }
    }

    fn play(&self, mv: &Move) -> Result<(Self, Event), Refusal> {
        let (phase, event) = match (self.phase, mv) {
            (Phase::Picking, &Move::Door(door)) => (
                Phase::Picked(door),
                Event::new(
                    t!("Você escolheu a porta {door}.", "You picked door {door}."),
                    Cue::default(),
                )
                .with_brief(String::new())
                .with_facts(json!({ "escolhida": door.get() })),
            ),
            (Phase::Picked(picked), &Move::Door(door)) => {
                self.host_opens(picked, door).ok_or_else(out_of_turn)?
            }
            (Phase::Offered { picked, .. }, Move::Stay) => self.keep(picked, false),
            (Phase::Offered { other, .. }, Move::Swap) => self.keep(other, true),
            _ => return Err(out_of_turn()),
        };
        Ok((Self { phase, ..*self }, event))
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
            _ => self.all().into_iter().map(Move::Door).collect(),
        })
    }

    fn facts(&self) -> impl Serialize {
        let doors: Value = self
            .all()
            .into_iter()
            .map(|door| self.face(door).2.id())
            .collect();
        json!({ "portas": doors, "escolhida": self.yours().map(Door::get) })
    }

    fn view(&self) -> View {
        let (doors, sentences): (Vec<_>, Vec<_>) = self
            .in_sight()
            .into_iter()
            .map(|door| self.show(door))
            .unzip();
        if doors.is_empty() {
            let shut = t!(
                "São {} portas fechadas.",
                "There are {} closed doors.",
                self.doors
            );
            return View {
                picture: vec![Line::plain(format!(" {shut}"))],
                summary: vec![shut],
                ..View::default()
            };
        }
        View {
            picture: beside(doors, 2),
            summary: vec![sentences.join(" ")],
            ..View::default()
        }
    }

    fn scene(&self, request: &SceneRequest) -> Scene {
        let mut scene = Scene::default();
        if self.in_sight().is_empty() {
            let per_row = (request.columns / 5).clamp(1, 15);
            for door in 1..=self.doors {
                let target = Target::new(door, t!("Escolher a porta {door}", "Pick door {door}"));
                scene.place(
                    (door - 1) / per_row,
                    1 + (door - 1) % per_row * 5,
                    Ink::OnCyan,
                    &format!("{door:>3}"),
                    target,
                );
            }
        }
        // A narrow door shows the middle of its picture.
        let (inner, gap) = if request.columns > 54 {
            (12, 5)
        } else {
            (10, 1)
        };
        for (at, door) in self.in_sight().into_iter().enumerate() {
            let (art, ink, content) = self.face(door);
            let is_yours = self.yours() == Some(door);
            let left = at * (inner + 2 + gap);
            let frame = if is_yours { Ink::Bold } else { Ink::Dim };
            let ink = if art == CAR { Ink::OnGreen } else { ink };
            scene
                .canvas
                .put(0, left, frame, &format!("╭{}╮", "─".repeat(inner)));
            for (row, band) in (1..).zip(art) {
                let band: String = band.chars().skip((12 - inner) / 2).take(inner).collect();
                scene.canvas.stamp(
                    row,
                    left,
                    &[Line::new(frame, "│").with(ink, band).with(frame, "│")],
                );
            }
            scene
                .canvas
                .put(5, left, frame, &format!("┴{}┴", "─".repeat(inner)));
            let caption = if is_yours {
                t!("a sua", "yours")
            } else if art == SHUT {
                String::new()
            } else {
                content.to_string()
            };
            scene.canvas.put(
                7,
                left,
                if is_yours { Ink::Magenta } else { Ink::Plain },
                &format!("{caption:^0$}", inner + 2),
            );
            let (mv, words) = match self.phase {
                Phase::Picking => (
                    Move::Door(door),
                    t!("Escolher a porta {door}", "Pick door {door}"),
                ),
                Phase::Offered { .. } if is_yours => (
                    Move::Stay,
                    t!("Manter a porta {door}", "Stay with door {door}"),
                ),
                Phase::Offered { other, .. } if other == door => (
                    Move::Swap,
                    t!("Trocar para a porta {door}", "Swap to door {door}"),
                ),
                _ => {
                    scene
                        .canvas
                        .put(6, left + inner / 2, Ink::Dim, &door.to_string());
                    continue;
                }
            };
            let target = Target {
                key: door.to_string(),
                reach: Reach {
                    above: 6,
                    beside: inner / 2,
                },
                preview: words.clone(),
                ..Target::new(mv, words)
            };
            scene.place(6, left + inner / 2, Ink::Bold, &door.to_string(), target);
        }
        scene
    }

    fn hint(&self) -> Hint<Move> {
        self.advice()
    }

    fn price(&self, mv: &Move) -> Option<Price> {
        self.price_of(mv)
    }

    fn count(&self) -> usize {
        match self.phase {
            Phase::Picking => 0,
            Phase::Picked(_) | Phase::Offered { .. } => 1,
            Phase::Over { .. } => 2,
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
