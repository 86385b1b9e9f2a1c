//! The last step before a guess that only a search can choose: what each answer would leave.

use crate::kit::rules::{HintStep, SEARCH};
use crate::kit::text::t;

/// `groups` has how many secrets each answer to `guess` leaves, but the right one. The guess is
/// named, since another with groups of the same sizes may be worse.
pub fn step(secrets: usize, guess: &str, groups: Vec<usize>) -> HintStep {
    let most = groups.into_iter().max().unwrap_or(0);
    HintStep::by(
        &SEARCH,
        t!(
            "Ainda restam {secrets} possibilidades, e as pistas não dizem qual é a certa. Então vale procurar um palpite que as separe bem. Com {guess}, a pior resposta deixa só {most} delas.",
            "There are still {secrets} possibilities, and the clues don't say which is right. So look for a guess that tells them apart well. With {guess}, the worst answer leaves only {most} of them."
        ),
    )
}
