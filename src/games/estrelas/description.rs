//! A puzzle of Estrelas as data, such as `numeros=1-30/pistas=4:5.19:4.27:3/uma-falsa`.

use super::possible;
use super::possible::PossibleNumbers;
use super::sky::{MOST_STARS, Sky};
use crate::games::guessing::history::{Attempt, MOST_CLUES};
use crate::games::guessing::{Opening, Planning};
use crate::games::solvers::worst_case::WorstCaseSolver;
use crate::kit::rules::description::Description;
use crate::kit::rules::fields::{self, CLUES_FIELD, Fields, LineWriter, NUMBERS_FIELD};
use crate::kit::rules::puzzle::Puzzle;
use crate::kit::text::{Phrase, Refusal, refusal};

const HIGHEST: usize = 999;
/// So that every distance has a star.
const MOST_NUMBERS: usize = 128;
const CLOUDIEST: usize = 4;

const CAP: Phrase = Phrase::new("teto", "cap");
const ONE_FALSE: Phrase = Phrase::new("uma falsa", "one false");

#[derive(Clone, Debug)]
pub struct StarsPuzzle {
    pub sky: Sky,
    /// Each guess, with its stars.
    pub clues: Vec<Attempt<usize, usize>>,
    pub has_a_false_clue: bool,
}

impl StarsPuzzle {
    /// The numbers that go against just so many of the clues.
    fn against(&self, count: usize) -> Vec<usize> {
        let mut numbers: Vec<usize> = self.sky.range.clone().collect();
        numbers.retain(|&number| {
            let is_against =
                |clue: &&Attempt<usize, usize>| self.sky.stars(clue.guess, number) != clue.answer;
            self.clues.iter().filter(is_against).count() == count
        });
        numbers
    }

    pub fn possible(&self) -> Result<PossibleNumbers, Refusal> {
        let left = self.against(usize::from(self.has_a_false_clue));
        if self.has_a_false_clue && (left.len() > 1 || !self.against(0).is_empty()) {
            return Err(refusal!(
                "Com uma pista falsa, as pistas têm de se contradizer e deixar um número só",
                "With a false clue, the clues must clash, and leave just one number"
            ));
        }
        let guesses = self.sky.range.clone().collect();
        let judge = |&guess: &usize, &secret: &usize| self.sky.stars(guess, secret);
        Ok(PossibleNumbers {
            sky: self.sky.clone(),
            solver: WorstCaseSolver::checked(left, guesses, judge)?,
            one_false_among: self.has_a_false_clue.then_some(self.clues.len()),
        })
    }
}

pub fn read_clues(
    fields: &mut Fields,
    sky: &Sky,
    fewest: usize,
) -> Result<Vec<Attempt<usize, usize>>, Refusal> {
    fields.list(CLUES_FIELD, fewest..=MOST_CLUES, |text| {
        let [guess, stars] = fields::parts(text)?;
        Ok(Attempt {
            guess: fields::number(guess, sky.range.clone())?,
            answer: fields::number(stars, 1..=sky.most_stars)?,
        })
    })
}

pub fn write_clues(line: &mut LineWriter, clues: &[Attempt<usize, usize>]) {
    let clue_text = |clue: &Attempt<usize, usize>| format!("{}:{}", clue.guess, clue.answer);
    line.list(CLUES_FIELD, clues.iter().map(clue_text));
}

impl Description for StarsPuzzle {
    fn read(fields: &mut Fields) -> Result<Self, Refusal> {
        let range = fields.required(NUMBERS_FIELD, |text| fields::span(text, 1..=HIGHEST))?;
        if range.clone().count() > MOST_NUMBERS {
            return Err(refusal!(
                "O céu tem até {MOST_NUMBERS} números",
                "The sky has up to {MOST_NUMBERS} numbers"
            ));
        }
        let most_stars =
            fields.optional(CAP, |text| fields::number(text, CLOUDIEST..=MOST_STARS))?;
        let sky = Sky {
            range,
            most_stars: most_stars.unwrap_or(MOST_STARS),
        };
        Ok(Self {
            clues: read_clues(fields, &sky, 0)?,
            has_a_false_clue: fields.flag(ONE_FALSE)?,
            sky,
        })
    }

    fn write(&self, line: &mut LineWriter) {
        let Sky { range, most_stars } = &self.sky;
        line.value(NUMBERS_FIELD, fields::span_text(range));
        line.optional(CAP, (*most_stars < MOST_STARS).then_some(most_stars));
        write_clues(line, &self.clues);
        line.flag(ONE_FALSE, self.has_a_false_clue);
    }

    fn build(&self) -> Result<Puzzle, Refusal> {
        let opening = Opening {
            possible: self.possible()?,
            clues: self.clues.iter().copied().collect(),
        };
        opening.into_puzzle(possible::rule, Planning::BySearch)
    }
}
