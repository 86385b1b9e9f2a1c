//! Pencil marks on a constellation's numbers. The pinned ones make up the answer.

use crate::games::estrelas::number_set::{NumberSet, members, set_of, size};
use crate::kit::pencil::{Markable, Numbers};
use crate::kit::picture::{Mark, Marks, Spot};
use crate::kit::text::{Refusal, joined};

pub struct Pins {
    pub numbers: Numbers,
    /// How many pins make an answer.
    pub hidden: usize,
}

pub fn marked(marks: &Marks, wanted: Mark) -> NumberSet {
    let spots = marks.iter().filter(|(_, mark)| **mark == wanted);
    set_of(spots.map(|(spot, _)| spot.0[0]))
}

/// The answer as it is typed, once there are as many pins as hidden numbers.
pub fn pinned_line(marks: &Marks, hidden: usize) -> Option<String> {
    let pinned = marked(marks, Mark::Sure);
    (size(pinned) == hidden).then(|| joined(members(pinned), " "))
}

impl Markable for Pins {
    fn read(&self, pieces: &[&str]) -> Result<Vec<Spot>, Refusal> {
        self.numbers.read(pieces)
    }

    fn wanted(&self) -> String {
        self.numbers.wanted()
    }

    fn names(&self, spots: &[Spot]) -> String {
        self.numbers.names(spots)
    }

    fn pinned_line(&self, marks: &Marks) -> Option<String> {
        pinned_line(marks, self.hidden)
    }
}
