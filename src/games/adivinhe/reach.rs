//! Where to guess when a guess that is too big costs more: as high as the attempts that would be
//! left can make up for. Going higher loses, and going lower gains nothing.

use super::techniques::{REACH, REACH_BY_ROWS, STAIRS};
use super::worst_case::TooBigRule;
use crate::kit::pencil::{TableCell, WorkTable};
use crate::kit::rules::{ATTEMPTS, HintStep, NUMBERS, Technique};
use crate::kit::text::{all_of, capitalised, t};

/// The rule after a guess that is too big, unless that loses.
fn after_too_big(rule: TooBigRule) -> Option<TooBigRule> {
    let allowed = match rule.allowed {
        Some(allowed) => Some(allowed.checked_sub(1)?),
        None => None,
    };
    Some(TooBigRule { allowed, ..rule })
}

/// The attempts that a guess which is too big would leave.
fn attempts_after(rule: TooBigRule, count: usize) -> usize {
    rule.attempts_needed(count).saturating_sub(rule.cost)
}

/// How many of so many numbers stay below the guess.
pub fn leap(rule: TooBigRule, count: usize) -> usize {
    after_too_big(rule)
        .map_or(0, |after| after.capacity(attempts_after(rule, count)))
        .min(count - 1)
}

/// Climbing one by one needs none.
pub fn table(rule: TooBigRule, count: usize) -> Option<WorkTable> {
    let rows = match rule.allowed {
        None if rule.cost > 1 => vec![t!("números que resolvem", "numbers that they settle")],
        Some(allowed @ 2..) => (0..allowed).map(row_name).collect(),
        _ => return None,
    };
    let columns: Vec<usize> = (1..=attempts_after(rule, count)).collect();
    (!columns.is_empty()).then(|| WorkTable {
        column_name: t!("Tentativas", "Attempts"),
        columns,
        rows,
    })
}

fn row_name(allowed: usize) -> String {
    match allowed {
        0 => t!("sem alto", "no too big"),
        1 => t!("com 1 alto", "with 1 too big"),
        _ => t!("com {allowed} altos", "with {allowed} too big"),
    }
}

/// Works out the row of `rule`, up to so many attempts.
fn row(technique: &'static Technique, rule: TooBigRule, attempts: usize) -> HintStep {
    let reach: Vec<usize> = (1..=attempts)
        .map(|attempts| rule.capacity(attempts))
        .collect();
    let cost = rule.cost;
    let how = match rule.allowed {
        None => t!(
            "Cada casa da tabela é 1, mais a casa anterior, mais a que fica {cost} atrás.",
            "Each cell of the table is 1, plus the cell before it, plus the one {cost} back."
        ),
        Some(0) => t!(
            "Sem alto, cada tentativa resolve um número só.",
            "With no too big, each attempt settles just one number."
        ),
        Some(allowed) => t!(
            "{}, cada casa é 1, mais a anterior, mais a da linha de cima, {cost} atrás.",
            "{}, each cell is 1, plus the one before it, plus the one in the row above, {cost} back.",
            capitalised(&row_name(allowed))
        ),
    };
    let cell = |column| TableCell {
        row: rule.allowed.unwrap_or(0),
        column,
    };
    HintStep::by(
        technique,
        t!("Isso dá {}.", "That gives {}.", all_of(&reach)),
    )
    .after_saying(vec![how])
    .entering((1..).map(cell).zip(reach))
}

pub fn steps(rule: TooBigRule, numbers: &[usize]) -> Vec<HintStep> {
    let attempts = attempts_after(rule, numbers.len());
    let guess = numbers[leap(rule, numbers.len())];
    let Some(after) = after_too_big(rule).filter(|_| attempts > 0) else {
        let words = t!(
            "Um palpite alto agora custaria o ouro. Suba de um em um, desde o {guess}.",
            "A guess that is too big would now cost the gold. Climb one by one, from {guess}."
        );
        return vec![HintStep::by(&STAIRS, words).leading_to(guess)];
    };
    let (technique, rows) = match after.allowed {
        Some(0) => (&STAIRS, Vec::new()),
        Some(allowed) => (
            &REACH_BY_ROWS,
            (0..=allowed)
                .map(|allowed| TooBigRule::limited(allowed, rule.cost))
                .collect(),
        ),
        None => (&REACH, vec![after]),
    };
    let mut steps: Vec<HintStep> = rows
        .into_iter()
        .map(|rule| row(technique, rule, attempts))
        .collect();
    let if_too_big = t!(
        "O ouro dá mais {}. Se este palpite for alto, você fica com {attempts}, e isso resolve {}.",
        "Gold allows {} more. If this guess is too big, you are left with {attempts}, and that settles {}.",
        ATTEMPTS.count(attempts + rule.cost),
        NUMBERS.count(after.capacity(attempts))
    );
    let words = t!(
        "O mais alto que não deixa mais que isso abaixo de si é o {guess}.",
        "The highest that leaves no more than that below it is {guess}."
    );
    steps.push(
        HintStep::by(technique, words)
            .after_saying(vec![if_too_big])
            .leading_to(guess),
    );
    steps
}
