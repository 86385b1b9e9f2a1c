//! Armadilha's hints, step by step.

use std::ops::RangeInclusive;

use super::trap::{Side, Trap};
use crate::guessing::history::History;
use crate::guessing::narrowing::{self, NumberClue};
use crate::rules::{ATTEMPTS, HintStep, Reasoning};
use crate::text::{runs, t};

/// From the answers so far to the numbers that they leave.
pub fn deductions(range: RangeInclusive<usize>, tried: &History<Trap, Side>) -> Vec<HintStep> {
    let mut clues = Vec::new();
    for attempt in tried.in_order() {
        let leaves: Vec<usize> = range
            .clone()
            .filter(|&number| attempt.guess.side_of(number) == attempt.answer)
            .collect();
        let meaning = t!(
            "A armadilha {} deu {}, o que permite: {}.",
            "The trap {} said {}, which allows: {}.",
            attempt.guess.words(),
            attempt.answer.name(),
            runs(&leaves)
        );
        clues.push(NumberClue { meaning, leaves });
    }
    narrowing::steps(range, &clues)
}

/// For the usual game, in which the best trap holds `catch` of the `count` numbers that are left.
pub fn halving(count: usize, catch: usize) -> HintStep {
    HintStep::direct(match catch {
        1 => t!(
            "Restam só {count}. Fechada num deles, a armadilha pode vencer já, e se errar o descarta.",
            "Only {count} are left. Closed on one of them, the trap may win at once, and a miss rules it out."
        ),
        _ => t!(
            "Restam {count} números. Com {catch} dentro e {} fora, qualquer resposta descarta boa parte.",
            "{count} numbers are left. With {catch} inside and {} outside, either answer rules out a good share.",
            count - catch
        ),
    })
}

/// For a stage, which has to be won in so many attempts. Its best trap holds `catch` numbers.
pub fn planning(count: usize, widest: usize, attempts: usize, catch: usize) -> Vec<HintStep> {
    let later = ATTEMPTS.count(attempts - 1);
    let most_held = 1 << attempts.saturating_sub(2).min(20);
    let mut steps = Vec::new();
    if most_held < widest {
        steps.push(HintStep::direct(t!(
            "Restam {count} números, e depois desta há mais {later}. A última só fecha a armadilha, e as outras dividem ao meio: esta pode pegar no máximo {most_held}.",
            "{count} numbers are left, and after this there are {later} more. The last only closes the trap, and the others halve: this one may hold {most_held} at most."
        )));
    }
    let outside = count - catch;
    steps.push(HintStep::new(
        Reasoning::Search,
        t!(
            "O que ficar de fora tem de caber em {later}, e isso só se vê testando. Há uma armadilha que serve, com {catch} dentro e {outside} fora.",
            "What stays outside has to fit in {later}, which only trying shows. There is a trap that will do, with {catch} inside and {outside} outside."
        ),
    ));
    steps
}
