//! A puzzle of Senha as data, such as `tamanho=3/algarismos=1-5/pistas=123:1:1.245:0:2`.
//! A clue has its guess, its right places and its wrong places.

use super::format::{CodeFormat, Digits, LONGEST};
use super::logic::Clue;
use super::possible;
use super::possible::PossibleCodes;
use super::score::Score;
use crate::games::guessing::history::{Attempt, MOST_CLUES};
use crate::games::guessing::{Opening, Planning};
use crate::games::solvers::worst_case::WorstCaseSolver;
use crate::kit::rules::description::Description;
use crate::kit::rules::fields::{self, CLUES_FIELD, Fields, LineWriter};
use crate::kit::rules::puzzle::Puzzle;
use crate::kit::text::{Phrase, Refusal};

const LENGTH: Phrase = Phrase::new("tamanho", "size");
const DIGITS: Phrase = Phrase::new("algarismos", "digits");
const REPEATS: Phrase = Phrase::new("repete", "repeats");

#[derive(Debug)]
pub struct CodePuzzle {
    pub format: CodeFormat,
    pub clues: Vec<Clue>,
}

impl CodePuzzle {
    pub fn possible(&self) -> Result<PossibleCodes, Refusal> {
        let codes = self.format.codes();
        let fits = |code: &Digits| {
            self.clues
                .iter()
                .all(|clue| clue.guess.score(code) == clue.answer)
        };
        let left = codes.iter().copied().filter(fits).collect();
        Ok(PossibleCodes {
            format: self.format,
            solver: WorstCaseSolver::checked(left, codes, Digits::score)?,
        })
    }
}

fn read_clue(format: CodeFormat, text: &str) -> Result<Clue, Refusal> {
    let [guess, right, wrong] = fields::parts(text)?;
    let guess = format
        .read(guess)
        .map_err(|_| Refusal::new(format.in_words()))?;
    // A clue with every place right would be the answer.
    let right_place = fields::number(right, 0..=format.length - 1)?;
    let wrong_place = fields::number(wrong, 0..=format.length - right_place)?;
    Ok(Attempt {
        guess,
        answer: Score {
            right_place,
            wrong_place,
        },
    })
}

impl Description for CodePuzzle {
    fn read(fields: &mut Fields) -> Result<Self, Refusal> {
        let length = fields.required(LENGTH, |text| fields::number(text, 2..=LONGEST))?;
        let digits = fields.required(DIGITS, |text| fields::span(text, 0..=9))?;
        let format = CodeFormat {
            length,
            lowest: *digits.start() as u8,
            highest: *digits.end() as u8,
            repeats: fields.flag(REPEATS)?,
        };
        let clues = fields.list(CLUES_FIELD, 0..=MOST_CLUES, |text| read_clue(format, text))?;
        Ok(Self { format, clues })
    }

    fn write(&self, line: &mut LineWriter) {
        let format = self.format;
        line.value(LENGTH, format.length);
        line.value(DIGITS, format!("{}-{}", format.lowest, format.highest));
        line.flag(REPEATS, format.repeats);
        let clue_text = |Attempt { guess, answer }: &Clue| {
            format!("{guess}:{}:{}", answer.right_place, answer.wrong_place)
        };
        line.list(CLUES_FIELD, self.clues.iter().map(clue_text));
    }

    fn build(&self) -> Result<Puzzle, Refusal> {
        let opening = Opening {
            possible: self.possible()?,
            clues: self.clues.iter().copied().collect(),
        };
        opening.into_puzzle(possible::rule, Planning::BySearch)
    }
}
