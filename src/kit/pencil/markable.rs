//! What can be marked in a game, and how its spots are typed and told.

use std::ops::RangeInclusive;

use crate::kit::picture::mark_sheet::{MarkSheet, SheetCell};
use crate::kit::picture::{Ink, Mark, Marks, Spot};
use crate::kit::text::{Refusal, capitalised, joined, refusal, t, typed};

pub trait Markable {
    /// The spots that follow a mark's word. There is at least one piece.
    fn read(&self, pieces: &[&str]) -> Result<Vec<Spot>, Refusal>;

    /// What `read` wants, to finish a refusal.
    fn wanted(&self) -> String;

    /// Refuses a mark that the game has no use for.
    fn check(&self, _mark: Mark) -> Result<(), Refusal> {
        Ok(())
    }

    /// A spot as it is typed.
    fn spell(&self, spot: &Spot) -> String {
        joined(&spot.0, " ")
    }

    /// A spot as it is told.
    fn name(&self, spot: &Spot) -> String {
        self.spell(spot)
    }

    /// Spots in ascending order, as they are told.
    fn names(&self, spots: &[Spot]) -> String {
        joined(spots.iter().map(|spot| self.name(spot)), "; ")
    }

    /// What a mark says of its spot.
    fn meaning(&self, mark: Mark) -> String {
        match mark {
            Mark::Out => t!("não pode ser", "ruled out"),
            Mark::Maybe => t!("talvez", "maybe"),
            Mark::Sure => t!("com certeza", "certain"),
        }
    }

    fn look(&self, mark: Mark) -> (Ink, char) {
        (mark.ink(), mark.sign())
    }

    /// Whether what a mark says of its spot still holds after a move.
    fn outlives_a_move(&self) -> bool {
        true
    }

    /// Whether pinning one spot takes the pin off the other.
    fn are_rivals(&self, _one: &Spot, _other: &Spot) -> bool {
        false
    }

    /// The line of moves that the pins stand for, once they are all set.
    fn pinned_line(&self, _marks: &Marks) -> Option<String> {
        None
    }

    /// A table to mark on, where the picture itself does not have every spot.
    fn sheet(&self, _marks: &Marks) -> Option<MarkSheet> {
        None
    }

    /// The marks that it takes, in the order in which a key goes through them.
    fn marks(&self) -> Vec<Mark> {
        Mark::ALL
            .into_iter()
            .filter(|&mark| self.check(mark).is_ok())
            .collect()
    }

    fn sentence(&self, mark: Mark, spots: &[Spot]) -> String {
        format!(
            "{}: {}.",
            capitalised(&self.meaning(mark)),
            self.names(spots)
        )
    }

    fn cell(&self, spot: Spot) -> SheetCell {
        SheetCell {
            words: self.name(&spot),
            spot,
            is_ruled_out: false,
        }
    }
}

/// One number within each of the ranges.
pub fn read_spot(pieces: &[&str], ranges: &[RangeInclusive<usize>]) -> Result<Spot, Refusal> {
    if pieces.len() != ranges.len() {
        return Err(typed::not_understood());
    }
    let numbers = pieces
        .iter()
        .zip(ranges)
        .map(|(piece, range)| typed::number(piece, range.clone()));
    Ok(Spot(numbers.collect::<Result<_, _>>()?))
}

/// For a game that has only notes.
pub struct Unmarkable;

impl Markable for Unmarkable {
    fn read(&self, _: &[&str]) -> Result<Vec<Spot>, Refusal> {
        Err(typed::not_understood())
    }

    fn wanted(&self) -> String {
        String::new()
    }

    fn check(&self, _: Mark) -> Result<(), Refusal> {
        Err(refusal!(
            "Neste jogo não há marcas: use nota.",
            "This game has no marks: use note."
        ))
    }
}
