//! The numbers that may still be the secret, in a stage.

use std::ops::RangeInclusive;

use serde::Serialize;

use super::facts::{self, PositionFacts, StageFacts};
use super::worst_case::{TooBigRule, WithOneLie};
use super::{Verdict, event, picture, steps};
use crate::guessing::{Consequence, Guessing, PossibleAnswer, Tried};
use crate::marking::{Markable, Numbers};
use crate::picture::number_line::Possible;
use crate::picture::scene::{Scene, SceneRequest};
use crate::rules::{Event, HintStep, Prompt};
use crate::text::{Noun, Phrase, Refusal, t, typed};

const TOO_BIGS_LEFT: Noun = Noun::new(
    Phrase::new("alto permitido", "too big left"),
    Phrase::new("altos permitidos", "too big left"),
);

/// A number that may still be the secret.
#[derive(Clone, Copy, Debug)]
struct Candidate {
    number: usize,
    /// It fits the answers only if one of them was the lie.
    needs_the_lie: bool,
}

/// How a stage differs from the usual game.
#[derive(Clone, Copy, Debug)]
pub enum Twist {
    TooBig(TooBigRule),
    OneLie,
}

#[derive(Clone, Debug)]
pub struct PossibleNumbers {
    pub range: RangeInclusive<usize>,
    pub twist: Twist,
    /// In ascending order.
    left: Vec<Candidate>,
}

impl PossibleNumbers {
    pub fn new(range: RangeInclusive<usize>, twist: Twist) -> Self {
        let left = range
            .clone()
            .map(|number| Candidate {
                number,
                needs_the_lie: false,
            })
            .collect();
        Self { range, twist, left }
    }

    fn may_lie(&self) -> bool {
        matches!(self.twist, Twist::OneLie)
    }

    fn too_big_rule(&self) -> TooBigRule {
        match self.twist {
            Twist::TooBig(rule) => rule,
            Twist::OneLie => TooBigRule::USUAL,
        }
    }

    fn numbers(&self) -> Vec<usize> {
        self.left.iter().map(|candidate| candidate.number).collect()
    }

    /// What a miss leads to, unless no candidate fits it.
    pub fn after_miss(&self, guess: usize, verdict: Verdict) -> Option<Consequence<Self>> {
        let mut left = Vec::new();
        for &candidate in self
            .left
            .iter()
            .filter(|candidate| candidate.number != guess)
        {
            let fits = (guess > candidate.number) == (verdict == Verdict::TooBig);
            if fits {
                left.push(candidate);
            } else if self.may_lie() && !candidate.needs_the_lie {
                left.push(Candidate {
                    needs_the_lie: true,
                    ..candidate
                });
            }
        }
        if left.is_empty() {
            return None;
        }
        let mut next = Self {
            range: self.range.clone(),
            twist: self.twist,
            left,
        };
        let mut cost = 1;
        if let (Twist::TooBig(rule), Verdict::TooBig) = (&mut next.twist, verdict) {
            if rule.allowed == Some(0) {
                return Some(Consequence::Lost(t!(
                    "Foi um palpite alto além da conta.",
                    "That was one too big too many."
                )));
            }
            rule.allowed = rule.allowed.map(|allowed| allowed - 1);
            cost = rule.cost;
        }
        Some(Consequence::Onward { next, cost })
    }
}

impl Guessing for PossibleNumbers {
    type Guess = usize;
    type Answer = Verdict;

    fn prompt(&self) -> Prompt {
        let bigs = match self.too_big_rule().allowed {
            Some(allowed) => format!(", {}", TOO_BIGS_LEFT.count(allowed)),
            None => String::new(),
        };
        Prompt::new(
            t!("Palpite{bigs}", "Guess{bigs}"),
            typed::a_number(self.range.clone()),
        )
    }

    fn read(&self, text: &str) -> Result<usize, Refusal> {
        typed::number(text, self.range.clone())
    }

    fn legal_guesses(&self) -> Vec<usize> {
        self.range.clone().collect()
    }

    fn promising_guesses(&self) -> Vec<usize> {
        let middle = (self.left.len() - 1) / 2;
        let mut places: Vec<usize> = (0..self.left.len()).collect();
        places.sort_by_key(|place| place.abs_diff(middle));
        places
            .into_iter()
            .map(|place| self.left[place].number)
            .collect()
    }

    fn answers(&self, &guess: &usize) -> Vec<PossibleAnswer<Self>> {
        let mut answers = Vec::new();
        for answer in [Verdict::TooBig, Verdict::TooSmall] {
            if let Some(consequence) = self.after_miss(guess, answer) {
                answers.push(PossibleAnswer {
                    answer,
                    consequence,
                });
            }
        }
        if self.left.iter().any(|candidate| candidate.number == guess) {
            answers.push(PossibleAnswer {
                answer: Verdict::GoodGuess,
                consequence: Consequence::Found,
            });
        }
        answers
    }

    fn attempts_needed(&self) -> usize {
        match self.twist {
            Twist::TooBig(rule) => rule.attempts_needed(self.left.len()),
            Twist::OneLie => {
                let below = self
                    .left
                    .iter()
                    .take_while(|each| each.needs_the_lie)
                    .count();
                let fitting = self.left.iter().filter(|each| !each.needs_the_lie).count();
                let above = self.left.len() - below - fitting;
                WithOneLie {
                    below,
                    fitting,
                    above,
                }
                .attempts_needed()
            }
        }
    }

    fn left(&self) -> Vec<String> {
        self.numbers().iter().map(usize::to_string).collect()
    }

    fn markable(&self) -> impl Markable + 'static {
        Numbers(self.range.clone())
    }

    fn deductions(&self, tried: &Tried<Self>) -> Vec<HintStep> {
        let numbers = self.numbers();
        match self.twist {
            Twist::TooBig(_) => steps::bounds(tried, numbers[0], numbers[numbers.len() - 1]),
            Twist::OneLie => steps::with_one_lie(self.range.clone(), tried),
        }
    }

    fn planning(&self) -> Vec<HintStep> {
        match self.twist {
            Twist::TooBig(rule) => steps::planning(rule, self.left.len()),
            Twist::OneLie => Vec::new(),
        }
    }

    fn event(&self, verdict: Verdict) -> Event {
        event(verdict)
    }

    fn facts(&self, tried: &Tried<Self>) -> impl Serialize {
        let bounds = match self.twist {
            Twist::TooBig(_) => self.left[0].number..=self.left[self.left.len() - 1].number,
            // Working out the bounds is the puzzle.
            Twist::OneLie => self.range.clone(),
        };
        StageFacts {
            position: PositionFacts {
                low: *bounds.start(),
                high: *bounds.end(),
                attempts_left: None,
                attempts: facts::attempts(tried),
            },
            too_bigs_left: self.too_big_rule().allowed,
            too_big_cost: self.too_big_rule().cost,
            may_lie: self.may_lie(),
        }
    }

    fn scene(&self, tried: &Tried<Self>, request: &SceneRequest) -> Scene {
        let numbers = self.numbers();
        let shades = request.shades.unwrap_or(!self.may_lie());
        picture::scene(
            &self.range,
            tried,
            shades.then_some(Possible::Numbers(&numbers)),
            request,
        )
    }
}
