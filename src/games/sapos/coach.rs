//! Sapos' hints, and the price of a move.

use super::Sapos;
use super::pond::{EMPTY_STONES, Pond};
use crate::rules::price::{Cost, Grade, Price};
use crate::rules::{Hint, MOVES};
use crate::text::{one_of, t};

impl Sapos {
    pub(super) fn advice(&self) -> Hint<usize> {
        let pond = self.pond;
        let solution = pond.solution();
        let Some(&[place, ref rest @ ..]) = solution.as_deref() else {
            return Hint::Lost(pond.why_lost());
        };
        let traps: Vec<_> = pond
            .movable()
            .filter(|&other| pond.after(other).solution().is_none())
            .collect();
        let reason = if pond.movable().count() == 1 {
            t!(
                "Só o sapo da pedra {place} pode se mover.",
                "Only the frog on stone {place} can move."
            )
        } else if pond.gaps().count() > 1 {
            t!(
                "O sapo da pedra {place} segue o caminho com mais saltos, que é o mais curto.",
                "The frog on stone {place} takes the way with the most jumps, which is the shortest."
            )
        } else if traps.is_empty() {
            t!(
                "O sapo da pedra {place} abre caminho sem formar um muro.",
                "The frog on stone {place} makes way without making a wall."
            )
        } else {
            t!(
                "O sapo da pedra {place} mantém a passagem aberta. Mover o da pedra {} leva a um muro de dois sapos iguais, que ninguém salta.",
                "The frog on stone {place} keeps the way open. Moving the one on {} leads to a wall of two like frogs, which none can jump.",
                one_of(traps)
            )
        };
        let first = t!(
            "{}. Quais sapos chegam lá, e quem fica ao lado de quem depois?",
            "{}. Which frogs can get there, and who is next to whom then?",
            pond.name_gaps(EMPTY_STONES)
        );
        let second = match (
            pond.movable().count(),
            place.abs_diff(pond.landing(place).unwrap_or(place)),
        ) {
            (1, _) => t!("Só um sapo pode se mover.", "Only one frog can move."),
            (_, 2) if self.first != Pond::new(pond.places().count() / 2) => {
                t!("Agora é hora de um salto.", "It is time for a jump.")
            }
            (_, 2) => t!(
                "Há um salto sobre um sapo da outra família. Saltos assim mantêm as famílias alternadas.",
                "There is a jump over a frog of the other family. Such jumps keep the families alternating."
            ),
            _ => t!(
                "Agora é hora de um passo. Evite o que junta dois sapos iguais no meio do caminho.",
                "It is time for a step. Avoid one that puts two like frogs together in mid-stream."
            ),
        };
        Hint::play(
            place,
            t!(
                "{reason} Até o fim: {}.",
                "{reason} To go: {}.",
                MOVES.count(rest.len() + 1)
            ),
            [first, second],
        )
    }

    pub(super) fn price_of(&self, &place: &usize) -> Option<Price> {
        let (Some(best), after) = (self.pond.solution(), self.pond.after(place)) else {
            return Some(Price::in_dead_end());
        };
        Some(match after.solution().map(|rest| rest.len()) {
            None => Price::new(Grade::Error, Cost::Moves(1), best[0], after.why_lost()),
            Some(rest) if rest >= best.len() => {
                let why = t!(
                    "Perdeu um salto: faltavam {}, e ficaram faltando {rest}.",
                    "It lost a jump: there were {} to go, and then {rest}.",
                    best.len()
                );
                Price::new(
                    Grade::Weak,
                    Cost::Moves(rest + 1 - best.len()),
                    best[0],
                    why,
                )
            }
            Some(0) => Price::best(
                Cost::Moves(0),
                t!("Completou a travessia.", "It completed the crossing."),
            ),
            Some(rest) => Price::best(
                Cost::Moves(0),
                t!(
                    "Manteve a passagem aberta, a {} do fim.",
                    "It kept the way open, {} from the end.",
                    MOVES.count(rest)
                ),
            ),
        })
    }
}
