//! A riddle of signs in play: one answer, after which every door is open.

use std::fmt::{self, Display};

use super::known::{Known, Prize};
use super::riddle::Riddle;
use super::words::{doors_have, lies_or_not, there_are};
use crate::games::monty_hall::door::{DOORS, DoorView, SeenDoor};
use crate::games::monty_hall::facts::AnswerFacts;
use crate::kit::cue::Cue;
use crate::kit::rules::{Event, Play, Prompt, Reveal, Turn};
use crate::kit::text::{Phrase, Refusal, by_count, capitalised, joined, refusal, t, typed};

/// The doors that are said to hide the cars, in ascending order.
#[derive(Clone, Debug, PartialEq)]
pub struct Answer(pub Vec<usize>);

impl Answer {
    pub fn of(placing: Known) -> Self {
        Self(placing.doors_with(Prize::Car).collect())
    }
}

impl Display for Answer {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        if f.alternate() {
            f.write_str(&DOORS.naming(&self.0))
        } else {
            f.write_str(&joined(&self.0, " "))
        }
    }
}

#[derive(Clone, Debug)]
pub struct SignedDoors {
    pub riddle: Riddle,
    pub solution: Known,
    pub answer: Option<Answer>,
    /// Every door is open, as it also is for a player who has given up.
    pub is_uncovered: bool,
}

impl SignedDoors {
    pub fn new(riddle: Riddle, solution: Known) -> Self {
        Self {
            riddle,
            solution,
            answer: None,
            is_uncovered: false,
        }
    }

    pub fn seen(&self, door: usize) -> SeenDoor {
        let view = match self.solution.get(door) {
            _ if !self.is_uncovered && door != self.riddle.opened => DoorView::Closed,
            Some(Prize::Car) => DoorView::Car,
            _ => DoorView::Goat,
        };
        SeenDoor {
            number: door,
            view,
            is_yours: self.answer.iter().any(|answer| answer.0.contains(&door)),
            tickets: None,
        }
    }

    pub fn door_in_words(&self, door: usize) -> String {
        let sign = match self.riddle.sign(door) {
            Some(claim) => t!(
                "A placa diz que {}.",
                "Its sign says that {}.",
                claim.told()
            ),
            None => t!("Sem placa.", "It has no sign."),
        };
        format!("{} {sign}", self.seen(door).sentence())
    }

    /// In the order in which they were typed. A door has one digit, so the spaces may be left out.
    pub fn doors_in(&self, text: &str) -> Result<Vec<usize>, Refusal> {
        let mut pieces = typed::pieces(text);
        pieces.retain(|piece| !Phrase::new("e", "and").matches(piece));
        let digits = pieces.into_iter().flat_map(str::chars);
        digits
            .map(|digit| typed::number(&digit.to_string(), self.riddle.doors()))
            .collect()
    }

    /// A sign that a wrong answer does not fit.
    pub fn fault_in(&self, answer: &Answer) -> Option<String> {
        let placing = Known::of_cars(&answer.0, self.riddle.signs.len());
        let door = self.riddle.broken_sign(placing)?;
        let prize = placing.get(door)?;
        Some(t!(
            "Pela sua resposta, {}, mas a placa dela {}.",
            "Going by your answer, {}, but its sign {}.",
            doors_have(&[door], prize),
            lies_or_not(!prize.tells_the_truth())
        ))
    }

    fn check(&self, Answer(doors): &Answer) -> Result<(), Refusal> {
        let Riddle { cars, opened, .. } = self.riddle;
        if doors.contains(&opened) {
            return Err(refusal!(
                "A porta {opened} já mostrou um bode: escolha outra.",
                "Door {opened} has shown a goat: pick another."
            ));
        }
        if doors.len() != cars {
            return Err(refusal!(
                "{}: escolha {}.",
                "{}: pick {}.",
                capitalised(&there_are(cars, Prize::Car)),
                DOORS.spelt(cars)
            ));
        }
        Ok(())
    }

    fn prompt(&self) -> Prompt {
        let (cars, last) = (self.riddle.cars, self.riddle.signs.len());
        let text = by_count!(
            cars,
            [
                "Porta do carro",
                "As {cars} portas com carro, separadas por espaço"
            ],
            [
                "The car's door",
                "The {cars} doors with cars, with spaces between"
            ]
        );
        let wanted = t!(
            "{}, de 1 a {last}",
            "{}, from 1 to {last}",
            DOORS.spelt(cars)
        );
        Prompt::new(text, wanted)
    }
}

impl Play for SignedDoors {
    type Move = Answer;

    fn turn(&self) -> Turn {
        match &self.answer {
            None => Turn::Player(self.prompt()),
            Some(answer) if *answer == Answer::of(self.solution) => {
                Turn::won(self.reveal().sentence)
            }
            Some(_) => Turn::lost(self.reveal().sentence),
        }
    }

    fn read(&self, text: &str) -> Result<Answer, Refusal> {
        let mut doors = self.doors_in(text)?;
        doors.sort_unstable();
        doors.dedup();
        Ok(Answer(doors))
    }

    fn play(&self, answer: &Answer) -> Result<(Self, Event), Refusal> {
        self.check(answer)?;
        let event = match self.fault_in(answer) {
            Some(fault) => Event::new(t!("Não era isso. {fault}", "Not so. {fault}"), Cue::miss()),
            None => Event::new(String::new(), Cue::hit()),
        };
        let facts = AnswerFacts {
            chosen: answer.0.clone(),
            cars: Answer::of(self.solution).0,
        };
        let next = Self {
            answer: Some(answer.clone()),
            is_uncovered: true,
            ..self.clone()
        };
        Ok((next, event.with_facts(facts)))
    }

    fn moves(&self) -> Option<Vec<Answer>> {
        Some(self.riddle.answers().into_iter().map(Answer::of).collect())
    }

    fn count(&self) -> usize {
        usize::from(self.answer.is_some())
    }

    fn reveal(&self) -> Reveal {
        let doors = Answer::of(self.solution);
        Reveal::solution(by_count!(
            self.riddle.cars,
            [
                "O carro estava na {doors:#}.",
                "Os carros estavam nas {doors:#}."
            ],
            [
                "The car was behind {doors:#}.",
                "The cars were behind {doors:#}."
            ]
        ))
    }
}
