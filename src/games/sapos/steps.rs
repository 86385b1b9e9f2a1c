//! Sapos' hints, step by step: which frogs can move, and what is wrong with all but the best.

use super::jam::Jam;
use super::jam_words::{self, frogs_on, frogs_that_reach, hopping};
use super::pond::{Aim, Pond, STONES};
use super::sketches;
use super::techniques::WITHIN_REACH;
use crate::kit::rules::{HintStep, Remark, SEARCH};
use crate::kit::text::{by_count, capitalised, one_of, t};

fn what_a_wall_is() -> Remark {
    let words = t!(
        "Cuidado com os muros. Imagine dois sapos juntos, de cara com outros dois. Os do meio não têm onde cair. Nem os de fora, pois só se salta um sapo por vez. Nenhum sai dali, nunca mais. Sapos presos cara a cara são um muro, e o jogo está perdido.",
        "Watch out for walls. Picture two frogs together, facing two others. The middle ones have nowhere to land. Nor have the outer ones, as a jump clears only one frog. None can ever leave. Frogs stuck face to face are a wall, and the game is lost."
    );
    Remark::general(words).sketching(sketches::a_wall())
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
        "{look} Só {frogs} conseguem chegar lá. Vamos ver se alguma dessas jogadas leva a um muro.",
        "{look} Only {frogs} can get there. Let's see if any of those moves leads to a wall."
    );
    let mut steps = vec![
        HintStep::by(&WITHIN_REACH, words)
            .after_saying([what_a_wall_is()])
            .pointing_at(&movable),
    ];
    let mut sound = Vec::new();
    for place in movable {
        match fault_of(pond, aim, place) {
            Some(fault) => steps.push(fault.ruling_out([place])),
            None => sound.push(place),
        }
    }
    steps.sort_by_key(|step| step.technique.depth);
    steps.extend(choice_among(pond, aim, &sound));
    steps
}

/// Of the sound moves, one that is the last left for its stone, since it is the likeliest to be needed.
pub fn last_for_its_stone(pond: Pond, sound: &[usize]) -> Option<usize> {
    pond.gaps().find_map(|gap| {
        let (fit, faulty): (Vec<usize>, Vec<usize>) = frogs_that_reach(pond, gap)
            .into_iter()
            .partition(|place| sound.contains(place));
        (fit.len() == 1 && !faulty.is_empty()).then(|| fit[0])
    })
}

fn arriving_at(place: usize, words: String) -> HintStep {
    HintStep::by(&WITHIN_REACH, words)
        .pointing_at([place])
        .leading_to(place)
}

fn choice_among(pond: Pond, aim: Aim, sound: &[usize]) -> Option<HintStep> {
    let &first = sound.first()?;
    if sound.len() == 1 {
        let words = t!(
            "Todas as outras jogadas deram errado. Só sobra uma: {}.",
            "Every other move went wrong. Only one is left: {}.",
            hopping(pond, first)
        );
        return Some(arriving_at(first, words));
    }
    let chosen = last_for_its_stone(pond, sound).filter(|_| aim == Aim::Crossing);
    let chosen = chosen.unwrap_or(first);
    let free = t!(
        "Mover {} não faz muro. Um sapo que não pode andar agora só está esperando que os da frente saiam. Mas uma jogada também é ruim se, depois dela, todas as jogadas fazem muro.",
        "Moving {} makes no wall. A frog that can't move just now is only waiting for those ahead to leave. But a move is also bad if all your next moves would make a wall.",
        t!("o sapo da pedra {}", "the frog on stone {}", one_of(sound))
    );
    let mut remarks = vec![jam_words::harmless(pond, sound, &free)];
    let after = pond.after(chosen);
    remarks.extend(looking_ahead(pond, chosen));
    // With no wrong move here, the player has not yet seen a wall on this pond.
    if sound.len() == pond.movable().count() {
        let crossing = [vec![chosen], after.solution()?].concat();
        remarks.extend(jam_words::first_danger(pond, &crossing));
    }
    let words = t!(
        "Volte aos sapos de verdade. Não achamos nada contra esta jogada, e eu garanto que dá para terminar depois dela: {}. Antes da próxima, procure o muro de novo.",
        "Back to the real frogs. We found nothing against this move, and I promise that you can finish after it: {}. Before your next move, look for a wall again.",
        hopping(pond, chosen)
    );
    Some(arriving_at(chosen, words).after_saying(remarks))
}

/// A sound move, drawn with the next on a way across.
fn looking_ahead(pond: Pond, first: usize) -> Option<Remark> {
    let after = pond.after(first);
    let next = *after.solution()?.first()?;
    let words = t!(
        "Então olhe uma jogada à frente. Imagine que {}. Em seguida, {}, e ainda não há muro.",
        "So look one move ahead. Imagine that {}. Next, {}, and there is still no wall.",
        hopping(pond, first),
        hopping(after, next)
    );
    Some(Remark::pointing_at(words, after.landing(next)).imagining([first, next]))
}

fn fault_of(pond: Pond, aim: Aim, place: usize) -> Option<HintStep> {
    let after = pond.after(place);
    let start = t!("Imagine que {}.", "Imagine that {}.", hopping(pond, place));
    if let Some(jam) = Jam::of(after) {
        let mut remarks = jam_words::remarks(pond, place, start, &jam);
        if remarks.len() == 1 {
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
        return Some(HintStep::of_remarks(jam.technique(), remarks));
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
