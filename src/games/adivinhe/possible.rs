//! Adivinhe's rules: the numbers that may still be the secret, and what each answer does to them.

use crate::games::guessing::{RIDDLE, RUNAWAY_NUMBER, no_luck};
use std::ops::{Range, RangeInclusive};

use super::facts::{self, AnswerFacts, PositionFacts, StageFacts};
use super::strikes::{self, Scales};
use super::worst_case::{TooBigRule, WithOneLie};
use super::{Verdict, reach, steps};
use crate::games::guessing::{
    Consequence, Deducing, Guessing, GuessingPuzzle, Opening, PossibleAnswer, Tried,
};
use crate::kit::pencil::{Markable, Numbers, WorkTable};
use crate::kit::picture::remaining::{Possible, Remaining, Shown};
use crate::kit::picture::scene::{Scene, SceneRequest};
use crate::kit::rules::{Event, HintStep, Prompt, Rule, Show, View};
use crate::kit::text::{Noun, Phrase, Refusal, by_count, ordinal, t, typed};
use serde::Serialize;

const CHANCES: Noun = Noun::feminine(["vez", "vezes"], ["chance", "chances"]);

/// Numbers in a row that may still be the secret.
#[derive(Clone, Debug)]
struct Stretch {
    numbers: Range<usize>,
    /// They fit the answers only if one of them was the lie.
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
    /// Where counting the strikes is the puzzle.
    pub hides_strikes: bool,
    /// In ascending order.
    left: Vec<Stretch>,
}

