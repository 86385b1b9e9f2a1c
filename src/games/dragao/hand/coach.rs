//! A hand's hints, and the price of a blow.

use super::card::Card;
use super::words::{letters, the_blows};
use super::{Hand, steps};
use crate::kit::rules::price::{Cost, Grade, Price};
use crate::kit::rules::{Coach, Hint, HintStep};
use crate::kit::text::{by_count, t};

fn why_lost(hand: &Hand) -> String {
    let (dragon, unused) = (hand.parts.both(), hand.unused());
    if unused.is_empty() {
        return t!(
            "Os golpes acabaram, e o dragão ainda tem {dragon}.",
            "The blows have run out, and the dragon still has {dragon}."
        );
    }
    let blows = the_blows(&unused);
    by_count!(
        unused.len(),
        [
            "Com {dragon}, {blows} não derruba o dragão.",
            "Com {dragon}, {blows} não derrubam o dragão na última jogada, em nenhuma ordem."
        ],
        [
            "With {dragon}, {blows} can't fell the dragon.",
            "With {dragon}, no order of {blows} fells the dragon on the last move."
        ]
    )
}

impl Coach for Hand {
    fn hint(&self) -> Hint<Card> {
        match self.solution().as_deref() {
            Some(&[last]) => Hint::play(
                last,
                t!("É o golpe que falta.", "It is the only blow left."),
            ),
            Some(order @ &[first, ..]) => Hint::play(
                first,
                t!(
                    "Daqui, a única ordem que derruba o dragão é {}.",
                    "From here, the only order that fells the dragon is {}.",
                    letters(order)
                ),
            ),
            _ => Hint::Lost(why_lost(self)),
        }
    }

    fn steps(&self) -> Vec<HintStep> {
        match self.solution().filter(|order| !order.is_empty()) {
            Some(order) => steps::steps(&self.gap(), &order),
            None => vec![HintStep::direct(why_lost(self))],
        }
    }

    fn price(&self, &card: &Card) -> Option<Price> {
        let after = self.strike(card).ok()?;
        let Some(best) = self.hint().into_move() else {
            return Some(Price::in_dead_end());
        };
        let why = match after.solution().as_deref() {
            None => {
                return Some(Price::new(
                    Grade::Error,
                    Cost::Moves(1),
                    best,
                    why_lost(&after),
                ));
            }
            Some([]) => t!("Derrubou o dragão.", "It felled the dragon."),
            Some(rest) => t!(
                "Deixou {}, e dava para terminar com {}.",
                "It left {}, and you could finish with {}.",
                after.parts.both(),
                letters(rest)
            ),
        };
        Some(Price::best(Cost::Moves(0), why))
    }
}
