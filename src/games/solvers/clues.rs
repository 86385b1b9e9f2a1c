//! Finds answers to give away at the start, so that few secrets are left.

use crate::kit::dice::Dice;

/// So many guesses are drawn before giving up.
const DRAWS: usize = 200;

/// A search for guesses whose answers leave few secrets.
pub struct ClueSearch<'a, Secret, Judge> {
    pub secrets: &'a [Secret],
    /// The most secrets that the clues may leave.
    pub most_left: usize,
    /// Gives the answer to a guess, for a secret.
    pub judge: Judge,
}

pub struct Clues<Guess, Secret> {
    /// The secret that their answers are about.
    pub secret: Secret,
    /// None of them is to spare.
    pub guesses: Vec<Guess>,
    /// The secrets that fit all their answers.
    pub left: Vec<Secret>,
}

impl<Secret: Clone, Judge> ClueSearch<'_, Secret, Judge> {
    /// Draws a secret, and then guesses with `draw`. `None` if those leave too many secrets.
    pub fn find<Guess: Clone, Answer: PartialEq>(
        &self,
        dice: &mut Dice,
        mut draw: impl FnMut(&mut Dice) -> Guess,
    ) -> Option<Clues<Guess, Secret>>
    where
        Judge: Fn(&Guess, &Secret) -> Answer,
    {
        let secret = dice.pick(self.secrets);
        let fitting =
            |among: &[Secret], guesses: &[Guess]| fitting(among, guesses, &secret, &self.judge);
        let mut guesses = Vec::new();
        let mut left = self.secrets.to_vec();
        // It always makes every draw, since a stage's next try depends on where the dice are left.
        for _ in 0..DRAWS {
            let guess = [draw(dice)];
            let fewer = fitting(&left, &guess);
            let helps = left.len() > self.most_left && fewer.len() < left.len();
            // A guess that settles it by itself would be no riddle.
            if helps && fitting(self.secrets, &guess).len() > 1 {
                left = fewer;
                guesses.extend(guess);
            }
        }
        for at in (0..guesses.len()).rev() {
            let mut others = guesses.clone();
            others.remove(at);
            if fitting(self.secrets, &others).len() <= left.len() {
                guesses = others;
            }
        }
        (left.len() <= self.most_left).then_some(Clues {
            secret,
            guesses,
            left,
        })
    }
}

/// Those `among` the secrets that answer every guess as `secret` does.
fn fitting<Guess, Secret: Clone, Answer: PartialEq>(
    among: &[Secret],
    guesses: &[Guess],
    secret: &Secret,
    judge: impl Fn(&Guess, &Secret) -> Answer,
) -> Vec<Secret> {
    let mut fitting = among.to_vec();
    for guess in guesses {
        let answer = judge(guess, secret);
        fitting.retain(|other| judge(guess, other) == answer);
    }
    fitting
}
