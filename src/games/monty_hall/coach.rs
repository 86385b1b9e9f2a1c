//! Monty Hall's hints, and the price of a decision.

use super::door::TwoDoors;
use super::offer::SWAP;
use super::{MontyHall, Move, steps};
use crate::kit::rules::price::{Cost, Grade, Price};
use crate::kit::rules::{Coach, Hint, HintStep};
use crate::kit::text::t;

pub fn hint(doors: usize, choice: Option<TwoDoors>) -> Hint<Move> {
    let Some(TwoDoors { picked, other }) = choice else {
        let why = t!(
            "Por enquanto é um chute: cada porta tem 1 chance em {doors}. A decisão que importa vem depois.",
            "For now it is a guess: each door has 1 chance in {doors}. The choice that matters comes next."
        );

        return Hint::play(Move::Door(1), why);
    };
    let rest = doors - 1;
    let why = t!(
        "A porta {picked} tinha 1 chance em {doors}, e continua tendo. As outras {rest} chances eram das outras portas; como ele só abre as de bode, ficaram todas com a {other}.",
        "Door {picked} had 1 chance in {doors}, and still has. The other {rest} chances belonged to the other doors; as he only opens goats, they all lie with {other} now."
    );

    Hint::play(Move::Swap, why)
}

pub fn price(doors: usize, mv: &Move) -> Price {
    let rest = doors - 1;
    let odds = t!(
        "Manter ganha 1 vez em {doors}; trocar ganha {rest}.",
        "Staying wins 1 time in {doors}; swapping wins {rest}."
    );
    match mv {
        Move::Door(_) => Price::best(
            Cost::Chance(0.0),
            t!(
                "Cada porta tinha 1 chance em {doors}.",
                "Each door had 1 chance in {doors}."
            ),
        ),
        Move::Swap => Price::best(Cost::Chance(0.0), odds).sudden(),
        Move::Stay => {
            let given_away = (rest - 1) as f64 / doors as f64;
            Price::new(Grade::Weak, Cost::Chance(given_away), SWAP, odds).sudden()
        }
    }
}

impl Coach for MontyHall {
    fn hint(&self) -> Hint<Move> {
        hint(self.doors, self.choice())
    }

    fn steps(&self) -> Vec<HintStep> {
        steps::usual(self.doors, self.choice())
    }

    fn price(&self, mv: &Move) -> Option<Price> {
        Some(price(self.doors, mv))
    }
}
