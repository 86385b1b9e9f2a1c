//! The review of a finished round: each move beside the best one, and choices apart from luck.

use std::rc::Rc;

use serde_json::{Map, Value, json};

use super::{Round, Step};
use crate::rules::price::{Cost, Grade, Price};
use crate::rules::{Hint, Position, Turn};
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
    heading: String,
    is_lost: bool,
    /// In a guessing game, the attempts that the choices cost and those that luck saved.
    split: Option<(f64, f64)>,
}

impl ReviewedMove {
    pub fn better(&self) -> &str {
        self.price.better.as_deref().unwrap_or(&self.mv)
    }

    pub fn why(&self) -> String {
        let note = if self.price.is_estimate {
            t!(
                " O custo é uma estimativa, a seu favor.",
                " The cost is an estimate, in your favour."
            )
        } else {
            String::new()
        };
        format!("{}{note}", self.price.why)
    }

    /// Its grade, its cost and the better move.
    pub fn verdict(&self) -> String {
        let Self {
            number,
            mv,
            price:
                Price {
                    grade,
                    cost,
                    better,
                    ..
                },
            ..
        } = self;
        let cost = if cost.value() >= 0.005 && better.is_some() {
            t!(", custou {}", ", cost {}", cost.words())
        } else {
            String::new()
        };
        let better = better
            .as_ref()
            .map(|better| t!("; melhor era {better}", "; {better} was better"))
            .unwrap_or_default();
        t!(
            "Jogada {number} ({}): {}{cost}{better}.",
            "Move {number} ({}): {}{cost}{better}.",
            spoken(mv),
            grade.name()
        )
    }

    pub fn sentence(&self) -> String {
        format!("{} {}", self.verdict(), self.why())
    }
}

/// A voice drops the sign of a negative number that follows a bracket.
fn spoken(mv: &str) -> String {
    mv.strip_prefix('-')
        .map_or(mv.to_owned(), |size| t!("menos {size}", "minus {size}"))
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
        let mut moves = Vec::new();
        for step in &self.steps {
            if let Step::Move { before, mv, .. } = step
                && !matches!(before.turn(), Turn::Computer)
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
        let deal = &self.save.deal;
        let count = self.position.count();
        let is_lost = self.outcome().is_some_and(|outcome| !outcome.won);
        let best = self.best_play().sentence();
        let heading = t!(
            "Revisão: {}. {best}",
            "Review: {}. {best}",
            deal.game.info.unit.count(count)
        );
        let split = self.split(&moves, is_lost);
        Review {
            moves,
            heading,
            is_lost: is_lost && !self.gave_up(),
            split,
        }
    }

    /// A lost round is taken with the attempts that the best play would still have needed.
    fn split(&self, moves: &[ReviewedMove], is_lost: bool) -> Option<(f64, f64)> {
        if self.game().info.unit.plural != crate::rules::ATTEMPTS.plural {
            return None;
        }
        let start = attempts_to_come(
            moves
                .first()
                .map_or(&*self.position, |first| &*first.before),
        )?;
        let choices = moves
            .iter()
            .fold(0.0, |sum, reviewed| sum + reviewed.price.cost.value());
        let unfinished = if is_lost {
            attempts_to_come(&*self.position)?
        } else {
            0.0
        };
        Some((
            choices,
            start + choices - self.position.count() as f64 - unfinished,
        ))
    }
}

impl Review {
    /// The move that lost, or else the worst, unless all were the best.
    fn key_move(&self) -> Option<&ReviewedMove> {
        let fatal = self
            .moves
            .last()
            .filter(|last| self.is_lost && last.price.is_sudden && last.price.grade != Grade::Best);
        let flawed = self
            .moves
            .iter()
            .rev()
            .filter(|reviewed| reviewed.price.grade != Grade::Best);
        fatal.or_else(|| {
            flawed.max_by_key(|reviewed| {
                (
                    reviewed.price.grade,
                    (100.0 * reviewed.price.cost.value()) as u64,
                )
            })
        })
    }

    fn praise(&self) -> Option<String> {
        self.moves.first()?;
        Some(match self.is_lost {
            true => t!(
                "Todas as jogadas foram ótimas: não havia como fazer melhor.",
                "Every move was the best: nothing better could be done."
            ),
            false => t!("Todas as jogadas foram ótimas.", "Every move was the best."),
        })
    }

    fn first_line(&self) -> String {
        let Some((choices, luck)) = self.split.filter(|_| !self.moves.is_empty()) else {
            return self.heading.clone();
        };
        let choices = decimal(choices, 2);
        let size = decimal(luck.abs(), 2);
        match luck >= 0.0 {
            true => t!(
                "{} Suas escolhas custaram {choices}, e a sorte poupou {size}.",
                "{} Your choices cost {choices}, and luck saved {size}.",
                self.heading
            ),
            false => t!(
                "{} Suas escolhas custaram {choices}, e o azar, {size}.",
                "{} Your choices cost {choices}, and bad luck {size}.",
                self.heading
            ),
        }
    }

    /// The result, and the move that mattered most.
    pub fn in_short(&self) -> Vec<String> {
        [self.first_line()]
            .into_iter()
            .chain(
                self.key_move()
                    .map(ReviewedMove::sentence)
                    .or_else(|| self.praise()),
            )
            .collect()
    }

    pub fn in_a_sentence(&self) -> Option<String> {
        let sentence = self
            .key_move()
            .map(ReviewedMove::verdict)
            .or_else(|| self.praise())?;
        let mut letters = sentence.chars();
        Some(t!(
            "Revisão: {}{}",
            "Review: {}{}",
            letters.next()?.to_lowercase(),
            letters.as_str()
        ))
    }

    pub fn in_full(&self) -> Vec<String> {
        [self.first_line()]
            .into_iter()
            .chain(self.moves.iter().map(ReviewedMove::sentence))
            .collect()
    }

    /// From 0 to 100: the mean of the grades, with a best move worth all and an error nothing.
    pub fn precision(&self) -> Option<usize> {
        let points = self
            .moves
            .iter()
            .map(|reviewed| [100, 75, 35, 0][reviewed.price.grade as usize]);
        points.sum::<usize>().checked_div(self.moves.len())
    }

    pub fn json(&self) -> Map<String, Value> {
        let entry = |reviewed: &ReviewedMove| {
            let Price {
                grade,
                cost,
                is_estimate,
                ..
            } = reviewed.price;
            json!({ "jogada": reviewed.mv, "nota": grade.name().id(), "custo": cost.value(), "melhor": reviewed.better(), "motivo": reviewed.why(), "estimativa": is_estimate })
        };
        let split = self.split.into_iter().flat_map(|(choices, luck)| {
            [
                ("escolhas".into(), choices.into()),
                ("sorte".into(), luck.into()),
            ]
        });
        [("revisao".into(), self.moves.iter().map(entry).collect())]
            .into_iter()
            .chain(split)
            .collect()
    }
}
