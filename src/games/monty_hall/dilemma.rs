//! One decision, against a host with a stated habit.

use serde::Serialize;
use serde_json::{Value, json};

use crate::picture::scene::{Scene, SceneRequest};
use crate::picture::target::{Reach, Target};
use crate::picture::{Ink, Line};
use crate::rules::price::{Cost, Grade, Price, TINY};
use crate::rules::{Event, Hint, Play, Prompt, Reveal, Turn, View};
use crate::text::{Noun, Phrase, Refusal, joined, one_of, percent, refusal, t, typed};

#[derive(Clone, Debug)]
pub struct Dilemma {
    pub picked: usize,
    pub opened: Vec<usize>,
    /// Each door's chance of a car, given all that was seen.
    pub chances: Vec<f64>,
    pub cars: Vec<usize>,
    pub kept: Option<usize>,
}

impl Dilemma {
    pub fn closed(&self) -> Vec<usize> {
        (1..=self.chances.len())
            .filter(|door| !self.opened.contains(door))
            .collect()
    }

    pub fn best(&self) -> usize {
        let better = |best: usize, door: usize| {
            if self.chances[door - 1] > self.chances[best - 1] + TINY {
                door
            } else {
                best
            }
        };
        self.closed().into_iter().fold(self.picked, better)
    }

    /// The chance that is given away by keeping this door.
    pub fn cost(&self, door: usize) -> f64 {
        Some(self.chances[self.best() - 1] - self.chances[door - 1])
            .filter(|&cost| cost > TINY)
            .unwrap_or(0.0)
    }

    fn odds(&self) -> String {
        let each = self.closed().into_iter().map(|door| {
            t!(
                "porta {door}, {}",
                "door {door}, {}",
                percent(self.chances[door - 1])
            )
        });
        t!(
            "Pesando cada lugar do carro pela chance de ele agir assim: {}.",
            "Weighing each place of the car by the chance that he acts so: {}.",
            joined(each, "; ")
        )
    }

    fn content(&self, door: usize) -> Phrase {
        match (
            self.kept.is_some() || self.opened.contains(&door),
            self.cars.contains(&door),
        ) {
            (false, _) => Phrase::new("fechada", "closed"),
            (true, true) => Phrase::new("carro", "car"),
            (true, false) => Phrase::new("bode", "goat"),
        }
    }

    fn doors(&self) -> Vec<String> {
        let yours = |door| {
            if door == self.kept.unwrap_or(self.picked) {
                t!(", a sua", ", yours")
            } else {
                String::new()
            }
        };
        (1..=self.chances.len())
            .map(|door| {
                t!(
                    "Porta {door}{}: {}.",
                    "Door {door}{}: {}.",
                    yours(door),
                    self.content(door)
                )
            })
            .collect()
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
        let others: Vec<usize> = self
            .closed()
            .into_iter()
            .filter(|&door| door != self.picked)
            .collect();
        match others[..] {
            _ if super::STAY.matches(text) => Ok(self.picked),
            [only] if super::SWAP.matches(text) => Ok(only),
            _ => typed::number(text, 1..=self.chances.len()),
        }
    }

    fn play(&self, &door: &usize) -> Result<(Self, Event), Refusal> {
        if self.opened.contains(&door) {
            return Err(refusal!(
                "A porta {door} já mostrou um bode: escolha outra.",
                "Door {door} has shown a goat: pick another."
            ));
        }
        let facts =
            json!({ "escolhida": door, "trocou": door != self.picked, "carros": self.cars });
        Ok((
            Self {
                kept: Some(door),
                ..self.clone()
            },
            Event::default().with_facts(facts),
        ))
    }

    fn moves(&self) -> Option<Vec<usize>> {
        Some(self.closed())
    }

    fn count(&self) -> usize {
        self.kept.iter().count()
    }

    fn view(&self) -> View {
        let picture = self
            .doors()
            .into_iter()
            .map(|door| Line::plain(format!(" {door}")))
            .collect();
        View {
            picture,
            summary: vec![self.doors().join(" ")],
            ..View::default()
        }
    }

    fn scene(&self, _: &SceneRequest) -> Scene {
        let mut scene = Scene {
            focus: Some(self.picked.to_string()),
            ..Scene::default()
        };
        for door in 1..=self.chances.len() {
            let left = 6 * (door - 1);
            let is_shut = self.kept.is_none() && !self.opened.contains(&door);
            let (ink, inside) = match (is_shut, self.cars.contains(&door)) {
                (true, _) => (Ink::Blue, ["░░░░", "░░o░"]),
                (false, true) => (Ink::OnGreen, ["_/\\_", "o--o"]),
                (false, false) => (Ink::Magenta, [" )) ", "(oo)"]),
            };
            let [top, bottom] =
                inside.map(|band| Line::plain("│").with(ink, band).with(Ink::Plain, "│"));
            scene.canvas.stamp(
                0,
                left,
                &[Line::plain("╭────╮"), top, bottom, Line::plain("┴────┴")],
            );
            let words = t!("Ficar com a porta {door}", "Take door {door}");
            let target = Target {
                reach: Reach {
                    above: 4,
                    beside: 2,
                },
                is_playable: is_shut,
                preview: words.clone(),
                ..Target::new(door, words)
            };
            scene.place(
                4,
                left + 2,
                if is_shut { Ink::Bold } else { Ink::Dim },
                &door.to_string(),
                target,
            );
        }
        scene.canvas.put(
            5,
            6 * self.kept.unwrap_or(self.picked) - 6,
            Ink::Magenta,
            &t!("a sua", "yours"),
        );
        scene
    }

    fn facts(&self) -> impl Serialize {
        let doors: Value = (1..=self.chances.len())
            .map(|door| self.content(door).id())
            .collect();
        json!({ "portas": doors, "escolhida": self.kept.unwrap_or(self.picked) })
    }

    fn reveal(&self) -> Reveal {
        let cars = Noun::new(
            Phrase::new("carro na porta", "was a car behind door"),
            Phrase::new("carros nas portas", "were cars behind doors"),
        );
        Reveal::solution(t!("Havia {}.", "There {}.", cars.naming(&self.cars)))
    }

    fn hint(&self) -> Hint<usize> {
        let nudges = [
            t!(
                "Suponha o carro em cada porta fechada. Qual seria a chance de ele fazer justo o que fez?",
                "Suppose the car behind each closed door. How likely would he be to do just what he did?"
            ),
            t!(
                "A sua porta tem {} de chance. Como se divide o resto?",
                "Your door has a {} chance. How is the rest shared?",
                percent(self.chances[self.picked - 1])
            ),
        ];
        Hint::play(self.best(), self.odds(), nudges)
    }

    fn price(&self, &door: &usize) -> Option<Price> {
        let cost = self.cost(door);
        Some(Price {
            is_sudden: true,
            ..Price::new(
                Grade::of(cost, 0.0, 0.4),
                Cost::Chance(cost),
                self.best(),
                self.odds(),
            )
        })
    }
}