impl PossibleNumbers {
    pub fn new(range: RangeInclusive<usize>, twist: Twist) -> Self {
        let left = vec![Stretch {
            numbers: *range.start()..range.end() + 1,
            needs_the_lie: false,
        }];
        Self {
            range,
            twist,
            hides_strikes: false,
            left,
        }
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

    pub fn numbers(&self) -> Vec<usize> {
        self.left
            .iter()
            .flat_map(|stretch| stretch.numbers.clone())
            .collect()
    }

    /// The lowest and the highest that are left.
    pub fn bounds(&self) -> RangeInclusive<usize> {
        self.left[0].numbers.start..=self.left[self.left.len() - 1].numbers.end - 1
    }

    fn struck(&self) -> Vec<usize> {
        self.left
            .iter()
            .filter(|stretch| stretch.needs_the_lie)
            .flat_map(|stretch| stretch.numbers.clone())
            .collect()
    }

    /// Whether the lie may be yet to come.
    pub fn has_a_lie_left(&self) -> bool {
        self.may_lie() && self.left.iter().any(|stretch| !stretch.needs_the_lie)
    }

    pub fn scales(&self) -> Scales {
        Scales {
            numbers: self.numbers(),
            struck: self.struck(),
            attempts: self.attempts_needed(),
        }
    }

    pub fn middle(&self) -> usize {
        let numbers = self.numbers();
        numbers[(numbers.len() - 1) / 2]
    }

    /// What a miss leads to, unless no candidate fits it.
    pub fn after_miss(&self, guess: usize, verdict: Verdict) -> Option<Consequence<Self>> {
        let mut left = Vec::new();
        for stretch in &self.left {
            let Range { start, end } = stretch.numbers;
            let sides = [
                (start..end.min(guess), Verdict::TooBig),
                (start.max(guess + 1)..end, Verdict::TooSmall),
            ];
            for (numbers, truth) in sides.into_iter().filter(|(numbers, _)| !numbers.is_empty()) {
                if verdict == truth {
                    left.push(Stretch {
                        numbers,
                        ..*stretch
                    });
                } else if self.may_lie() && !stretch.needs_the_lie {
                    left.push(Stretch {
                        numbers,
                        needs_the_lie: true,
                    });
                }
            }
        }
        if left.is_empty() {
            return None;
        }
        let mut next = Self {
            range: self.range.clone(),
            left,
            ..*self
        };
        let mut cost = 1;
        if let (Twist::TooBig(rule), Verdict::TooBig) = (&mut next.twist, verdict) {
            if rule.allowed == Some(0) {
                return Some(Consequence::Lost(t!(
                    "Você chutou alto uma vez além do permitido.",
                    "You overshot once too often."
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
            Some(0) => t!(", sem chutar alto", ", without overshooting"),
            Some(allowed) => t!(
                ", podendo chutar alto {}",
                ", with {} to overshoot",
                CHANCES.spelt(allowed)
            ),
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
        let numbers = self.numbers();
        let middle = (numbers.len() - 1) / 2;
        let mut places: Vec<usize> = (0..numbers.len()).collect();
        places.sort_by_key(|place| place.abs_diff(middle));
        places.into_iter().map(|place| numbers[place]).collect()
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
        if self
            .left
            .iter()
            .any(|stretch| stretch.numbers.contains(&guess))
        {
            answers.push(PossibleAnswer {
                answer: Verdict::GoodGuess,
                consequence: Consequence::Found,
            });
        }
        answers
    }

    fn attempts_needed(&self) -> usize {
        let count = size_of_all(&self.left);
        match self.twist {
            Twist::TooBig(rule) => rule.attempts_needed(count),
            Twist::OneLie => {
                let below = size_of_all(self.left.iter().take_while(|each| each.needs_the_lie));
                let fitting = size_of_all(self.left.iter().filter(|each| !each.needs_the_lie));
                WithOneLie {
                    below,
                    fitting,
                    above: count - below - fitting,
                }
                .attempts_needed()
            }
        }
    }

    fn left(&self) -> Vec<String> {
        self.numbers().iter().map(usize::to_string).collect()
    }

    /// A hit has no words of its own, since the outcome tells it.
    fn event(&self, verdict: Verdict) -> Event {
        let event = if verdict.is_miss() {
            Event::new(verdict.sentence(), verdict.cue().telling_all())
        } else {
            Event::default()
        };
        event.with_facts(AnswerFacts {
            result: verdict.to_string(),
        })
    }
}

impl Deducing for PossibleNumbers {
    fn deductions(&self, tried: &Tried<Self>) -> Vec<HintStep> {
        match self.twist {
            Twist::TooBig(_) => steps::bounds(tried, self.bounds()),
            Twist::OneLie => strikes::deductions(self.range.clone(), tried),
        }
    }

    fn planned_guess(&self) -> Option<usize> {
        let numbers = self.numbers();
        Some(match self.too_big_rule() {
            _ if self.has_a_lie_left() => self.scales().balanced()[0],
            TooBigRule::USUAL => self.middle(),
            rule => numbers[reach::leap(rule, numbers.len())],
        })
    }

    fn planning(&self) -> Vec<HintStep> {
        match self.too_big_rule() {
            _ if self.has_a_lie_left() => vec![self.scales().step()],
            TooBigRule::USUAL => vec![steps::halving(&self.numbers())],
            rule => reach::steps(rule, &self.numbers()),
        }
    }
}

pub fn find_my_number(range: &RangeInclusive<usize>) -> String {
    let (first, last) = range.clone().into_inner();
    t!(
        "Ache o meu número, de {first} a {last}. A cada palpite, eu digo se ele foi alto demais ou baixo demais.",
        "Find my number, from {first} to {last}. After each guess, I tell you if it was too big or too small."
    )
}

fn rule_of_the_twist(twist: Twist) -> Option<Rule> {
    let Twist::TooBig(TooBigRule { allowed, cost }) = twist else {
        return Some(
            Rule::named(Phrase::new("O mentiroso", "The liar")).twist(t!(
                "Eu posso mentir uma vez só, nas pistas ou depois. Mas, se você acertar o número, eu sempre digo que acertou.",
                "I may lie just once, in the clues or later. But if you guess my number, I always tell you so."
            )),
        );
    };
    let price = (cost > 1).then(|| {
        t!(
            "Cada palpite alto demais conta como {cost} tentativas.",
            "Each guess that is too big counts as {cost} attempts."
        )
    });
    let Some(allowed) = allowed else {
        return Some(Rule::named(Phrase::new("O palpite caro", "The costly guess")).twist(price?));
    };
    let next = ordinal(allowed + 1);
    let limit = by_count!(
        allowed,
        [
            "Você só pode chutar alto demais uma vez. Na {next}, perde.",
            "Você só pode chutar alto demais {allowed} vezes. Na {next}, perde."
        ],
        [
            "You may guess too big only once. The {next} time, you lose.",
            "You may guess too big only {allowed} times. The {next} time, you lose."
        ]
    );
    Some(
        Rule::named(Phrase::new("Sem passar do ponto", "Don't overshoot"))
            .twist(limit)
            .twist(price),
    )
}

pub fn rule(opening: &Opening<PossibleNumbers>) -> Rule {
    let host = if opening.is_a_riddle() {
        t!(
            "Só um número pode ser o meu.",
            "Only one number can be mine."
        )
    } else {
        no_luck()
    };
    let task = find_my_number(&opening.possible.range);
    let clues = (opening.clues.count() > 0).then(|| {
        t!(
            "As pistas são palpites que já respondi, de graça.",
            "The clues are guesses I have already answered, for free."
        )
    });
    match rule_of_the_twist(opening.possible.twist) {
        Some(rule) => rule.fact(task).fact(clues).fact(host),
        None => Rule::named(if opening.is_a_riddle() {
            RIDDLE
        } else {
            RUNAWAY_NUMBER
        })
        .twist(host)
        .fact(task)
        .fact(clues),
    }
}

impl PossibleNumbers {
    pub fn clue(guess: &usize, verdict: Verdict) -> String {
        let side = if verdict == Verdict::TooBig {
            t!("alto demais", "too big")
        } else {
            t!("baixo demais", "too small")
        };
        t!("o {guess} foi {side}", "the guess {guess} was {side}")
    }

    pub fn markable(&self) -> impl Markable + use<> {
        Numbers(self.range.clone())
    }

    pub fn facts(&self, tried: &Tried<Self>) -> StageFacts {
        let bounds = match self.twist {
            Twist::TooBig(_) => self.bounds(),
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

    pub fn remaining(&self) -> Remaining {
        let possible = match self.twist {
            Twist::TooBig(_) => Possible::Range(self.bounds()),
            Twist::OneLie => Possible::WithStrikes {
                numbers: self.numbers(),
                struck: self.struck(),
            },
        };
        let shown = if self.hides_strikes {
            Shown::OnRequest
        } else {
            Shown::UnlessTurnedOff
        };
        Remaining { possible, shown }
    }

    fn summary(&self) -> Vec<String> {
        if self.may_lie() && !self.hides_strikes && !self.struck().is_empty() {
            self.scales().sentences()
        } else {
            Vec::new()
        }
    }
}

impl Show for GuessingPuzzle<PossibleNumbers> {
    fn view(&self) -> View {
        View {
            summary: self.possible.summary(),
            remaining: Some(self.possible.remaining()),
            ..self.view_of_the_clues(PossibleNumbers::clue)
        }
    }

    fn scene(&self, request: &SceneRequest) -> Scene {
        Scene {
            status: self.status(),
            ..self
                .possible
                .scene(&self.tried, self.expected_rows(), request)
        }
    }

    fn facts(&self) -> impl Serialize {
        self.with_the_given_clues(self.possible.facts(&self.tried))
    }

    fn markable(&self) -> impl Markable + 'static {
        self.possible.markable()
    }

    /// The table of the start serves the whole round.
    fn table(&self) -> Option<WorkTable> {
        reach::table(
            self.at_the_start.too_big_rule(),
            size_of_all(&self.at_the_start.left),
        )
    }
}

fn size_of_all<'a>(stretches: impl IntoIterator<Item = &'a Stretch>) -> usize {
    stretches
        .into_iter()
        .map(|stretch| stretch.numbers.len())
        .sum()
}
