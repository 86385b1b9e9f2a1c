//! Adivinhe's coach. Only how many numbers are left matters, so all is a formula.

use super::{Adivinhe, Move};
use crate::games::guessing::Deducing;
use crate::games::guessing::split::Split;
use crate::kit::rules::price::{Cost, Grade, Price, TINY};
use crate::kit::rules::{ATTEMPTS, Coach, Hint, HintStep};
use crate::kit::text::{percent, t};

/// The numbers that the answers leave, and the attempts that the player has.
#[derive(Clone, Copy)]
pub struct Known {
    pub low: usize,
    pub high: usize,
    pub attempts_left: usize,
}

/// What halving achieves among some numbers.
pub struct Halving {
    /// How many of them it finds in the attempts that it has.
    pub found: usize,
    /// The attempts, summed over those.
    pub total: usize,
}

impl Halving {
    /// Each attempt can find twice as many numbers as the one before it.
    pub fn of(numbers: usize, attempts: usize) -> Self {
        let mut halving = Self { found: 0, total: 0 };
        let mut attempt = 1;
        while attempt <= attempts && halving.found < numbers {
            let more = (1 << (attempt - 1)).min(numbers - halving.found);
            halving.found += more;
            halving.total += attempt * more;
            attempt += 1;
        }
        halving
    }
}

impl Known {
    fn count(self) -> usize {
        self.high - self.low + 1
    }

    fn middle(self) -> usize {
        self.low.midpoint(self.high)
    }

    pub fn hint(self) -> Hint<Move> {
        let Self { low, high, .. } = self;
        let n = self.count();
        let middle = self.middle();
        if n == 1 {
            let why = t!(
                "As respostas já descartaram todos os outros números.",
                "The answers have ruled out every other number."
            );

            return Hint::play(Move::Try(middle), why);
        }
        let why = t!(
            "Restam {n} números, de {low} a {high}. O {middle} fica no meio: mesmo que não seja ele, você descarta metade.",
            "There are {n} numbers left, from {low} to {high}. {middle} is in the middle: even if it is wrong, you rule out half."
        );

        Hint::play(Move::Try(middle), why)
    }

    fn split(self, guess: usize) -> Split {
        let could_hit = (self.low..=self.high).contains(&guess);
        let mut groups = if could_hit {
            vec![guess - self.low, self.high - guess]
        } else {
            vec![self.count()]
        };
        groups.retain(|&size| size > 0);
        let later: usize = groups
            .iter()
            .map(|&size| Halving::of(size, usize::MAX).total)
            .sum();
        Split {
            guess: guess.to_string(),
            could_hit,
            groups,
            total: (self.count() + later) as f64,
        }
    }

    /// Of winning within the limit, after a guess that splits the numbers this way.
    fn chance(self, split: &Split) -> f64 {
        let mut found = usize::from(split.could_hit);
        for &size in &split.groups {
            found += Halving::of(size, self.attempts_left.saturating_sub(1)).found;
        }
        found as f64 / self.count() as f64
    }

    /// The cost is as if there were no limit on attempts, and the grade heeds the limit.
    pub fn price(self, mv: &Move) -> Price {
        let best = self.split(self.middle());
        let &Move::Try(guess) = mv else {
            let cost = Cost::Attempts {
                extra: 1.0,
                best: best.total / self.count() as f64,
            };
            return Price::new(
                Grade::Error,
                cost,
                best.guess,
                t!(
                    "Um palpite negativo encerra o jogo.",
                    "A negative guess ends the game."
                ),
            );
        };
        let own = self.split(guess);
        let mut price = own.price(&best);
        let chance = self.chance(&own);
        let best_chance = self.chance(&best);
        if !own.could_hit && self.count() > 1 {
            price.why = t!(
                "O {guess} já estava descartado: o número ia de {} a {}.",
                "{guess} was already ruled out: the number was from {} to {}.",
                self.low,
                self.high
            );
        } else if chance < best_chance - TINY {
            price.grade = price.grade.max(Grade::of(best_chance - chance, 0.0, 0.25));
            price.why += &t!(
                " A chance de vencer caiu de {} para {}.",
                " The chance of winning fell from {} to {}.",
                percent(best_chance),
                percent(chance)
            );
        } else if best_chance < 1.0 {
            let left = ATTEMPTS.count(self.attempts_left);
            let chance = percent(chance);
            return Price::best(
                price.cost,
                t!(
                    "Com só {left}, nenhum palpite dava mais que {chance} de chance.",
                    "With only {left}, no guess gave more than a {chance} chance."
                ),
            );
        }
        if chance == 0.0 {
            price.grade = Grade::Error;
        }
        price
    }
}

impl Coach for Adivinhe {
    fn hint(&self) -> Hint<Move> {
        self.known().hint()
    }

    fn steps(&self) -> Vec<HintStep> {
        let mut steps = self.possible.deductions(&self.tried);
        steps.extend(self.possible.planning());
        steps
    }

    fn price(&self, mv: &Move) -> Option<Price> {
        Some(self.known().price(mv))
    }
}

impl Adivinhe {
    fn known(&self) -> Known {
        let (low, high) = self.possible.bounds().into_inner();
        Known {
            low,
            high,
            attempts_left: self.attempts_left(),
        }
    }
}
