//! A puzzle of Armadilha as data, such as `numeros=1-20/largura=4/buracos=3.7/pistas=2-5:fora`.

use std::ops::RangeInclusive;

use super::possible;
use super::possible::PossibleNumbers;
use super::trap::{Side, Trap};
use crate::games::guessing::history::{Attempt, MOST_CLUES};
use crate::games::guessing::{Opening, Planning, no_secret_fits};
use crate::kit::rules::description::Description;
use crate::kit::rules::fields::{self, CLUES_FIELD, Fields, LineWriter, NUMBERS_FIELD, Names};
use crate::kit::rules::puzzle::Puzzle;
use crate::kit::text::{Phrase, Refusal, refusal};

const HIGHEST: usize = 999;
const MOST_NUMBERS: usize = 128;

const WIDTH: Phrase = Phrase::new("largura", "width");
const HOLES: Phrase = Phrase::new("buracos", "holes");
const SIDES: Names<Side> = Names(&[
    (Side::Inside, Phrase::new("dentro", "inside")),
    (Side::Outside, Phrase::new("fora", "outside")),
]);

#[derive(Clone, Debug)]
pub struct TrapPuzzle {
    pub range: RangeInclusive<usize>,
    /// How many numbers a trap may span.
    pub widest: usize,
    /// The numbers that are out from the start, in ascending order.
    pub holes: Vec<usize>,
    pub clues: Vec<Attempt<Trap, Side>>,
}

impl TrapPuzzle {
    /// What the holes and the clues leave.
    pub fn possible(&self) -> PossibleNumbers {
        let fits = |number: &usize| {
            !self.holes.contains(number)
                && self
                    .clues
                    .iter()
                    .all(|clue| clue.guess.side_of(*number) == clue.answer)
        };
        PossibleNumbers {
            range: self.range.clone(),
            left: self.range.clone().filter(fits).collect(),
            widest: self.widest,
            holes: self.holes.clone(),
        }
    }
}

impl Description for TrapPuzzle {
    fn read(fields: &mut Fields) -> Result<Self, Refusal> {
        let range = fields.required(NUMBERS_FIELD, |text| fields::span(text, 1..=HIGHEST))?;
        let count = range.clone().count();
        if !(2..=MOST_NUMBERS).contains(&count) {
            return Err(refusal!(
                "A estrada tem de 2 a {MOST_NUMBERS} números",
                "The road has 2 to {MOST_NUMBERS} numbers"
            ));
        }
        let read_clue = |text: &str| {
            let [limits, side] = fields::parts(text)?;
            let (low, high) = fields::span(limits, range.clone())?.into_inner();
            Ok(Attempt {
                guess: Trap { low, high },
                answer: SIDES.read(side)?,
            })
        };
        let widest = fields.optional(WIDTH, |text| fields::number(text, 2..=count))?;
        let mut holes =
            fields.list(HOLES, 0..=count, |text| fields::number(text, range.clone()))?;
        holes.sort_unstable();
        holes.dedup();
        Ok(Self {
            widest: widest.unwrap_or(count),
            holes,
            clues: fields.list(CLUES_FIELD, 0..=MOST_CLUES, read_clue)?,
            range,
        })
    }

    fn write(&self, line: &mut LineWriter) {
        line.value(NUMBERS_FIELD, fields::span_text(&self.range));
        let is_narrow = self.widest < self.range.clone().count();
        line.optional(WIDTH, is_narrow.then_some(self.widest));
        line.list(HOLES, &self.holes);
        let clue_text = |clue: &Attempt<Trap, Side>| {
            format!(
                "{}-{}:{}",
                clue.guess.low,
                clue.guess.high,
                SIDES.of(clue.answer)
            )
        };
        line.list(CLUES_FIELD, self.clues.iter().map(clue_text));
    }

    fn build(&self) -> Result<Puzzle, Refusal> {
        let possible = self.possible();
        if possible.left.is_empty() {
            return Err(no_secret_fits());
        }
        let opening = Opening {
            possible,
            clues: self.clues.iter().copied().collect(),
        };
        opening.into_puzzle(possible::rule, Planning::ByTechnique)
    }
}
