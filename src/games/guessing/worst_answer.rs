//! What a guess is worth against the slippery host, where only the worst answer counts.

use super::{Consequence, Guessing, NEVER, PossibleAnswer};

/// The attempts needed at worst if this guess comes first.
pub fn attempts_with<G: Guessing>(possible: &G, guess: &G::Guess) -> usize {
    let answers = possible.answers(guess).into_iter();
    answers
        .map(|each| each.consequence.attempts_needed())
        .max()
        .unwrap_or(NEVER)
}

pub fn is_best<G: Guessing>(possible: &G, guess: &G::Guess) -> bool {
    attempts_with(possible, guess) <= possible.attempts_needed()
}

/// Whether this way of choosing earns the gold, whichever of its worst answers the host gives.
pub fn always_wins<G: Guessing>(possible: &G, choose: &impl Fn(&G) -> Option<G::Guess>) -> bool {
    let Some(guess) = choose(possible).filter(|guess| is_best(possible, guess)) else {
        return false;
    };
    let answers = possible.answers(&guess);
    let harm = |each: &PossibleAnswer<G>| {
        (
            each.consequence.attempts_needed(),
            each.consequence.secrets_left(),
        )
    };
    let worst = answers.iter().map(harm).max();
    answers
        .iter()
        .filter(|each| Some(harm(each)) == worst)
        .all(|each| match &each.consequence {
            Consequence::Onward { next, .. } => always_wins(next, choose),
            Consequence::Found | Consequence::Lost(_) => true,
        })
}
