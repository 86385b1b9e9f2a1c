//! Sapos' hints, step by step: which frogs can move, and what is wrong with all but the best.

use super::jam::Jam;
use super::pond::{Aim, EMPTY_STONES, Pond};
use super::techniques::WITHIN_REACH;
use crate::kit::rules::{HintStep, SEARCH};
use crate::kit::text::{all_of, t};

pub fn steps(pond: Pond, aim: Aim) -> Vec<HintStep> {
    let movable: Vec<usize> = pond.movable().collect();
    let gaps = pond.name_gaps(EMPTY_STONES);
    if let [only] = movable[..] {
        let words = t!(
            "{gaps}. Só o sapo da pedra {only} chega lá.",
            "{gaps}. Only the frog on stone {only} can get there."
        );
        return vec![
            HintStep::by(&WITHIN_REACH, words)
                .pointing_at([only])
                .leading_to(only),
        ];
    }
    let words = t!(
        "{gaps}. Podem se mover os sapos das pedras {}.",
        "{gaps}. The frogs on stones {} can move.",
        all_of(&movable)
    );
    let mut steps = vec![HintStep::by(&WITHIN_REACH, words).pointing_at(&movable)];
    let mut sound = Vec::new();
    for place in movable {
        match fault_of(pond, aim, place) {
            Some(fault) => steps.push(fault.ruling_out([place])),
            None => sound.push(place),
        }
    }
    steps.sort_by_key(|step| step.technique.depth);
    let words = match sound[..] {
        [] => return steps,
        [only] => t!(
            "Sobra o sapo da pedra {only}.",
            "That leaves the frog on stone {only}."
        ),
        _ => t!(
            "Sobram os das pedras {}, que não levam a muro. Serve qualquer um.",
            "That leaves those on stones {}, which lead to no wall. Any will do.",
            all_of(&sound)
        ),
    };
    steps.push(HintStep::by(&WITHIN_REACH, words).leading_to(sound[0]));
    steps
}

fn fault_of(pond: Pond, aim: Aim, place: usize) -> Option<HintStep> {
    let after = pond.after(place);
    let supposing = t!(
        "Suponha que vai o sapo da pedra {place}.",
        "Suppose that the frog on stone {place} goes."
    );
    if let Some(jam) = Jam::of(after) {
        let mut sentences = jam.sentences();
        sentences[0] = format!("{supposing} {}", sentences[0]);
        let last = sentences.pop()?;
        return Some(HintStep::by(jam.technique(), last).after_saying(sentences));
    }
    let fault = match (
        after.solution().map(|moves| 1 + moves.len()),
        pond.solution()?.len(),
    ) {
        (None, _) => after.why_lost(),
        (Some(moves), fewest) if moves > fewest && aim == Aim::FewestMoves => t!(
            "Contando os saltos até o fim, leva {moves} jogadas, e há um caminho de {fewest}.",
            "Counting the jumps to the end, it takes {moves} moves, and there is a way with {fewest}."
        ),
        _ => return None,
    };
    Some(HintStep::by(&SEARCH, format!("{supposing} {fault}")))
}
