//! Pencil marks on the numbers that each letter may be.

use super::comparison::{Letter, name_of};
use crate::kit::pencil::{Markable, Numbers};
use crate::kit::picture::{Mark, Marks, Spot};
use crate::kit::text::{Refusal, joined, one_of, refusal, t, typed};

pub fn spot_of(letter: Letter, number: i32) -> Spot {
    Spot::of([letter, number as usize])
}

pub struct LetterMarks {
    pub secrets: usize,
    pub highest: i32,
}

impl LetterMarks {
    fn numbers(&self) -> Numbers {
        Numbers(1..=self.highest as usize)
    }

    pub fn pinned(&self, letter: Letter, marks: &Marks) -> Option<i32> {
        (1..=self.highest).find(|&number| marks.get(&spot_of(letter, number)) == Some(&Mark::Sure))
    }
}

impl Markable for LetterMarks {
    /// `a 3`, `a3`, or `a 3 7` for a range.
    fn read(&self, pieces: &[&str]) -> Result<Vec<Spot>, Refusal> {
        let text = pieces.join(" ");
        let (name, numbers) = typed::verb_and_rest(&text);
        let letter = (0..self.secrets)
            .find(|&letter| name.eq_ignore_ascii_case(&name_of(letter).to_string()))
            .ok_or_else(|| refusal!("Comece pela letra", "Start with the letter"))?;
        let spots = self.numbers().read(&typed::pieces(numbers))?;
        let of_the_letter = |spot: Spot| Spot::of([letter, spot.0[0]]);
        Ok(spots.into_iter().map(of_the_letter).collect())
    }

    fn wanted(&self) -> String {
        t!(
            "a letra, {}, seguida de {}",
            "the letter, {}, followed by {}",
            one_of((0..self.secrets).map(name_of)),
            self.numbers().wanted()
        )
    }

    fn spell(&self, spot: &Spot) -> String {
        format!("{} {}", name_of(spot.0[0]), spot.0[1])
    }

    fn name(&self, spot: &Spot) -> String {
        self.names(std::slice::from_ref(spot))
    }

    /// Letter by letter.
    fn names(&self, spots: &[Spot]) -> String {
        let row = |row: &[Spot]| {
            let numbers = Vec::from_iter(row.iter().map(|spot| Spot::of([spot.0[1]])));
            let (letter, numbers) = (name_of(row[0].0[0]), self.numbers().names(&numbers));
            t!("{letter} valendo {numbers}", "{letter} as {numbers}")
        };
        joined(
            spots.chunk_by(|one, other| one.0[0] == other.0[0]).map(row),
            "; ",
        )
    }

    fn are_rivals(&self, one: &Spot, other: &Spot) -> bool {
        one.0[0] == other.0[0]
    }

    fn pinned_line(&self, marks: &Marks) -> Option<String> {
        let pins = (0..self.secrets).map(|letter| self.pinned(letter, marks));
        Some(joined(pins.collect::<Option<Vec<_>>>()?, " "))
    }
}
