//! Sapos' hints, and the price of a move.

use super::pond::{Aim, Pond};
use super::steps::likeliest;
use crate::kit::rules::price::{Cost, Grade, Price};
use crate::kit::rules::{Hint, MOVES};
use crate::kit::text::{one_of, t};

pub fn hint(pond: Pond, aim: Aim) -> Hint<usize> {
    let Some(solution) = pond.solution().filter(|moves| !moves.is_empty()) else {
        return Hint::Lost(pond.why_lost());
    };
    if aim == Aim::Crossing {
        let sound = Vec::from_iter(
            pond.movable()
                .filter(|&place| pond.after(place).solution().is_some()),
        );
        let place = likeliest(pond, &sound).unwrap_or(sound[0]);
        return Hint::play(
            place,
            t!(
                "O sapo da pedra {place} deixa a passagem aberta.",
                "The frog on stone {place} keeps the way open."
            ),
        );
    }
    let place = solution[0];
    let reason = reason_to_move(pond, place);
    let why = t!(
        "{reason} Dá para terminar em {}.",
        "{reason} You can finish in {}.",
        MOVES.count(solution.len())
    );

    Hint::play(place, why)
}

fn reason_to_move(pond: Pond, place: usize) -> String {
    let traps: Vec<usize> = pond
        .movable()
        .filter(|&other| pond.after(other).solution().is_none())
        .collect();
    if pond.movable().count() == 1 {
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
    }
}

pub fn price(pond: Pond, aim: Aim, place: usize) -> Price {
    let Some(best) = pond.solution() else {
        return Price::in_dead_end();
    };
    let after = pond.after(place);
    let Some(rest) = after.solution().map(|moves| moves.len()) else {
        return Price::new(
            Grade::Error,
            Cost::Moves(1),
            hint(pond, aim).into_move().unwrap_or(best[0]),
            after.why_lost(),
        );
    };
    if rest >= best.len() && aim == Aim::FewestMoves {
        let why = t!(
            "Dava para terminar em {} jogadas, e depois dessa ainda faltavam {rest}.",
            "You could have finished in {} moves, and after that one there were still {rest} to go.",
            best.len()
        );
        return Price::new(
            Grade::Weak,
            Cost::Moves(rest + 1 - best.len()),
            best[0],
            why,
        );
    }
    let why = match rest {
        0 => t!("Completou a travessia.", "It completed the crossing."),
        _ => t!(
            "Manteve a passagem aberta, a {} do fim.",
            "It kept the way open, {} from the end.",
            MOVES.count(rest)
        ),
    };
    Price::best(Cost::Moves(0), why)
}
