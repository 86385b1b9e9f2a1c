//! Monty Hall's hints, and the price of a decision.

use super::{Door, MontyHall, Move, Phase, SWAP};
use crate::rules::Hint;
use crate::rules::price::{Cost, Grade, Price};
use crate::text::t;

impl MontyHall {
    pub(super) fn advice(&self) -> Hint<Move> {
        let doors = self.doors;
        let rest = self.doors - 1;
        match self.phase {
            Phase::Offered { picked, other } => Hint::play(
                Move::Swap,
                t!(
                    "A porta {picked} tinha 1 chance em {doors}, e continua tendo. As outras {rest} chances eram das outras portas; como ele só abre as de bode, ficaram todas com a {other}.",
                    "Door {picked} had 1 chance in {doors}, and still has. The other {rest} chances belonged to the other doors; as he only opens goats, they all lie with {other} now."
                ),
                [
                    t!(
                        "Quando você escolheu a porta {picked}, que chance ela tinha? Ver um bode muda isso?",
                        "When you picked door {picked}, what chance did it have? Does seeing a goat change that?"
                    ),
                    t!(
                        "Imagine o carro em cada uma das {doors} portas. Em quantos desses casos ele está na {picked}?",
                        "Imagine the car behind each of the {doors} doors. In how many of those cases is it behind {picked}?"
                    ),
                ],
            ),
            _ => Hint::play(
                Move::Door(Door::all()[0]),
                t!(
                    "Por enquanto é um chute: cada porta tem 1 chance em {doors}. A decisão que importa vem depois.",
                    "For now it is a guess: each door has 1 chance in {doors}. The choice that matters comes next."
                ),
                [
                    t!(
                        "Você sabe algo sobre alguma porta que não saiba das outras?",
                        "Do you know anything about one door that you do not know about the others?"
                    ),
                    t!(
                        "As portas são iguais por enquanto. Guarde o raciocínio para depois do bode.",
                        "The doors are alike for now. Save your thinking for after the goat."
                    ),
                ],
            ),
        }
    }

    pub(super) fn price_of(&self, mv: &Move) -> Option<Price> {
        let doors = self.doors;
        let rest = self.doors - 1;
        let odds = t!(
            "Manter ganha 1 vez em {doors}; trocar ganha {rest}.",
            "Staying wins 1 time in {doors}; swapping wins {rest}."
        );
        Some(match mv {
            Move::Door(_) => Price::best(
                Cost::Chance(0.0),
                t!(
                    "Cada porta tinha 1 chance em {doors}.",
                    "Each door had 1 chance in {doors}."
                ),
            ),
            Move::Swap => Price {
                is_sudden: true,
                ..Price::best(Cost::Chance(0.0), odds)
            },
            Move::Stay => Price {
                is_sudden: true,
                ..Price::new(
                    Grade::Weak,
                    Cost::Chance((doors - 2) as f64 / doors as f64),
                    SWAP,
                    odds,
                )
            },
        })
    }
}
