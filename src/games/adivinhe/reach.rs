//! Where to guess when a guess that is too big costs more: as high as the attempts that would be
//! left can make up for. Going higher loses, and going lower gains nothing.

use super::techniques::{REACH, REACH_BY_ROWS, STAIRS};
use super::worst_case::TooBigRule;
use crate::kit::pencil::{TableCell, WorkTable};
use crate::kit::rules::{ATTEMPTS, HintStep, NUMBERS, Technique};
use crate::kit::text::{all_of, by_count, capitalised, some_numbers, t};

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
        None if rule.cost > 1 => vec![t!(
            "entre quantos números acham o meu",
            "how many numbers they can search"
        )],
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
        0 => t!("sem poder chutar alto", "with no overshooting"),
        _ => by_count!(
            allowed,
            [
                "podendo chutar alto uma vez",
                "podendo chutar alto {allowed} vezes"
            ],
            ["overshooting once", "overshooting {allowed} times"]
        ),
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
            "Sem poder chutar alto, cada tentativa testa um número só.",
            "With no overshooting, each attempt tests just one number."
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
    let words = t!("{how} Isso dá {}.", "{how} That gives {}.", all_of(&reach));
    HintStep::by(technique, words)
        .given_that(t!(
            "A tabela diz entre quantos números você acha o meu, com cada quantidade de tentativas. Um palpite testa um número, e deixa os de cima e os de baixo para as tentativas seguintes.",
            "The table shows how many numbers you can search with each count of attempts. A guess tests one number, and leaves those above and those below for the later attempts."
        ))
        .entering((1..).map(cell).zip(reach))
}

pub fn steps(rule: TooBigRule, numbers: &[usize]) -> Vec<HintStep> {
    let attempts = attempts_after(rule, numbers.len());
    let guess = numbers[leap(rule, numbers.len())];
    let Some(after) = after_too_big(rule).filter(|_| attempts > 0) else {
        let words = t!(
            "Agora você não pode mais chutar alto. O único palpite que nunca é alto demais é o menor número que resta, o {guess}. Suba de um em um, a partir dele.",
            "You can't afford to overshoot now. The only guess that is never too big is the lowest number left, {guess}. Climb from there, one number at a time."
        );
        return vec![
            HintStep::by(&STAIRS, words)
                .pointing_at([guess])
                .leading_to(guess),
        ];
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
    let (allowed, cost) = (attempts + rule.cost, rule.cost);
    let left = ATTEMPTS.count(attempts);
    let if_too_big = t!(
        "Vamos tentar vencer com até {allowed} tentativas, a partir daqui. Imagine que o seu próximo palpite seja alto demais. Ele gasta {cost}, e você fica com {allowed} menos {cost}: {left}.",
        "Let's try to win within {allowed} attempts from here. Imagine that your next guess is too big. It uses up {cost}, which leaves you {allowed} minus {cost}: {left}."
    );
    let reach = NUMBERS.spelt(after.capacity(attempts));
    let then = match after.allowed {
        Some(0) => t!(
            "Aí você não poderia chutar alto de novo. Teria de voltar ao menor número que resta, e subir de um em um. Com {left}, dá para testar {reach}.",
            "You could not overshoot again. You would have to go back to the lowest number left, and climb one at a time. With {left}, you can test {reach}."
        ),
        _ => t!(
            "Pela tabela, com {left} você acha o meu entre {reach}.",
            "By the table, with {left} you can search {reach}."
        ),
    };
    let skipped = &numbers[..leap(rule, numbers.len())];
    let words = t!(
        "Então pule no máximo {reach}. Pulando {}, o palpite é o {guess}. Pule o máximo que puder: um salto menor deixa mais números acima, e podem faltar tentativas para eles.",
        "So skip no more than {reach}. Skipping {} makes your guess {guess}. Skip as many as you may: a shorter leap leaves more numbers above it, and you might run out of attempts for them.",
        some_numbers(skipped)
    );
    steps.push(
        HintStep::by(technique, words)
            .after_saying([format!("{if_too_big} {then}")])
            .pointing_at(skipped)
            .leading_to(guess),
    );
    steps
}
