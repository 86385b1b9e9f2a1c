//! The last step before a guess that only a search can choose: what each answer would leave.

use crate::kit::rules::{HintStep, SEARCH};
use crate::kit::text::{all_of, t};

/// `groups` has how many secrets each answer to `guess` leaves, but the right one. The guess is
/// named, since another with groups of the same sizes may be worse.
pub fn step(secrets: usize, guess: &str, mut groups: Vec<usize>) -> HintStep {
    groups.sort_unstable_by(|a, b| b.cmp(a));
    HintStep::by(
        &SEARCH,
        t!(
            "Restam {secrets} possibilidades, e só comparando se escolhe o palpite. Se {guess} errar, deixa grupos de {}.",
            "{secrets} possibilities are left, and only comparing picks the guess. If {guess} misses, it leaves groups of {}.",
            all_of(groups)
        ),
    )
}
