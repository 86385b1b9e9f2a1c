//! Sapos' hints, step by step: which frogs can move, and what is wrong with all but the best.

use super::jam::Jam;
use super::jam_words::{self, frogs_on, frogs_that_reach, hopping};
use super::pond::{Aim, Pond, STONES};
use super::techniques::WITHIN_REACH;
use crate::kit::rules::{HintStep, Remark, SEARCH};
use crate::kit::text::{by_count, capitalised, t};

fn what_a_wall_is() -> String {
    t!(
        "Cuidado com os muros. Imagine dois sapos juntos, de cara com outros dois. Nenhum pode andar nem saltar, pois as duas pedras à frente estão ocupadas. Todo grupo de sapos que fica preso assim, antes de se cruzar, é um muro. Aí o jogo está perdido.",
        "Watch out for walls. Picture two frogs together, facing two others. None can step or jump, as both stones ahead are taken. Any group of frogs that gets stuck like that, before they have crossed, is a wall. Then the game is lost."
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
        "{look} Só {frogs} conseguem chegar lá. Vamos procurar as jogadas que acabam em muro.",
        "{look} Only {frogs} can get there. Let's look for moves that end in a wall."
    );
    let mut steps = vec![
        HintStep::by(&WITHIN_REACH, words)
            .given_that(what_a_wall_is())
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

/// Of the sound moves, one that is the last left for its stone, since the steps have then proved it.
pub fn last_for_its_stone(pond: Pond, sound: &[usize]) -> Option<usize> {
    pond.gaps().find_map(|gap| {
        let (fit, faulty): (Vec<usize>, Vec<usize>) = frogs_that_reach(pond, gap)
            .into_iter()
            .partition(|place| sound.contains(place));
        (fit.len() == 1 && !faulty.is_empty()).then(|| fit[0])
    })
}

/// A sound move, drawn, and the next on a way across.
fn tried(pond: Pond, first: usize) -> Remark {
    let (after, hop) = (pond.after(first), hopping(pond, first));
    let next = after.solution().unwrap_or_default().first().copied();
    let words = match next {
        Some(next) => t!(
            "Com os sapos onde estão de verdade, imagine que {hop}. Não há muro. E dá para seguir, também sem muro: {}.",
            "With the frogs where they really are, imagine that {hop}. There is no wall. And you can go on, still with no wall: {}.",
            hopping(after, next)
        ),
        None => t!(
            "Se {hop}, a travessia termina.",
            "If {hop}, the crossing is done."
        ),
    };
    Remark::pointing_at(words, next.or(pond.landing(first))).imagining([first])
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
    if let Some(only) = last_for_its_stone(pond, sound).filter(|_| aim == Aim::Crossing) {
        let gap = pond.landing(only)?;
        let mut faulty = frogs_that_reach(pond, gap);
        faulty.retain(|&place| place != only);
        let others = Vec::from_iter(sound.iter().copied().filter(|&place| place != only));
        let can_wait = |&other: &usize| pond.after(only).landing(other) == pond.landing(other);
        let why_now = if others.iter().all(can_wait) {
            t!(
                "Também daria para mover {}, mas isso usa outras pedras, e pode esperar. A jogada é esta",
                "You could also move {}, but that uses other stones, and can wait. The move is this",
                frogs_on(&others)
            )
        } else {
            t!(
                "Sobra uma jogada para lá, e ela não faz muro",
                "That leaves one move to it, and it makes no wall"
            )
        };
        let words = t!(
            "Para a travessia continuar, cedo ou tarde alguém terá de ir para a pedra {gap}. Agora, só {} chegam a ela, e já descartamos {}. {why_now}: {}.",
            "For the crossing to go on, sooner or later some frog has to go to stone {gap}. Right now only {} can get there, and we have ruled out {}. {why_now}: {}.",
            frogs_on(&frogs_that_reach(pond, gap)),
            frogs_on(&faulty),
            hopping(pond, only)
        );
        return Some(arriving_at(only, words));
    }
    let words = t!(
        "Eu conferi até o fim, e desta vez há mais de uma jogada boa: {} servem igualmente, e a escolha é livre. Vamos com o da pedra {first}. Antes de cada jogada, imagine-a, e procure o muro de novo.",
        "I checked to the end, and this time there is more than one good move: {} do equally well, so the choice is free. Let's take the one on stone {first}. Before each move, imagine it, and look for a wall again.",
        frogs_on(sound)
    );
    Some(arriving_at(first, words).after_saying(sound.iter().map(|&place| tried(pond, place))))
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
