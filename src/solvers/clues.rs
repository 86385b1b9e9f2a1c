//! Finds answers to give away at the start, so that few secrets are left.

use crate::dice::Dice;

/// Probes whose answers about `secret` leave at most `most` secrets, with none to spare, and the
/// secrets that they leave. `None` if these dice find no such probes.
pub fn clues<P: Clone, T: Clone, A: PartialEq>(
    (secrets, secret): (&[T], &T),
    most: usize,
    mut draw: impl FnMut(&mut Dice) -> P,
    judge: impl Fn(&P, &T) -> A,
    dice: &mut Dice,
) -> Option<(Vec<P>, Vec<T>)> {
    let fitting = |secrets: &[T], guesses: &[P]| -> Vec<T> {
        let answers: Vec<A> = guesses.iter().map(|guess| judge(guess, secret)).collect();
        secrets
            .iter()
            .filter(|other| {
                guesses
                    .iter()
                    .zip(&answers)
                    .all(|(guess, answer)| judge(guess, other) == *answer)
            })
            .cloned()
            .collect()
    };
    let mut guesses = Vec::new();
    let mut left = secrets.to_vec();
    for _ in 0..200 {
        let guess = draw(dice);
        let fewer = fitting(&left, std::slice::from_ref(&guess));
        // One that settles it by itself would be no riddle.
        if left.len() > most
            && fewer.len() < left.len()
            && fitting(secrets, std::slice::from_ref(&guess)).len() > 1
        {
            left = fewer;
            guesses.push(guess);
        }
    }
    for at in (0..guesses.len()).rev() {
        let others = [&guesses[..at], &guesses[at + 1..]].concat();
        if fitting(secrets, &others).len() <= left.len() {
            guesses = others;
        }
    }
    (left.len() <= most).then_some((guesses, left))
}
