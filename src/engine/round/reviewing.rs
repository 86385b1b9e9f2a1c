//! How a round reviews itself, and sets one of its moves up for a second try.

use std::rc::Rc;

use super::review::{ChoicesAndLuck, Review, ReviewedMove};
use super::timeline::Step;
use super::{Round, Terms};
use crate::kit::rules::price::Cost;
use crate::kit::rules::{ATTEMPTS, BestPlay, Hint, Position};
use crate::kit::text::t;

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
        self.findings
            .review
            .get_or_init(|| Rc::new(self.judge()))
            .clone()
    }

    /// The round as it stood before one of its moves, to be played on with nothing at stake.
    pub fn before(&self, reviewed: &ReviewedMove) -> Option<Self> {
        let mut save = self.save.clone();
        save.log.truncate(reviewed.logged);
        save.time = None;
        let from_action = reviewed.logged;
        Some(Self::replay(&save)?.on_terms(Terms::SecondTry { from_action }))
    }

    /// A lost round as it stood before the move that lost it, to be played on as practice.
    pub fn before_its_loss(&self) -> Option<Self> {
        let can_go_on = self.puzzle.is_some() || self.game().info.timing.is_some();
        if !can_go_on || self.is_success() || self.outcome().is_none() {
            return None;
        }
        let review = self.review();
        // Where nothing is hidden, the round was lost at its worst move, which may be long before the end.
        let worst = review.key_move().filter(|_| !self.game().hides_something());
        let mut save = self.save.clone();
        match worst {
            None if self.gave_up() => drop(save.log.pop()),
            worst => save.log.truncate(worst.or(review.moves.last())?.logged),
        }
        save.time = None;
        let mut round = Self::replay(&save)?.on_terms(Terms::Practice);
        round.is_repeat = true;
        Some(round)
    }

    /// In a second try, the move that was tried.
    pub fn retried_move(&self) -> Option<ReviewedMove> {
        let Terms::SecondTry { from_action } = self.terms else {
            return None;
        };
        self.reviewed_moves(from_action).into_iter().next()
    }

    fn judge(&self) -> Review {
        let moves = self.reviewed_moves(0);
        let is_lost = self.outcome().is_some_and(|outcome| !outcome.won);
        let count = self.game().info.unit.count(self.position().count());
        let mut heading = if self.gave_up() && self.position().count() == 0 {
            t!("Você desistiu logo no começo.", "You gave up at the start.")
        } else {
            t!("Você terminou com {count}.", "You finished with {count}.")
        };
        // That the best play wins says nothing.
        if self.best_play() != BestPlay::Wins(1.0) {
            heading += &format!(" {}", self.best_play().sentence());
        }
        Review {
            heading,
            is_lost: is_lost && !self.gave_up(),
            choices_and_luck: self.choices_and_luck(&moves, is_lost),
            moves,
        }
    }

    fn reviewed_moves(&self, from_action: usize) -> Vec<ReviewedMove> {
        let mut moves = Vec::new();
        for step in self.timeline.steps() {
            if let Step::Move {
                logged, before, mv, ..
            } = step
                && *logged >= from_action
                && !step.is_computers_move()
                && let Some(price) = before.price(mv)
            {
                moves.push(ReviewedMove {
                    number: moves.len() + 1,
                    mv: before.spell(mv),
                    before: before.clone(),
                    logged: *logged,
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
        let start = moves
            .first()
            .map_or(self.timeline.position(), |first| &first.before);
        let expected = attempts_to_come(&**start)?;
        let mut choices = 0.0;
        for reviewed in moves {
            choices += reviewed.price.cost.value();
        }
        let unfinished = if is_lost {
            attempts_to_come(self.position())?
        } else {
            0.0
        };
        let luck = expected + choices - self.position().count() as f64 - unfinished;
        Some(ChoicesAndLuck { choices, luck })
    }
}
