//! Armadilha's hints, step by step.

use super::techniques;
use super::trap::{Side, Trap};
use crate::games::guessing::history::{Attempt, History};
use crate::kit::rules::{HintStep, NUMBERS};
use crate::kit::text::{runs, some_numbers, t};

/// From the answers so far to the numbers that they leave.
pub fn deductions(mut numbers: Vec<usize>, tried: &History<Trap, Side>) -> Vec<HintStep> {
    let mut steps = Vec::new();
    for (
        number,
        Attempt {
            guess: trap,
            answer,
        },
    ) in (1..).zip(tried.in_order())
    {
        let dropped: Vec<usize> = numbers
            .extract_if(.., |number| trap.side_of(*number) != *answer)
            .collect();
        let (trap, out) = (trap.words(), some_numbers(&dropped));
        let words = match answer {
            Side::Inside => t!(
                "Olhe a pista {number}: o meu número está dentro da armadilha {trap}. Então pode riscar {out}.",
                "Look at clue {number}: my number is inside the trap {trap}. So you can cross out {out}."
            ),
            Side::Outside => t!(
                "Olhe a pista {number}: o meu número está fora da armadilha {trap}. Então pode riscar {out}.",
                "Look at clue {number}: my number is outside the trap {trap}. So you can cross out {out}."
            ),
        };
        if !dropped.is_empty() {
            steps.push(
                HintStep::by(&techniques::CLUES, words)
                    .citing([number])
                    .ruling_out(dropped),
            );
        }
    }
    steps
}

pub fn halving(left: &[usize], trap: Trap) -> HintStep {
    let caught = Vec::from_iter(left.iter().copied().filter(|&number| trap.holds(number)));
    let (count, all, limits) = (NUMBERS.spelt(left.len()), runs(left), trap.words());
    let (inside, outside) = (
        NUMBERS.number(caught.len()),
        NUMBERS.number(left.len() - caught.len()),
    );
    let words = match caught[..] {
        [only] => t!(
            "Restam só {count}: {all}. Arme a armadilha só no {only}. Se for ele, você vence na hora. Se não for, ele fica descartado.",
            "There are only {count} left: {all}. Set the trap on {only} alone. If that is my number, you win at once. If not, it is ruled out."
        ),
        _ => t!(
            "Restam {count}: {all}. O pior que pode acontecer é sobrar o grupo maior, dentro ou fora. Então divida por igual: a armadilha {limits} tem {inside} deles dentro, e {outside} fora.",
            "There are {count} left: {all}. At worst you are left with the bigger group, inside or outside. So split them evenly: the trap {limits} has {inside} of them inside, and {outside} outside."
        ),
    };
    HintStep::by(&techniques::HALVING, words)
        .pointing_at(caught)
        .leading_to(trap)
}
