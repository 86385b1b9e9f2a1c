//! Sapos' hints, step by step: which frogs can move, and what is wrong with all but the best.

use super::jam::Jam;
use super::jam_words::{self, frogs_on, frogs_that_reach, hopping};
use super::pond::{Aim, Pond, STONES};
use super::techniques::WITHIN_REACH;
use crate::kit::rules::{HintStep, SEARCH};
use crate::kit::text::{by_count, capitalised, t};

fn what_a_wall_is() -> String {
    t!(
        "Cuidado com os muros. Um muro são dois sapos frente a frente que nunca vão poder se saltar, pois atrás de cada um há um sapo preso, ou o fim do lago. O mais comum são dois sapos de cara com outros dois. Como sapo não volta, quem faz um muro perde.",
        "Watch out for walls. A wall is two frogs face to face that can never jump each other, as behind each is a stuck frog, or the end of the pond. The usual one is two frogs facing two others. Frogs never go back, so if you make a wall, you lose."
    )
}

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
            "{look} Só {frogs} consegue chegar lá, então não há escolha.",
            "{look} Only {frogs} can get there, so there is no choice."
        );
        return vec![
            HintStep::by(&WITHIN_REACH, words)
                .pointing_at([only])
                .leading_to(only),
        ];
    }
    let words = t!(
        "{look} Só {frogs} conseguem chegar lá. Vamos imaginar cada jogada antes de escolher.",
        "{look} Only {frogs} can get there. Let's imagine each move before choosing."
    );
    let mut steps = vec![HintStep::by(&WITHIN_REACH, words).pointing_at(&movable)];
    let mut sound = Vec::new();
    for place in movable {
        match fault_of(pond, aim, place) {
            Some(fault) => steps.push(fault.ruling_out([place])),
            None => sound.push(place),
        }
    }
    let Some((chosen, words)) = choice_among(pond, aim, &sound) else {
        return steps;
    };
    steps.sort_by_key(|step| step.technique.depth);
    steps.push(
        HintStep::by(&WITHIN_REACH, words)
            .pointing_at([chosen])
            .leading_to(chosen)
            .given_that(what_a_wall_is()),
    );
    steps
}

/// Of the sound moves, one that is the last left for its stone, since the steps have then proved it.
pub fn last_for_its_stone(pond: Pond, sound: &[usize]) -> Option<usize> {
    pond.gaps().find_map(|gap| {
        let (fit, faulty): (Vec<usize>, Vec<usize>) = frogs_that_reach(pond, gap)
            .into_iter()
            .partition(|place| sound.contains(place));
        (fit.len() == 1 && !faulty.is_empty()).then(|| fit[0])
    })
}

fn choice_among(pond: Pond, aim: Aim, sound: &[usize]) -> Option<(usize, String)> {
    let &first = sound.first()?;
    if sound.len() == 1 {
        let words = t!(
            "Todas as outras jogadas deram errado. Só sobra uma: {}.",
            "Every other move went wrong. Only one is left: {}.",
            hopping(pond, first)
        );
        return Some((first, words));
    }
    if let Some(only) = last_for_its_stone(pond, sound).filter(|_| aim == Aim::Crossing) {
        let gap = pond.landing(only)?;
        let mut faulty = frogs_that_reach(pond, gap);
        faulty.retain(|&place| place != only);
        let words = t!(
            "Olhe a pedra vazia {gap}. Dos sapos que chegam nela, descartamos {}. Sobra uma jogada, que não faz muro: {}. Depois dela, refaça este teste.",
            "Look at empty stone {gap}. Of the frogs that can get there, we ruled out {}. That leaves one move, which makes no wall: {}. After it, run this test again.",
            frogs_on(&faulty),
            hopping(pond, only)
        );
        return Some((only, words));
    }
    let words = t!(
        "Mover {} não faz muro, nem obriga a fazer um logo depois. Quando mais de uma jogada passa nesse teste, qualquer uma serve. Por exemplo, {}. Depois, refaça o teste.",
        "Moving {} makes no wall, and does not force one soon after. When more than one move passes that test, any will do. For example, {}. Then run the test again.",
        frogs_on(sound),
        hopping(pond, first)
    );
    Some((first, words))
}

fn fault_of(pond: Pond, aim: Aim, place: usize) -> Option<HintStep> {
    let after = pond.after(place);
    let start = t!("Imagine que {}.", "Imagine that {}.", hopping(pond, place));
    if let Some(jam) = Jam::of(after) {
        let mut remarks = jam_words::remarks(pond, place, start, &jam);
        remarks.last_mut()?.words += &t!(
            " Então não comece pelo sapo da pedra {place}.",
            " So don't start with the frog on stone {place}."
        );
        return Some(HintStep::of_remarks(jam.technique(), remarks).given_that(what_a_wall_is()));
    }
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
