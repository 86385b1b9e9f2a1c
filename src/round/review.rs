//! The review of a finished round: each move beside the best one, and choices apart from luck.

use std::rc::Rc;

use serde::Serialize;

use super::{Round, Step};
use crate::rules::price::{Cost, Grade, Price};
use crate::rules::{ATTEMPTS, Hint, Position};
use crate::text::{decimal, t};

pub struct ReviewedMove {
    /// From 1.
    pub number: usize,
    /// As it is typed.
    pub mv: String,
    pub before: Rc<dyn Position>,
    pub price: Price,
}

pub struct Review {
    pub moves: Vec<ReviewedMove>,
    /// The count, beside the best possible.
    pub heading: String,
    is_lost: bool,
    /// Only in a game that counts attempts.
    pub choices_and_luck: Option<ChoicesAndLuck>,
}

/// Why a round's attempts differ from the average of perfect play.
#[derive(Clone, Copy, Serialize)]
pub struct ChoicesAndLuck {
    /// The attempts that the player's choices cost.
    #[serde(rename = "escolhas")]
    choices: f64,
    /// The attempts that luck saved. Bad luck makes it negative.
    #[serde(rename = "sorte")]
    luck: f64,
}

/// A smaller cost would be shown as zero.
const LEAST_COST_SHOWN: f64 = 0.005;

impl ReviewedMove {
    pub fn better(&self) -> &str {
        self.price.better.as_deref().unwrap_or(&self.mv)
    }

    pub fn why(&self) -> String {
        let mut why = self.price.why.clone();
        if self.price.is_estimate {
            why += &t!(
                " O custo é uma estimativa, a seu favor.",
                " The cost is an estimate, in your favour."
            );
        }
        why
    }

    /// Its grade, its cost and the better move.
    pub fn verdict(&self) -> String {
        let price = &self.price;
        let mut judgement = price.grade.name().to_string();
        if let Some(better) = &price.better {
            if price.cost.value() >= LEAST_COST_SHOWN {
                judgement += &t!(", custou {}", ", cost {}", price.cost.words());
            }
            judgement += &t!("; melhor era {better}", "; {better} was better");
        }
        t!(
            "Jogada {} ({}): {judgement}.",
            "Move {} ({}): {judgement}.",
            self.number,
            spoken(&self.mv)
        )
    }

    pub fn sentence(&self) -> String {
        format!("{} {}", self.verdict(), self.why())
    }
}

/// A voice drops the sign of a negative number that follows a bracket.
fn spoken(mv: &str) -> String {
    match mv.strip_prefix('-') {
        Some(size) => t!("menos {size}", "minus {size}"),
        None => mv.to_owned(),
    }
}

fn attempts_to_come(position: &dyn Position) -> Option<f64> {
    let Hint::Play { mv, .. } = position.hint() else {
        return None;
    };
    if let Cost::Attempts { best, .. } = position.price(&mv)?.cost {
        Some(best)
    } else {
        None
    }
}

impl Round {
    pub fn review(&self) -> Rc<Review> {
        self.review.get_or_init(|| Rc::new(self.judge())).clone()
    }

    fn judge(&self) -> Review {
        let moves = self.reviewed_moves();
        let is_lost = self.outcome().is_some_and(|outcome| !outcome.won);
        let count = self.game().info.unit.count(self.position.count());
        let best = self.best_play().sentence();
        Review {
            heading: t!("Revisão: {count}. {best}", "Review: {count}. {best}"),
            is_lost: is_lost && !self.gave_up(),
            choices_and_luck: self.choices_and_luck(&moves, is_lost),
            moves,
        }
    }

    fn reviewed_moves(&self) -> Vec<ReviewedMove> {
        let mut moves = Vec::new();
        for step in &self.steps {
            if let Step::Move { before, mv, .. } = step
                && !step.is_computers_move()
                && let Some(price) = before.price(mv)
            {
                moves.push(ReviewedMove {
                    number: moves.len() + 1,
                    mv: before.spell(mv),
                    before: before.clone(),
                    price,
                });
            }
        }
        moves
    }

