//! Hints and prices against the slippery host, where only the worst answer counts.

use super::worst_answer::{attempts_with, is_best};
use super::{Deducing, NEVER, Tried};
use crate::kit::rules::price::{Cost, Grade, Price};
use crate::kit::rules::{ATTEMPTS, Hint, HintStep, RULE};
use crate::kit::text::t;

/// The most secrets that a guess can leave.
fn most_left<G: Deducing>(possible: &G, guess: &G::Guess) -> usize {
    let answers = possible.answers(guess).into_iter();
    answers
        .map(|each| each.consequence.secrets_left())
        .max()
        .unwrap_or(0)
}

fn best_guess<G: Deducing>(possible: &G) -> G::Guess {
    if let Some(planned) = possible
        .planned_guess()
        .filter(|guess| is_best(possible, guess))
    {
        return planned;
    }
    let mut guesses = possible.promising_guesses();
    let best = guesses.iter().position(|guess| is_best(possible, guess));
    guesses.swap_remove(best.unwrap_or(0))
}

pub fn hint<G: Deducing>(possible: &G) -> Hint<G::Guess> {
    let guess = best_guess(possible);
    let left = possible.left().len();
    if left == 1 {
        return Hint::play(
            guess,
            t!(
                "Só isso combina com todas as pistas.",
                "Nothing else fits all the clues."
            ),
        );
    }
    let needs = ATTEMPTS.count(possible.attempts_needed());
    let most = most_left(possible, &guess);
    let why = t!(
        "Restam {left} possibilidades. Com essa jogada, a minha pior resposta deixa {most}, e você vence em até {needs}.",
        "There are {left} possibilities left. After this move my worst answer leaves {most}, and you win in {needs} or fewer."
    );

    Hint::play(guess, why)
}

pub fn price<G: Deducing>(possible: &G, guess: &G::Guess) -> Price {
    let best = possible.attempts_needed();
    let own = attempts_with(possible, guess);
    let left = possible.left().len();
    let cost = |extra: usize| Cost::Attempts {
        extra: extra as f64,
        best: best as f64,
    };
    if own == best {
        return Price::best(
            cost(0),
            t!(
                "Com isso, a vitória estava garantida em até {}.",
                "That made sure of a win in {} or fewer.",
                ATTEMPTS.count(best)
            ),
        );
    }
    let better = best_guess(possible);
    if own >= NEVER {
        return Price::new(
            Grade::Error,
            cost(1),
            better,
            t!(
                "Uma das respostas possíveis fazia perder na hora.",
                "One of the possible answers would lose at once."
            ),
        )
        .sudden();
    }
    let most = most_left(possible, guess);
    let spoken = format!("{better:#}");
    let why = match left {
        1 => t!(
            "Só {} combinava com todas as pistas.",
            "Only {} fitted all the clues.",
            spoken
        ),
        _ => t!(
            "Começando assim, você podia precisar de {own} tentativas. Começando com {spoken}, bastavam {best}.",
            "Starting that way, you could need {own} attempts. Starting with {spoken}, {best} were enough."
        ),
    };
    let grade = if own == best + 1 && most < left {
        Grade::Weak
    } else {
        Grade::Error
    };
    Price::new(grade, cost(own - best), better, why)
}

pub fn steps<G: Deducing>(possible: &G, tried: &Tried<G>) -> Vec<HintStep> {
    let mut steps = possible.deductions(tried);
    let guess = best_guess(possible);
    let left = possible.left();
    if let [only] = &left[..] {
        let last = steps.pop().unwrap_or_else(|| {
            HintStep::by(
                &RULE,
                t!(
                    "Só resta uma possibilidade: {}.",
                    "There is only one possibility left: {}.",
                    G::name_secret(only)
                ),
            )
        });
        steps.push(last.leading_to(guess));
    } else if possible
        .planned_guess()
        .is_some_and(|planned| is_best(possible, &planned))
    {
        steps.extend(possible.planning());
    } else {
        let answers = possible.answers(&guess);
        let groups = answers.iter().map(|each| each.consequence.secrets_left());
        steps.push(super::cases::step(
            left.len(),
            &format!("{guess:#}"),
            groups.filter(|&size| size > 0).collect(),
        ));
    }
    steps
}
