//! Sapos' hints, step by step: which frogs can move, and what is wrong with all but the best.

use super::jam::{End, Jam};
use super::jam_words::{self, frogs_on, hopping};
use super::pond::{Aim, Pond, STONES};
use super::techniques::{FORK, WITHIN_REACH};
use super::way_across;
use crate::kit::rules::{HintStep, Remark, SEARCH};
use crate::kit::text::{by_count, capitalised, t};

/// A jam with forks inside forks can't be followed. Playing out a right move proves that move sooner.
const MOST_FORKS_TOLD: usize = 1;

pub fn steps(pond: Pond, aim: Aim) -> Vec<HintStep> {
    let movable: Vec<usize> = pond.movable().collect();
    let gaps = Vec::from_iter(pond.gaps());
    let (empty, frogs) = (capitalised(&STONES.the(&gaps)), frogs_on(&movable));
    let look = by_count!(
        gaps.len(),
        ["{empty} está vazia.", "{empty} estão vazias."],
        ["{empty} is empty.", "{empty} are empty."]
    );
    if let [only] = movable[..] {
        let words = t!(
            "{look} Só {frogs} consegue chegar lá, então não há escolha: {}.",
            "{look} Only {frogs} can get there, so there is no choice: {}.",
            hopping(pond, only)
        );
        return vec![
            HintStep::by(&WITHIN_REACH, words)
                .given_that(who_can_move())
                .pointing_at([only])
                .leading_to(only),
        ];
    }
    let words = t!(
        "{look} Só {frogs} podem se mover. Vamos imaginar essas jogadas, e as que viriam depois, para ver quais levam a um muro.",
        "{look} Only {frogs} can move. Let's imagine those moves, and the ones that would follow, to see which lead to a wall."
    );
    let (mut steps, mut walls) = (Vec::new(), Vec::new());
    let (mut sound, mut untold) = (Vec::new(), Vec::new());
    for &place in &movable {
        let after = pond.after(place);
        match Jam::of(after) {
            Some(jam) if jam.forks() > MOST_FORKS_TOLD => untold.push(place),
            Some(jam) => {
                walls.extend(jam_words::walls_ahead(after, &jam));
                steps.push(why_it_jams(pond, place, &jam).ruling_out([place]));
            }
            None => match fault_by_search(pond, aim, place) {
                Some(fault) => steps.push(fault.ruling_out([place])),
                None => sound.push(place),
            },
        }
    }
    let look = HintStep::by(&WITHIN_REACH, words).after_saying(jam_words::lessons_on(&walls));
    steps.insert(0, look.pointing_at(&movable));
    steps.sort_by_key(|step| step.technique.depth);
    steps.extend(choice_among(pond, aim, &sound, &untold));
    steps
}

fn who_can_move() -> String {
    t!(
        "Procure a pedra vazia. Só chega nela um sapo que olha para ela, e que está a uma ou duas pedras de distância. Quem está de costas não pode ir.",
        "Look for the empty stone. A frog can reach it only if the frog is facing it, and is one or two stones away. A frog with its back to it can't go."
    )
}

/// Of the moves that can cross, the one that a person would try first, since walls are made of pairs.
pub fn likeliest(pond: Pond, sound: &[usize]) -> Option<usize> {
    let pairs = |&place: &usize| pond.after(place).pairs();
    sound.iter().copied().min_by_key(pairs)
}

fn arriving_at(place: usize, words: String) -> HintStep {
    HintStep::by(&WITHIN_REACH, words)
        .pointing_at([place])
        .leading_to(place)
}

/// The `untold` moves are wrong, but no step has said so.
fn choice_among(pond: Pond, aim: Aim, sound: &[usize], untold: &[usize]) -> Option<HintStep> {
    let &first = sound.first()?;
    if sound.len() == 1 && untold.is_empty() {
        let words = t!(
            "Já descartamos o resto, então só sobra uma jogada: {}.",
            "We have ruled out the rest, so only one move is left: {}.",
            hopping(pond, first)
        );
        return Some(arriving_at(first, words));
    }
    let chosen = likeliest(pond, sound).filter(|_| aim == Aim::Crossing);
    let chosen = chosen.unwrap_or(first);
    let mut open = [sound, untold].concat();
    open.sort_unstable();
    let (remarks, words) = way_across::argument(pond, aim, &open, chosen);
    let technique = if untold.is_empty() {
        &WITHIN_REACH
    } else {
        &FORK
    };
    Some(HintStep {
        technique,
        ..arriving_at(chosen, words).after_saying(remarks)
    })
}

fn why_it_jams(pond: Pond, place: usize, jam: &Jam) -> HintStep {
    let mut remarks = jam_words::remarks_after(pond, &[], place, jam);
    if let End::Wall = jam.end {
        remarks[0].words += &t!(
            " Então não comece pelo sapo da pedra {place}.",
            " So don't start with the frog on stone {place}."
        );
    } else {
        let back = t!(
            "Chega de imaginar: os sapos voltam para onde estavam. Tudo isso começou com o sapo da pedra {place}, e acabou em muro. Então não comece por ele.",
            "Stop imagining: the frogs go back to where they were. All that began with the frog on stone {place}, and it ended in a wall. So don't start with that frog."
        );
        remarks.push(Remark::pointing_at(back, [place]));
    }
    HintStep::of_remarks(jam.technique(), remarks)
}

/// What is wrong with a move that has no jam to tell, if anything is.
fn fault_by_search(pond: Pond, aim: Aim, place: usize) -> Option<HintStep> {
    let after = pond.after(place);
    let start = t!("Imagine que {}.", "Imagine that {}.", hopping(pond, place));
    let fault = match (
        after.solution().map(|moves| 1 + moves.len()),
        pond.solution()?.len(),
    ) {
        (None, _) => after.why_lost(),
        (Some(moves), fewest) if moves > fewest && aim == Aim::FewestMoves => t!(
            "Testando até o fim, isso leva {moves} jogadas, e há um caminho de {fewest}.",
            "Played out to the end, that takes {moves} moves, and there is a way with {fewest}."
        ),
        _ => return None,
    };
    Some(HintStep::by(&SEARCH, format!("{start} {fault}")).pointing_at([place]))
}