    /// A lost round is taken with the attempts that the best play would still have needed.
    fn choices_and_luck(&self, moves: &[ReviewedMove], is_lost: bool) -> Option<ChoicesAndLuck> {
        if self.game().info.unit != ATTEMPTS {
            return None;
        }
        let start = moves.first().map_or(&self.position, |first| &first.before);
        let expected = attempts_to_come(&**start)?;
        let mut choices = 0.0;
        for reviewed in moves {
            choices += reviewed.price.cost.value();
        }
        let unfinished = if is_lost {
            attempts_to_come(&*self.position)?
        } else {
            0.0
        };
        let luck = expected + choices - self.position.count() as f64 - unfinished;
        Some(ChoicesAndLuck { choices, luck })
    }
}

impl Review {
    /// The move that lost, or else the worst, unless all were the best.
    fn key_move(&self) -> Option<&ReviewedMove> {
        let last = self.moves.last()?;
        if self.is_lost && last.price.is_sudden && last.price.grade != Grade::Best {
            return Some(last);
        }
        // Of moves that are as bad to the hundredth, the earliest is the one to learn from.
        let latest_first = self.moves.iter().rev();
        latest_first
            .filter(|reviewed| reviewed.price.grade != Grade::Best)
            .max_by_key(|reviewed| {
                let hundredths = (100.0 * reviewed.price.cost.value()) as u64;
                (reviewed.price.grade, hundredths)
            })
    }

    fn praise(&self) -> Option<String> {
        if self.moves.is_empty() {
            None
        } else if self.is_lost {
            Some(t!(
                "Todas as jogadas foram ótimas: não havia como fazer melhor.",
                "Every move was the best: nothing better could be done."
            ))
        } else {
            Some(t!(
                "Todas as jogadas foram ótimas.",
                "Every move was the best."
            ))
        }
    }

    fn first_line(&self) -> String {
        let ChoicesAndLuck { choices, luck } = match self.choices_and_luck {
            Some(both) if !self.moves.is_empty() => both,
            _ => return self.heading.clone(),
        };
        let choices = decimal(choices, 2);
        let size = decimal(luck.abs(), 2);
        if luck >= 0.0 {
            t!(
                "{} Suas escolhas custaram {choices}, e a sorte poupou {size}.",
                "{} Your choices cost {choices}, and luck saved {size}.",
                self.heading
            )
        } else {
            t!(
                "{} Suas escolhas custaram {choices}, e o azar, {size}.",
                "{} Your choices cost {choices}, and bad luck {size}.",
                self.heading
            )
        }
    }

    /// The result, and the move that mattered most.
    pub fn in_short(&self) -> Vec<String> {
        let mut lines = vec![self.first_line()];
        match self.key_move() {
            Some(key_move) => lines.push(key_move.sentence()),
            None => lines.extend(self.praise()),
        }
        lines
    }

    pub fn in_a_sentence(&self) -> Option<String> {
        let sentence = match self.key_move() {
            Some(key_move) => key_move.verdict(),
            None => self.praise()?,
        };
        let mut letters = sentence.chars();
        let initial = letters.next()?.to_lowercase();
        let rest = letters.as_str();
        Some(t!("Revisão: {initial}{rest}", "Review: {initial}{rest}"))
    }

    pub fn in_full(&self) -> Vec<String> {
        let mut lines = vec![self.first_line()];
        lines.extend(self.moves.iter().map(ReviewedMove::sentence));
        lines
    }

    /// From 0 to 100: the mean of the grades, with a best move worth all and an error nothing.
    pub fn precision(&self) -> Option<usize> {
        let points: usize = self
            .moves
            .iter()
            .map(|reviewed| points(reviewed.price.grade))
            .sum();
        points.checked_div(self.moves.len())
    }
}

fn points(grade: Grade) -> usize {
    match grade {
        Grade::Best => 100,
        Grade::Good => 75,
        Grade::Weak => 35,
        Grade::Error => 0,
    }
}
