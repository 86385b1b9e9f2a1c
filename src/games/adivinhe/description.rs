//! A puzzle of Adivinhe as data, such as `numeros=1-20/mentira/pistas=7:alto.12:baixo`.

use std::ops::RangeInclusive;

use super::possible::{PossibleNumbers, Twist};
use super::three_secrets::description::SECRETS;
use super::three_secrets::riddle::Riddle;
use super::worst_case::TooBigRule;
use super::{Verdict, possible};
use crate::games::guessing::history::{Attempt, MOST_CLUES};
use crate::games::guessing::{Consequence, Opening, Planning, no_secret_fits};
use crate::kit::rules::description::{AnyDescription, Description, read_line};
use crate::kit::rules::fields::{self, CLUES_FIELD, Fields, LineWriter, NUMBERS_FIELD, Names};
use crate::kit::rules::puzzle::Puzzle;
use crate::kit::text::{Phrase, Refusal, refusal};

const HIGHEST: usize = 999;
/// The search with one lie slows down beyond this.
const MOST_NUMBERS_WITH_A_LIE: usize = 32;

const ONE_LIE: Phrase = Phrase::new("mentira", "lie");
const TOO_BIGS: Phrase = Phrase::new("altos", "too bigs");
const TOO_BIG_COST: Phrase = Phrase::new("custo", "cost");
const NO_SHADE: Phrase = Phrase::new("sem sombra", "no shade");
const VERDICTS: Names<Verdict> = Names(&[
    (Verdict::TooBig, Phrase::new("alto", "big")),
    (Verdict::TooSmall, Phrase::new("baixo", "small")),
]);

#[derive(Clone, Debug)]
pub struct GuessPuzzle {
    pub range: RangeInclusive<usize>,
    pub twist: Twist,
    pub clues: Vec<Attempt<usize, Verdict>>,
    /// Where counting the answers against each number is the puzzle.
    pub hides_strikes: bool,
}

impl GuessPuzzle {
    pub fn with_no_clues(range: RangeInclusive<usize>, twist: Twist) -> Self {
        Self {
            range,
            twist,
            clues: Vec::new(),
            hides_strikes: false,
        }
    }

    /// What the clues leave, if anything. They are free, even those that were too big.
    pub fn possible(&self) -> Option<PossibleNumbers> {
        let free = match self.twist {
            Twist::OneLie => Twist::OneLie,
            Twist::TooBig(_) => Twist::TooBig(TooBigRule::USUAL),
        };
        let mut possible = PossibleNumbers::new(self.range.clone(), free);
        for clue in &self.clues {
            let Consequence::Onward { next, .. } = possible.after_miss(clue.guess, clue.answer)?
            else {
                return None;
            };
            possible = next;
        }
        possible.twist = self.twist;
        possible.hides_strikes = self.hides_strikes;
        Some(possible)
    }
}

/// A line of either form.
pub fn read_a_line(line: &str) -> Result<AnyDescription, Refusal> {
    match Fields::of(line)?.optional(SECRETS, |_| Ok(()))? {
        Some(()) => read_line::<Riddle>(line),
        None => read_line::<GuessPuzzle>(line),
    }
}

fn read_twist(fields: &mut Fields) -> Result<Twist, Refusal> {
    if fields.flag(ONE_LIE)? {
        return Ok(Twist::OneLie);
    }
    let one_to_nine = |text: &str| fields::number(text, 1..=9);
    Ok(Twist::TooBig(TooBigRule {
        allowed: fields.optional(TOO_BIGS, one_to_nine)?,
        cost: fields.optional(TOO_BIG_COST, one_to_nine)?.unwrap_or(1),
    }))
}

impl Description for GuessPuzzle {
    fn read(fields: &mut Fields) -> Result<Self, Refusal> {
        let range = fields.required(NUMBERS_FIELD, |text| fields::span(text, 1..=HIGHEST))?;
        let read_clue = |text: &str| {
            let [guess, verdict] = fields::parts(text)?;
            Ok(Attempt {
                guess: fields::number(guess, range.clone())?,
                answer: VERDICTS.read(verdict)?,
            })
        };
        Ok(Self {
            twist: read_twist(fields)?,
            clues: fields.list(CLUES_FIELD, 0..=MOST_CLUES, read_clue)?,
            hides_strikes: fields.flag(NO_SHADE)?,
            range,
        })
    }

    fn write(&self, line: &mut LineWriter) {
        line.value(NUMBERS_FIELD, fields::span_text(&self.range));
        match self.twist {
            Twist::OneLie => line.flag(ONE_LIE, true),
            Twist::TooBig(TooBigRule { allowed, cost }) => {
                line.optional(TOO_BIGS, allowed);
                line.optional(TOO_BIG_COST, (cost > 1).then_some(cost));
            }
        }
        let clue_text =
            |clue: &Attempt<usize, Verdict>| format!("{}:{}", clue.guess, VERDICTS.of(clue.answer));
        line.list(CLUES_FIELD, self.clues.iter().map(clue_text));
        line.flag(NO_SHADE, self.hides_strikes);
    }

    fn build(&self) -> Result<Puzzle, Refusal> {
        if matches!(self.twist, Twist::OneLie)
            && self.range.clone().count() > MOST_NUMBERS_WITH_A_LIE
        {
            return Err(refusal!(
                "Com mentira, valem até {MOST_NUMBERS_WITH_A_LIE} números",
                "With a lie, there may be up to {MOST_NUMBERS_WITH_A_LIE} numbers"
            ));
        }
        let opening = Opening {
            possible: self.possible().ok_or_else(no_secret_fits)?,
            clues: self.clues.iter().copied().collect(),
        };
        opening.into_puzzle(possible::rule, Planning::ByTechnique)
    }
}
