//! The secrets' range and the clues about them.

use std::ops::Range;

use super::comparison::{Comparison, Letter, Weighed};

/// A secret has one digit.
pub const HIGHEST: i32 = 9;

#[derive(Clone, Debug)]
pub struct Riddle {
    /// How many there are.
    pub secrets: usize,
    /// Each secret is from 1 to this.
    pub highest: i32,
    pub clues: Vec<Comparison>,
}

impl Riddle {
    pub fn letters(&self) -> Range<Letter> {
        0..self.secrets
    }

    /// The place of the first clue that these numbers go against.
    pub fn first_broken(&self, numbers: &[i32]) -> Option<usize> {
        self.clues.iter().position(|clue| !clue.holds(numbers))
    }

    /// A letter that the riddle lacks is taken to be 1.
    pub fn highest_of(&self, letter: Letter) -> i32 {
        if letter < self.secrets {
            self.highest
        } else {
            1
        }
    }

    /// The choices of numbers that fit all the clues, as far as it takes to see that there are several.
    pub fn first_solutions(&self) -> Vec<Vec<i32>> {
        let clues: Vec<Weighed> = self.clues.iter().map(Comparison::weighed).collect();
        let mut solutions = Vec::new();
        for a in 1..=self.highest_of(0) {
            for b in 1..=self.highest_of(1) {
                // A generator asks this of thousands of riddles, so the last letter is not tried number by number.
                let lasts = clues.iter().fold(1..=self.highest_of(2), |lasts, clue| {
                    clue.narrow_the_last(a, b, lasts)
                });
                solutions.extend(lasts.map(|c| [a, b, c][..self.secrets].to_vec()).take(2));
                if solutions.len() > 1 {
                    return solutions;
                }
            }
        }
        solutions
    }
}
