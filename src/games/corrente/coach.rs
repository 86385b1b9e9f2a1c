//! Corrente's hints, and the price of a move.

use super::{Corrente, Links};
use crate::rules::Hint;
use crate::rules::price::{Cost, Grade, Price};
use crate::text::t;

impl Corrente {
    pub(super) fn advice(&self) -> Hint<Links> {
        let left = self.left();
        let (links, why) = match self.winning_move() {
            Some(links) if links.get() == left => (
                links,
                t!(
                    "Marcando {links}, o último elo é seu.",
                    "Mark {links}, and the last link is yours."
                ),
            ),
            Some(links) => (
                links,
                t!(
                    "Restam {left} elos; marcando {links}, sobram {}, múltiplo de 3. Depois, é só completar 3 a cada rodada.",
                    "{left} links are left; marking {links} leaves {}, a multiple of 3. After that, make each round up to 3.",
                    left - links.get()
                ),
            ),
            None => (
                Links::all()[0],
                t!(
                    "Restam {left} elos, múltiplo de 3: só dá para vencer se o adversário errar. Marcando 1, ele tem mais jogadas para errar.",
                    "{left} links are left, a multiple of 3: you can only win if your opponent slips. Marking 1 gives them more moves to slip on."
                ),
            ),
        };
        let nudges = match left {
            ..=2 => [
                t!("Quantos elos restam?", "How many links are left?"),
                t!("Dá para vencer nesta jogada.", "You can win on this move."),
            ],
            _ => [
                t!(
                    "Restam {left} elos. Pense do fim: quem joga quando restam 3 ganha ou perde?",
                    "{left} links are left. Think from the end: does whoever moves with 3 left win or lose?"
                ),
                t!(
                    "Quem recebe 3 perde, e quem recebe 6 também. Continue a lista até perto de {left}.",
                    "Whoever is left 3 loses, and so does whoever is left 6. Go on with the list until near {left}."
                ),
            ],
        };
        Hint::play(links, why, nudges)
    }

    pub(super) fn price_of(&self, links: &Links) -> Option<Price> {
        let left = self.left();
        let after = self.left() - links.get();
        Some(match self.winning_move() {
            None => Price::best(
                Cost::Chance(0.0),
                t!(
                    "Restavam {left}, múltiplo de 3: tanto fazia, só um erro do outro salvava.",
                    "{left} were left, a multiple of 3: either would do, and only a slip by the other could help."
                ),
            ),
            Some(_) if after == 0 => Price::best(
                Cost::Chance(0.0),
                t!("Marcou o último elo.", "It marked the last link."),
            ),
            Some(best) if best == *links => Price::best(
                Cost::Chance(0.0),
                t!(
                    "Deixou {after}, múltiplo de 3.",
                    "It left {after}, a multiple of 3."
                ),
            ),
            Some(best) if best.get() == left => Price::new(
                Grade::Error,
                Cost::Chance(1.0),
                best,
                t!(
                    "Restavam só {left} elos, e marcar os dois vencia.",
                    "Only {left} links were left, and marking both would win."
                ),
            ),
            Some(best) => {
                let why = t!(
                    "Deixou {after} elos. Deixar {}, múltiplo de 3, garantia a vitória.",
                    "It left {after} links. Leaving {}, a multiple of 3, made the win certain.",
                    left - best.get()
                );
                Price::new(Grade::Error, Cost::Chance(1.0), best, why)
            }
        })
    }
}
