//! The last step before a guess that only a search can choose: what each answer would leave.

use crate::rules::{HintStep, Reasoning};
use crate::text::{all_of, t};

/// `groups` has how many secrets each answer but the right one leaves.
pub fn step(secrets: usize, mut groups: Vec<usize>) -> HintStep {
    groups.sort_unstable_by(|a, b| b.cmp(a));
    HintStep::new(
        Reasoning::Search,
        t!(
            "Restam {secrets} possibilidades, e nenhuma dedução escolhe o palpite: só comparando. Procure um cujas respostas, se ele errar, deixem grupos de {}.",
            "{secrets} possibilities are left, and no deduction picks the guess: only comparing does. Look for one whose answers, if it misses, leave groups of {}.",
            all_of(groups)
        ),
    )
}
