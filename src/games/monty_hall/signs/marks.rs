//! Pencil marks on the doors: a cross is a goat, and a pin is a car.

use super::known::{Known, Prize};
use crate::games::monty_hall::door::DOORS;
use crate::kit::pencil::Markable;
use crate::kit::picture::{Mark, Marks, Spot};
use crate::kit::text::{Refusal, joined, t, typed};

pub struct DoorMarks {
    pub doors: usize,
    pub cars: usize,
}

pub fn marks_of(known: Known) -> Vec<(Spot, Mark)> {
    let mark = |prize| match prize {
        Prize::Car => Mark::Sure,
        Prize::Goat => Mark::Out,
    };
    Vec::from_iter(
        known
            .found()
            .map(|(door, prize)| (Spot::of([door]), mark(prize))),
    )
}

pub fn marked_prize(marks: &Marks, door: usize) -> Option<Prize> {
    match marks.get(&Spot::of([door]))? {
        Mark::Sure => Some(Prize::Car),
        Mark::Out => Some(Prize::Goat),
        Mark::Maybe => None,
    }
}

pub fn pinned(marks: &Marks) -> Vec<usize> {
    let pins = marks.iter().filter(|(_, mark)| **mark == Mark::Sure);
    pins.map(|(spot, _)| spot.0[0]).collect()
}

impl Markable for DoorMarks {
    /// `2 7` is two doors, as in an answer, and not a range.
    fn read(&self, pieces: &[&str]) -> Result<Vec<Spot>, Refusal> {
        let spot = |piece: &&str| Ok(Spot::of([typed::number(piece, 1..=self.doors)?]));
        let mut spots: Vec<Spot> = pieces.iter().map(spot).collect::<Result<_, Refusal>>()?;
        spots.sort();
        spots.dedup();
        Ok(spots)
    }

    fn wanted(&self) -> String {
        t!(
            "uma ou mais portas, de 1 a {}",
            "one or more doors, from 1 to {}",
            self.doors
        )
    }

    fn names(&self, spots: &[Spot]) -> String {
        DOORS.naming(&Vec::from_iter(spots.iter().map(|spot| spot.0[0])))
    }

    fn meaning(&self, mark: Mark) -> String {
        match mark {
            Mark::Out => t!("marca de bode", "marked as a goat"),
            Mark::Maybe => t!("talvez", "maybe"),
            Mark::Sure => t!("marca de carro", "marked as a car"),
        }
    }

    fn pinned_line(&self, marks: &Marks) -> Option<String> {
        let pinned = pinned(marks);
        (pinned.len() == self.cars).then(|| joined(pinned, " "))
    }
}
