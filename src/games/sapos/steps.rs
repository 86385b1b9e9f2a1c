//! Sapos' hints, step by step: which frogs can move, and what is wrong with all but the best.

use super::pond::{EMPTY_STONES, Pond};
use crate::rules::{HintStep, Reasoning};
use crate::text::{all_of, t};

pub fn steps(pond: Pond) -> Vec<HintStep> {
    let movable: Vec<usize> = pond.movable().collect();
    let gaps = pond.name_gaps(EMPTY_STONES);
    let words = match movable[..] {
        [_] => t!(
            "{gaps}. Só um sapo chega lá.",
            "{gaps}. Only one frog can get there."
        ),
        _ => t!(
            "{gaps}. Podem se mover os sapos das pedras {}.",
            "{gaps}. The frogs on stones {} can move.",
            all_of(&movable)
        ),
    };
    let mut steps = vec![HintStep::direct(words).pointing_at(&movable)];
    let fewest = pond.solution().map_or(0, |moves| moves.len());
    let mut faults: Vec<HintStep> = movable
        .into_iter()
        .filter_map(|place| fault_of(pond, place, fewest))
        .collect();
    faults.sort_by_key(|step| step.reasoning);
    steps.extend(faults);
    steps
}

/// A move that starts a solution of the `fewest` moves has none.
fn fault_of(pond: Pond, place: usize, fewest: usize) -> Option<HintStep> {
    let after = pond.after(place);
    let (reasoning, fault) = match after.solution().map(|moves| 1 + moves.len()) {
        Some(moves) if moves == fewest => return None,
        Some(moves) => (
            Reasoning::Search,
            t!(
                "Só contando os saltos até o fim se vê: leva {moves} jogadas, e há um caminho de {fewest}.",
                "Only counting the jumps to the end shows it: it takes {moves} moves, and there is a way with {fewest}."
            ),
        ),
        None if after.wall().is_some() || after.movable().next().is_none() => {
            (Reasoning::Comparison, after.why_lost())
        }
        None => (Reasoning::Supposition, after.why_lost()),
    };
    let words = t!(
        "Suponha que o sapo da pedra {place} se move. {fault}",
        "Suppose that the frog on stone {place} moves. {fault}"
    );
    Some(HintStep::new(reasoning, words).ruling_out([place]))
}
