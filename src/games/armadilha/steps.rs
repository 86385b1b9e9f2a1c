//! Armadilha's hints, step by step.

use super::techniques;
use super::trap::{Side, Trap};
use crate::games::guessing::history::{Attempt, History};
use crate::kit::rules::HintStep;
use crate::kit::text::{runs, t};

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
        let words = match answer {
            Side::Inside => t!(
                "A armadilha {} deu dentro. Ficam: {}.",
                "The trap {} said inside. That leaves: {}.",
                trap.words(),
                runs(&numbers)
            ),
            Side::Outside => t!(
                "A armadilha {} deu fora, e esses números saem.",
                "The trap {} said outside, so those numbers are out.",
                trap.words()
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

/// The best trap holds `catch` of the `count` numbers that are left.
pub fn halving(count: usize, catch: usize) -> HintStep {
    HintStep::by(
        &techniques::HALVING,
        match catch {
            1 => t!(
                "Restam só {count}. Fechada num deles, a armadilha pode vencer já, e se errar o descarta.",
                "Only {count} are left. Closed on one of them, the trap may win at once, and a miss rules it out."
            ),
            _ => t!(
                "Restam {count} números. Com {catch} dentro e {} fora, qualquer resposta descarta boa parte.",
                "{count} numbers are left. With {catch} inside and {} outside, either answer rules out a good share.",
                count - catch
            ),
        },
    )
}
